// Preparing a fight: how deadly it is, and what the party should do.
// #region scene
import * as rules from 'hallowed-rules';

function blade(bonus: number, damage: string): rules.Attack[] {
  const toHit = `1d20+${bonus}`;
  return [{ name: 'Blade', kind: 'melee', toHit, damage, type: 'lethal' }];
}

const heroes = [
  { creature: 'Ada', health: 55, hitDC: 17, attacks: blade(5, '2d8+4') },
  { creature: 'Bo', health: 38, hitDC: 15, attacks: blade(5, '1d10+4') },
  { creature: 'Cy', health: 30, hitDC: 14, attacks: blade(5, '2d6+3') },
  { creature: 'Di', health: 24, hitDC: 12, attacks: blade(5, '1d8+3') },
];
const guard = { health: 25, hitDC: 13, attacks: blade(4, '1d8+2') };
const vermin = { health: 5, hitDC: 11, attacks: blade(3, '1d4+1') };

// prettier-ignore
const scene: rules.Move[] = [
  ...heroes.map((hero) => ({ kind: 'add-creature', side: 'party', ...hero }) as const),
  { kind: 'add-creature', creature: 'Grub', side: 'foes', ...guard },
  { kind: 'add-creature', creature: 'Snag', side: 'foes', ...guard },
  { kind: 'build-shrine', id: 'Nest', side: 'foes', effects: ['vermin-spawn'],
    creator: { id: 'Sedge', training: 3 }, brings: vermin },
  { kind: 'activate-shrine', shrine: 'Nest' },
];

const dice = rules.seededDice('crypt');
let { campaign } = rules.createCampaign();
for (const move of scene)
  ({ campaign } = rules.unwrap(rules.playMove(campaign, move, dice)));
// #endregion scene

// #region forecast
const cleared: rules.ForecastQuestion = {
  all: [
    { side: 'foes', aliveAtMost: 0 },
    { shrine: 'Nest', is: 'inactive' },
  ],
};
const aDeath: rules.ForecastQuestion = {
  any: heroes.map(({ creature }) => ({ creature, is: 'dead' })),
};
const { answers } = rules.unwrap(
  rules.forecast(campaign, { rounds: 15, questions: [cleared, aDeath] }),
);
const [win, death] = answers.map((rounds) => rounds.at(-1)?.probability);
console.log(`Cleared: ${win}. A hero is dead: ${death}.`);
// #endregion forecast

// #region advice
const advice = rules.unwrap(
  rules.advise(campaign, { goal: cleared, rounds: 15, side: 'party' }),
);
for (const option of advice.options)
  console.log(option.probability, rules.describeOption(option));
// #endregion advice

// #region options
const options: Record<string, rules.Move[]> = {
  'As it is': [],
  'One guard fewer': [{ kind: 'remove-creature', creature: 'Snag' }],
};
const [best] = rules.unwrap(
  rules.advise(campaign, { goal: cleared, rounds: 15, options }),
).options;
console.log(`Best: ${best?.name}.`);
// #endregion options
