import { expect, it } from 'vitest';
import * as rules from '../../../src';

it('a soul whose failures are at the most that can be stored still opens after one more', () => {
  const houseRules = { failedContributionsLast: 'ever', failedAttemptsLast: 'ever' } as const;
  const most = { failedAttempts: 1e15, failedContributions: 1e15 };
  const soul = { ...rules.createSoul({ id: 'cy' }, houseRules).soul, ...most };
  const contributions = [{ by: 'bo', check: { passed: false } }];
  const after = rules.unwrap(
    rules.attemptResurrection(
      soul,
      { performer: { id: 'ada' }, contributions },
      rules.seededDice(1),
    ),
  );
  expect(rules.loadSoul(after.soul)).toMatchObject({ kind: 'loaded', soul: most });
  for (const event of after.events) expect(rules.loadEvent(event).kind).toBe('loaded');
});
