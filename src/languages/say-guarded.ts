/**
 * Events and refusals come back from stores and sockets, and may have lost a part on the way. A
 * sentence reads its facts through a guard, so that a gap is an error and never the word "undefined".
 */
import { fail, RulesError } from '../core/errors';
import { notA } from '../core/messages/input';
import { damagedFacts, missingFact } from '../core/messages/stored';
import type { Namer } from '../core/messages/words';
import { isList } from '../core/reader';

/** Fields that some events and refusals have and others of their kind do not. */
const OPTIONAL = [
  'by',
  'gained',
  'ruling',
  'effects',
  'untracked',
  'longest',
  'suggestion',
  'misspelt',
];

function guarded<T>(value: T, path: string): T {
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value)))
    fail(missingFact(value), path);
  if (typeof value !== 'object' || value === null) return value;
  // A proxy of a frozen object could not hand out guarded parts, so it stands in front of a copy.
  const copy = Object.assign(isList(value) ? [] : {}, value);
  return new Proxy(copy, {
    get(target, key) {
      const part: unknown = Reflect.get(target, key);
      return typeof key === 'symbol' ||
        (part === undefined && (isList(target) || OPTIONAL.includes(key)))
        ? part
        : guarded(part, `${path}.${key}`);
    },
  });
}

export function sayGuarded<Facts>(
  say: (facts: Facts, name: Namer) => string,
  facts: Facts,
  path: string,
  name: Namer,
): string {
  let names = '';
  let naming = false as boolean;
  const named: Namer = (id) => {
    if (typeof id !== 'string') fail(notA('text', id), path);
    naming = true;
    const display = name(id);
    naming = false;
    names += display;
    return display;
  };
  try {
    const sentence = say(guarded(facts, path), named);
    // An unknown word or a figure that is none comes out so. A name may hold the same, but then the facts do.
    const gaps = sentence.match(/undefined|NaN|\[object /g) ?? [];
    return gaps.every((gap) => (JSON.stringify(facts) + names).includes(gap))
      ? sentence
      : fail(damagedFacts());
  } catch (error) {
    if (naming || (error instanceof RulesError && error.path)) throw error;
    return fail(damagedFacts(), path);
  }
}
