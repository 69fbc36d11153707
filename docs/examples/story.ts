// A scene is set once, and then plays itself. `npm start -- SEED` tells another story.
import * as rules from 'hallowed-rules';

const seed = process.argv[2] ?? 'hallowed';
const dice = rules.seededDice(seed);
let { campaign } = rules.createCampaign();

function play(move: rules.Move): void {
  const played = rules.unwrap(rules.playMove(campaign, move, dice));
  campaign = played.campaign;
  const names = rules.namesOf(campaign);
  for (const event of played.events)
    console.log(`  ${rules.describeEvent(event, { names })}`);
}

const sheet = (creature: string) => rules.sheetOf(campaign, { creature });
const percent = (chance = 0): string => `${(chance * 100).toFixed(1)}%`;
const melee = (name: string, toHit: string, damage: string): rules.Attack => ({
  name,
  kind: 'melee',
  toHit,
  damage,
  type: 'lethal',
});

console.log(`A story from the seed "${seed}"\n\nThe scene`);
const curse: rules.Curse = {
  id: 'wolf',
  name: 'Wolf blood',
  compulsion: 'Smell fresh blood',
  grants: { kind: 'boon', gift: 'Fangs' },
};
const checks = [{ check: { roll: '1d20+1' } }];
const hero = {
  kind: 'add-creature',
  side: 'party',
  initiative: '1d20',
  checks,
} as const;
play({
  ...hero,
  creature: 'ada',
  name: 'Ada',
  health: 40,
  hitDC: 14,
  attacks: [melee('a maul', '1d20+7', '3d8+6')],
});
play({
  ...hero,
  creature: 'cy',
  name: 'Cy',
  health: 6,
  hitDC: 10,
  attacks: [melee('a knife', '1d20+3', '1d4+1')],
});
play({
  kind: 'make-adventurer',
  creature: 'ada',
  burden: 4,
  guides: [{ kind: 'bond', name: 'Glory' }],
});
play({
  kind: 'add-creature',
  creature: 'wolf',
  name: 'Greyback',
  side: 'foes',
  health: 45,
  initiative: '1d20+2',
  hitDC: 12,
  attacks: [{ ...melee('his fangs', '1d20+7', '1d6'), curse }],
  tactics: [
    { if: [{ healthAtMost: 8 }], kind: 'flee' },
    { kind: 'attack', target: 'strongest' },
  ],
});
play({
  kind: 'build-shrine',
  id: 'idol',
  name: 'the Bog Idol',
  side: 'foes',
  effects: ['mental-pain'],
  creator: { id: 'Mother Sedge', training: 3 },
  dc: 14,
});
play({ kind: 'activate-shrine', shrine: 'idol' });
play({ kind: 'enter', creature: 'cy', shrine: 'idol' });

const questions = [{ all: [{ creature: 'cy', is: 'dead' }] }] as const;
const { answers } = rules.unwrap(
  rules.forecast(campaign, { rounds: 10, questions }, { method: 'sampled' }),
);
console.log(
  `  The chance that Cy dies here is ${percent(answers[0]?.at(-1)?.probability)}.`,
);

function hasTargets(side: string): boolean {
  const { creatures, shrines } = rules.targetsOf(campaign, { side });
  return creatures.length + shrines.length > 0;
}
console.log('\nInitiative');
play({ kind: 'begin-fight' });
while (hasTargets('party') && hasTargets('foes')) {
  console.log(`\nRound ${campaign.round}`);
  play({ kind: 'play-round' });
}

console.log('\nAfterwards');
play({ kind: 'end-fight', clear: ['foes'] });
play({ kind: 'pass-time', span: { days: 1 } });
for (const creature of ['ada', 'cy']) {
  if (sheet(creature).status !== 'dead') continue;
  const song = { creature, by: 'Bo' };
  play({
    kind: 'offer-contribution',
    ...song,
    description: 'I sing them home',
  });
  play({
    kind: 'judge-contribution',
    ...song,
    check: { roll: '1d20+3', dc: 12 },
  });
  play({ kind: 'resurrect', creature, performer: { id: 'Bo', bonus: 4 } });
}

console.log('\nOne rule alone, with no campaign');
const { soul } = rules.createSoul({ id: 'Di', previousResurrections: 2 });
const ritual = { performer: { id: 'Ada', bonus: 4 } };
const { probability } = rules.resurrectionOdds(soul, ritual);
console.log(`  The chance of Di's third return is ${percent(probability)}.`);
const { events } = rules.unwrap(rules.attemptResurrection(soul, ritual, dice));
for (const event of events) console.log(`  ${rules.describeEvent(event)}`);
