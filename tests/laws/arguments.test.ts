import { expect, it } from 'vitest';
import * as rules from '../../src';
import { bad, expectError } from '../support/expect';
import { fighter, setUp } from '../support/scenes';
import { argsOf, invoke, newWorld } from '../support/world';
import { chooser, makers } from './calls';

const world = newWorld(rules);
const activated = rules.unwrap(
  rules.activateShrine(bad(world.shrines[0]), {}, rules.seededDice(1)),
).shrine;
const lively = { ...world, shrines: [activated, ...world.shrines.slice(1)] };
const { rules: ruleMakers, lookUps } = makers(lively, chooser(1));
const ALL = Object.entries<() => unknown[] | null>({ ...ruleMakers, ...lookUps });

it('covers every function that is not plumbing with tests of its own', () => {
  const plumbing =
    /^(RulesError|unwrap|load|with|parse|format[DS]|spanOf|describe|findShrineEffect|effectiveRange|odds|simulate|rollOdds|chanceOf|(seeded|scripted|restore)Dice|diceFromRandom)/;
  // Their arguments are damaged by the fuzzers of fuzz-campaign.ts.
  const ofCampaigns =
    /Campaign|Move|Journal|^(isPlayable|answerRoll|sendCommand|stepsOf|viewFor|sheetOf|shrineSheetOf|targetsOf|outcomeOf|fightOf|ritualOf|namesOf|forecast|advise|fightOdds|balanceFight|designShrine)$/;
  const functions = Object.entries(rules).flatMap(([name, value]) =>
    typeof value === 'function' && !plumbing.test(name) && !ofCampaigns.test(name) ? name : [],
  );
  expect(ALL.map(([name]) => name).sort()).toEqual(functions.sort());
});

/** The name that errors give each argument that is no state. */
const NAMES: Record<string, string[]> = {
  applyDamage: ['hit'],
  advanceShrine: ['span'],
  formatTimeSpan: ['span'],
  roll: ['formula'],
  buildCapacity: ['crew'],
  shrineDuration: ['durationBoost'],
  siegeOdds: ['siege', 'hits'],
  curseOdds: ['input', 'stirs'],
  castSpell: ['caster', 'input', 'houseRules'],
  resurrectionDC: ['factors', 'houseRules'],
  attemptResurrection: ['ritual'],
  resurrectionOdds: ['ritual'],
  bestContributions: ['ritual'],
  contributionOdds: ['ritual', 'contribution'],
};

it.each(ALL)('%s names each argument that is of the wrong type', (call, make) => {
  const move = { call, args: make() ?? expect.unreachable() };
  const usual = /^(create|plan)/.test(call)
    ? ['draft', 'houseRules']
    : typeof move.args[0] === 'number'
      ? ['level']
      : ['input'];
  const names = [...(NAMES[call] ?? usual)];
  move.args.forEach((arg, at) => {
    const name =
      typeof arg === 'string' && arg.startsWith('@')
        ? arg.slice(1).replace(/\d/, 'shrine')
        : (names.shift() ?? '');
    const args = argsOf(move, lively, rules.seededDice(1));
    args[at] = true;
    expectError(() => invoke(rules, call, args), 'invalid', name);
  });
});

const duel = setUp(fighter('ada', 'party'), fighter('orc', 'foes')).campaign;
const shrine = { id: 'cairn', creator: { id: 'ada', training: 1 } };

it.each([
  ['fightOdds', { side: 'party' }],
  ['balanceFight', { side: 'party', win: 0.5 }],
  ['designShrine', { side: 'party', shrine }],
  ['advise', { side: 'party' }],
  ['forecast', { rounds: 1, healthOf: ['ada'] }],
])('%s names each argument that is of the wrong type', (call, plan) => {
  const refusing = (path: string) => ({ code: 'invalid-input', problems: [{ path }] });
  expect(invoke(rules, call, [true, plan])).toMatchObject(refusing('campaign'));
  expect(invoke(rules, call, [duel, true])).toMatchObject(refusing('plan'));
  expect(invoke(rules, call, [duel, plan, true])).toMatchObject(refusing('options'));
});

it('playMoves names each argument that is of the wrong type', () => {
  const dice = rules.seededDice(1);
  expectError(() => rules.playMoves(bad(true), [], dice), 'invalid', 'campaign');
  expectError(() => rules.playMoves(duel, [], bad(true)), 'invalid', 'dice');
  expect(rules.playMoves(duel, bad(true), dice)).toMatchObject({ problems: [{ path: 'moves' }] });
});

it('describeAssumption names each argument that is of the wrong type', () => {
  const away = { kind: 'away', ids: ['orc'], message: 'It is away.' } as const;
  expectError(() => rules.describeAssumption(bad(true)), 'invalid', 'assumption');
  expectError(() => rules.describeAssumption(away, bad(true)), 'invalid', 'options');
});
