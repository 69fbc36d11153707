import { fail } from '../core/errors';
import { omissible, optional, record } from '../core/read';
import { read } from '../core/reader';
import { keysOf } from '../core/shapes';
import { readId } from '../core/values';
import { creatureNamed, type Ledger } from './engine/ledger';
import { readingLedger } from './engine/open-ledger';
import { tooManyOffers } from './messages/problems';
import type { Move, MoveFields, MoveKind } from './moves/move';
import { MOVE_RULES, readMove } from './moves/read-move';
import { refusalBeforeRolling } from './moves/refusal-of';
import type { Campaign } from './state/campaign';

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
 * const [first] = legalMoves(campaign).filter(isPlayable);
 * first && playMove(campaign, first.move, seededDice(1)).kind; // => 'played'
 * ```
 * @group Campaign
 */
export function isPlayable(offer: LegalMove): offer is LegalMove & { readonly move: Move } {
  return offer.needs.length === 0;
}

const MOST_OFFERS = 200_000;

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
 * creature makes itself, which are the ones that its player may make.
 *
 * @example
 * ```ts
 * const { campaign } = unwrap(playMove(createCampaign().campaign, { kind: 'add-creature', creature: 'ada' }, seededDice(1)));
 * legalMoves(campaign, { by: 'ada' }).map(({ move, needs }) => [move.kind, ...needs].join(' '));
 * // => ['harm damage type', 'take-turn', 'cast-spell spell targets']
 * ```
 * @group Campaign
 */
export function legalMoves(
  campaign: Campaign,
  input?: { readonly by?: string | undefined },
): readonly LegalMove[] {
  const ledger = readingLedger(campaign);
  const { by } = read(readQuestion, input, 'input');
  if (by !== undefined) creatureNamed(ledger, by, 'input.by');
  else if (offersAtMost(campaign) > MOST_OFFERS) fail(tooManyOffers(MOST_OFFERS), 'input.by');

  return keysOf(MOVE_RULES).flatMap((kind) => offersOf(ledger, kind, by));
}

function offersOf(ledger: Ledger, kind: MoveKind, by: string | undefined): LegalMove[] {
  const { players, offers } = MOVE_RULES[kind];
  if (by !== undefined && !players) return [];
  const { needs = [], least, mendedBy = {} } = offers;
  const own = by !== undefined && players && { [players.actor]: by };
  return offers.about(ledger, by).flatMap((about) => {
    const move = { kind, ...own, ...about };
    const refusal =
      needs.length > 0 && !least
        ? null
        : refusalBeforeRolling(ledger, readMove({ ...move, ...least }));
    if (!refusal) return { move, needs: [...needs] };
    const [, lacking] = Object.entries(mendedBy).find(([code]) => code === refusal.code) ?? [];
    return lacking ? { move, needs: [...needs, lacking] } : [];
  });
}
