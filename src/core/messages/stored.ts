/** What is said of any kind of state, passed to a rule or to a loader. */
import type { Fault } from '../problem';
import { conflict, expected, fault } from './input';
import { show } from './words';

export function notAState(type: string, value: unknown): Fault {
  return expected(`the ${type} that a rule or a loader returned`, value, { expected: type });
}

export function otherState(type: string, value: unknown): Fault {
  return expected(`a stored ${type}`, value, { expected: type });
}

export function wholeResult(type: string): Fault {
  return fault('invalid', `got a whole result; pass its .${type}`, { expected: type });
}

export function formatTooNew(format: number, max: number): Fault {
  const advice = `this release reads up to format ${max}; upgrade hallowed-rules`;
  return fault('invalid', `format ${format} is too new, as ${advice}`, { max }, format);
}

export function formatTooOld(type: string, format: number): Fault {
  const message = `has the older format ${format}; open it with its loader first`;
  return fault('invalid', message, { expected: type }, format);
}

export function againstStatus(value: unknown, status: string): Fault {
  return conflict(`is ${show(value)}, though the status is ${status}`, value);
}

export function missingInDoubt(): Fault {
  return conflict('is missing, and the rest of the state shows that it was not empty');
}

export function notAName(value: unknown): Fault {
  return expected('a name', value, { expected: 'text' });
}

export function notNames(value: unknown): Fault {
  return expected('an object or a function', value, { expected: 'object' });
}

export function notALanguage(value: unknown): Fault {
  return expected('a language, such as de from "hallowed-rules/de"', value, {
    expected: 'language',
  });
}

export function damagedFacts(): Fault {
  return fault('invalid', 'has a part that is not as a rule returned it');
}

export function unknownEvent(kind: unknown): Fault {
  return expected('the kind of an event', kind, { expected: 'word' });
}
