import { describe, expect, it } from 'vitest';
import { creatureIn } from '../../src/campaign/engine/ledger';
import { workOut } from '../../src/forecast/exact';
import { graphOf } from '../../src/forecast/graph';
import { pieceOf, TooLarge, type Piece } from '../../src/forecast/memory';
import { times } from '../support/expect';
import { looking, remembering, rolled, setting, tiring } from '../support/pieces';

function explored(moves: Piece[], rounds: number) {
  const { memory, workOf } = remembering();
  const graph = graphOf(memory, moves, rounds);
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

/** One move that plays these pieces as its steps. */
const inOneMove = (pieces: Piece[]) =>
  pieceOf((ledger) => pieces.forEach(({ run }) => ledger.next(run, 0)));

describe('a graph', () => {
  it('has one node for each state, with the ways that lead to it', () => {
    const { graph, states } = explored([tiring('ada', '1d2')], 3);
    const ways: unknown[] = [];
    graph.weigh(({ nodes, total }) => ways.push([nodes.map((node) => node.ways).join(' '), total]));
    expect(states).toEqual([2, 3, 4]);
    expect(ways).toEqual([
      ['1 1', 2n],
      ['1 2 1', 4n],
      ['1 3 3 1', 8n],
    ]);
  });

  it('takes a state that has come back for the one that it began with', () => {
    const either = pieceOf((ledger) => {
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
      pieceOf((ledger) => (rolled(ledger, notation), ledger.next(run, 0)));
    const [narrow = NaN, wide = NaN] = ['1d2', '1d50'].map(
      (notation) => explored([either(notation)], 1).arithmetic,
    );
    // 48 more sums, and not 48 times 50.
    expect(wide - narrow).toBeCloseTo(48, -1);
  });

  it('counts a sum for each state at each move, and for each that waits for a roll', () => {
    const spread = tiring('ada', '1d100');
    const lone = pieceOf(
      (ledger) => creatureIn(ledger, 'ada').exhaustion > 1 || rolled(ledger, '1d2'),
    );
    const [alone = NaN, idle = NaN, waiting = NaN] = [[], [pieceOf(() => 0)], [lone]].map(
      (more) => explored([spread, ...more], 1).arithmetic,
    );
    expect([idle - alone >= 100, waiting - idle >= 101]).toEqual([true, true]);
  });

  it('lets states that are ahead in a move wait for the others', () => {
    const { run } = tiring('ada', '1d1');
    // A step of one roll or of two, so that states reach the next step at different times.
    const uneven = () =>
      pieceOf((ledger) => {
        if (rolled(ledger, '1d2') > 1 && rolled(ledger, '1d2') > 1) run(ledger);
      });
    const { states, arithmetic } = explored([inOneMove(times(20, uneven))], 1);
    // Each step has 2 levels, and at most 5 sums for each of its states: 20 × 40 + 5 × 210.
    expect([states, arithmetic < 2000]).toEqual([[21], true]);
  });

  it('is found once, and serves every later round', () => {
    const coin = () => [
      pieceOf((ledger) => ledger.creatures.amend('ada', { stun: rolled(ledger, '1d2') })),
    ];
    expect(explored(coin(), 500).work).toBe(explored(coin(), 5).work);
  });

  it('foresees the size of its numbers, and that their sums grow dearer', () => {
    const idle = (notation: string) => [pieceOf((ledger) => rolled(ledger, notation))];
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
    const wide = pieceOf((ledger) => {
      for (const id of times(20, String)) ledger.creatures.add({ ...creatureIn(ledger, 'bo'), id });
      for (const id of times(20, String))
        ledger.next(setting(id, { stun: 1, health: 1, name: 'x', exhaustion: 1 }).run, 0);
    });
    const roll = tiring('ada', '1d100');
    const exploring = (...moves: Piece[]) =>
      workOf(() =>
        graphOf(memory, moves, 1).explore(
          () => 0,
          () => 0,
        ),
      );
    after(roll);
    // The first of each pair runs the steps for real.
    const [, narrow = NaN] = times(2, () => exploring(roll));
    const [, , broad = NaN] = times(3, () => exploring(wide, roll));
    // 100 nodes, each some 100 slots wider.
    expect([narrow > 1400, narrow < 1700, broad - narrow > 3000, broad - narrow < 5000]).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});

describe('an exact forecast gives up', () => {
  const attempt =
    (rounds: number, allowance: { exploring?: number; arithmetic?: number }, probes = 1) =>
    () => {
      const pieces = times(probes, () => looking('ada', ({ exhaustion }) => exhaustion > 3));
      const fight = {
        moves: [tiring('ada', '1d6')],
        rounds,
        questions: [{ pieces, all: true }],
        healths: [],
      };
      return workOut(remembering().memory, fight, {
        exploring: Infinity,
        arithmetic: Infinity,
        ...allowance,
      });
    };

  it('when finding the graph is too much', () => {
    expect(attempt(2, { exploring: 20_000 })).not.toThrow();
    expect(attempt(40, { exploring: 20_000 })).toThrow(TooLarge);
  });

  it('for the writing out of long fractions, which are longer for each group', () => {
    const least = (groups: string[]) => {
      const moves = groups.map((id) =>
        pieceOf((ledger) => ledger.creatures.amend(id, { stun: rolled(ledger, '1d2') - 1 })),
      );
      const pieces = groups.map((id) => looking(id, ({ stun }) => stun));
      const fight = { moves, rounds: 100, questions: [{ pieces, all: true }], healths: [] };
      const fits = (arithmetic: number) => {
        try {
          return workOut(remembering().memory, fight, { exploring: Infinity, arithmetic });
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
    expect(attempt(10, { arithmetic: 5000 })).not.toThrow();
    expect(attempt(20, { arithmetic: 5000 })).toThrow(TooLarge);
    expect(attempt(10, { arithmetic: 5000 }, 4)).toThrow(TooLarge);
  });
});

describe('an exact forecast', () => {
  const UNLIMITED = { exploring: Infinity, arithmetic: Infinity };

  it('takes along a move with no roll, which only a rare roll turns out to depend on', () => {
    const rare = pieceOf((ledger) => {
      if (rolled(ledger, '1d1000') === 1000)
        ledger.creatures.amend('ada', { stun: creatureIn(ledger, 'bo').stun });
    });
    const pieces = [looking('ada', ({ stun }) => stun === 3)];
    const fight = {
      moves: [setting('bo', { stun: 3 }), rare],
      rounds: 1,
      questions: [{ pieces, all: true }],
      healths: [],
    };
    expect(workOut(remembering().memory, fight, UNLIMITED).answers[0]?.[0]?.fraction).toBe(
      '1/1000',
    );
  });

  it('gives a health that is certain as it is, however the rest may fall', () => {
    const steady = looking('ada', ({ exhaustion }) => (exhaustion > 0 ? 7 : 0));
    const fight = { moves: [tiring('ada', '3d7')], rounds: 2, questions: [], healths: [steady] };
    expect(workOut(remembering().memory, fight, UNLIMITED).health).toEqual([
      times(2, () => ({ mean: 7, spread: 0, margin: 0 })),
    ]);
  });

  it('spends far less on counting its arithmetic than on doing it', () => {
    const { memory } = remembering();
    const coin = pieceOf((ledger) =>
      ledger.creatures.amend('ada', { stun: rolled(ledger, '1d2') }),
    );
    const fight = {
      moves: [coin],
      rounds: 500,
      questions: [],
      healths: [looking('ada', ({ stun }) => stun)],
    };
    // 500 rounds are some 45,000 units of arithmetic.
    expect(() => workOut(memory, fight, { exploring: 10_000, arithmetic: 100_000 })).not.toThrow();
    expect(() => workOut(memory, fight, { exploring: 10_000, arithmetic: 30_000 })).toThrow(
      TooLarge,
    );
  });

  it('keeps its numbers no larger than the rolls that are due make them', () => {
    const split = pieceOf((ledger) => {
      if (rolled(ledger, '1d2') > 1) rolled(ledger, '1d3');
    });
    const { graph } = explored([inOneMove([split, tiring('ada', '1d5')])], 1);
    const totals: bigint[] = [];
    graph.weigh(({ total }) => totals.push(total));
    expect(totals).toEqual([2n * 3n * 5n]);
  });
});
