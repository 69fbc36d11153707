import { read } from '../core/read';
import type { CheckOutcome } from '../dice/check';
import { readRequest, type RollRequest } from '../dice/dice';
import { readFormula } from '../dice/notation';
import type { RecordedRoll } from '../dice/roll';
import { listed, plus, readNamer, type DescribeOptions } from './words';

/**
 * A request as a prompt for the player: who rolls what, for what, and against what.
 *
 * @example
 * ```ts
 * const request = { count: 1, sides: 20, purpose: 'leap', who: 'ada', bonus: 3, dc: 12 };
 * describeRequest(request, { names: { ada: 'Ada' } });
 * // => 'Ada: roll 1d20 for leap (bonus +3, target 12).'
 * ```
 * @group Sentences
 */
export function describeRequest(request: RollRequest, options?: DescribeOptions): string {
  const { count, sides, purpose, who, label, dc, bonus, keep } = read(
    readRequest,
    request,
    'request',
  );
  const name = read(readNamer, options, 'options');
  const terms = [
    keep ? `the ${keep} counts` : '',
    bonus ? `bonus ${bonus > 0 ? '+' : ''}${bonus}` : '',
    dc === undefined ? '' : `target ${dc}`,
  ].filter(Boolean);
  const opening = who === undefined ? 'Roll' : `${name(who)}: roll`;
  const detail = terms.length > 0 ? ` (${terms.join(', ')})` : '';
  const reason = label ?? purpose;
  return `${opening} ${count}d${sides}${reason === 'roll' ? '' : ` for ${reason}`}${detail}.`;
}

/** "2d6+1: 3 + 5 + 1 = 9", or "1d6: 4" when there is nothing to add up. */
export function sayRoll({ formula, faces }: Omit<RecordedRoll, 'total'>): string {
  const { terms, modifier } = readFormula(formula);
  const signs = terms.flatMap(({ sign, count }) => Array.from({ length: count }, () => sign));
  const [first = 0, ...others] = [
    ...faces.map((face, index) => face * (signs[index] ?? 1)),
    modifier,
  ].filter(Boolean);
  const total = others.reduce((sum, part) => sum + part, first);
  return `${formula}: ${first}${others.map(plus).join('')}${others.length > 0 ? ` = ${total}` : ''}`;
}

/** " (1d6: 4)", or nothing for a fixed amount. */
export function sayDice(roll: RecordedRoll): string {
  return roll.faces.length > 0 ? ` (${sayRoll(roll)})` : '';
}

/** " with 14 against 12 (1d20+3: 11 + 3 = 14)", or nothing for a bare verdict. */
export function sayCheck(check: CheckOutcome): string {
  if (check.kind === 'verdict') return '';
  const score = ` with ${check.total} against ${check.dc}`;
  if (check.kind === 'total') return score;
  const rolls = listed(check.rolls.map(({ faces }) => sayRoll({ formula: check.formula, faces })));
  const pick = check.advantage > 0 ? 'best of ' : 'worst of ';
  return `${score} (${check.advantage === 0 ? '' : pick}${rolls})`;
}
