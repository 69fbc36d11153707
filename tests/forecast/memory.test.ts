import { describe, expect, it } from 'vitest';
import { creatureIn, type Ledger } from '../../src/campaign/engine/ledger';
import { pieceOf, TooLarge } from '../../src/forecast/memory';
import { times } from '../support/expect';
import { counting, looking, remembering, rolled, setting } from '../support/pieces';

describe('a step', () => {
  it('is run again only for a state that differs in what it read', () => {
    const { after, seen } = remembering();
    const states = [5, 6].flatMap((health) =>
      [1, 2, 3].map((stun) =>
        after(setting('ada', { health, stun }), setting('bo', { health: stun })),
      ),
    );
    const health = looking('ada', (ada) => ada.health);
    expect(states.map((state) => seen(health, state))).toEqual([5, 5, 5, 6, 6, 6]);
    expect(health.runs).toBe(2);
  });

  it('takes one turn in its tree for a field, however often it reads it', () => {
    const { after, seen } = remembering();
    const thrice = looking('ada', (ada) => [ada.health, ada.kinds, ada.health, ada.health].length);
    seen(thrice, after(setting('ada', { health: 1 })));
    expect(thrice.root?.next?.[1]).toMatchObject({ next: null, reading: 4 });
  });

  it('is not run again when a field that it never read first changes', () => {
    const { after, seen } = remembering();
    const health = looking('ada', (ada) => ada.health);
    seen(health, []);
    expect([seen(health, after(setting('ada', { stun: 1 }))), health.runs]).toEqual([20, 1]);
  });

  it('and all others that read a field learn when it first changes', () => {
    const { after, seen } = remembering();
    const probes = times(3, () => looking('ada', (ada) => ada.health));
    const readings = (state: number[]) => probes.map((probe) => seen(probe, state));
    expect([readings([]), readings(after(setting('ada', { health: 4 })))]).toEqual([
      [20, 20, 20],
      [4, 4, 4],
    ]);
  });

  it('that wrote a field as it was still writes it once others change that field', () => {
    const { after, seen, memory } = remembering();
    const refill = setting('ada', { health: 20 });
    after(refill);
    expect(memory.slots).toBe(0);
    expect(
      seen(
        looking('ada', (ada) => ada.health),
        after(setting('ada', { health: 4 }), refill),
      ),
    ).toBe(20);
  });

  it('is known again by what it is given', () => {
    const { memory } = remembering();
    const [step, other] = [() => undefined, () => undefined];
    const asking = pieceOf((ledger) => {
      for (const [next, given] of [
        [step, 1],
        [step, 2],
        [step, 1],
        [other, 1],
      ] as const)
        ledger.next(next, { given });
    });
    const { asked } = memory.follow(asking, [], []);
    expect(asked.map((piece) => asked.indexOf(piece))).toEqual([0, 1, 0, 3]);
    expect([...asking.asks]).toEqual([...new Set(asked)]);
  });

  it('waits at each roll that has no choice, and at none with a single outcome', () => {
    const { memory } = remembering();
    const [sure, twice] = [
      counting((ledger) => rolled(ledger, '3d1')),
      counting(
        (ledger) =>
          rolled(ledger, '1d1') + 10 * rolled(ledger, '1d2') + 100 * rolled(ledger, '1d3'),
      ),
    ];
    expect([memory.follow(sure, [], []).reading, sure.rolls]).toEqual([3, false]);
    expect([[], [1]].map((choices) => memory.follow(twice, [], choices).fork?.totals)).toEqual([
      [1, 2],
      [1, 2, 3],
    ]);
    expect([memory.follow(twice, [], [1, 2]).reading, twice.rolls]).toEqual([321, true]);
  });
});

describe('a state', () => {
  it('is the same for equal values, and is the first again for one equal to the first', () => {
    const { after } = remembering();
    const withKinds = (...kinds: string[]) => after(setting('ada', { kinds }));
    expect(withKinds('elf')).toEqual(withKinds('elf'));
    expect(withKinds('elf')).not.toEqual(withKinds('orc'));
    expect(withKinds()).toEqual([0]);
  });

  it('tells apart values that are written alike', () => {
    const { after } = remembering();
    const values = [null, 'null', 1, '1', [1], '[1]', '', 0, false];
    expect(new Set(values.map((meta) => `${after(setting('ada', { meta }))[0] ?? 0}`)).size).toBe(
      values.length,
    );
  });
});

describe('the ledger that a step is given', () => {
  const run = (...steps: ((ledger: Ledger) => unknown)[]) =>
    remembering().after(...steps.map(pieceOf));
  const newcomer = (ledger: Ledger, id: string) => ({ ...creatureIn(ledger, 'bo'), id, health: 9 });

  it('shows its own changes at once, but not in what was found before them', () => {
    run((ledger) => {
      const before = creatureIn(ledger, 'ada');
      ledger.creatures.amend('ada', { health: 1 });
      ledger.creatures.amend('ada', { stun: 2 });
      const { health, stun } = creatureIn(ledger, 'ada');
      expect([before.health, health, stun]).toEqual([20, 1, 2]);
      ledger.amend({ seconds: 6 });
      expect(ledger.world().seconds).toBe(6);
    });
  });

  it('has no fields but those of the state', () => {
    const { after } = remembering();
    const probe = looking('ada', (ada) => [
      Reflect.get(ada, 'toJSON'),
      Reflect.get(ada, Symbol.iterator),
    ]);
    after(probe);
    // The one cell is that of Ada's being there.
    expect(probe.reads.size).toBe(1);
  });

  it('shows a newcomer with its changes, in that step and the next', () => {
    const check = (ledger: Ledger) => {
      const { health, stun } = creatureIn(ledger, 'cy');
      expect([ledger.creatures.ids(), health, stun]).toEqual([['ada', 'bo', 'cy'], 9, 1]);
    };
    run((ledger) => {
      ledger.creatures.add(newcomer(ledger, 'cy'));
      ledger.creatures.amend('cy', { stun: 1 });
      check(ledger);
    }, check);
  });

  it('forgets one who is removed, so that another of that id starts afresh', () => {
    const { after, seen } = remembering();
    const remove = pieceOf(({ creatures }) => creatures.remove('ada'));
    const gone = pieceOf(
      ({ creatures }) => creatures.ids().join() === 'bo' && creatures.find('ada') === undefined,
    );
    expect(seen(gone, after(remove))).toBe(1);
    const again = pieceOf((ledger) => ledger.creatures.add(newcomer(ledger, 'ada')));
    const health = looking('ada', (ada) => ada.health);
    expect(seen(health, after(setting('ada', { health: 1 }), remove, again))).toBe(9);
    let atOnce;
    after(
      setting('ada', { health: 1 }),
      pieceOf((ledger) => {
        ledger.creatures.remove('ada');
        ledger.creatures.add(newcomer(ledger, 'ada'));
        atOnce = creatureIn(ledger, 'ada').health;
      }),
    );
    expect(atOnce).toBe(9);
  });
});

describe('work', () => {
  const LONG = 'x'.repeat(80_000);

  it.each<[string, number, (ledger: Ledger) => unknown]>([
    ['reads', 10_000, (ledger) => times(10_000, () => creatureIn(ledger, 'ada').health)],
    [
      'a long value that is written',
      LONG.length,
      (ledger) => ledger.creatures.amend('ada', { meta: [LONG] }),
    ],
    [
      'a long value that is given to a step',
      LONG.length,
      (ledger) => ledger.next(() => undefined, LONG),
    ],
  ])('is counted for %s, and is in proportion', (_, size, step) => {
    const { after, workOf } = remembering();
    const work = workOf(() => after(pieceOf(step)));
    expect([work > size / 20, work < 2 * size]).toEqual([true, true]);
  });

  it('is counted once for a long value that is written again and again', () => {
    const { after, workOf } = remembering();
    const meta = [LONG];
    after(setting('ada', { meta }));
    expect(workOf(() => after(setting('ada', { meta })))).toBeLessThan(200);
  });

  it('stops as it passes the limit, and not as it meets it', () => {
    const { memory } = remembering();
    memory.limit = 10;
    memory.spend(10);
    expect(() => memory.spend(1)).toThrow(TooLarge);
  });
});
