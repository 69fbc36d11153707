/** What players are told of each kind of event. A kind that this table lacks does not compile. */
import type { RulesEvent } from '../../../campaign/events/events';
import { isText, isRecord } from '../../../core/reader';
import { causesAfter, attackKnown, knowsSource, type Causes, type Viewpoint } from './viewpoint';
import {
  amountTold,
  asVerdict,
  attackTold,
  damageTold,
  healingTold,
  ritualTold,
  shrineDamageTold,
  spellTold,
  stirTold,
  unruled,
  withoutDice,
  hasSecretHelp,
  type EventOf,
  type Told,
} from './figures';
import { UNKNOWN_ATTACK } from '../../../campaign/events/seen-events';
import { withCursesMasked, boonKnown } from '../curses';

type Telling<Kind extends RulesEvent['kind']> = (
  event: EventOf<Kind>,
  viewpoint: Viewpoint,
  causes: Causes,
) => Told;

/** Tells an event only if the viewer sees everyone in it. */
function whenSeen(event: RulesEvent, { sees }: Viewpoint): Told {
  const { creature, shrine, by, adventurer, soul }: Record<string, unknown> = { ...event };
  return sees(...[creature, shrine, by, adventurer, soul].filter(isText)) && event;
}

/** A change to a known creature's status, conditions or Curses is told, whatever brought it about. */
function always(event: RulesEvent, { knows }: Viewpoint): Told {
  const { creature, adventurer, soul }: Record<string, unknown> = { ...event };
  return knows(...[creature, adventurer, soul].filter(isText)) && event;
}

/** For the events that only the journal or a view makes. */
function never(): Told {
  return false;
}

function withBelievedPool(
  event: EventOf<'strength-gained' | 'deeds-spent' | 'deeds-reset'>,
  viewpoint: Viewpoint,
): Told {
  return whenSeen({ ...event, deedPool: viewpoint.known.deedPool ?? event.deedPool }, viewpoint);
}

function timerTold(
  event: EventOf<'timer-started' | 'timer-ended'>,
  { sees, masks }: Viewpoint,
): Told {
  const { shrine, effect, effectName, creature, fact } = event;
  if (!sees(shrine, creature)) return false;
  const began = event.kind === 'timer-started';
  return masks(shrine, creature ?? shrine)
    ? { kind: 'timer-seen', shrine, effect, effectName, creature, fact, began }
    : event;
}

function taskTold(
  event: EventOf<'task-begun' | 'task-done' | 'task-ended'>,
  viewpoint: Viewpoint,
): Told {
  const { shrine, task } = event;
  const { secret } =
    viewpoint.known.tasks?.find((each) => each.shrine === shrine && each.task === task) ?? {};
  if (secret === 'all' || !viewpoint.sees(shrine)) return false;
  const masked = secret !== undefined || viewpoint.masks(shrine);
  const by = event.by.filter((id) => viewpoint.knows(id));
  if (event.kind === 'task-begun')
    return masked ? { kind: 'shrine-seen', shrine, change: 'worked-on' } : { ...event, by };
  if (event.kind === 'task-done') return { ...event, by, after: masked ? 0 : event.after };
  const { creature, ...ended } = event;
  return viewpoint.knows(creature) ? { ...event, by } : { ...ended, by, because: 'impossible' };
}

function abilityTold(event: EventOf<'attack-declared' | 'aid-given'>, viewpoint: Viewpoint): Told {
  const isKnown = attackKnown(event.by, event.with, viewpoint) === event.with;
  return (
    viewpoint.sees(event.by, event.target) && (isKnown ? event : { ...event, with: UNKNOWN_ATTACK })
  );
}

/** Masks the names of secret attacks and Boons wherever an event gives them as a source. */
function withSourcesMasked<Part>(part: Part, viewpoint: Viewpoint): Part {
  const mask = (_: string, value: unknown): unknown => {
    if (!isRecord(value) || !isText(value['origin']) || !isText(value['effectName'])) return value;
    const [shrine, effectName] = [String(value['shrine']), value['effectName']];
    if (value['origin'] === 'boon')
      return { ...value, effectName: boonKnown(shrine, effectName, viewpoint.known) };
    return /^(attack|aid)$/.test(value['origin'])
      ? { ...value, effectName: attackKnown(shrine, effectName, viewpoint) }
      : value;
  };
  const { curses, mentions } = viewpoint.known;
  // Only text is replaced, and only by text.
  return (curses ?? mentions.some(({ attacks }) => attacks))
    ? (JSON.parse(JSON.stringify(part), mask) as Part)
    : part;
}

const TELLINGS: { readonly [Kind in RulesEvent['kind']]: Telling<Kind> } = {
  'shrine-built': (event, { sees, masks }) =>
    sees(event.shrine) &&
    (sees(event.creator) && !masks(event.shrine)
      ? event
      : { kind: 'shrine-seen', shrine: event.shrine, change: 'built' }),
  'shrine-activated': (event, { sees, masks }) =>
    sees(event.shrine) &&
    (masks(event.shrine)
      ? { kind: 'shrine-seen', shrine: event.shrine, change: 'activated' }
      : event),
  'shrine-expired': (event, { sees, masks }) =>
    sees(event.shrine) &&
    (masks(event.shrine)
      ? { kind: 'shrine-seen', shrine: event.shrine, change: 'expired' }
      : event),
  'shrine-damaged': shrineDamageTold,
  'shrine-deactivated': (event, viewpoint) =>
    event.cause === 'damage' ? viewpoint.knows(event.shrine) && event : whenSeen(event, viewpoint),
  'shrine-updated': whenSeen,
  'shrine-destroyed': whenSeen,
  'shrine-removed': whenSeen,
  'role-set': whenSeen,
  'fact-noted': whenSeen,
  'creature-barred': whenSeen,
  'test-due': whenSeen,
  'test-made': (event, viewpoint, causes) => {
    if (!viewpoint.sees(event.creature, event.shrine)) return false;
    if (hasSecretHelp(causes, viewpoint)) return asVerdict(event, null, viewpoint);
    return viewpoint.hidesDC(event.creature, event.shrine)
      ? asVerdict(event, event.creature, viewpoint)
      : event;
  },
  'condition-gained': (event, { knows, sees, masks }) =>
    knows(event.creature) &&
    (sees(event.shrine) && !(event.turns && masks(event.creature))
      ? event
      : { kind: 'condition-seen', creature: event.creature, condition: event.condition }),
  'points-gained': healingTold,
  'creatures-spawned': (event, { sees, masks }) =>
    sees(event.shrine, ...event.creatures) &&
    (masks(event.shrine) ? { ...event, roll: withoutDice(event.roll) } : event),
  'strike-due': (event, { sees, masks }) => {
    const { shrine, spell, target, modifiedBy } = event;
    if (!sees(shrine)) return false;
    if (masks(shrine))
      return { kind: 'spell-seen', caster: shrine, spell, target: sees(target) ? target : null };
    const aimed = sees(target) ? event : { ...event, target: null };
    return sees(...modifiedBy.map((source) => source.shrine))
      ? aimed
      : { ...unruled(aimed), advantage: 0, disadvantage: 0, modifiedBy: [] };
  },
  'timer-started': timerTold,
  'timer-ended': timerTold,
  'exhaustion-gained': (event, { knows, sees }) =>
    knows(event.creature) &&
    (sees(event.shrine)
      ? event
      : { kind: 'exhaustion-seen', creature: event.creature, change: event.amount }),
  'corpse-stirred': (event, { sees, masks }) => {
    const { shrine, effect, effectName, creature } = event;
    if (!sees(shrine, creature)) return false;
    // The ruling is dropped, since it says that another shrine comes first, which may be a secret
    // one.
    return masks(shrine, creature)
      ? { kind: 'stirring-seen', shrine, effect, effectName, creature }
      : unruled(event);
  },
  'corpse-rested': whenSeen,
  'corpse-laid-to-rest': whenSeen,
  'corpse-rose': (event, { knows, sees, masks }) =>
    knows(event.creature) &&
    (sees(event.shrine) && !masks(event.shrine)
      ? event
      : { kind: 'rising-seen', creature: event.creature }),

  'adventurer-created': (event, viewpoint) => {
    const { adventurer: creature } = event;
    const isSecret = viewpoint.mention(creature)?.secret && !viewpoint.plays(creature);
    return whenSeen(isSecret ? { kind: 'creature-updated', creature } : event, viewpoint);
  },
  'adventurer-updated': (event, viewpoint) =>
    whenSeen(
      viewpoint.masks(event.adventurer)
        ? { kind: 'creature-updated', creature: event.adventurer }
        : event,
      viewpoint,
    ),
  'guide-changed': whenSeen,
  'strength-gained': withBelievedPool,
  'dots-spent': whenSeen,
  'strength-drawn': (event, viewpoint) =>
    event.effect.kind === 'bond' && viewpoint.masks(event.adventurer)
      ? (viewpoint.sees() || event.gained !== 0) &&
        always({ kind: 'healing-seen', creature: event.adventurer, points: 'health' }, viewpoint)
      : whenSeen(event, viewpoint),
  'curse-stirred': stirTold,
  'spread-waiting': always,
  'curse-spread': always,
  'curse-displaced': always,
  'adventurer-lost': always,
  'no-room-for-dot': whenSeen,
  'curse-manifested': always,
  'manifestation-lapsed': always,
  'rite-failed': whenSeen,
  'slot-cleared': always,
  'curse-broken': (event, { knows }) => knows(event.adventurer) && event,

  'spell-cast': (event, viewpoint) =>
    spellTold(
      viewpoint.move.kind === 'cast-spell'
        ? event
        : { ...event, spell: attackKnown(event.caster, event.spell, viewpoint) },
      viewpoint,
    ),
  'magic-witnessed': (event, { sees, known }) =>
    sees(event.caster) && known.land !== 'all' && event,
  'character-died': (event, viewpoint) => {
    const { returns } = viewpoint.mention(event.soul) ?? {};
    const known = returns && {
      previousResurrections: Math.max(0, event.previousResurrections - returns),
    };
    return always({ ...event, ...known }, viewpoint);
  },
  'contribution-made': (event, viewpoint) =>
    viewpoint.sees(event.soul, event.by) &&
    (viewpoint.hidesDC(event.by) ? asVerdict(event, event.by, viewpoint) : event),
  'resurrection-attempted': ritualTold,
  'soul-returned': always,
  'soul-updated': whenSeen,
  'soul-departed': always,

  'creature-added': whenSeen,
  'creature-updated': whenSeen,
  'creature-removed': whenSeen,
  'state-imported': (event, { sees }) => sees(event.id) && event,
  revealed: (event, { sees }) => sees(event.id) && event,
  'house-rules-set': whenSeen,
  'land-set': whenSeen,
  'task-begun': taskTold,
  'task-done': taskTold,
  'task-ended': taskTold,
  'contribution-offered': whenSeen,
  'contribution-declined': whenSeen,
  'area-entered': whenSeen,
  'area-left': whenSeen,
  'attack-declared': abilityTold,
  'aid-given': abilityTold,
  'recharge-rolled': (event, viewpoint) => {
    const { creature } = event;
    // Whether it is back is among a secret creature's figures.
    return (
      !viewpoint.masks(creature) &&
      attackKnown(creature, event.with, viewpoint) === event.with &&
      whenSeen(event, viewpoint)
    );
  },
  'spell-miscast': (event, { sees }) => sees(event.by, event.target) && event,
  'boon-ended': (event, viewpoint) =>
    !viewpoint.masks(event.adventurer) && whenSeen(event, viewpoint),
  // The Stir that follows is told, as far as it may be.
  'stir-due': () => false,
  'test-modified': (event, viewpoint) =>
    viewpoint.sees(event.creature) &&
    !viewpoint.masks(event.creature) &&
    event.modifiedBy.every((source) => knowsSource(source, viewpoint)) &&
    event,
  'tactic-chosen': (chosen, viewpoint) => {
    const { sees, masks, plays } = viewpoint;
    const { creature } = chosen;
    const choice =
      'with' in chosen.choice
        ? { ...chosen.choice, with: attackKnown(creature, chosen.choice.with, viewpoint) }
        : chosen.choice;
    const event = { ...chosen, choice };
    const target = 'target' in choice ? choice.target : creature;
    // A creature at a task makes no choice. If waiting were told, the missing line would give away
    // secret work.
    if (!sees(creature, target) || choice.kind === 'nothing' || choice.kind === 'wait')
      return false;
    if (!masks(creature, target)) return plays(creature) ? event : { ...event, tactic: null };
    // Which tactic applied, and who was the weakest, would tell of someone's health.
    return {
      ...event,
      tactic: null,
      choice: 'aim' in choice ? { ...choice, aim: 'named' } : choice,
    };
  },
  'creature-fled': always,
  'fight-begun': whenSeen,
  'fight-ended': whenSeen,
  'fight-left': (event, { knows }) => knows(event.id) && event,
  'initiative-rolled': (event, { sees, masks, mention, plays }) =>
    sees(event.creature) &&
    !masks(event.creature) &&
    (plays(event.creature) || !mention(event.creature)?.dcs) &&
    event,
  'fight-joined': (event, { knows }) => knows(event.id) && event,
  'attack-made': attackTold,
  'attack-strayed': (event, { sees }) => {
    const { by = null, target, shrine } = event;
    const check = { kind: 'verdict', passed: false } as const;
    return (
      sees(by, target) &&
      (sees(shrine) ? event : { kind: 'attack-made', by, target, check, modifiedBy: [] })
    );
  },
  'amount-rolled': amountTold,
  'creature-damaged': damageTold,
  'creature-healed': healingTold,
  'creature-rested': (event, { knows, sees }) =>
    sees(event.creature)
      ? event
      : knows(event.creature) &&
        event.exhaustion > 0 && {
          kind: 'exhaustion-seen',
          creature: event.creature,
          change: -event.exhaustion,
        },
  'points-changed': (event, viewpoint) =>
    !viewpoint.masks(event.creature) && always(event, viewpoint),
  'status-changed': always,
  'condition-ended': always,
  'casting-modified': (event, { sees }) =>
    sees(event.by, ...event.modifiedBy.map(({ shrine }) => shrine)) && event,
  'time-passed': whenSeen,
  'effect-skipped': (event, { sees, knows }) => {
    const creatures = event.creatures.filter((id) => knows(id));
    return (
      sees(event.shrine) &&
      (event.skipped !== 'test' || creatures.length > 0) && { ...event, creatures }
    );
  },
  'curse-revealed': whenSeen,
  'deeds-spent': withBelievedPool,
  'deeds-reset': withBelievedPool,

  'condition-seen': always,
  'exhaustion-seen': always,
  'move-undone': never,
  'move-redone': never,
  'move-cancelled': never,
  'stir-seen': never,
  'roll-seen': never,
  'harm-seen': never,
  'healing-seen': never,
  'rising-seen': never,
  'spread-seen': never,
  'rolling-seen': never,
  'spell-seen': never,
  'shrine-seen': never,
  'timer-seen': never,
  'stirring-seen': never,
};

function tell<Kind extends RulesEvent['kind']>(
  kind: Kind,
  ...given: Parameters<Telling<Kind>>
): Told {
  return TELLINGS[kind](...given);
}

/** A move's events, as one viewer is told of them. */
export function eventsTold(events: readonly RulesEvent[], viewpoint: Viewpoint): RulesEvent[] {
  const corrections = viewpoint.covert ? (viewpoint.known.corrections ?? []) : [];
  let causes: Causes = { helpers: [] };
  return [...corrections, ...events].flatMap((event) => {
    causes = causesAfter(causes, event);
    const told = [tell(event.kind, event, viewpoint, causes) || []].flat();
    if (/^(test-made|curse-stirred|resurrection-attempted)$/.test(event.kind))
      causes = { ...causes, helpedBy: undefined };
    return told.map((each) => withSourcesMasked(withCursesMasked(each, viewpoint), viewpoint));
  });
}
