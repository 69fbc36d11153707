import { expect, it } from 'vitest';
import * as rules from '../../src';
import { bad, expectError } from '../support/expect';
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
