/** What readers say of a value that will not do. Each function takes the facts, and keeps them. */
import type { Fault, ProblemFacts, RulesErrorCode } from '../problem';
import { nearest } from '../spelling';
import { didYouMean, LONGEST_SHOWN, show } from './words';

export function fault(
  code: RulesErrorCode,
  message: string,
  facts: ProblemFacts = {},
  value?: unknown,
): Fault {
  const found =
    typeof value === 'string'
      ? value.slice(0, LONGEST_SHOWN)
      : typeof value === 'number'
        ? Number.isFinite(value)
          ? value + 0
          : undefined
        : typeof value === 'boolean'
          ? value
          : undefined;
  return { code, message, facts: found === undefined ? facts : { ...facts, found } };
}

export function expected(words: string, value: unknown, facts?: ProblemFacts, advice = ''): Fault {
  return fault('invalid', `expected ${words}, got ${show(value)}${advice}`, facts, value);
}

const SORTS = {
  text: 'some text',
  flag: 'true or false',
  list: 'a list',
  object: 'an object',
  function: 'a function',
  json: 'plain JSON throughout',
  'parsed-json': 'parsed JSON (call JSON.parse first)',
  result: "a rule's result",
};

export function notA(sort: keyof typeof SORTS, value: unknown): Fault {
  return expected(SORTS[sort], value, { expected: sort });
}

export function notWhole(min: number, max: number, value: unknown): Fault {
  return expected(`a whole number from ${min} to ${max}`, value, {
    expected: 'whole-number',
    min,
    max,
  });
}

export function notAnAmount(min: number, max: number, value: unknown): Fault {
  const problem = notWhole(min, max, value);
  const advice =
    typeof value === 'number' && value < 0 ? '; clamp a roll with Math.max(0, total)' : '';
  return { ...problem, message: problem.message + advice };
}

export function notBetween(min: number, max: number, value: unknown): Fault {
  const range = max > 1e300 ? `, ${min} or more` : ` from ${min} to ${max}`;
  return expected(`a number${range}`, value, { expected: 'number', min, max });
}

export function notAmong(allowed: readonly (string | number | boolean)[], value: unknown): Fault {
  const options = allowed.map(String);
  const suggestion = typeof value === 'string' ? nearest(value, options) : undefined;
  const hint = suggestion === value ? undefined : suggestion;
  const words = allowed.map(show).join(' or ');
  return expected(
    words,
    value,
    { expected: 'word', options, ...(hint && { suggestion: hint }) },
    didYouMean(hint),
  );
}

export function unknownKey(key: string, options: readonly string[]): Fault {
  const suggestion = nearest(key, options);
  const advice = didYouMean(suggestion) || `; use ${options.join(', ')}`;
  return fault(
    'unknown-key',
    `unknown key ${show(key)}${advice}`,
    { options: [...options], ...(suggestion && { suggestion }) },
    key,
  );
}

export function notInThisForm(value: unknown): Fault {
  return fault(
    'unknown-key',
    `does not go with the other fields given, but is ${show(value)}`,
    {},
    value,
  );
}

export function overLimit(max: number, unit: string, value?: unknown): Fault {
  const subject = value === undefined ? '' : `${show(value)} `;
  return fault('limit', `${subject}is over the limit of ${max} ${unit}`.trim(), { max }, value);
}

export function tooLong(max: number, value: string): Fault {
  return overLimit(max, 'characters', value);
}

export function tooManyItems(max: number, value: readonly unknown[]): Fault {
  return overLimit(max, '', value);
}

export function tooFewItems(min: number, value: readonly unknown[]): Fault {
  return expected(`a list of at least ${min}`, value, { expected: 'list', min });
}

export function noEntries(): Fault {
  return conflict('needs at least one entry');
}

export function tooDeep(max: number): Fault {
  return fault('limit', `is nested past the limit of ${max} levels`, { max });
}

export function wouldPass(max: number, unit: string, advice = ''): Fault {
  return fault('limit', `would pass the limit of ${max} ${unit}${advice}`, { max });
}

export function conflict(message: string, value?: unknown, facts?: ProblemFacts): Fault {
  return fault('conflict', message, facts, value);
}

export function repeated(value: string): Fault {
  return conflict(`${show(value)} appears more than once`, value);
}

export function wasRefused(code: string, message: string): Fault {
  return fault('refused', `${message} (${code})`, {}, code);
}

export function atMost(max: number, unit: string, value: unknown): Fault {
  return expected(`at most ${max} ${unit}`, value, { max });
}

export function unstorable(value: string): Fault {
  return expected('text with no U+0000 or half surrogate pair, which stores refuse', value, {
    expected: 'storable-text',
  });
}
