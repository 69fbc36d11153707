/**
 * Stage 3 of secrets: what is shown. A viewpoint says what one viewer could see of one move.
 * `events.ts` and `figures.ts` tell events through it, and `rolls.ts` a waiting roll.
 */
import type { Move } from '../../../campaign/moves/move';
import type { RulesEvent } from '../../../campaign/events/events';
import type { Secrecy } from '../../../campaign/state/secrecy';
import { translationOf, type Translation } from '../believed/aliases';
import type { Knowledge, KnownSubject } from '../known/knowledge';
import { subjectsOf } from '../../../campaign/moves/read-move';
import type { ShrineSource } from '../../../shrines/state/events';
import { parsedOrNull } from '../../../core/json';
import { isList } from '../../../core/reader';
import { UNKNOWN_ATTACK } from '../../../campaign/events/seen-events';

/** An id, or nobody, as where the GM rolls. */
type Anyone = string | null | undefined;

export interface Viewpoint {
  readonly known: Knowledge;
  readonly move: Move;
  /** The move was secret, or about something that is. Only its changes to known creatures are told. */
  readonly covert: boolean;
  /** True if a player sent it, so that every id in it is known to the table. */
  readonly fromPlayer: boolean;
  readonly plays: (id: Anyone) => boolean;
  /** Whether the viewer knows that all of these exist. */
  readonly knows: (...ids: Anyone[]) => boolean;
  /** Whether the viewer sees what these do, and not only the results. */
  readonly sees: (...ids: Anyone[]) => boolean;
  /** Whether the health, damage taken, bonuses, faces or time left of any of these are hidden. */
  readonly masks: (...ids: Anyone[]) => boolean;
  /** Whether the DCs of any of these are hidden. They may be hidden even from the creature's own player. */
  readonly hidesDC: (...ids: Anyone[]) => boolean;
  readonly mention: (id: Anyone) => KnownSubject | undefined;
  /** Puts the ids that the viewer goes by in place of the campaign's. */
  readonly asKnown: Translation['asKnown'];
  /** The name for an id, as the viewer knows that id. */
  readonly name: (id: string) => string;
}

export interface KnownMove {
  readonly move: Move;
  readonly as: readonly string[] | null;
  readonly secret: Secrecy | null;
  readonly known: Knowledge;
}

/** An `abandon-task` may give only a worker's id. The entry then has one task, so that one is used. */
function endsSecretTask(move: Move, { tasks = [] }: Knowledge): boolean {
  return (
    move.kind === 'abandon-task' &&
    tasks.some(({ task, secret }) => secret === 'all' && (move.task ?? task) === task)
  );
}

/** For the viewer who plays the creatures in `own`. With none, it is what the whole table sees. */
export function viewpointOf(
  { move, as, secret, known }: KnownMove,
  own: ReadonlySet<string> = new Set(),
): Viewpoint {
  const mentions = new Map<Anyone, KnownSubject>(known.mentions.map((each) => [each.id, each]));
  const mention = (id: Anyone): KnownSubject | undefined => mentions.get(id);
  const plays = (id: Anyone): boolean => own.has(id ?? '') && !mention(id)?.risen;
  const knows = (...ids: Anyone[]): boolean =>
    ids.every((id) => mention(id)?.secret !== 'all' || plays(id));
  const guarded = (id: Anyone): boolean => secret === 'figures' || Boolean(mention(id)?.secret);
  // The ids that a `count` makes are not in its move. All that its entry mentions are those.
  const subjects = 'count' in move ? known.mentions.map(({ id }) => id) : subjectsOf(move);
  const covert = secret === 'all' || !knows(...subjects) || endsSecretTask(move, known);
  const { asKnown, asReal } = translationOf(known.mentions, own);
  const nameOf = (id: string): string | undefined =>
    knows(id) ? (mention(id)?.alias ?? mention(id)?.name) : undefined;
  return {
    known,
    move,
    covert,
    fromPlayer: as !== null,
    plays,
    knows,
    sees: (...ids) => !covert && knows(...ids),
    masks: (...ids) => ids.some((id) => guarded(id) && !plays(id)),
    hidesDC: (...ids) => ids.some((id) => guarded(id) || mention(id)?.dcs),
    mention,
    asKnown,
    name: (id) => nameOf(asReal({ id }).id) ?? id,
  };
}

/** Whether the DC of a Stir or of a ritual goes by a house rule or a verdict that is secret. */
export function ruledInSecret({ known }: Viewpoint, roll: 'burden-test' | 'resurrection'): boolean {
  if (roll === 'resurrection' && known.ritual) return true;
  const start = roll === 'resurrection' ? 'resurrection.' : 'curses.baseDifficulty';
  return known.rules?.some((rule) => rule.startsWith(start)) ?? false;
}

/** How secret the cause of a Stir is: the land in a rest, or else whoever dealt the last blow. */
export function secrecyOfStir(viewpoint: Viewpoint, attacker: Anyone): Secrecy | null {
  if (viewpoint.move.kind === 'rest') return viewpoint.known.land ?? null;
  if (!viewpoint.knows(attacker)) return 'all';
  return attacker && viewpoint.masks(attacker) ? 'figures' : null;
}

/** The creatures that caused the next event, and that only earlier events name. */
export interface Causes {
  /** Who dealt the last blow, whose Curse may be the one that Stirs. */
  readonly attacker?: string | undefined;
  /** Those who have contributed to the ritual. */
  readonly helpers: readonly string[];
  /** What gives the next test a bonus. */
  readonly helpedBy?: readonly ShrineSource[] | undefined;
}

export function causesAfter(causes: Causes, event: RulesEvent): Causes {
  if (event.kind === 'test-modified') return { ...causes, helpedBy: event.modifiedBy };
  if (event.kind === 'stir-due') return { ...causes, attacker: event.shrine };
  if (event.kind === 'attack-declared') return { ...causes, attacker: event.by };
  if (event.kind === 'tactic-chosen') return { ...causes, attacker: event.creature };
  if (event.kind === 'creature-damaged' && !event.from) return { ...causes, attacker: event.by };
  if (event.kind === 'dots-spent') return { ...causes, attacker: undefined };
  return event.kind === 'contribution-made'
    ? { ...causes, helpers: [...causes.helpers, event.by] }
    : causes;
}

/** Whether the viewer knows of a modifier's source. A creature's traits and Boons are among its figures. */
export function knowsSource(
  { shrine, origin }: ShrineSource,
  { knows, masks, mention }: Viewpoint,
): boolean {
  if (origin === 'trait' && mention(shrine)?.dcs) return false;
  return knows(shrine) && !((origin === 'trait' || origin === 'boon') && masks(shrine));
}

/** An attack or an aid that was set in secret keeps its name secret. */
export function attackKnown(by: string, name: string, { mention }: Viewpoint): string {
  const known = parsedOrNull(mention(by)?.attacks ?? '');
  return isList(known) && !known.includes(name) ? UNKNOWN_ATTACK : name;
}

/** Whether a creature's dice are hidden, since its figures are secret or were set in secret. */
export function hidesFigures(id: Anyone, { masks, mention, plays }: Viewpoint): boolean {
  return masks(id) || (mention(id)?.dcs === true && !plays(id));
}
