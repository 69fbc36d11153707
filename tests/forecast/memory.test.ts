import { describe, expect, it } from 'vitest';
import { creatureIn, type Ledger } from '../../src/campaign/ledger/ledger';
import type { Call } from '../../src/forecast/memo/calls';
import { ClockNeeded } from '../../src/forecast/memo/cell-ledger';
import { Memory } from '../../src/forecast/memo/memory';
import { add, Table } from '../support/table';
import { Meter, TooLarge } from '../../src/forecast/memo/meter';
import { FIRST_CREDIT } from '../../src/forecast/memo/trees';
import { times } from '../support/expect';
import { callOf, counting, looking, remembering, rolled, setting } from '../support/steps';

const healthOf = (id: string) => looking(id, ({ health }) => health);

describe('a step', () => {
  it('is run again only for a state that differs in what it read', () => {
    const { after, seen } = remembering();
    const states = [5, 6].flatMap((health) =>
      [1, 2, 3].map((stun) =>
        after(setting('ada', { health, stun }), setting('bo', { health: stun })),
      ),
    );
    const health = healthOf('ada');
    expect(states.map((state) => seen(health, state))).toEqual([5, 5, 5, 6, 6, 6]);
    expect(health.count.runs).toBe(2);
  });

  it('costs no more to follow for reading a field often, or one that never changes', () => {
    const { after, seen, workOf } = remembering();
    const state = after(setting('ada', { health: 1 }));
    const often = looking('ada', (ada) => times(50, () => [ada.health, ada.kinds]).length);
    const again = (probe: Call) => (seen(probe, state), workOf(() => seen(probe, state)));
    expect(again(often)).toBe(again(healthOf('ada')));
  });

  it('and all others that read a field learn when it first changes', () => {
    const { after, seen } = remembering();
    const probes = times(3, () => healthOf('ada'));
    const readings = (state: number[]) => probes.map((probe) => seen(probe, state));
    expect([readings([]), readings(after(setting('ada', { health: 4 })))]).toEqual([
      [20, 20, 20],
      [4, 4, 4],
    ]);
  });

  it('that wrote a field as it was still writes it once others change that field', () => {
    const { after, seen } = remembering();
    const refill = setting('ada', { health: 20 });
    expect(after(refill)).toEqual([]);
    expect(seen(healthOf('ada'), after(setting('ada', { health: 4 }), refill))).toBe(20);
  });

  it('is known again by what it is given', () => {
    const { memory } = remembering();
    const [step, other] = [() => undefined, () => undefined];
    const asking = callOf((ledger) => {
      for (const given of [{ n: 1 }, { n: 2 }, { n: 1 }, '{"n":1}', 1, '1'])
        ledger.next(step, given);
      ledger.next(other, 1);
    });
    const asked: Call[] = [];
    memory.choose(asking, [], asked);
    expect(asked.map((call) => asked.indexOf(call))).toEqual([0, 1, 0, 3, 4, 5, 6]);
  });

  it.each([0, 7_000_000])(
    'with %i words held waits at each roll that has no choice, and at none with a single outcome',
    (held) => {
      const { memory } = remembering();
      memory.meter.hold(held);
      const thrice = callOf((ledger) => {
        const health = rolled(ledger, '1d1') + 10 * rolled(ledger, '1d2');
        ledger.creatures.amend('ada', { health: health + 100 * rolled(ledger, '1d3') });
      });
      const waits = (choices: number[]) => memory.choose(thrice, choices, [])?.totals;
      expect([[], [1], []].map(waits)).toEqual([
        [1, 2],
        [1, 2, 3],
        [1, 2],
      ]);
      const health = healthOf('ada');
      expect([memory.look(health), waits([1, 2]), memory.look(health)]).toEqual([
        20,
        undefined,
        321,
      ]);
    },
  );

  it('keeps the dice that it drew before its path gave out', () => {
    const { memory } = remembering();
    const twice = callOf((ledger) => rolled(ledger, '1d4') + rolled(ledger, '1d4'));
    let draws = 0;
    for (const outcome of [0, 1, 1, 2]) memory.play(twice, () => (draws++, outcome));
    expect(draws).toBe(8);
  });

  it('that never meets a case twice stops being remembered', () => {
    const { after, seen } = remembering();
    const states = times(FIRST_CREDIT + 50, (health) => after(setting('ada', { health })));
    const health = healthOf('ada');
    expect(states.map((state) => seen(health, state))).toEqual(states.map((_, at) => at));
    for (const state of [states[0], states[FIRST_CREDIT - 1], states[FIRST_CREDIT]])
      seen(health, state ?? []);
    expect(health.count.runs).toBe(states.length + 1);
  });
});

describe('a query', () => {
  const lower = (ledger: Ledger) => {
    const [ada, bo] = ['ada', 'bo'].map((id) => creatureIn(ledger, id).health ?? 0);
    return (bo ?? 0) < (ada ?? 0) ? 'bo' : 'ada';
  };
  const louder = (ledger: Ledger) => ledger.ask(lower).toUpperCase();

  it('spares its asker a run for each state that gives the same answer', () => {
    const { after, seen } = remembering();
    const states = [3, 4, 25, 26, 5].map((health) => after(setting('bo', { health })));
    const asker = counting((ledger) => ledger.ask(louder));
    expect(states.map((state) => seen(asker, state))).toEqual(['BO', 'BO', 'ADA', 'ADA', 'BO']);
    expect(asker.count.runs).toBe(2);
  });

  it('is answered anew when what it read changes, through another query too', () => {
    const { memory, play } = remembering();
    const asker = callOf((ledger) => ledger.ask(louder));
    const answers = [20, 3, 25, 3].map((health) => {
      play(setting('bo', { health }));
      return memory.look(asker);
    });
    expect(answers).toEqual(['ADA', 'BO', 'ADA', 'BO']);
  });

  it('that asks another is not run twice on one state, though it has no tree', () => {
    const { memory, play } = remembering();
    memory.meter.hold(7_000_000);
    const asker = counting(louder);
    const answers = [3, 3, 25].map(
      (health) => (play(setting('bo', { health })), memory.look(asker)),
    );
    expect([answers, asker.count.runs]).toEqual([['BO', 'BO', 'ADA'], 2]);
  });

  it('sees what the running step has changed', () => {
    const { after } = remembering();
    const answers: string[] = [];
    after(
      callOf((ledger) => {
        answers.push(ledger.ask(lower));
        ledger.creatures.amend('bo', { health: 1 });
        answers.push(ledger.ask(lower));
      }),
    );
    expect(answers).toEqual(['ada', 'bo']);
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
    const numbers = values.map((meta) => after(setting('ada', { meta }))[0] ?? 0);
    expect(new Set(numbers).size).toBe(values.length);
  });
});

describe('the ledger that a step is given', () => {
  const run = (...steps: ((ledger: Ledger) => unknown)[]) =>
    remembering().after(...steps.map(callOf));
  const newcomer = (ledger: Ledger, id: string) => ({ ...creatureIn(ledger, 'bo'), id, health: 9 });

  it('shows its own changes at once, but not in what was found before them', () => {
    run((ledger) => {
      const before = creatureIn(ledger, 'ada');
      ledger.creatures.amend('ada', { health: 1 });
      ledger.creatures.amend('ada', { stun: 2 });
      const { health, stun } = { ...creatureIn(ledger, 'ada') };
      expect([before.health, health, stun]).toEqual([20, 1, 2]);
      ledger.moveClock(6);
      expect(ledger.world().seconds).toBe(6);
    });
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
    const remove = callOf(({ creatures }) => creatures.remove('ada'));
    const gone = callOf(({ creatures }) => [creatures.ids(), creatures.find('ada') ?? null]);
    expect(seen(gone, after(remove))).toEqual([['bo'], null]);
    const again = callOf((ledger) => ledger.creatures.add(newcomer(ledger, 'ada')));
    const atOnce = callOf((ledger) => [remove.run(ledger), again.run(ledger)]);
    for (const steps of [[remove, again], [atOnce]])
      expect(seen(healthOf('ada'), after(setting('ada', { health: 1 }), ...steps))).toBe(9);
  });

  it('ends the turn of one who came after the beginning of a round was learnt', () => {
    const { after, seen } = remembering();
    const begin = callOf((ledger) => ledger.beginRound());
    const arrive = callOf((ledger) => ledger.creatures.add(newcomer(ledger, 'cy')));
    const turn = (id: string) => setting(id, { hadTurn: true });
    const state = after(turn('ada'), begin, arrive, turn('cy'), begin);
    const hadTurn = looking('cy', (cy) => cy.hadTurn);
    expect(seen(hadTurn, state)).toBe(false);
  });

  it('has a frozen clock only until a rule reads one that should have moved', () => {
    const tick = callOf((ledger) => ledger.moveClock(6));
    const glance = () => callOf((ledger) => ledger.world().seconds);
    expect(remembering(true).after(glance())).toEqual([]);
    expect(() => remembering(true).after(glance(), tick)).toThrow(ClockNeeded);
  });
});

describe('work', () => {
  const LONG = 'x'.repeat(80_000);

  it.each<[string, number, (ledger: Ledger) => unknown]>([
    ['reads', 10_000, (ledger) => times(10_000, () => creatureIn(ledger, 'ada').health)],
    ['a long value', LONG.length, (ledger) => ledger.creatures.amend('ada', { meta: [LONG] })],
    ['a long argument', LONG.length, (ledger) => ledger.next(() => undefined, [LONG])],
  ])('is counted for %s, and is in proportion', (_, size, step) => {
    const { after, workOf } = remembering();
    const work = workOf(() => after(callOf(step)));
    expect([work > size / 10, work < 10 * size]).toEqual([true, true]);
  });

  it('stops as it passes the limit, and not as it meets it', () => {
    const meter = Object.assign(new Meter(), { limit: 10 });
    meter.spend(10);
    expect(() => meter.spend(1)).toThrow(TooLarge);
  });
});

it('a list that never comes out alike twice is still read rightly, and is no longer kept', () => {
  const { campaign } = new Table().play(add('ada'));
  const memory = new Memory({ campaign, playsItself: false, frozen: false });
  const scribble = callOf((ledger) => {
    ledger.creatures.amend('ada', { kinds: [`${rolled(ledger, '1d5000')}`] });
  });
  const kindsOf = (ledger: Ledger) => [...creatureIn(ledger, 'ada').kinds];
  const probe = callOf((ledger) => Number(ledger.ask(kindsOf)[0]) % 7);
  const held = times(5000, (outcome) => {
    memory.play(scribble, () => outcome);
    expect([memory.look(probe), memory.look(probe)]).toEqual(times(2, () => (outcome + 1) % 7));
    return memory.meter.held;
  });
  expect(held[4999]).toBe(held[2000]);
});

it('a memory that has grown too large forgets, and then gives the same answers', () => {
  const { memory, after, seen } = remembering();
  const [hurt, health] = [setting('ada', { health: 3 }), healthOf('ada')];
  seen(health, after(setting('bo', { health: 7 }), setting('ada', { health: 8 }), hurt));
  memory.tidy();
  expect([memory.look(health), health.count.runs]).toEqual([3, 1]);
  memory.meter.hold(15_000_000);
  memory.tidy();
  expect(memory.meter.held).toBeLessThan(1000);
  expect([seen(health, after(hurt)), seen(health, after())]).toEqual([3, 20]);
  expect(() => memory.meter.hold(1e9)).toThrow(TooLarge);
});
