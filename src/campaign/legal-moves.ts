import { fail } from '../core/errors';
import { asStored, omissible, optional, record } from '../core/read';
import { read } from '../core/reader';
import { keysOf } from '../core/shapes';
import { readId } from '../core/values';
import { allCreatures, creatureNamed, shrineSheetIn, type Ledger } from './engine/ledger';
import { readingLedger } from './engine/open-ledger';
import { namesSecretShrine } from './engine/spawning';
import { tooManyOffers } from './messages/problems';
import type { Move, MoveFields, MoveKind } from './moves/move';
import { MOVE_RULES, readMove } from './moves/read-move';
import { refusalBeforeRolling } from './moves/refusal-of';
import type { Offers } from './moves/rule';
import { refusePlayer } from './players';
import type { Campaign } from './state/campaign';
import { withoutSecrets } from './without-secrets';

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
  const dead = creatures.filter(({ status }) => status === 'dead').length;
  const attacks = creatures.reduce((sum, each) => sum + each.attacks.length, 0);
  return (
    creatures.length * (2 * shrines.length + 10) +
    (attacks + dead) * (creatures.length + shrines.length)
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
  if (by !== undefined) {
    creatureNamed(ledger, by, 'input.by');
    const offers = offersFor(readingLedger(withoutSecrets(campaign, new Set([by]))), by);
    return withoutStrays(ledger, offers, by);
  }
  if (offersAtMost(campaign) > MOST_OFFERS) fail(tooManyOffers(MOST_OFFERS), 'input.by');
  const offers = keysOf(MOVE_RULES).flatMap((kind) =>
    offersOf(ledger, kind, MOVE_RULES[kind].offers),
  );
  return input && 'by' in input ? withoutStrays(ledger, namingNoSecret(ledger, offers)) : offers;
}

/** An id that names a secret shrine is left to be given, as one of the offer's `needs`. */
function withoutStrays(ledger: Ledger, offers: LegalMove[], by?: string): LegalMove[] {
  const strays = new Set<unknown>(
    ledger.creatures.ids().filter((id) => id !== by && namesSecretShrine(ledger, id)),
  );
  if (strays.size === 0) return offers;
  const blanked = offers.map(({ move, needs }): LegalMove => {
    const fields = Object.entries(move);
    const open = Object.fromEntries(fields.filter(([, id]) => !strays.has(id)));
    const left = fields.flatMap(([key, id]) => (strays.has(id) ? key : []));
    return { move: { ...open, kind: move.kind }, needs: [...left, ...needs] };
  });
  return [...new Map(blanked.map((offer) => [JSON.stringify(offer), offer])).values()];
}

/** A `by` that is `undefined` may be a failed look-up, so it is not taken for the GM's word. */
function namingNoSecret(ledger: Ledger, offers: LegalMove[]): LegalMove[] {
  const sheets = ledger.shrines.ids().map((id) => shrineSheetIn(ledger, id));
  const tasks = ledger.world().tasks.map(({ shrine, secret }) => ({ id: shrine, secret }));
  const hidden = new Set<unknown>(
    [...allCreatures(ledger), ...sheets, ...tasks].flatMap(({ id, secret }) =>
      secret === 'all' ? id : [],
    ),
  );
  return offers.filter(
    ({ move }) => !Object.entries(move).some(([key, id]) => key !== 'kind' && hidden.has(id)),
  );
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
    if (!players || refusePlayer(ledger, kind, by)) return [];
    return offersOf(ledger, kind, offers, by).filter(({ needs }) =>
      needs.every((field) => players.mayGive.includes(field)),
    );
  });
}

/** Its ids come from the campaign, and are held to no more than stored ones. */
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
    return lacking ? { move, needs: [...needs, lacking] } : [];
  });
}
