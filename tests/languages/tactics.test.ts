import { expect, it } from 'vitest';
import { describeFact, describeTactic } from '../../src';
import { de } from '../../src/de';
import { bad, expectError } from '../support/expect';
import { EVERY_FACT, EVERY_TACTIC } from '../support/facts';

const names = { ada: 'Ada', nest: 'Nest' };

it('every fact and tactic has words of its own in each language', () => {
  const told = [undefined, de].flatMap((language) => [
    ...EVERY_FACT.map((fact) => describeFact(fact, { names, language })),
    ...EVERY_TACTIC.map((tactic) => describeTactic(tactic, { names, language })),
  ]);
  expect(new Set(told).size).toBe(told.length);
  expect(told.filter((words) => /undefined|\[object|\bada\b|\bnest\b/.test(words))).toEqual([]);
});

it('a tactic gives all its facts, in German with the verbs last', () => {
  const tactic = {
    if: [{ healthAtMost: 5 }, { side: 'orcs', aliveAtMost: 0 }],
    kind: 'attack',
    target: { id: 'nest' },
    with: 'axe',
  } as const;
  expect([undefined, de].map((language) => describeTactic(tactic, { names, language }))).toEqual([
    'Attacks Nest with axe if it has at most 5 health points and nobody on the side orcs is alive.',
    'Greift Nest mit „axe“ an, wenn die Kreatur höchstens 5 Lebenspunkte hat und niemand auf der Seite „orcs“ am Leben ist.',
  ]);
});

it('what is no tactic or fact is an error', () => {
  expectError(() => describeTactic(bad({ kind: 'dance' })), 'invalid', 'tactic.kind');
  expectError(() => describeFact(bad({ creature: 'ada' })), 'conflict', 'fact');
});
