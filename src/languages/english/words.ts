import { listed, type Namer } from '../../core/messages/words';
import { arithmeticOf } from '../../dice/arithmetic';
import type { CheckOutcome } from '../../dice/check';
import type { RollRequest } from '../../dice/dice';
import { hasOurLabel, whichPart } from '../../dice/messages/labels';
import type { RecordedRoll, Roll } from '../../dice/roll';
import { scanNotation } from '../../dice/scan-notation';
import { UNKNOWN_CURSE } from '../../campaign/events/seen-events';

/** "2d6+1: 3 + 5 + 1 = 9", or "1d6: 4" when there is nothing to add up. */
export function sayRoll(formula: string, roll: Roll): string {
  return `${formula}: ${arithmeticOf(scanNotation(formula), roll)}`;
}

export function sayRequest(request: RollRequest, reason: string | null, name: Namer): string {
  const { count, sides, who, dc, under, bonus, keep, kept = 1, multiplier } = request;
  const terms = [
    keep && (kept > 1 ? `the ${keep} ${kept} count` : `the ${keep} counts`),
    multiplier && `times ${multiplier}`,
    bonus && `bonus ${bonus > 0 ? '+' : ''}${bonus}`,
    dc !== undefined && `target ${dc}${under ? ' or less' : ''}`,
  ].filter(Boolean);
  const opening = who === undefined ? 'Roll' : `${name(who)}: roll`;
  const detail = terms.length > 0 ? ` (${terms.join(', ')})` : '';
  const part = hasOurLabel(request) ? whichPart(request.facts) : '';
  return `${opening} ${count}d${sides}${reason === null ? '' : ` for ${reason}${part}`}${detail}.`;
}

/** " (1d6: 4)", or nothing for a fixed amount. */
export function sayDice(roll: RecordedRoll): string {
  return roll.faces.length > 0 ? ` (${sayRoll(roll.formula, roll)})` : '';
}

/** " with 14 against 12 (1d20+3: 11 + 3 = 14)", or nothing for a bare verdict. */
export function sayCheck(check: CheckOutcome): string {
  if (check.kind === 'verdict') return '';
  const score = ` with ${check.total} against ${check.dc}${check.under ? ' or less' : ''}`;
  if (check.kind === 'total') return score;
  const rolls = listed(check.rolls.map((roll) => sayRoll(check.formula, roll)));
  const pick = check.advantage > 0 ? 'best of ' : 'worst of ';
  return `${score} (${check.advantage === 0 ? '' : pick}${rolls})`;
}

/** A Curse's name at the start of a sentence. */
export function curseAsSubject(curseName: string): string {
  return curseName === UNKNOWN_CURSE ? 'A Curse' : curseName;
}
