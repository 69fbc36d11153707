/** What one viewer could see of one move. Events and waiting rolls are both shown through it. */
import type { Move } from '../campaign/moves/move';
import type { RulesEvent } from '../campaign/state/events';
import type { Secrecy } from '../campaign/state/secrecy';
import { translationOf, type Translation } from './aliases';
import type { Knowledge, Mention } from './knowledge';
import { subjectsOf } from '../campaign/moves/read-move';

/** An id, or nobody, as where the GM rolls. */
type Anyone = string | null | undefined;

export interface Sight {
  readonly known: Knowledge;
  readonly move: Move;
  /** The move was secret, or about something that is. Only its changes to known creatures are told. */
  readonly covert: boolean;
  /** A player sent it, so every id in it was the table's own word. */
  readonly fromPlayer: boolean;
  readonly plays: (id: Anyone) => boolean;
  /** None of these is secret altogether. */
  readonly knows: (...ids: Anyone[]) => boolean;
  /** What these do is seen, and not only what comes of it. */
  readonly sees: (...ids: Anyone[]) => boolean;
  /** The health, damage taken, bonuses, faces or time left of one of these are hidden. */
  readonly masks: (...ids: Anyone[]) => boolean;
  /** The DCs of one of these are hidden, which they may be even from its own player. */
  readonly hidesDC: (...ids: Anyone[]) => boolean;
  readonly mention: (id: Anyone) => Mention | undefined;
  /** Puts the ids that the viewer goes by in place of the campaign's. */
  readonly asKnown: Translation['asKnown'];
  /** Takes an id that the viewer goes by. */
  readonly name: (id: string) => string;
}

export interface Witnessed {
  readonly move: Move;
  readonly as: readonly string[] | null;
  readonly secret: Secrecy | null;
  readonly known: Knowledge;
}

/** It may name no more than a worker, and is then about the only task that its entry mentions. */
function endsSecretTask(move: Move, { tasks = [] }: Knowledge): boolean {
  return (
    move.kind === 'abandon-task' &&
    tasks.some(({ task, secret }) => secret === 'all' && (move.task ?? task) === task)
  );
}

/** For the viewer who plays the creatures in `own`. With none, it is what the whole table sees. */
export function sightOf(
  { move, as, secret, known }: Witnessed,
  own: ReadonlySet<string> = new Set(),
): Sight {
  const mentions = new Map<Anyone, Mention>(known.mentions.map((each) => [each.id, each]));
  const mention = (id: Anyone): Mention | undefined => mentions.get(id);
  const plays = (id: Anyone): boolean => own.has(id ?? '') && !mention(id)?.risen;
  const knows = (...ids: Anyone[]): boolean =>
    ids.every((id) => mention(id)?.secret !== 'all' || plays(id));
  const guarded = (id: Anyone): boolean => secret === 'figures' || Boolean(mention(id)?.secret);
  const covert = secret === 'all' || !knows(...subjectsOf(move)) || endsSecretTask(move, known);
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
export function ruledInSecret({ known }: Sight, roll: 'burden-test' | 'resurrection'): boolean {
  if (roll === 'resurrection' && known.ritual) return true;
  const start = roll === 'resurrection' ? 'resurrection.' : 'curses.baseDifficulty';
  return known.rules?.some((rule) => rule.startsWith(start)) ?? false;
}

/** How secret the cause of a Stir is: the land in a rest, or else whoever dealt the last blow. */
export function secrecyOfStir(sight: Sight, attacker: Anyone): Secrecy | null {
  if (sight.move.kind === 'rest') return sight.known.land ?? null;
  if (!sight.knows(attacker)) return 'all';
  return attacker && sight.masks(attacker) ? 'figures' : null;
}

/** Who stands behind the next event, and is named only in earlier ones. */
export interface Causes {
  /** Who dealt the last blow, whose Curse may be the one that Stirs. */
  readonly attacker?: string | undefined;
  /** Those who have contributed to the ritual. */
  readonly helpers: readonly string[];
}

export function causesAfter(causes: Causes, event: RulesEvent): Causes {
  if (event.kind === 'creature-damaged') return { ...causes, attacker: event.by };
  if (event.kind === 'dots-spent') return { ...causes, attacker: undefined };
  return event.kind === 'contribution-made'
    ? { ...causes, helpers: [...causes.helpers, event.by] }
    : causes;
}
