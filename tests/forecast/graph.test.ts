import { describe, expect, it } from 'vitest';
import { creatureIn } from '../../src/campaign/ledger/ledger';
import { workOut } from '../../src/forecast/exact/exact';
import { graphOf } from '../../src/forecast/exact/graph';
import type { Call } from '../../src/forecast/memo/calls';
import { TooLarge } from '../../src/forecast/memo/meter';
import { times } from '../support/expect';
import { callOf, fightOf, looking, remembering, rolled, setting, tiring } from '../support/steps';

function explored(moves: Call[], rounds: number) {
  const { memory, workOf } = remembering();
  const graph = graphOf(memory, fightOf(moves, rounds));
  const found = { arithmetic: 0, states: [] as number[], total: 0n };
  const work = workOf(() =>
    graph.explore(
      ({ nodes, total }) =>
        Object.assign(found, { states: [...found.states, nodes.length], total }),
      (more) => (found.arithmetic += more),
    ),
  );
  return { ...found, work, graph };
}

/** One move that plays these steps as its steps. */
const inOneMove = (steps: Call[]) =>
  callOf((ledger) => steps.forEach(({ run }) => ledger.next(run, 0)));

describe('a graph', () => {
  it('has one node for each state, with the ways that lead to it', () => {
    const { graph, states } = explored([tiring('ada', '1d2')], 3);
    const ways: unknown[] = [];
    graph.weigh((end) => ways.push([end.ways.join(' '), end.total]));
    expect(states).toEqual([2, 3, 4]);
    expect(ways).toEqual([
      ['1 1', 2n],
      ['1 2 1', 4n],
      ['1 3 3 1', 8n],
    ]);
  });

  it('takes a state that has come back for the one that it began with', () => {
    const either = callOf((ledger) => {
      if (rolled(ledger, '1d2') > 1)
        ledger.next(inOneMove([setting('ada', { stun: 1 }), setting('ada', { stun: 10 })]).run, 0);
    });
    expect(explored([either], 1).states).toEqual([1]);
  });

  it('merges before every roll of a move, so that twenty coins are not a million paths', () => {
    const { states, arithmetic } = explored([inOneMove(times(20, () => tiring('ada', '1d2')))], 1);
    expect([states, arithmetic < 2000]).toEqual([[21], true]);
  });

  it('merges paths that have asked for the same next step', () => {
    const { run } = tiring('ada', '1d50');
    const either = (notation: string) =>
      callOf((ledger) => (rolled(ledger, notation), ledger.next(run, 0)));
    const [narrow = NaN, wide = NaN] = ['1d2', '1d50'].map(
      (notation) => explored([either(notation)], 1).arithmetic,
    );
    // 48 more sums, and not 48 times 50.
    expect(wide - narrow).toBeCloseTo(48, -1);
  });

  it('counts a sum for each state at each move, and none while it waits for others', () => {
    const spread = tiring('ada', '1d100');
    const lone = callOf(
      (ledger) => creatureIn(ledger, 'ada').exhaustion > 1 || rolled(ledger, '1d2'),
    );
    const [alone = NaN, idle = NaN, waiting = NaN] = [[], [callOf(() => 0)], [lone]].map(
      (more) => explored([callOf(spread.run), ...more], 1).arithmetic,
    );
    expect([idle - alone >= 100, waiting - idle < 50]).toEqual([true, true]);
  });

  it('lets states that are ahead in a move wait for the others', () => {
    const { run } = tiring('ada', '1d1');
    // A step of one roll or of two, so that states reach the next step at different times.
    const uneven = () =>
      callOf((ledger) => {
        if (rolled(ledger, '1d2') > 1 && rolled(ledger, '1d2') > 1) run(ledger);
      });
    const { states, arithmetic } = explored([inOneMove(times(20, uneven))], 1);
    // Each step has 2 levels, and at most 5 sums for each of its states: 20 × 40 + 5 × 210.
    expect([states, arithmetic < 2000]).toEqual([[21], true]);
  });

  it('is found once, and serves every later round', () => {
    const coin = () => [
      callOf((ledger) => ledger.creatures.amend('ada', { stun: rolled(ledger, '1d2') })),
    ];
    expect(explored(coin(), 500).work).toBe(explored(coin(), 5).work);
  });

  it('rolls for one creature before the next, though the next has more steps to come', () => {
    const coin = tiring('ada', '1d2');
    const maybe = callOf((ledger) => rolled(ledger, '1d2') > 1 && ledger.next(coin.run, 0));
    const many = inOneMove(times(5, () => tiring('bo', '1d2')));
    const totals: bigint[] = [];
    explored([inOneMove([maybe, many])], 1).graph.weigh(({ total }) => totals.push(total));
    expect(totals).toEqual([2n ** 7n]);
  });

  it('foresees the size of its numbers, and that their sums grow dearer', () => {
    const idle = (notation: string) => [callOf((ledger) => rolled(ledger, notation))];
    const [short, long] = [10, 1000].map((rounds) => explored(idle('1d256'), rounds));
    expect(long?.total.toString(2).length).toBeGreaterThan(8000);
    // 256 sums a round, on numbers that grow to a few thousand bits.
    const [first = NaN, all = NaN] = [short, long].map((each) => each?.arithmetic);
    expect([first > 2560, first < 4000, all > 200 * first, all < 500 * first]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(explored(idle('500d6'), 1).arithmetic).toBeGreaterThan(2 * 2501);
  });

  it('counts a wide state as more work, at each exit and each new node', () => {
    const { memory, after, workOf } = remembering();
    const wide = callOf((ledger) => {
      for (const id of times(20, String)) ledger.creatures.add({ ...creatureIn(ledger, 'bo'), id });
      for (const id of times(20, String))
        ledger.next(setting(id, { stun: 1, health: 1, name: 'x', exhaustion: 1 }).run, 0);
    });
    const roll = tiring('ada', '1d100');
    const exploring = (...moves: Call[]) =>
      workOf(() =>
        graphOf(memory, fightOf(moves, 1)).explore(
          () => 0,
          () => 0,
        ),
      );
    after(roll);
    // The first of each pair runs the steps for real.
    const [, narrow = NaN] = times(2, () => exploring(roll));
    const [, , broad = NaN] = times(3, () => exploring(wide, roll));
    // 100 nodes, each some 100 slots wider.
    expect([narrow > 100, broad - narrow > 100 * 20]).toEqual([true, true]);
  });
});

describe('an exact forecast gives up', () => {
  const attempt =
    (rounds: number, allowance: { exploring?: number; sums?: number }, probes = 1) =>
    () => {
      const facts = times(probes, () => looking('ada', ({ exhaustion }) => exhaustion > 3));
      const fight = fightOf([tiring('ada', '1d6')], rounds, { questions: [{ facts, all: true }] });
      return workOut(remembering().memory, fight, {
        exploring: Infinity,
        sums: Infinity,
        ...allowance,
      });
    };

  it('when finding the graph is too much', () => {
    expect(attempt(2, { exploring: 50_000 })).not.toThrow();
    expect(attempt(40, { exploring: 50_000 })).toThrow(TooLarge);
  });

  it('for the writing out of long fractions, which are longer for each group', () => {
    const least = (groups: string[]) => {
      const fits = (sums: number) => {
        const moves = groups.map((id) =>
          callOf((ledger) => ledger.creatures.amend(id, { stun: rolled(ledger, '1d2') - 1 })),
        );
        const facts = groups.map((id) => looking(id, ({ stun }) => stun === 1));
        const fight = fightOf(moves, 100, { questions: [{ facts, all: true }] });
        try {
          return workOut(remembering().memory, fight, { exploring: Infinity, sums });
        } catch (error) {
          expect(error).toBeInstanceOf(TooLarge);
        }
      };
      return [5000, 10_000, 30_000, 50_000].find(fits);
    };
    // Two groups are twice the sums, and fractions of twice the length cost nearly three times as much.
    expect([least(['ada']), least(['ada', 'bo'])]).toEqual([10_000, 50_000]);
  });

  it('when the arithmetic would be, for its rounds or for its probes', () => {
    expect(attempt(10, { sums: 5000 })).not.toThrow();
    expect(attempt(20, { sums: 5000 })).toThrow(TooLarge);
    expect(attempt(10, { sums: 5000 }, 4)).toThrow(TooLarge);
  });
});

describe('an exact forecast', () => {
  const UNLIMITED = { exploring: Infinity, sums: Infinity };

  it('takes along a move with no roll, which only a rare roll turns out to depend on', () => {
    const rare = callOf((ledger) => {
      if (rolled(ledger, '1d1000') === 1000)
        ledger.creatures.amend('ada', { stun: creatureIn(ledger, 'bo').stun });
    });
    const facts = [looking('ada', ({ stun }) => stun === 3)];
    const fight = fightOf([setting('bo', { stun: 3 }), rare], 1, {
      questions: [{ facts, all: true }],
    });
    expect(workOut(remembering().memory, fight, UNLIMITED).answers[0]?.[0]?.fraction).toBe(
      '1/1000',
    );
  });

  it('gives a health that is certain as it is, however the rest may fall', () => {
    const steady = looking('ada', ({ exhaustion }) => (exhaustion > 0 ? 7 : 0));
    const fight = fightOf([tiring('ada', '3d7')], 2, { healths: [steady] });
    expect(workOut(remembering().memory, fight, UNLIMITED).health).toEqual([
      times(2, () => ({ mean: 7, spread: 0, margin: 0 })),
    ]);
  });

  it('spends far less on counting its arithmetic than on doing it', () => {
    const within = (sums: number) => () => {
      const coin = callOf((ledger) =>
        ledger.creatures.amend('ada', { stun: rolled(ledger, '1d2') }),
      );
      const fight = fightOf([coin], 500, { healths: [looking('ada', ({ stun }) => stun)] });
      return workOut(remembering().memory, fight, { exploring: 40_000, sums });
    };
    // 500 rounds are some 45,000 sums.
    expect(within(100_000)).not.toThrow();
    expect(within(30_000)).toThrow(TooLarge);
  });

  it('takes out of its numbers the rolls that made no difference', () => {
    const split = callOf((ledger) => {
      if (rolled(ledger, '1d2') > 1) rolled(ledger, '1d3');
    });
    const { graph } = explored([inOneMove([split, tiring('ada', '1d5')])], 1);
    const totals: bigint[] = [];
    graph.weigh(({ total }) => totals.push(total));
    expect(totals).toEqual([5n]);
  });
});
