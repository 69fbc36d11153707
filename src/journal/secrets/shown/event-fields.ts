/**
 * Most events reach players whole, or with a few fields replaced. So each field must be declared here,
 * by someone who has checked in `told-events.ts` that it gives no secret away. A field that is not
 * declared does not compile.
 */
import type { RulesEvent } from '../../../campaign/events/events';
import type { Variant } from '../../../core/reader';

/** Every telling looks at the ids among these. */
type UsualField =
  | 'kind'
  | 'ruling'
  | 'shrine'
  | 'effect'
  | 'effectName'
  | 'origin'
  | 'creature'
  | 'adventurer'
  | 'soul';

/** The other fields of each kind of event, with spaces between them. */
interface DeclaredFields {
  'aid-given': 'by target with';
  'recharge-rolled': 'with check';
  'spell-miscast': 'by target';
  'boon-ended': 'guideName';
  'stir-due': 'curse';
  'test-modified': 'test bonus modifiedBy';
  'initiative-rolled': 'roll';
  'fight-left': 'id';
  'shrine-built': 'creator level effectNames effects time cost';
  'shrine-activated': 'time seconds';
  'shrine-damaged': 'type opposing by amount factor multipliers dealt damage threshold';
  'shrine-deactivated': 'cause';
  'shrine-expired': 'after';
  'shrine-destroyed': 'time';
  'role-set': 'role';
  'creature-damaged': 'tags type amount from by immunity multipliers reduction reducedBy taken';
  'test-due': 'test';
  'test-made': 'test check';
  'condition-gained': 'condition turns';
  'points-gained': 'points amount gained roll';
  'creatures-spawned': 'sort creatures roll';
  'strike-due': 'spell target idle bonus advantage disadvantage modifiedBy';
  'creature-barred': 'against';
  'timer-started': 'fact roll seconds';
  'timer-ended': 'fact after';
  'exhaustion-gained': 'fact amount after';
  'corpse-stirred': 'roll';
  'corpse-rested': 'reason';
  'corpse-rose': 'risesAs after';
  'adventurer-created': 'guideNames';
  'adventurer-updated': 'burden mastery';
  'guide-changed': 'slot guide';
  'strength-gained': 'slot guideName dots deedPool';
  'dots-spent': 'slot guideName dots';
  'strength-drawn': 'gained';
  'curse-stirred': 'curse curseName cause faces advantage natural bonus total difficulty effort held check';
  'spread-waiting': 'curse curseName';
  'curse-spread': 'curse curseName slot guide how';
  'curse-displaced': 'curse curseName slot gone';
  'adventurer-lost': 'curse curseName';
  'no-room-for-dot': 'curse curseName';
  'curse-manifested': 'curse curseName';
  'manifestation-lapsed': 'curse curseName';
  'rite-failed': 'curse curseName';
  'slot-cleared': 'curse curseName slot guide stillCursed';
  'curse-broken': 'curse curseName by';
  'spell-cast': 'caster origin spell onSelf targets bloodPaid health untracked';
  'magic-witnessed': 'caster region reaction';
  'character-died': 'previousResurrections';
  'contribution-made': 'by skill description check';
  'resurrection-attempted': 'performer items check';
  'soul-returned': 'unconsciousMinutes exhaustion';
  'soul-updated': 'previousResurrections failedAttempts';
  'state-imported': 'type id';
  'contribution-offered': 'by description skill';
  'contribution-declined': 'by';
  'land-set': 'name curseName region';
  revealed: 'id keep';
  'area-entered': 'intoBuilding';
  'area-left': 'intoBuilding';
  'fact-noted': 'subject fact';
  'attack-declared': 'by target with';
  'tactic-chosen': 'tactic choice';
  'fight-joined': 'id';
  'attack-made': 'natural by target check modifiedBy';
  'attack-strayed': 'by target';
  'amount-rolled': 'by target purpose formula rolls amount modifiedBy';
  'creature-healed': 'points amount gained modifiedBy';
  'creature-rested': 'exhaustion';
  'points-changed': 'points change left';
  'status-changed': 'status';
  'condition-ended': 'condition';
  'casting-modified': 'by advantage disadvantage alwaysMiscasts modifiedBy';
  'task-begun': 'task by seconds';
  'task-done': 'task by after';
  'task-ended': 'task by because';
  'effect-skipped': 'skipped creatures';
  'curse-revealed': 'curse curseName';
  'time-passed': 'seconds';
  'deeds-spent': 'by deeds deedPool';
  'deeds-reset': 'deedPool';
}

type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

type FieldOf<Event> = Event extends unknown ? keyof Event : never;

/** The kinds that a move can give. Views and the journal make the others. */
type PlayedKind = Exclude<RulesEvent['kind'], `move-${string}` | `${string}-seen`>;

type Undeclared = {
  [Kind in PlayedKind]: `${Kind}.${Exclude<
    FieldOf<Variant<RulesEvent, Kind>> & string,
    UsualField | (Kind extends keyof DeclaredFields ? Words<DeclaredFields[Kind]> : never)
  >}`;
}[PlayedKind];

type Nothing<Fields extends never> = Fields;

export type EveryFieldDeclared = Nothing<Undeclared>;
