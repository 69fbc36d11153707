import { fail } from '../core/errors';
import { asStored, omissible, optional, record } from '../core/read';
import { read } from '../core/reader';
import { keysOf } from '../core/shapes';
import { readId } from '../core/values';
import { creatureNamed, type Ledger } from './ledger/ledger';
import { readingLedger } from './ledger/open-ledger';
import { namesSecretShrine } from './engine/spawning';
import { tooManyOffers } from './messages/problems';
import type { Move, MoveFields, MoveKind } from './moves/move';
import { MOVE_RULES, readMove } from './moves/read-move';
import { refusalBeforeRolling } from './moves/refusal-of';
import type { Offers } from './moves/rule';
import { refusePlayer, refuseInScene } from './players';
import type { Campaign } from './state/campaign';
import { withoutSecrets } from './without-secrets';
import { longDeadIn, without } from './long-dead';
import { hiddenIn } from './identities';
import { idsIn } from './ids';

/**
 * A move that could be played now.
 *
 * @group Campaign
 */
export interface LegalMove {
  /** Its kind, and the ids and slots that it is about. */
  readonly move: { readonly kind: keyof MoveFields } & Readonly<Record<string, string | number>>;
  /** The fields still to give. With none, `move` can be played as it is: see {@link isPlayable}. */
  readonly needs: readonly string[];
}

/**
 * Whether an offer needs nothing more. Its `move` then has the type {@link Move}.
 *
 * @example
 * ```ts
 * const { campaign } = createCampaign();
 * const offer = legalMoves(campaign).find(({ move }) => move.kind === 'end-round');
 * offer && isPlayable(offer) && playMove(campaign, offer.move, seededDice(1)).kind; // => 'played'
 * ```
 * @group Campaign
 */
export function isPlayable(offer: LegalMove): offer is LegalMove & { readonly move: Move } {
  return offer.needs.length === 0;
}

const MOST_OFFERS = 200_000;

/** Past some 60 fighters, a button for each pair of them would make each view slow. */
const MOST_ON_A_SCREEN = 5000;

function offersAtMost({ creatures, shrines }: Campaign): number {
  const living = creatures.filter(({ status }) => status !== 'dead');
  const attacks = living.reduce((sum, each) => sum + each.attacks.length + each.aids.length, 0);
  return (
    creatures.length * (2 * shrines.length + 10) +
    attacks * (creatures.length + shrines.length) +
    (creatures.length - living.length) * living.length
  );
}

const readQuestion = omissible(
  record<NonNullable<Parameters<typeof legalMoves>[1]>>({ by: optional(readId) }),
  {},
);

/**
 * Every move that the game would allow now, with its ids filled in. With `by`, only those that this
 * creature's player may send now, which name nothing secret. Leave the key out for the GM's: a `by` that
 * is `undefined` gives none that names a secret either.
 *
 * @example
 * ```ts
 * const { campaign } = unwrap(playMove(createCampaign().campaign, { kind: 'add-creature', creature: 'ada' }, seededDice(1)));
 * legalMoves(campaign, { by: 'ada' }).map(({ move, needs }) => [move.kind, ...needs].join(' '));
 * // => ['take-turn', 'flee', 'cast-spell spell targets']
 * ```
 * @group Campaign
 */
export function legalMoves(
  campaign: Campaign,
  input?: { readonly by?: string | undefined },
): readonly LegalMove[] {
  const ledger = readingLedger(campaign);
  const { by } = read(readQuestion, input, 'input', 'stored');
  if (by !== undefined) creatureNamed(ledger, by, 'input.by');
  const forGm = !(input && 'by' in input);
  const own = new Set(by === undefined ? [] : [by]);
  const longDead = longDeadIn(campaign, forGm ? null : { own });
  const offers = withLongDeadOpen(campaign, longDead, (rest) =>
    by === undefined ? allOffers(rest) : offersFor(readingLedger(withoutSecrets(rest, own)), by),
  );
  if (forGm) return offers;
  // A `by` that is `undefined` may be a failed look-up, so it gets no secret either.
  const hidden = by === undefined ? hiddenIn(campaign) : new Set();
  const isSecretWork = ({ move }: LegalMove): boolean =>
    move.kind === 'abandon-task' &&
    campaign.tasks.some(({ shrine, secret }) => shrine === move['shrine'] && secret === 'all');
  return leftOpen(
    offers.filter(
      (offer) => !isSecretWork(offer) && ![...idsIn(offer.move)].some((id) => hidden.has(id)),
    ),
    (id) => id !== by && namesSecretShrine(ledger, id),
  );
}

function allOffers(campaign: Campaign): LegalMove[] {
  if (offersAtMost(campaign) > MOST_OFFERS) fail(tooManyOffers(MOST_OFFERS), 'input.by');
  const ledger = readingLedger(campaign);
  return keysOf(MOVE_RULES).flatMap((kind) => offersOf(ledger, kind, MOVE_RULES[kind].offers));
}

/** The offers with some ids taken out, and their fields added to `needs`. Those that become alike are merged. */
export function leftOpen(offers: LegalMove[], isLeftOpen: (id: string) => boolean): LegalMove[] {
  const opened = offers.map((offer): LegalMove => {
    const { move, needs } = offer;
    const open = Object.keys(move).filter((key) =>
      [...idsIn({ [key]: move[key] })].some(isLeftOpen),
    );
    if (open.length === 0) return offer;
    const rest = Object.fromEntries(Object.entries(move).filter(([key]) => !open.includes(key)));
    return { move: { ...rest, kind: move.kind }, needs: [...open, ...needs] };
  });
  if (opened.every((offer, index) => offer === offers[index])) return offers;
  return [...new Map(opened.map((offer) => [JSON.stringify(offer), offer])).values()];
}

/** One of the long dead stands for them all, and its id is left to `needs`. */
export function withLongDeadOpen(
  campaign: Campaign,
  longDead: ReadonlySet<string>,
  offersIn: (campaign: Campaign) => LegalMove[],
): LegalMove[] {
  const [one, ...others] = longDead;
  const offers = offersIn(without(campaign, new Set(others)));
  return one === undefined ? offers : leftOpen(offers, (id) => id === one);
}

/** For the GM's screen, whatever the size of the table. */
export function offersOnScreen(campaign: Campaign): LegalMove[] {
  const ledger = readingLedger(campaign);
  const isCrowded = offersAtMost(campaign) > MOST_ON_A_SCREEN;
  return keysOf(MOVE_RULES).flatMap((kind) => {
    const { offers } = MOVE_RULES[kind];
    return offersOf(ledger, kind, (isCrowded && offers.briefly) || offers);
  });
}

/** For the player of one creature, from a ledger that holds only what they know. */
export function offersFor(ledger: Ledger, by: string): LegalMove[] {
  return keysOf(MOVE_RULES).flatMap((kind) => {
    const { players, offers } = MOVE_RULES[kind];
    if (!players || refusePlayer(ledger, { kind }, by)) return [];
    return offersOf(ledger, kind, offers, by).filter(
      ({ move, needs }) =>
        needs.every((field) => players.mayGive.includes(field)) &&
        !(refuseInScene(ledger, move, by) ?? refusePlayer(ledger, move, by)),
    );
  });
}

/** An offer's ids come from the campaign, so it is read as stored data. */
const readOffer = asStored(readMove);

function offersOf(
  ledger: Ledger,
  kind: MoveKind,
  offers: Offers<Record<string, unknown>>,
  by?: string,
): LegalMove[] {
  const { players } = MOVE_RULES[kind];
  const { needs = [], least, mendedBy = {} } = offers;
  const own = by !== undefined && players && { [players.actor]: by };
  return offers.about(ledger, by).flatMap((about) => {
    const move = { kind, ...own, ...about };
    const refusal =
      needs.length > 0 && !least
        ? null
        : refusalBeforeRolling(ledger, readOffer({ ...move, ...least }));
    if (!refusal) return { move, needs: [...needs] };
    const [, lacking] = Object.entries(mendedBy).find(([code]) => code === refusal.code) ?? [];
    return lacking ? { move, needs: [...needs, ...lacking] } : [];
  });
}
