/**
 * Stage 1 of secrets: what players believe now. A secret creature or shrine has a `secret` of its own.
 * The rest is here, stored as the journal's `untold`: what secret moves have changed about things that
 * players know. `known-campaign.ts` lays these beliefs over the real campaign.
 */
import { tallyOf } from '../../../core/values';
import type { Move } from '../../../campaign/moves/move';
import { LATEST_ROUND, type Campaign } from '../../../campaign/state/campaign';
import type { RulesEvent } from '../../../campaign/events/events';
import type { Land } from '../../../campaign/state/land';
import type { Secrecy } from '../../../campaign/state/secrecy';
import { isRecord } from '../../../core/reader';
import { spawnerOf } from '../../../shrines/state/roles';
import type { ShrineRole } from '../../../shrines/state/shrine';
import type { Adventurer } from '../../../curses/state/adventurer';
import { idsIn } from '../../../campaign/ids';
import type { SheetFigures } from '../../../campaign/state/figures';
import { hiddenIn } from '../../../campaign/identities';

/** A creature or a shrine as players last knew it. */
export interface BelievedLooks {
  /** Its name, or else its id. */
  readonly name: string;
  readonly side: string | null;
  readonly kinds: readonly string[];
}

/** What players have not been told of one creature or shrine. */
export interface SheetBelief {
  readonly id: string;
  /** Its name, side and kinds as players last knew them, if a secret move has changed those. */
  readonly looks?: BelievedLooks | undefined;
  /** True if a secret step set one of its DCs or bonuses. */
  readonly dcs?: true | undefined;
  /** True if its health, stun, damage or time left last changed in a step with secret figures. */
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
export type KnownFigures = Partial<SheetFigures & Pick<Adventurer, 'defense'>>;

/** A Curse that players cannot name, and whom it Stirs in. */
export interface SecretCurse {
  readonly creature: string;
  readonly curse: string;
  /** Kept so that a Guide which is named after the Curse can be masked too. */
  readonly name: string;
}

export type BelievedId = Beliefs['aliases'][number];

/** An offer to a ritual that was made or judged in secret. */
export interface SecretOffer {
  readonly creature: string;
  readonly by: string;
  readonly part: 'offer' | 'verdict';
}

/**
 * What secret moves have changed about things that players know. Only `aliases` is for a host to read.
 *
 * @group Journal
 */
export interface Beliefs {
  /** @internal The seconds that passed in secret. */
  readonly seconds: number;
  /** @internal The round as players count it, or `null` if they are right. */
  readonly round: number | null;
  /** @internal The pool as players believe it to be, or `null` if they are right. */
  readonly deedPool: number | null;
  /** @internal What players wrongly believe of single creatures and shrines. */
  readonly disguises: readonly SheetBelief[];
  /** The spawn that players know under another id, since the real one would name a secret shrine. */
  readonly aliases: readonly { readonly id: string; readonly knownAs: string }[];
  /** @internal The secret creatures and shrines that were removed, and that a task, an offer or a spawn's id still names. */
  readonly gone: readonly string[];
  /** @internal Set while the land is one that was set in secret, with the land that players believe in. */
  readonly land: { readonly secret: Secrecy; readonly believed: Land | null } | null;
  /** @internal The offers to rituals that were made or judged in secret. */
  readonly offers: readonly SecretOffer[];
  /** @internal The house rules that were set in secret, such as `curses.baseDifficulty`. */
  readonly rules: readonly string[];
  /** @internal The Curses that came from a secret source, and have not been revealed. */
  readonly curses: readonly SecretCurse[];
}

/** All that a move changes, and an undo restores. */
export interface TableState {
  readonly campaign: Campaign;
  readonly untold: Beliefs;
}

/** One move that has been played. */
export interface Change {
  readonly before: Campaign;
  readonly after: Campaign;
  readonly move: Move;
  readonly secret: Secrecy | null;
  readonly events: readonly RulesEvent[];
}

export function noSecrets(): Beliefs {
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

function secretOffersAfter(
  was: readonly SecretOffer[],
  { after, move, secret }: Change,
): readonly SecretOffer[] {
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

/** The ids of the creatures and shrines that a move has removed. */
export function removedBy({ events }: Change): Set<string> {
  return idsIn(
    events.filter(({ kind }) => kind === 'creature-removed' || kind === 'shrine-removed'),
  );
}

function goneAfter(was: readonly string[], change: Change): readonly string[] {
  const { before, after } = change;
  const removed = removedBy(change);
  const gone =
    removed.size > 0 ? [...was, ...[...hiddenIn(before)].filter((id) => removed.has(id))] : was;
  if (gone.length === 0) return was;
  const named = idsKeptIn(after);
  for (const { id, secret } of after.creatures)
    if (secret === 'all') named.add(spawnerOf(id) ?? id);
  for (const { id } of [...after.creatures, ...after.shrines]) named.delete(id);
  return gone.filter((id) => named.has(id));
}

/** The beliefs about offers, removed things, the land, house rules and time, after one move. */
export function worldBeliefsAfter(was: Beliefs, change: Change): Beliefs {
  const { before, after, move, secret } = change;
  const untold = {
    ...was,
    offers: secretOffersAfter(was.offers, change),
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
  const restarts = move.kind === 'pass-time' || move.kind === 'end-fight';
  if (!restarts && rounds === 0) return untold;
  const counted = untold.round ?? before.round;
  const seen = restarts ? after.round : Math.min(counted + rounds, LATEST_ROUND);
  const round = secret === 'all' ? counted : seen;
  return {
    ...untold,
    seconds: untold.seconds + (secret === 'all' ? seconds : 0),
    round: round === after.round ? null : round,
  };
}

/** Players count the Deeds that they see come and go. */
export function believedPool(
  { deedPool }: Beliefs,
  { before, after }: Change,
  seen: readonly RulesEvent[],
): number | null {
  const told = seen.find((event) => 'deedPool' in event);
  if (told?.kind === 'deeds-reset') return null;
  const gained = told ? after.deedPool - before.deedPool : 0;
  const believed = tallyOf(Math.max(0, (deedPool ?? before.deedPool) + gained));
  return believed === after.deedPool ? null : believed;
}
