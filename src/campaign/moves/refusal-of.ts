/** An error is either the move's fault, and becomes a refusal, or the campaign's, and is thrown. */
import { RulesError } from '../../core/errors';
import type { Problem } from '../../core/problem';
import type { RulesRefusal } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { DamagedCampaign, type Ledger } from '../ledger/ledger';
import { refuseMove } from '../ledger/refusals';
import type { ReadMove } from './rule';

/** The single rules throw at input that does not fit their state, and a move is such input. */
export function refusalOf(ledger: Ledger, move: Pick<ReadMove, 'refuse'>): Refusal | null {
  try {
    return move.refuse(ledger);
  } catch (error) {
    if (!(error instanceof RulesError) || error instanceof DamagedCampaign) throw error;
    return invalidMove(error.problems);
  }
}

/** Every refusal that can be found before a die is rolled. */
export function refusalBeforeRolling(ledger: Ledger, move: ReadMove): Refusal | null {
  return refusalOf(ledger, { refuse: (own) => move.refuse(own) ?? move.foresee(own) });
}

/** Each path starts at the move, whatever the rule that found the problem calls its argument. */
export function invalidMove(
  found: readonly Problem[],
  move = 'move',
): Extract<RulesRefusal, { code: 'invalid-move' }> {
  const problems = found.map((problem) => ({
    ...problem,
    path: problem.path.replace(/^\w*/, move),
  }));
  return { ...refuseMove('invalid-move', { problems }), facts: { problems }, problems };
}
