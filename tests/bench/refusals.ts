/** How long each kind of question that is too big takes to be refused. */
import * as rules from 'hallowed-rules';
import {
  badWeek,
  battle,
  campaignOf,
  crypt,
  duel,
  gauntlet,
  graveyard,
  hauntedSkirmish,
  raid,
  skirmish,
  swarm,
  type Fight,
} from '../support/fights';
import { formatTime } from './measure';
import { heading, row } from './tables';

const { odds, oddsAfter, roll, unwrap } = rules;
const creator = { id: 'ada', training: 6 };
const built = unwrap(rules.createShrine({ id: 's', effects: ['fear', 'mental-pain'], creator }));
const { shrine } = unwrap(rules.activateShrine(built.shrine, {}, rules.seededDice(1)));
const { soul } = rules.createSoul({ id: 'cy' }, { maxContributors: 4 });
const contributions = ['a', 'b', 'c', 'd'].map((by) => ({ by, check: { roll: 'd20', dc: 12 } }));
const ritual = (dice: rules.Dice) =>
  rules.attemptResurrection(soul, { performer: { id: 'ada' }, contributions }, dice);

function untilSix(dice: rules.Dice): number {
  let rolls = 1;
  while (roll('d6', dice).total < 6) rolls++;
  return rolls;
}

const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));
const dice = rules.seededDice(1);

function homebrew(
  effects: number,
  mechanic: (index: number) => rules.ShrineMechanic,
  each = 20,
): rules.Shrine {
  const rows = times(effects, (id) => ({
    id: `e${id}`,
    name: 'E',
    level: 1,
    mechanics: times(each, mechanic),
  }));
  return unwrap(
    rules.createShrine({ id: 'h', effects: rows, creator: { id: 'ada', training: 100 } }),
  ).shrine;
}
const lit = (built: rules.Shrine, present: string[] = []) =>
  unwrap(rules.activateShrine(built, { present }, dice)).shrine;
const timed = (days: string) => (index: number) =>
  ({
    kind: 'timed',
    when: 'entry',
    reach: 'everyone',
    fact: `f${index}`,
    days,
    exhaustion: 1,
  }) as const;
const crowd = times(2000, String);
const plague = lit(homebrew(1, timed('3650'), 1), crowd);
const torment = lit(
  homebrew(100, () => ({
    kind: 'test',
    reach: 'everyone',
    test: 't',
    onFailure: { kind: 'damage', type: 'lethal', roll: '1000d6' },
  })),
);
const hugeRitual = (helpers: number, roll: (index: number) => string) =>
  rules.resurrectionOdds(rules.createSoul({ id: 'cy' }, { maxContributors: 20 }).soul, {
    performer: { id: 'ada' },
    contributions: times(helpers, (index) => ({
      by: `${index}`,
      check: { roll: roll(index), dc: 50_000, advantage: 20 },
    })),
  });
const curse = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
const { adventurer } = rules.createAdventurer({ id: 'ada', guides: [] }, { slots: 20 });

function forecasting({ setUp, plan }: Fight, options: rules.ForecastOptions) {
  const campaign = campaignOf(rules, setUp);
  return () => unwrap(rules.forecast(campaign, plan, options));
}

const lasting = ({ setUp, plan }: Fight, rounds: number) => ({ setUp, plan: { ...plan, rounds } });

const QUESTIONS: Record<string, () => unknown> = {
  '`odds` of `100d6`': () => odds((dice) => roll('100d6', dice).total),
  '`odds` of rolling until a 6': () => odds(untilSix),
  '`odds` of a ritual with four rolled contributions': () => odds((dice) => ritual(dice).kind),
  'the same, returning whole results': () => odds(ritual),
  '`rollOdds` of `1000d1000000`': () => rules.rollOdds('1000d1000000'),
  '`oddsAfter` 1,000 steps of adding a d100': () =>
    oddsAfter(0, 1000, (sum, dice) => sum + roll('d100', dice).total),
  '`siegeOdds` of 1,000 hits of `20d20-205`': () =>
    rules.siegeOdds(shrine, { type: 'lethal', damage: '20d20-205' }, 1000),
  '`siegeOdds` of 1,000 hits of `1000d100-99990`': () =>
    rules.siegeOdds(shrine, { type: 'lethal', damage: '1000d100-99990' }, 1000),
  '`curseOdds` of 1,000 Stirs at advantage 20, on 20 slots': () =>
    rules.curseOdds(adventurer, { curse, source: 'land', advantage: 20 }, 1000),
  '`rollOdds` of `1000d100kh500`': () => rules.rollOdds('1000d100kh500'),
  '`rollOdds` of `100d100kh90`': () => rules.rollOdds('100d100kh90'),
  '`rollOdds` of `1000d1000kh20`': () => rules.rollOdds('1000d1000kh20'),
  '`rollOdds` of `100d20*2+100d20`': () => rules.rollOdds('100d20*2+100d20'),
  '`resurrectionOdds`, three contributions of `1000d100` at advantage 20': () =>
    hugeRitual(3, () => '1000d100'),
  'the same with twenty different formulas': () => hugeRitual(20, (index) => `${1000 - index}d100`),
  '30 years of a plague on 2,000 creatures': () => rules.advanceShrine(plague, { years: 30 }),
  '250 days of it': () => rules.advanceShrine(plague, { days: 250 }),
  'activating 2,000 timed mechanics on 2,000 creatures': () =>
    lit(homebrew(100, timed('1d6')), crowd),
  'a turn of 100,000 tests of `1000d6` each': () =>
    rules.takeTurn(
      times(50, (id) => ({ ...torment, id: `${id}` })),
      { creature: 'orc', checks: [{ check: { passed: false } }] },
      dice,
    ),
  'a turn among 1,000 such shrines': () =>
    rules.takeTurn(
      times(1000, (id) => ({ ...torment, id: `${id}` })),
      { creature: 'orc' },
      dice,
    ),
  'spawning 2,000 times 1,000 creatures': () =>
    lit(
      homebrew(100, () => ({
        kind: 'spawn',
        when: 'activation',
        options: [{ sort: 'rat', count: '1000' }],
      })),
    ),
  'an exact `forecast` of the raid': forecasting(raid(), { method: 'exact' }),
  'the same for 1,000 rounds': forecasting(raid(1000), { method: 'exact' }),
  'the same, sampled': forecasting(raid(1000), { method: 'sampled' }),
  'an exact `forecast` of the duel for 1,000 rounds': forecasting(duel(1000), { method: 'exact' }),
  'an exact `forecast` of 100 who run the gauntlet': forecasting(gauntlet(times(100, String)), {
    method: 'exact',
  }),
  'an exact `forecast` of the crypt': forecasting(crypt(), { method: 'exact' }),
  'an exact `forecast` of the skirmish with random targets, for 1,000 rounds': forecasting(
    lasting(skirmish([{ kind: 'attack', target: 'random' }]), 1000),
    { method: 'exact' },
  ),
  'the same beside a shrine of Mental pain, for 10 rounds': forecasting(hauntedSkirmish(), {
    method: 'exact',
  }),
  'a `forecast` of 15 who trade blows under Unlife, for 10 rounds': forecasting(graveyard(), {}),
  'the same, exact': forecasting(graveyard(), { method: 'exact' }),
  'a `forecast` of five who enter Nightmares and Bad luck daily, for 7 days': forecasting(
    badWeek(),
    {},
  ),
  'the same for 1,000 days': forecasting(lasting(badWeek(), 1000), {}),
  'a `forecast` of a swarm under Unlife, for 20 rounds': forecasting(swarm(), {}),
  'the same swarm for 1,000 rounds': forecasting(lasting(swarm(), 1000), {}),
  'a `forecast` of six who cannot fall against twenty, for 1,000 rounds': forecasting(
    lasting(battle(1e6), 1000),
    {},
  ),
  'a `forecast` of harm by `1000d1000`': forecasting(
    {
      setUp: [{ kind: 'add-creature', creature: 'ada', health: 1e6 }],
      plan: {
        ...gauntlet().plan,
        round: [{ kind: 'harm', creature: 'ada', damage: '1000d1000', type: 'lethal' }],
      },
    },
    {},
  ),
  'a `forecast` of 1,000 rounds of vermin': forecasting(
    {
      setUp: [
        { kind: 'build-shrine', id: 'idol', effects: ['vermin-spawn'], durationBoost: 3, creator },
        { kind: 'activate-shrine', shrine: 'idol' },
      ],
      plan: {
        round: [{ kind: 'end-round' }],
        rounds: 1000,
        questions: [{ all: [{ shrine: 'idol', is: 'active' }] }],
      },
    },
    {},
  ),
};

heading('Refusals', 'Question', 'Limit met', 'Took');
for (const [question, ask] of Object.entries(QUESTIONS)) {
  const start = performance.now();
  let limit = 'none: it was answered';
  try {
    ask();
  } catch (error) {
    if (!(error instanceof rules.RulesError)) throw error;
    limit = `\`${error.refusal?.code ?? error.path.replace('limits.', '')}\``;
  }
  row(question, limit, formatTime(performance.now() - start));
}
