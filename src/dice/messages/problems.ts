import { expected, fault, wouldPass } from '../../core/messages/input';
import { show } from '../../core/messages/words';
import type { Fault } from '../../core/problem';

export function notDice(value: unknown): Fault {
  return expected('dice, such as seededDice(1)', value, { expected: 'function' });
}

export function notNotation(value: unknown): Fault {
  return expected('dice such as "2d6+3"', value, { expected: 'dice' });
}

export function bareBonus(value: unknown): Fault {
  return expected('dice with that bonus, as in "1d20+5"', value, { expected: 'dice' });
}

export function notACheck(value: unknown): Fault {
  return expected('{ passed }, { total } or { roll }, with any dc or atMost', value, {
    expected: 'check',
  });
}

const WANTED = {
  term: 'a number or dice such as 2d6',
  operator: '"+", "-" or the end',
  sides: 'a number of sides, 1 or more',
  kept: 'to keep at least one die, and no more than are rolled',
  multiplier: 'a whole multiplier, 1 or more',
  bracket: 'a label that ends in "]"',
};

export type Wanted = keyof typeof WANTED;

/** What to write in place of the notation of other tools, by what the rest of the text starts with. */
function insteadOf(rest: string): string {
  const advice: readonly (readonly [RegExp, string])[] = [
    [
      /^(dis)?adv|^dis\b|^(vor|nach)teil/i,
      'write 2d20kh1 for advantage or 2d20kl1 for disadvantage, or give a check its advantage',
    ],
    [
      /^(!|x(?!\s*\d)|e\d*$|r[ro]?[<>=\d])/i,
      'dice that explode or reroll are not supported; write plain dice such as 1d6, or roll them yourself and give the total',
    ],
    [
      /^([<>=]|c[sf]\b|c[sf][<>=\d])/i,
      'write the dice alone, and give the target as the dc or atMost of a check',
    ],
    [/^[(){}]/, 'brackets are not supported; write each group out, as in 2d6*2+6'],
    [/^[/÷]/, 'division is not supported; write the dice alone, and divide the total yourself'],
    [/^[,.]\d/, 'write whole numbers, with no separators'],
    [/^[dw]\d/i, 'write "+" between groups, or dl1 to drop the lowest die'],
    [/^f\b/i, 'write 4d3-8 for four Fate dice'],
    [
      /^[@$\p{L}]/u,
      'write the number in place of a name, as in 1d8+3, and any label in square brackets',
    ],
  ];
  const found = advice.find(([pattern]) => pattern.test(rest));
  return found ? `; ${found[1]}` : '';
}

export function badNotation(wanted: Wanted, text: string, at: number): Fault {
  const found = at < text.length ? show(text.slice(at)) : 'the end';
  const place = `at character ${at + 1} of ${show(text)}`;
  // In "dis" and "dex", the d was taken for a die.
  const from =
    wanted === 'sides' && /(?<!\d)[dw]\p{L}\p{L}/iu.test(text.slice(Math.max(0, at - 2), at + 2))
      ? at - 1
      : at;
  const advice = insteadOf(text.slice(from).normalize('NFKC').trim());
  return fault(
    'notation',
    `expected ${WANTED[wanted]} ${place}, found ${found}${advice}`,
    { expected: 'dice', position: at + 1 },
    text,
  );
}

export function badKeep(max: number, value: unknown): Fault {
  return expected(`both keep and a number kept, from 1 to ${max}`, value, { min: 1, max });
}

export function badFace(max: number, value: unknown): Fault {
  return fault(
    'bad-dice',
    `a d${max} shows 1 to ${max}, got ${show(value)}`,
    { min: 1, max },
    value,
  );
}

export function badHandful(count: number, sides: number, value: unknown): Fault {
  const advice =
    (value instanceof Promise && '; async dice go through withAsyncDice') ||
    (typeof value === 'number' && '; a source of random numbers goes through diceFromRandom') ||
    '';
  const message = `expected a list of ${count} for ${count}d${sides}, got ${show(value)}${advice}`;
  return fault('bad-dice', message, { expected: 'list', min: count, max: count });
}

export function badRandom(value: unknown): Fault {
  return fault('bad-dice', `the generator must give 0 ≤ n < 1, got ${show(value)}`, {}, value);
}

export function scriptRanOut(count: number, sides: number, left: number, length: number): Fault {
  const message = `the script ran out: ${count}d${sides} is due, with ${left} of ${length} left`;
  return fault('bad-dice', message, { min: count }, left);
}

export function notASeed(value: unknown): Fault {
  return expected('text or a number', value, { expected: 'seed' });
}

export function allZeros(): Fault {
  return fault('invalid', 'cannot be all zeros');
}

const MISUSES = {
  late: 'were used after their callback had returned',
  async: 'returned a promise, but it must be synchronous to be replayed',
  impure: 'asked for other dice after the same faces; it must be pure',
};

export function badCallback(misuse: keyof typeof MISUSES): Fault {
  return fault('bad-callback', MISUSES[misuse]);
}

export function answeredTwice(key: string): Fault {
  return fault('bad-answer', `${show(key)} was already answered`, {}, key);
}

export function staleAnswer(key: string, due: string): Fault {
  return fault(
    'bad-answer',
    `${show(key)} is stale; the roll now due is "${due}"`,
    { options: [due] },
    key,
  );
}

export function surplusAnswer(max: number): Fault {
  return fault('bad-answer', `is surplus; the rule was done after ${max}`, { max });
}

export function tooManyDice(max: number): Fault {
  return wouldPass(max, 'dice in one call');
}
