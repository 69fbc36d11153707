import { describe, expect, it } from 'vitest';
import {
  activateShrine,
  attemptResurrection,
  createSoul,
  dieNearShrines,
  loadAdventurer,
  loadShrine,
  loadSoul,
  unwrap,
  type LoadRefusal,
} from '../../src';
import { ada, afterFailing, failStir, glory, rot, wolf } from '../support/curses';
import { times, viaJson } from '../support/expect';
import { active, built, DAY, ones } from '../support/shrines';

type Loader = (data: unknown) => { kind: 'loaded' } | LoadRefusal;

/** The paths of the problems in a state once some of its parts, named by dotted paths, are changed. */
function problems(loader: Loader, state: object, changes: Record<string, unknown>) {
  const copy = viaJson(state);
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    const last = keys.pop() ?? '';
    Reflect.set(
      keys.reduce((part, key) => Reflect.get(part, key), copy),
      last,
      value,
    );
  }
  const result = loader(copy);
  return result.kind === 'loaded'
    ? []
    : result.problems.map(({ path }) => path.replace(/^\w+\./, ''));
}

const { soul } = createSoul({ id: 'cy' });

describe.each<[string, Loader, object]>([
  ['shrine', loadShrine, built(['fear'])],
  ['adventurer', loadAdventurer, ada()],
  ['soul', loadSoul, soul],
])('a stored %s', (name, loader, state) => {
  it('is refused by name when a later release wrote it', () => {
    expect(loader({ ...state, format: 9, extra: 1 })).toMatchObject({
      kind: 'refused',
      code: 'newer-format',
      message: expect.stringContaining('format 9'),
      problems: [
        { code: 'invalid', path: `${name}.format`, message: expect.stringContaining('upgrade') },
      ],
    });
  });

  it('is refused with every problem when it is damaged', () => {
    expect(loader({ ...state, format: 0 })).toMatchObject({
      code: 'invalid-data',
      message: expect.stringContaining(`${name}.format: `),
    });
    expect(
      problems(loader, state, { id: 7, colour: 'red', type: 'cat', houseRules: undefined }),
    ).toEqual(['colour', 'type', 'id', 'houseRules']);
    for (const [key] of Object.entries(state).filter(
      ([, value]) => value !== null && value.length !== 0,
    ))
      expect(problems(loader, state, { [key]: undefined })).toEqual([key]);
    expect(loader(JSON.stringify(state))).toMatchObject({
      problems: [{ path: name, message: expect.stringContaining('JSON.parse') }],
    });
    expect(loader(null)).toMatchObject({ code: 'invalid-data' });
  });

  it('is refused quickly when it is too deep', () => {
    expect(
      loader({ ...state, meta: times(100_000, () => 0).reduce<unknown>((inner) => [inner], 0) }),
    ).toMatchObject({ problems: [{ code: 'limit' }] });
  });
});

describe('the meaning of a shrine', () => {
  const lit = unwrap(
    activateShrine(built(['nightmares', 'rainfall', 'unlife']), { present: ['orc'] }, ones),
  ).shrine;
  const [busy = expect.unreachable()] = unwrap(
    dieNearShrines([lit], { creature: 'dog' }, ones),
  ).shrines;
  const fear = built(['fear']).effects[0];
  const crowd = (length: number) => times(length, (index) => `c${index}`);

  it.each<[Record<string, unknown>, string[]]>([
    [{}, []],
    [{ level: 8 }, ['level']],
    [{ durationBoost: 1, 'roles.1.creature': 'ada' }, ['level', 'roles']],
    [{ 'effects.3': fear, 'effects.4': fear, level: 13 }, ['effects']],
    [
      { 'effects.3': { ...fear, id: 'unlife', asks: { about: 'x' }, choice: 'y' }, level: 10 },
      ['effects'],
    ],
    [{ 'effects.0': 'nightmares' }, ['effects[0]']],
    [{ damage: 799 }, []],
    [{ damage: 800 }, ['damage']],
    [{ damage: null }, ['damage']],
    [{ damage: 0.5 }, ['damage']],
    [{ damage: 0.5, 'houseRules.halfDamage': 'exact' }, []],
    [{ secondsLeft: DAY + 1 }, ['secondsLeft']],
    [{ secondsLeft: null }, ['secondsLeft']],
    [{ status: 'inactive' }, ['damage', 'secondsLeft']],
    [{ 'timers.0.fact': 'snow' }, ['timers[0]']],
    [{ 'timers.0.effect': 'nightmares' }, ['timers[0]']],
    [{ 'timers.0.creature': 'orc' }, ['timers[0]']],
    [
      { 'timers.0.secondsToMorning': 5, 'timers.1.secondsToMorning': null },
      ['timers[0].secondsToMorning', 'timers[1].secondsToMorning'],
    ],
    [
      { 'timers.0.secondsLeft': 10_000 * DAY, 'timers.1.secondsLeft': 10_000 * DAY + 1 },
      ['timers[1].secondsLeft'],
    ],
    [{ 'timers.2': busy.timers[0] }, ['timers']],
    [{ 'corpses.0.effect': 'rainfall' }, ['corpses[0].effect']],
    [{ 'effects.2.mechanics.1': { kind: 'barrier', against: 'rats' } }, []],
    [{ risen: ['dog'] }, ['risen']],
    [{ risen: crowd(9999) }, []],
    [{ risen: crowd(10_000) }, ['risen']],
  ])('is checked (%#)', (changes, paths) => {
    expect(problems(loadShrine, busy, changes)).toEqual(paths);
  });

  it('gives at most 100 problems, as conflicts', () => {
    const corpses = crowd(150).map((creature) => ({ ...busy.corpses[0], creature }));
    expect(loadShrine({ ...active(['fear']), corpses })).toMatchObject({
      problems: times(100, () => ({ code: 'conflict' })),
    });
  });
});

describe('the meaning of an adventurer', () => {
  const full = afterFailing(ada(), wolf, wolf);
  const waiting = failStir(ada(), rot, { spreadTo: 'ask' }).adventurer;

  it.each<[object, Record<string, unknown>, string[]]>([
    [ada(), { 'slots.0.dots': 3, 'slots.1.dots': 4 }, ['slots[1].dots']],
    [ada(), { 'slots.0.guide': null }, ['slots[0].dots']],
    [ada(), { 'houseRules.slots': 4 }, ['slots']],
    [ada(), { 'slots.2.guide': null, 'slots.2.dots': 0 }, ['slots[2].guide']],
    [ada(), { 'slots.0.original': glory }, ['slots[0].original']],
    [afterFailing(full, rot), { 'houseRules.takeover': 'replace' }, ['slots[0]']],
    [ada(), { 'curses.1': wolf }, ['curses']],
    [ada(), { 'curses.1': rot }, ['curses[1]']],
    [ada(), { 'marks.1': { curse: 'wolf', slot: 2 } }, ['marks']],
    [ada(), { 'marks.1': { curse: 'rot', slot: 3 } }, ['marks[1].curse', 'marks[1].slot']],
    [ada(), { manifested: ['wolf', 'wolf', 'rot'] }, ['manifested', 'manifested[2]']],
    [ada(), { status: 'needs-slot' }, ['waiting']],
    [ada(), { status: 'lost' }, ['lostTo']],
    [ada(), { status: 'lost', lostTo: 'wolf' }, ['lostTo']],
    [full, { lostTo: 'wolf' }, ['lostTo']],
    [full, { status: 'lost', lostTo: 'wolf' }, []],
    [full, { status: 'needs-slot', waiting: ['wolf'] }, ['waiting[0]']],
    [waiting, {}, []],
    [waiting, { status: 'playing' }, ['waiting']],
    [waiting, { waiting: ['rot', 'rot', 'ash'] }, ['waiting', 'waiting[2]']],
  ])('is checked (%#)', (state, changes, paths) => {
    expect(problems(loadAdventurer, state, changes)).toEqual(paths);
  });
});

describe('the meaning of a soul', () => {
  const alive = unwrap(
    attemptResurrection(soul, { performer: { id: 'ada', bonus: 20 } }, ones),
  ).soul;

  it.each<[object, Record<string, unknown>, string[]]>([
    [soul, { failedAttempts: 3 }, []],
    [soul, { failedContributions: 1 }, ['failedContributions']],
    [soul, { status: 'alive' }, ['previousResurrections']],
    [soul, { status: 'gone' }, ['status']],
    [soul, { status: 'gone', 'houseRules.failureIsFinal': true }, []],
    [alive, {}, []],
    [alive, { failedAttempts: 1 }, ['failedAttempts']],
    [alive, { failedAttempts: 1, 'houseRules.failedAttemptsLast': 'ever' }, []],
  ])('is checked (%#)', (state, changes, paths) => {
    expect(problems(loadSoul, state, changes)).toEqual(paths);
  });
});
