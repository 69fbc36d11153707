/** The facts that a program reads off the shrines' refusals, warnings and errors. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { bad, noDice, problem, problemsOf, times } from '../support/expect';
import { active, built, DAY, draft, homebrew, ones } from '../support/shrines';

const create = (effects: rules.ShrineEffectInput[], more = {}) =>
  rules.createShrine(draft(effects, more));
const destroyed = () => rules.unwrap(rules.destroyShrine(built(['fear']))).shrine;
const stirring = () =>
  rules.unwrap(rules.dieNearShrines([active(['unlife'])], { creature: 'orc' }, ones)).shrines;
const ward = { id: 'uninvitation', choice: 'undead' };
const shrine = 's';

it.each<[string, () => unknown, object, string]>([
  ['no-effects', () => create([]), { shrine }, 'at least one effect'],
  [
    'duplicate-effect',
    () => create(['fear', 'fear']),
    { shrine, effect: 'fear', effectName: 'Fear', otherChoiceAllowed: false },
    'Fear cannot be taken twice.',
  ],
  [
    'duplicate-effect',
    () => create([ward, ward]),
    { shrine, effect: 'uninvitation', effectName: 'Uninvitation', otherChoiceAllowed: true },
    'twice with the same choice.',
  ],
  [
    'insufficient-training',
    () => create(['fear'], { creator: { id: 'ada', training: 2 } }),
    { shrine, required: 3, available: 2 },
    'this crew has 2',
  ],
  [
    'not-active',
    () => rules.deactivateShrine(destroyed()),
    { shrine, status: 'destroyed' },
    'is destroyed, not active',
  ],
  ['still-active', () => rules.destroyShrine(active(['fear'])), { shrine }, 'be deactivated'],
  ['already-destroyed', () => rules.destroyShrine(destroyed()), { shrine }, 'been destroyed'],
  [
    'already-stirring',
    () => rules.dieNearShrines(stirring(), { creature: 'orc' }, noDice),
    { creature: 'orc' },
    'about to rise',
  ],
  [
    'shrine-conflict',
    () => rules.updateShrine(active(['fear']), { damage: 100 }),
    { shrine, field: 'damage' },
    'The damage of s',
  ],
  [
    'shrine-conflict',
    () =>
      rules.updateShrine(active(['fear'], { durationBoost: 2 }), { houseRules: { monthDays: 2 } }),
    { shrine, field: 'secondsLeft' },
    'By that calendar, s',
  ],
])('the refusal %s has its facts (%#)', (code, call, facts, words) => {
  const refusal = Object(call());
  expect([refusal.code, refusal.facts]).toEqual([code, facts]);
  expect(refusal.message).toContain(words);
});

it.each<[rules.ShrineEffectInput[], number, string, object]>([
  [['rainfall'], 1, 'duration-wasted', { effects: ['rainfall'], durationBoost: 1 }],
  [
    ['fear', 'nightmares'],
    0,
    'ritual-outlasts-effect',
    {
      ritual: { kind: 'vague', unit: 'week' },
      duration: { kind: 'exact', amount: 1, unit: 'day' },
    },
  ],
  [
    ['unlife', 'eternal-rest'],
    0,
    'effects-conflict',
    {
      effects: [
        { effect: 'unlife', effectName: 'Unlife' },
        { effect: 'eternal-rest', effectName: 'Eternal rest' },
      ],
    },
  ],
])('%j with %i levels of duration warns of %s', (effects, durationBoost, code, facts) => {
  const { warnings } = rules.unwrap(rules.planShrine(draft(effects, { durationBoost })));
  expect(warnings).toEqual([{ code, facts, message: expect.stringMatching(/^[A-Z].*\.$/) }]);
});

describe('a problem has its place, its words and its facts', () => {
  const timed = { kind: 'timed', when: 'entry', reach: 'everyone', fact: 'itch', days: '1' };
  const brewing =
    (...mechanics: object[]) =>
    () =>
      rules.loadShrineEffect({ ...homebrew(), mechanics });
  const activating =
    (input: rules.ShrineActivation, durationBoost = 0) =>
    () =>
      rules.activateShrine(built(['fear'], { durationBoost }), input, noDice);
  const turn = (checks: rules.ShrineTestCheck[]) => () =>
    rules.takeTurn([active(['fear'])], { creature: 'orc', checks }, noDice);
  const [light, dark] = (['light', 'darkness'] as const).map((stat) =>
    homebrew({ kind: 'modifier', reach: 'area', stat }),
  );
  const immunity = { expected: 'word', options: ['lethal', 'stun'] };
  const morning = (seconds: number): [() => unknown, ReturnType<typeof problem>] => [
    activating({ nextMorning: { seconds } }),
    problem('invalid', 'input.nextMorning', `got ${seconds} seconds`, {
      min: 1,
      max: DAY,
      found: seconds,
    }),
  ];

  it.each<[() => unknown, ReturnType<typeof problem>]>([
    [
      brewing({ ...timed, when: 'activation', exhaustion: 1 }),
      problem('conflict', 'effect.mechanics[0].exhaustion', 'needs when: "entry"'),
    ],
    [
      brewing({ ...timed, fact: '$choice' }),
      problem('conflict', 'effect.mechanics[0]', 'has no "asks"'),
    ],
    [
      brewing({ ...timed, fact: '$Choice' }),
      problem('conflict', 'effect.mechanics[0]', 'must spell'),
    ],
    [
      brewing(timed, timed),
      problem('conflict', 'effect.mechanics[1].fact', '"itch" may be the same', { found: 'itch' }),
    ],
    [
      () => create([{ id: 'fear', choice: 'bats' }]),
      problem('invalid', 'draft.effects[0].choice', 'no choice for Fear', { found: 'bats' }),
    ],
    [
      () => create(['summoning']),
      problem('invalid', 'draft.effects[0].choice', 'a choice: a creature', { expected: 'text' }),
    ],
    [
      () => create(['damage-immunity']),
      problem('invalid', 'draft.effects[0].choice', '"lethal" or "stun"', immunity),
    ],
    [
      () => create([{ id: 'damage-immunity', choice: 'fire' }]),
      problem('invalid', 'draft.effects[0].choice', 'got "fire"', { ...immunity, found: 'fire' }),
    ],
    [
      () => create(['feer']),
      problem('unknown-id', 'draft.effects[0]', 'did you mean "fear"', {
        suggestion: 'fear',
        found: 'feer',
      }),
    ],
    [
      () => create(['zzzzzzzz']),
      problem('unknown-id', 'draft.effects[0]', 'no effect is called', { found: 'zzzzzzzz' }),
    ],
    [
      () => create([bad({ ...light, id: 'fear' })]),
      problem('conflict', 'draft.effects[0].id', 'is a built-in', { found: 'fear' }),
    ],
    [
      () => create(bad([light, dark])),
      problem('conflict', 'draft.effects', 'share the id "brew"', { found: 'brew' }),
    ],
    [
      () => rules.applyDamage(active(['fear']), { type: 'lethal', amount: 1, opposing: true }),
      problem('conflict', 'hit.opposing', 'this is lethal', {
        options: ['spell', 'prayer'],
        found: 'lethal',
      }),
    ],
    [activating({ lasts: { days: 2 } }), problem('conflict', 'input.lasts', 'lasts 1 day')],
    [
      activating({ lasts: { days: 0 } }, 3),
      problem('invalid', 'input.lasts', 'some time', { min: 1, found: 0 }),
    ],
    morning(0),
    morning(DAY + 1),
    [
      activating({ present: ['bo', 'bo'] }),
      problem('conflict', 'input.present', 'more than once', { found: 'bo' }),
    ],
    [
      turn([]),
      {
        ...problem('invalid', 'input.checks', '', { expected: 'check', options: ['courage'] }),
        message: expect.stringMatching(/test of Fear$/),
      },
    ],
    [
      turn([{ test: 'corage', check: { passed: true } }]),
      problem('unknown-id', 'input.checks[0].test', 'no test "corage" is due', {
        suggestion: 'courage',
        found: 'corage',
      }),
    ],
    [
      () => rules.takeShrineTurn(active(['vermin-spawn']), { spawn: 'dragon' }, noDice),
      problem('invalid', 'input.spawn', 'got "dragon"', {
        expected: 'word',
        options: ['minor creature', 'swarming creature'],
        found: 'dragon',
      }),
    ],
    [
      () => rules.testsDue([active(['fear']), active(['fear'])], { creature: 'orc' }),
      problem('conflict', 'shrines', 'more than once', { found: 's' }),
    ],
    [
      () => rules.findShrineEffect(bad(7)),
      problem('invalid', 'name', 'some text', { expected: 'text', found: 7 }),
    ],
  ])('%#', (call, expected) => expect(problemsOf(call)).toEqual([expected]));

  it('when a list of shrines has too many mechanics to check', () => {
    const heavy = { effects: times(100, () => ({ mechanics: Array(1000) })) };
    const asking = (shrines: unknown[]) => () => rules.testsDue(bad(shrines), { creature: 'orc' });
    expect(problemsOf(asking([heavy, { effects: [{ mechanics: [{}] }] }]))).toEqual([
      problem('limit', 'shrines', '100000 mechanics', { max: 100_000 }),
    ]);
    expect(problemsOf(asking([heavy, null]))[0]?.path).toMatch(/^shrines\[0\]/);
  });
});

describe('a stored shrine that contradicts itself is refused', () => {
  const conflict = (path: string, words: string, facts = {}) =>
    problem('conflict', `shrine.${path}`, words, facts);
  const stored = () => active(['nightmares', 'unlife']);
  const timer = {
    effect: 'nightmares',
    fact: 'nightmares',
    creature: 'orc',
    secondsLeft: 9,
    secondsToMorning: 9,
  };
  const corpse = { effect: 'unlife', creature: 'orc', risesAs: null, secondsLeft: 6 };
  const role = { creature: 'ada', role: 'creator' };
  const inactive = { status: 'inactive', damage: null, secondsLeft: null };
  const load = (changes: object) => rules.loadShrine({ ...stored(), ...changes });

  it.each<[object, ReturnType<typeof problem>]>([
    [{ level: 7 }, conflict('level', 'make 6', { min: 6, max: 6, found: 7 })],
    [{ effects: [], level: 1, durationBoost: 1 }, conflict('effects', 'at least one effect')],
    [{ damage: 800 }, conflict('damage', 'of level 6', { max: 799, found: 800 })],
    [{ damage: 1.5 }, conflict('damage', 'not whole', { expected: 'whole-number', found: 1.5 })],
    [{ damage: null }, conflict('damage', 'the status is active')],
    [{ ...inactive, damage: 0 }, conflict('damage', 'the status is inactive', { found: 0 })],
    [{ ...inactive, secondsLeft: 5 }, conflict('secondsLeft', 'is inactive', { found: 5 })],
    [
      { secondsLeft: DAY + 1 },
      conflict('secondsLeft', 'lasts 86400', { max: DAY, found: DAY + 1 }),
    ],
    [{ secondsLeft: null }, conflict('secondsLeft', 'is null', { max: DAY })],
    [{ roles: [role, role] }, conflict('roles', 'more than once', { found: 'ada' })],
    [{ roles: undefined }, conflict('roles', 'is missing')],
    [{ timers: [{ ...timer, fact: 'itch' }] }, conflict('timers[0]', 'none', { found: 'itch' })],
    [
      { timers: [{ ...timer, effect: 'unlife' }] },
      conflict('timers[0]', 'none', { found: 'nightmares' }),
    ],
    [
      { timers: [{ ...timer, creature: null }] },
      conflict('timers[0]', 'none', { found: 'nightmares' }),
    ],
    [
      { timers: [{ ...timer, secondsToMorning: null }] },
      conflict('timers[0].secondsToMorning', 'exactly when'),
    ],
    [
      { timers: [{ ...timer, secondsLeft: 10_000 * DAY + 1 }] },
      problem('limit', 'shrine.timers[0].secondsLeft', '10000 days', { max: 10_000 }),
    ],
    [{ timers: [timer, timer] }, conflict('timers', 'more than', { found: expect.any(String) })],
    [
      { corpses: [{ ...corpse, effect: 'nightmares' }] },
      conflict('corpses[0].effect', 'raises the dead', { found: 'nightmares' }),
    ],
    [{ corpses: [corpse], risen: ['orc'] }, conflict('risen', 'more than', { found: 'orc' })],
  ])('%j', (changes, expected) => expect(problemsOf(() => load(changes))).toEqual([expected]));

  it('and not one at a limit, or whose builders have all risen', () => {
    expect(load({ timers: [{ ...timer, secondsLeft: 10_000 * DAY }] }).kind).toBe('loaded');
    expect(load({ roles: undefined, risen: ['ada', 'cy'] }).kind).toBe('loaded');
  });

  it.each<[object, string]>([
    [{ damage: null }, 'shrine.damage'],
    [{ timers: [{ ...timer, fact: 'itch' }] }, 'shrine.timers[0]'],
    [{ corpses: [{ ...corpse, effect: 'fear' }] }, 'shrine.corpses[0].effect'],
    [{ timers: [{ ...timer, fact: 'itch' }], corpses: [corpse] }, 'shrine.timers[0]'],
    [{ timers: 7 }, 'shrine.timers'],
  ])('by a rule too, with %j', (changes, path) => {
    const call = () => rules.roleOf(bad({ ...stored(), ...changes }), { creature: 'ada' });
    expect(problemsOf(call)).toMatchObject([{ path }]);
  });
});
