// Preparing a fight: how deadly it is, what to do, and what to change.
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

const { campaign } = rules.unwrap(
  rules.playMoves(rules.createCampaign().campaign, scene, rules.seededDice(1)),
);
const { win, death } = rules.unwrap(
  rules.fightOdds(campaign, { side: 'party' }),
);
console.log(`Won: ${win.probability}. A death: ${death.probability}.`);
// #endregion scene

// #region advice
const advice = rules.unwrap(rules.advise(campaign, { side: 'party' }));
for (const option of advice.options)
  console.log(option.probability, rules.describeOption(option));
// #endregion advice

// #region balance
const fair = rules.unwrap(
  rules.balanceFight(campaign, { side: 'party', win: 0.6 }),
);
for (const option of fair.options)
  console.log(option.probability, rules.describeOption(option));
// #endregion balance

// #region design
const harder = rules.unwrap(
  rules.playMoves(campaign, fair.options[0]?.moves ?? [], rules.seededDice(1)),
).campaign;
const shrine = { id: 'Cairn', creator: { id: 'Ada', training: 3 } };
const designs = rules.unwrap(
  rules.designShrine(harder, { side: 'party', shrine }),
);
for (const option of designs.options)
  console.log(option.probability, rules.describeOption(option));
// #endregion design
