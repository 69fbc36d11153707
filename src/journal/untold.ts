/**
 * Where the players' picture of the campaign is behind the truth. A secret creature or shrine says so
 * itself. This holds the rest: what secret moves have changed about things that players know.
 */
import type { Move } from '../campaign/moves/move';
import { LATEST_ROUND, type Campaign, type Creature } from '../campaign/state/campaign';
import type { RulesEvent } from '../campaign/state/events';
import type { Land } from '../campaign/state/land';
import type { Secrecy } from '../campaign/state/secrecy';
import { isRecord } from '../core/reader';
import { spawnerOf } from '../shrines/state/roles';
import type { ShrineRole } from '../shrines/state/shrine';
import type { Adventurer } from '../curses/state/adventurer';
import { idsIn } from '../campaign/ids';

/**
 * Ours: a creature or a shrine as players last knew it.
 *
 * @group Journal bookkeeping
 */
export interface Looks {
  /** Its name, or else its id. */
  readonly name: string;
  readonly side: string | null;
  readonly kinds: readonly string[];
}

/**
 * Ours: what players have not been told of one creature or shrine.
 *
 * @group Journal bookkeeping
 */
export interface Disguise {
  readonly id: string;
  /** How they last knew it, where a secret move has changed that. */
  readonly looks?: Looks | undefined;
  /** A DC or a bonus of its was set in secret. */
  readonly dcs?: true | undefined;
  /** Its health, stun, damage or time left last changed with the figures hidden. */
  readonly pools?: true | undefined;
  /** Its own figures as they were before secret moves set them, as JSON text. */
  readonly figures?: string | undefined;
  /** Its turn in this round was begun by a secret move. */
  readonly turn?: true | undefined;
  /** What secret moves have added to the counts of its soul. */
  readonly soul?: { readonly returns: number; readonly failures: number } | undefined;
  /** Of a shrine: the roles that secret moves have replaced. `null` is a role that went by the sides. */
  readonly roles?:
    readonly { readonly creature: string; readonly role: ShrineRole | null }[] | undefined;
}

/** The figures that a creature's player sees, and that a secret move can set without their knowing. */
export type KnownFigures = Partial<
  Pick<Creature, 'hitDC' | 'attacks'> & Pick<Adventurer, 'defense'>
>;

/**
 * Ours: a Curse that players cannot name, and whom it Stirs in.
 *
 * @group Journal bookkeeping
 */
export interface SecretCurse {
  readonly creature: string;
  readonly curse: string;
  /** Kept so that a Guide which is named after the Curse can be masked too. */
  readonly name: string;
}

/**
 * Ours: the id that players know a spawn by, since its own would name a secret shrine.
 *
 * @group Journal bookkeeping
 */
export interface Alias {
  readonly id: string;
  readonly knownAs: string;
}

/**
 * Ours: an offer to a ritual that was made or judged in secret.
 *
 * @group Journal bookkeeping
 */
export interface UntoldOffer {
  readonly creature: string;
  readonly by: string;
  readonly part: 'offer' | 'verdict';
}

/**
 * Ours: what secret moves have changed about things that players know.
 *
 * @group Journal bookkeeping
 */
export interface Untold {
  /** Those that passed in secret. */
  readonly seconds: number;
  /** The round as they count it, or `null` if they are right. */
  readonly round: number | null;
  /** The pool as they believe it to be, or `null` if they are right. */
  readonly deedPool: number | null;
  readonly disguises: readonly Disguise[];
  /** The spawn that they know under another id. */
  readonly aliases: readonly Alias[];
  /** The secret creatures and shrines that have been removed, and that a task, an offer or a secret spawn's id still names. */
  readonly gone: readonly string[];
  /** Set while the land is one that was set in secret, with the one that they believe in. */
  readonly land: { readonly secret: Secrecy; readonly believed: Land | null } | null;
  /** The offers to rituals that were made in secret, or whose verdict was given so. */
  readonly offers: readonly UntoldOffer[];
  /** The house rules that were set in secret, such as `curses.baseDifficulty`. */
  readonly rules: readonly string[];
  /** The Curses that came from a secret source, and have not been revealed. */
  readonly curses: readonly SecretCurse[];
}

/** All that a move changes, and an undo restores. */
export interface TableState {
  readonly campaign: Campaign;
  readonly untold: Untold;
}

/** One move that has been played. */
export interface Change {
  readonly before: Campaign;
  readonly after: Campaign;
  readonly move: Move;
  readonly secret: Secrecy | null;
  readonly events: readonly RulesEvent[];
}

export function allTold(): Untold {
  return {
    seconds: 0,
    round: null,
    deedPool: null,
    disguises: [],
    aliases: [],
    gone: [],
    land: null,
    offers: [],
    rules: [],
    curses: [],
  };
}

function offersUntold(
  was: readonly UntoldOffer[],
  { after, move, secret }: Change,
): readonly UntoldOffer[] {
  const standing = was.filter(({ creature, by }) =>
    after.creatures.some(
      ({ id, contributions }) => id === creature && contributions.some((offer) => offer.by === by),
    ),
  );
  if (move.kind !== 'offer-contribution' && move.kind !== 'judge-contribution') return standing;
  const { creature, by } = move;
  const old = standing.find((offer) => offer.creature === creature && offer.by === by);
  const others = standing.filter((offer) => offer !== old);
  const part = move.kind === 'offer-contribution' ? 'offer' : (old?.part ?? 'verdict');
  return secret === 'all' ? [...others, { creature, by, part }] : others;
}

/** Tasks and offers go on naming a creature that has been removed. */
export function idsKeptIn({ tasks, creatures }: Campaign): Set<string> {
  return idsIn([tasks, creatures.map(({ contributions }) => contributions)]);
}

function goneAfter(was: readonly string[], { before, after, move }: Change): readonly string[] {
  const removed =
    move.kind === 'remove-creature'
      ? before.creatures.find(({ id }) => id === move.creature)
      : move.kind === 'remove-shrine'
        ? before.shrineSheets.find(({ id }) => id === move.shrine)
        : undefined;
  const gone = removed?.secret === 'all' ? [...was, removed.id] : was;
  if (gone.length === 0) return was;
  const named = idsKeptIn(after);
  for (const { id, secret } of after.creatures)
    if (secret === 'all') named.add(spawnerOf(id) ?? id);
  for (const { id } of [...after.creatures, ...after.shrines]) named.delete(id);
  return gone.filter((id) => named.has(id));
}

/** All but the disguises and the Deeds, which depend on who and what the move was about. */
export function worldUntold(was: Untold, change: Change): Untold {
  const { before, after, move, secret } = change;
  const untold = {
    ...was,
    offers: offersUntold(was.offers, change),
    gone: goneAfter(was.gone, change),
  };
  if (move.kind === 'set-land') {
    const last = untold.land ? untold.land.believed : before.land;
    return {
      ...untold,
      land: secret && { secret, believed: secret === 'all' ? last : after.land },
    };
  }
  if (move.kind === 'set-house-rules') {
    const set = Object.entries(move).flatMap(([game, rules]) =>
      isRecord(rules) ? Object.keys(rules).map((rule) => `${game}.${rule}`) : [],
    );
    const others = untold.rules.filter((rule) => !set.includes(rule));
    return { ...untold, rules: secret ? [...others, ...set] : others };
  }
  const [seconds, rounds] = [after.seconds - before.seconds, after.round - before.round];
  if (move.kind !== 'pass-time' && rounds === 0) return untold;
  const counted = untold.round ?? before.round;
  const seen = move.kind === 'pass-time' ? after.round : Math.min(counted + rounds, LATEST_ROUND);
  const round = secret === 'all' ? counted : seen;
  return {
    ...untold,
    seconds: untold.seconds + (secret === 'all' ? seconds : 0),
    round: round === after.round ? null : round,
  };
}

/** Players count the Deeds that they see come and go. */
export function believedPool(
  { deedPool }: Untold,
  { before, after }: Change,
  seen: readonly RulesEvent[],
): number | null {
  const told = seen.find((event) => 'deedPool' in event);
  if (told?.kind === 'deeds-reset') return null;
  const gained = told ? after.deedPool - before.deedPool : 0;
  const believed = Math.max(0, (deedPool ?? before.deedPool) + gained);
  return believed === after.deedPool ? null : believed;
}
