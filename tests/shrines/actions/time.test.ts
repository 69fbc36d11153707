import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  activateShrine,
  advanceShrine,
  deactivateShrine,
  destroyShrine,
  dieNearShrines,
  enterShrineArea,
  lingeringEffects,
  modifiersFor,
  roleOf,
  scriptedDice,
  seededDice,
  setRole,
  unwrap,
} from '../../../src';
import type { Shrine, ShrineEntry, TimeSpan } from '../../../src';
import { expectError, expectRefusal, kinds, noDice, times, watched } from '../../support/expect';
import { active, built, DAY, homebrew, HOUR, ones, source } from '../../support/shrines';

const only = ({ shrines }: { shrines: readonly Shrine[] }) => shrines[0] ?? expect.unreachable();
const enter = (shrine: Shrine, days: number, extras: Partial<ShrineEntry> = {}) =>
  only(enterShrineArea([shrine], { creature: 'orc', ...extras }, scriptedDice([days])));
const timeline = (shrine: Shrine, span: TimeSpan) =>
  advanceShrine(shrine, span).events.map(
    (event) => `${event.kind} ${'after' in event && event.after / HOUR}`,
  );
const nightmares = { ...source('nightmares', 'Nightmares'), fact: 'nightmares', creature: 'orc' };

describe('timed effects', () => {
  it('S21: exhaust each morning, the first a day after entering, and end on time', () => {
    const dice = watched(scriptedDice([2]));
    const entered = enterShrineArea([active(['nightmares'])], { creature: 'orc' }, dice);
    expect(dice.requests).toMatchObject([
      {
        count: 1,
        sides: 6,
        bonus: 0,
        purpose: 'shrine-days',
        who: 'orc',
        label: 'the days of nightmares',
      },
    ]);
    expect([entered.kind, entered.events]).toEqual([
      'entered',
      [
        {
          kind: 'timer-started',
          ...nightmares,
          roll: { formula: '1d6', total: 2, faces: [2] },
          seconds: 2 * DAY,
        },
      ],
    ]);
    expect(advanceShrine(only(entered), { years: 100_000 })).toEqual({
      kind: 'advanced',
      shrine: built(['nightmares']),
      events: [
        { kind: 'exhaustion-gained', ...nightmares, amount: 1, after: DAY },
        { kind: 'shrine-expired', shrine: 's', after: DAY },
        { kind: 'exhaustion-gained', ...nightmares, amount: 1, after: 2 * DAY },
        { kind: 'timer-ended', ...nightmares, after: 2 * DAY },
      ],
    });
  });

  it('S21: take the caller’s word for when morning is', () => {
    const shrine = active(['nightmares'], { durationBoost: 1 });
    expect(timeline(enter(shrine, 2, { nextMorning: { hours: 8 } }), { days: 2 })).toEqual([
      'exhaustion-gained 8',
      'exhaustion-gained 32',
      'timer-ended 48',
    ]);
    expect(
      [{ seconds: 1 }, { days: 1 }].map(
        (nextMorning) => enter(shrine, 1, { nextMorning }).timers[0]?.secondsToMorning,
      ),
    ).toEqual([1, DAY]);
    for (const nextMorning of [{}, { days: 1, seconds: 1 }])
      expectError(() => enter(shrine, 1, { nextMorning }), 'invalid', 'input.nextMorning');
    expectError(
      () => enter(shrine, 1, { nextMorning: { years: 1e9 } }),
      'limit',
      'input.nextMorning',
    );
  });

  it('S21: count those present at activation as entering, and never stack', () => {
    const first = unwrap(
      activateShrine(
        built(['nightmares']),
        { present: ['ada', 'orc'], nextMorning: { hours: 9 } },
        scriptedDice([3]),
      ),
    ).shrine;
    const later = advanceShrine(first, { hours: 2 }).shrine;
    const timer = {
      effect: 'nightmares',
      fact: 'nightmares',
      creature: 'orc',
      secondsToMorning: 7 * HOUR,
    };
    expect(enter(later, 1).timers).toEqual([{ ...timer, secondsLeft: 70 * HOUR }]);
    expect(enter(later, 4).timers).toEqual([{ ...timer, secondsLeft: 96 * HOUR }]);
    expect(unwrap(activateShrine(later, { present: ['orc'] }, ones)).events[1]).toMatchObject({
      seconds: 70 * HOUR,
      ruling: 'S21',
    });
    expect(enter(later, 4, { creature: 'imp' }).timers).toHaveLength(2);
  });

  it('S19: run separately in two shrines, which come back in the order given', () => {
    const idle = active(['fear'], { id: 'idle' });
    const { shrines } = enterShrineArea(
      [active(['nightmares'], { id: 'z' }), idle, active(['nightmares'], { id: 'a' })],
      { creature: 'orc' },
      scriptedDice([1, 2]),
    );
    expect(shrines.map(({ id, timers }) => [id, timers[0]?.secondsLeft])).toEqual([
      ['z', 2 * DAY],
      ['idle', undefined],
      ['a', DAY],
    ]);
    expect(shrines[1]).toBe(idle);
    expect(
      shrines
        .flatMap((shrine) => kinds(advanceShrine(shrine, { days: 1 })))
        .filter((kind) => kind === 'exhaustion-gained'),
    ).toHaveLength(2);
  });

  it('S13: run their course after the shrine is destroyed, and good luck is one roll for all creators', () => {
    const dice = watched(scriptedDice([2, 3, 4]));
    const lucky = unwrap(
      activateShrine(
        built(['good-luck', 'rainfall', 'bad-luck'], { helpers: [{ id: 'bo', training: 0 }] }),
        { present: ['orc'] },
        dice,
      ),
    ).shrine;
    expect(dice.requests.map(({ who }) => who)).toEqual(['s', 's', 'orc']);
    const ruin = advanceShrine(
      unwrap(destroyShrine(unwrap(deactivateShrine(lucky)).shrine)).shrine,
      { days: 1 },
    ).shrine;
    const facts = (creature: string) =>
      lingeringEffects([ruin], { creature }).map(({ fact }) => fact);
    expect(['ada', 'bo', 'cy', 'orc', 'imp'].map(facts)).toEqual([
      ['good luck'],
      ['good luck'],
      [],
      ['bad luck'],
      [],
    ]);
    expect(lingeringEffects([ruin], { creature: 'bo' })).toEqual([
      { ...source('good-luck', 'Good luck'), fact: 'good luck', secondsLeft: DAY },
    ]);
    expect(modifiersFor([ruin], { creature: 'orc' }).weather).toMatchObject([
      { fact: 'altered rain', secondsLeft: 2 * DAY },
    ]);
    expect(
      lingeringEffects([setRole(ruin, { creature: 'orc', role: 'observer' }).shrine], {
        creature: 'orc',
      }),
    ).toHaveLength(1);
    expect(timeline(ruin, { weeks: 1 })).toEqual([
      'timer-ended 24',
      'timer-ended 48',
      'timer-ended 72',
    ]);
    expect(advanceShrine(ruin, { weeks: 1 }).shrine.status).toBe('destroyed');
  });

  it('tell homebrew timers apart, and start none for 0 days', () => {
    const timed = (fact: string, days: string, exhaustion: number) =>
      ({ kind: 'timed', when: 'entry', reach: 'area', fact, days, exhaustion }) as const;
    const shrine = enter(
      active([
        homebrew(timed('chill', '1', 2), timed('fever', '1', 3), timed('itch', 'd4-3', 1)),
        { ...homebrew(timed('chill', '1', 4)), id: 'other' },
      ]),
      1,
    );
    expect(
      advanceShrine(shrine, { days: 1 }).events.flatMap((event) =>
        event.kind === 'exhaustion-gained' ? event.amount : [],
      ),
    ).toEqual([2, 3, 4]);
    expect(lingeringEffects([shrine], { creature: 'orc' })).toHaveLength(3);
    expectError(
      () => advanceShrine({ ...shrine, effects: [] }, {}),
      'conflict',
      'shrine.timers[0]',
      'timed effects',
    );
  });
});

describe('barriers', () => {
  const ward = [{ id: 'uninvitation', choice: 'Undead' }, 'nightmares'];
  const wight = { id: 'wight', kinds: ['humanoid', 'undead'] };
  const barred = {
    kind: 'creature-barred',
    ...source('uninvitation', 'Uninvitation'),
    creature: 'wight',
    against: 'Undead',
  };

  it('S24: guard the building, or the area where there is none', () => {
    const [open, housed] = [active(ward), active(ward, { building: true })];
    expect(enterShrineArea([open], { creature: wight }, noDice)).toEqual({
      kind: 'barred',
      shrines: [open],
      events: [barred],
    });
    expect(enterShrineArea([housed], { creature: wight }, ones).kind).toBe('entered');
    expect(enterShrineArea([housed], { creature: wight, intoBuilding: true }, noDice).kind).toBe(
      'barred',
    );
    expect(enterShrineArea([open], { creature: 'orc' }, ones).kind).toBe('entered');
  });

  it('name those inside at activation who may not stay', () => {
    expect(unwrap(activateShrine(built(ward), { present: [wight] }, ones)).events.at(-1)).toEqual(
      barred,
    );
    expect(
      kinds(unwrap(activateShrine(built(ward, { building: true }), { present: [wight] }, ones))),
    ).not.toContain('creature-barred');
  });
});

describe('the dead', () => {
  const unlife = source('unlife', 'Unlife');
  const die = (shrines: Shrine[], creature: string, ...faces: number[]) =>
    unwrap(dieNearShrines(shrines, { creature }, scriptedDice(faces)));

  it('S5, S13: rise in order after 1d6 turns, as observers, even when the shrine has fallen', () => {
    const dice = watched(scriptedDice([3]));
    const death = unwrap(
      dieNearShrines([active(['unlife'])], { creature: { id: 'ada', kinds: ['humanoid'] } }, dice),
    );
    expect(dice.requests).toMatchObject([
      {
        count: 1,
        sides: 6,
        bonus: 0,
        purpose: 'shrine-rising',
        who: 'ada',
        label: 'the turns until rising',
      },
    ]);
    expect([death.kind, death.events]).toEqual([
      'stirring',
      [
        {
          kind: 'corpse-stirred',
          ...unlife,
          creature: 'ada',
          roll: { formula: '1d6', total: 3, faces: [3] },
        },
      ],
    ]);
    const fallen = unwrap(deactivateShrine(only(die([only(death)], 'dog', 2)))).shrine;
    expectRefusal(
      dieNearShrines([active(['fear'], { id: 'other' }), fallen], { creature: 'ada' }, noDice),
      'already-stirring',
    );
    expect(timeline(fallen, { seconds: 11 })).toEqual([]);
    const { shrine, events } = advanceShrine(fallen, { turns: 3 });
    expect(events).toEqual([
      { kind: 'corpse-rose', ...unlife, creature: 'dog', risesAs: null, after: 12 },
      { kind: 'corpse-rose', ...unlife, creature: 'ada', risesAs: 'zombie', after: 18 },
    ]);
    expect(shrine).toMatchObject({
      corpses: [],
      risen: ['dog', 'ada'],
      roles: [{ creature: 'cy' }],
    });
    expect(['ada', 'dog'].map((id) => roleOf(shrine, { creature: id }))).toEqual([
      'observer',
      'observer',
    ]);
  });

  it('S20: stay dead under Eternal rest, and never rise twice', () => {
    const rested = { kind: 'corpse-rested', creature: 'orc', ruling: 'S20' };
    const warded = [active(['unlife']), active(['eternal-rest'], { id: 'tomb' })];
    expect(die(warded, 'orc')).toEqual({
      kind: 'at-rest',
      shrines: warded,
      events: [
        { ...rested, ...source('eternal-rest', 'Eternal rest', 'tomb'), reason: 'prevented' },
      ],
    });
    expect(die(warded.slice(1), 'orc')).toMatchObject({ kind: 'at-rest', events: [] });
    const raised = advanceShrine(only(die([active(['unlife'])], 'orc', 1)), { turns: 1 }).shrine;
    const twice = [{ ...rested, ...unlife, reason: 'rose-before' }];
    expect(die([raised, active(['unlife'], { id: 'z' })], 'orc').events).toEqual(twice);
    expect(
      unwrap(dieNearShrines([active(['unlife'])], { creature: 'orc', roseBefore: true }, noDice))
        .events,
    ).toEqual(twice);
  });

  it('S20: are raised by the soonest of several shrines alone', () => {
    const shrines = [active(['unlife'], { id: 'a' }), active(['unlife'], { id: 'b' })];
    const raisers = (...faces: number[]) =>
      die(shrines, 'orc', ...faces).shrines.map(({ corpses }) => corpses.length);
    expect([raisers(5, 2), raisers(2, 5), raisers(2, 2)]).toEqual([
      [0, 1],
      [1, 0],
      [1, 0],
    ]);
    expect(
      die(shrines, 'orc', 5, 2).events.map((event) => 'ruling' in event && event.ruling),
    ).toEqual(['S20', false]);
  });
});

it('advancing by a and then b equals advancing by a + b', () => {
  const seconds = fc.oneof(
    fc.nat(40),
    fc.nat(4 * DAY),
    fc.nat(4).map((days) => days * DAY),
  );
  fc.assert(
    fc.property(
      fc.nat(),
      seconds,
      seconds,
      fc.integer({ min: 1, max: DAY }),
      (seed, a, b, morning) => {
        const dice = seededDice(seed);
        const lit = unwrap(
          activateShrine(
            built(['nightmares', 'rainfall', 'unlife']),
            { present: ['orc', 'imp'], nextMorning: { seconds: morning } },
            dice,
          ),
        );
        const start = ['ada', 'orc'].reduce<Shrine>(
          (shrine, creature) => only(unwrap(dieNearShrines([shrine], { creature }, dice))),
          lit.shrine,
        );
        const first = advanceShrine(start, { seconds: a });
        const second = advanceShrine(first.shrine, { seconds: b });
        const shifted = second.events.map((event) =>
          'after' in event ? { ...event, after: event.after + a } : event,
        );
        expect(advanceShrine(start, { seconds: a + b })).toEqual({
          ...second,
          events: [...first.events, ...shifted],
        });
      },
    ),
    { numRuns: 60 },
  );
});

it('stops a shrine from growing past what its loader opens', () => {
  const shrine = active(['nightmares', 'unlife']);
  const ids = times(9999, (index) => `c${index}`);
  const full: Shrine = {
    ...shrine,
    roles: ids.map((creature) => ({ creature, role: 'opponent' })),
    timers: ids.map((creature) => ({
      effect: 'nightmares',
      fact: 'nightmares',
      creature,
      secondsLeft: 1,
      secondsToMorning: 1,
    })),
    risen: ids,
  };
  const growths = [
    (of: Shrine, creature: string) => setRole(of, { creature, role: 'observer' }).shrine,
    (of: Shrine, creature: string) => enter(of, 1, { creature }),
    (of: Shrine, creature: string) => only(unwrap(dieNearShrines([of], { creature }, ones))),
  ];
  for (const grow of growths) {
    const last = grow(full, 'last');
    expectError(() => grow(last, 'over'), 'limit', 'shrine', '10000');
  }
  expectError(() => advanceShrine(shrine, { years: 1e9 }), 'limit', 'span');
});
