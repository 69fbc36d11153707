/** A Spread that waits, in a forecast. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Fact, ForecastOptions, Move } from '../../src';
import { rot } from '../support/curses';
import { add, harm, Table } from '../support/table';

function asking(
  { campaign }: Table,
  round: Move[],
  rounds: number,
  fact: Fact,
  options?: ForecastOptions,
) {
  return rules.forecast(campaign, { round, rounds, questions: [{ all: [fact] }] }, options);
}

const chances = (...plan: Parameters<typeof asking>) =>
  rules.unwrap(asking(...plan)).answers[0]?.map(({ fraction }) => fraction);

describe('a Spread that waits', () => {
  const table = () =>
    new Table().all(add('ada'), {
      kind: 'make-adventurer',
      creature: 'ada',
      burden: 3,
      guides: [],
    });
  const stir: Move = { kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land' };
  const asks: Move = { ...stir, spreadTo: 'ask' };
  const place = (slot: number): Move => ({ kind: 'place-curse', creature: 'ada', slot });
  const lost: Fact = { creature: 'ada', is: 'lost' };
  const marked: Fact = { creature: 'ada', curse: 'rot' };

  it.each<[string, Move[], Move[]]>([
    ['by no move', [asks], [stir]],
    ['only while one slot is free', [asks, place(0)], [stir]],
    ['only after a second Stir', [asks, asks, place(0)], [stir, stir]],
  ])('takes the lowest slot if it is placed %s', (_, round, plain) => {
    for (const fact of [lost, marked])
      expect(chances(table(), round, 8, fact)).toEqual(chances(table(), plain, 8, fact));
    expect(chances(table(), round, 8, lost)?.at(-1)).not.toBe('0/1');
  });

  it('takes it too if it waited before the forecast', () => {
    expect(chances(table().play(asks, 1), [harm('ada', 1)], 1, marked)).toEqual(['1/1']);
  });
});
