import { produce } from 'immer';
import { expect, it } from 'vitest';
import * as rules from '../../src';
import { ada, afterFailing, wolf } from '../support/curses';
import { bad, expectError, thrownBy, viaJson } from '../support/expect';
import { active } from '../support/shrines';

const { soul } = rules.createSoul({ id: 'cy' });
const shrine = active(['fear']);
const USES: Record<string, [object, (state: never) => unknown]> = {
  soul: [soul, rules.explainResurrectionDC],
  adventurer: [ada(), rules.burdenDifficulty],
  shrine: [shrine, rules.deactivateShrine],
};

it.each([
  ['soul', 'previousResurrections', '1'],
  ['soul', 'failedAttempts', NaN],
  ['soul', 'failedContributions', -1],
  ['soul', 'houseRules', null],
  ['adventurer', 'burden', '2'],
  ['adventurer', 'mastery', 6],
  ['adventurer', 'houseRules', undefined],
  ['shrine', 'level', '3'],
  ['shrine', 'radius', 0],
  ['shrine', 'damage', '10'],
  ['shrine', 'secondsLeft', NaN],
  ['shrine', 'houseRules', 1],
  ['soul', 'status', 'Gone'],
  ['shrine', 'status', 'Destroyed'],
  ['shrine', 'building', 'false'],
  ['shrine', 'spawned', undefined],
  ['shrine', 'timers', undefined],
  ['shrine', 'roles', {}],
  ['shrine', 'secondsLeft', undefined],
  ['adventurer', 'status', 'Lost'],
  ['adventurer', 'marks', null],
])('a rule will not use a %s whose %s was set to %o', (type, key, value) => {
  const [state, use] = USES[type] ?? expect.unreachable();
  expectError(() => use(bad({ ...state, [key]: value })), 'invalid', `${type}.${key}`);
});

it('house rules set by hand must be whole and exact, each time they are used', () => {
  const partial = bad({ ...soul, houseRules: { failureIsFinal: true } });
  for (const use of [rules.explainResurrectionDC, rules.dieAgain])
    expectError(() => use(partial), 'invalid', 'soul.houseRules.baseDC');
  const shouted = bad({ ...shrine, houseRules: { ...shrine.houseRules, halfDamage: 'UP' } });
  expectError(
    () => rules.testsDue([shouted], { creature: 'orc' }),
    'invalid',
    'shrines[0].houseRules.halfDamage',
    '"up"',
  );
  expect(
    rules.explainResurrectionDC({ ...soul, houseRules: { ...soul.houseRules, baseDC: 15 } }).dc,
  ).toBe(15);
});

it('a loader given the wrong thing says just that', () => {
  const only = (path: string, words: string) => ({
    problems: [{ path, message: expect.stringContaining(words) }],
  });
  expect(rules.loadShrine(soul)).toMatchObject(
    only('shrine.type', 'expected a stored shrine, got "soul"'),
  );
  expect(rules.loadSoul(rules.createSoul({ id: 'cy' }))).toMatchObject(
    only('soul', 'pass its .soul'),
  );
  expect(rules.loadSoul({ ...soul, type: 'Soul' })).toEqual({ kind: 'loaded', soul });
  expectError(() => rules.restoreDice(bad('{}')), 'invalid', 'saved', 'JSON.parse');
  expect(
    thrownBy(() =>
      rules.roll(
        'd6',
        bad(() => 0.5),
      ),
    ).message,
  ).toContain('diceFromRandom');
});

it.each<[string, string, unknown]>([
  ['adventurer', 'slots[0].dots', '1'],
  ['adventurer', 'slots[0].guide.kind', 'Bond'],
  ['adventurer', 'marks[0].slot', 7],
  ['adventurer', 'marks[0].curse', 'ash'],
  ['adventurer', 'houseRules.baseDifficulty', '12'],
  ['adventurer', 'lostTo', 'wolf'],
  ['soul', 'houseRules.baseDC', '12'],
  ['shrine', 'houseRules.turnSeconds', '6'],
  ['shrine', 'roles[0].role', 'Creator'],
  ['shrine', 'effects[0].choice', undefined],
  ['shrine', 'effects[0].mechanics[0].reach', 'Opponents'],
  ['shrine', 'effects[0].mechanics[0].onFailure.condition', null],
  ['shrine', 'effects[0].mechanics[1]', 7],
  ['shrine', 'effects[1]', {}],
  ['shrine', 'damage', null],
])('a rule that has seen a %s notices when its %s is set in place to %o', (type, path, value) => {
  const [original, use] = USES[type] ?? expect.unreachable();
  const state = viaJson(original);
  use(bad(state));
  use(bad(state));
  const keys = path.split(/\W+/).filter(Boolean);
  const last = keys.pop() ?? '';
  Reflect.set(
    keys.reduce((part, key) => Reflect.get(part, key), state),
    last,
    value,
  );
  expect(thrownBy(() => use(bad(state))).path).toContain(`${type}.${path}`);
});

it('notices a change behind a getter', () => {
  let reach = 'opponents';
  class Mechanic {
    kind = 'gain';
    points = 'stun';
    roll = '1';
    get reach() {
      return reach;
    }
  }
  const live = bad({ ...shrine, effects: [{ ...shrine.effects[0], mechanics: [new Mechanic()] }] });
  rules.deactivateShrine(live);
  reach = 'Foes';
  expectError(
    () => rules.deactivateShrine(live),
    'invalid',
    'shrine.effects[0].mechanics[0].reach',
  );
});

it("passes a host's own keys through", () => {
  expect(rules.deactivateShrine(bad({ ...shrine, _id: 1, colour: 'red' }))).toMatchObject({
    shrine: { _id: 1, colour: 'red' },
  });
});

it('events outlive the Immer draft that a rule was given', () => {
  const marked = afterFailing(ada(), wolf);
  const calls = [
    (draft: rules.Adventurer) => rules.performRite(draft, { curse: 'wolf', succeeded: true }),
    (draft: rules.Adventurer) => rules.performDeed(draft, { curse: 'wolf' }),
    (draft: rules.Adventurer) =>
      rules.drawStrength(draft, { from: 0, dots: 1 }, rules.scriptedDice([1])),
  ];
  for (const call of calls) {
    let events: unknown;
    produce(marked, (draft) => void (events = rules.unwrap(call(draft)).events));
    expect(viaJson(events)).toEqual(rules.unwrap(call(marked)).events);
  }
});
