import { fail, LimitReached, problemsUnder, RulesError } from '../core/errors';
import { notA } from '../core/messages/input';
import { INPUT_REASONS } from '../core/messages/refusals';
import type { Problem } from '../core/problem';
import { listed, refusing, type RulesRefusal } from '../core/refusal';
import type { Refusal } from '../core/refusal-facts';
import type { Dice } from '../dice/dice';
import { rollerOf } from '../dice/roller';
import { Halted } from './ledger/ledger';
import { openLedger, type OpenLedger } from './ledger/open-ledger';
import { unreadable } from './messages/problems';
import type { Move } from './moves/move';
import { readMove, tidyMove } from './moves/read-move';
import { invalidMove, refusalBeforeRolling } from './moves/refusal-of';
import type { ReadMove } from './moves/rule';
import type { Campaign } from './state/campaign';
import type { RulesEvent } from './events/events';
import { readAgainst } from '../core/stored';

/**
 * The result of {@link playMove}.
 *
 * @group Campaign
 */
export type PlayMoveResult =
  | { readonly kind: 'played'; readonly campaign: Campaign; readonly events: readonly RulesEvent[] }
  | RulesRefusal;

/**
 * Plays one move. A bad move is never thrown: it is refused, before any roll, and nothing changes.
 * One that is malformed has the code `invalid-move`, and `problems`.
 *
 * @throws {@link RulesError} only for a damaged campaign or faulty dice.
 * @example
 * ```ts
 * const dice = seededDice(1);
 * const { campaign } = unwrap(playMove(createCampaign().campaign, { kind: 'add-creature', creature: 'ada', health: 9 }, dice));
 * const hit = unwrap(playMove(campaign, { kind: 'harm', creature: 'ada', damage: 4, type: 'lethal' }, dice));
 * hit.campaign.creatures[0]?.health; // => 5
 * ```
 * @group Campaign
 */
export function playMove(campaign: Campaign, move: Move, dice: Dice): PlayMoveResult {
  const ledger = openLedger(campaign, rollerOf(dice));
  const checked = readOrRefuse(move, () => campaign);
  return listed<Played>('kind' in checked ? checked : playRead(ledger, checked));
}

export type Played = Exclude<PlayMoveResult, Refusal>;

export function playRead(ledger: OpenLedger, move: ReadMove): Played | Refusal {
  const refusal = refusalBeforeRolling(ledger, move);
  if (refusal) return refusal;
  try {
    const { campaign, events } = ledger.play((own) => {
      move.play(own);
    });
    return { kind: 'played', campaign, events };
  } catch (error) {
    if (error instanceof Halted) return error.refusal;
    if (error instanceof LimitReached) return invalidMove(error.problems);
    throw error;
  }
}

/** The problems of reading something that may be anything, such as an object whose getters throw. */
export function problemsOf(error: unknown): readonly Problem[] {
  return error instanceof RulesError ? error.problems : [{ ...unreadable(), path: '' }];
}

/** A new move is read against the campaign that it is for. One that a journal holds is `'stored'`. */
export function readOrRefuse(
  data: unknown,
  against: 'stored' | (() => Campaign | null),
): ReadMove | ReturnType<typeof invalidMove> {
  try {
    if (typeof data === 'string') fail(notA('parsed-json', data));
    return against === 'stored'
      ? readMove(data, against)
      : readAgainst(against, readMove, data, '');
  } catch (error) {
    return invalidMove(problemsOf(error));
  }
}

/**
 * Checks a move from a form, a socket or a language model, with no campaign at hand. The move that
 * comes back has clean spelling, and none of the fields that were null or blank.
 *
 * @example
 * ```ts
 * parseMove({ kind: 'Take Turn', creature: 'ada', checks: null });
 * // => { kind: 'parsed', move: { kind: 'take-turn', creature: 'ada' } }
 * ```
 * @group Campaign
 */
export function parseMove(
  data: unknown,
):
  | { readonly kind: 'parsed'; readonly move: Move }
  | Extract<RulesRefusal, { code: 'invalid-move' }> {
  return parseMoveFor(() => null, data);
}

export function parseMoveFor(
  campaign: () => Campaign | null,
  data: unknown,
): ReturnType<typeof parseMove> {
  const checked = readOrRefuse(data, campaign);
  return 'kind' in checked ? checked : { kind: 'parsed', move: tidyMove(data) };
}

const refuseInput = refusing(INPUT_REASONS);

/** For the calls that answer bad input of any sort with a refusal, where a rule would throw. */
export function orInvalidInput<Result>(
  call: () => Result,
): Result | (Refusal & { readonly problems: readonly Problem[] }) {
  try {
    return call();
  } catch (error) {
    const problems = problemsUnder('', error);
    return { ...refuseInput('invalid-input', { problems }), problems };
  }
}
