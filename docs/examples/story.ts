// One campaign through all three rule sets, and then one rule alone. `npm start -- SEED` tells another.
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

console.log(`A story from the seed "${seed}"\n\nThe shrine`);
const checks = [{ check: { roll: '1d20+1', dc: 12 } }];
play({ kind: 'add-creature', creature: 'ada', name: 'Ada', health: 30 });
play({ kind: 'add-creature', creature: 'cy', name: 'Cy', health: 8, checks });
play({
  kind: 'build-shrine',
  id: 'the Bog Idol',
  effects: ['mental-pain', 'unlife'],
  creator: { id: 'Mother Sedge', training: 6 },
});
const shrine = 'the Bog Idol';
play({ kind: 'activate-shrine', shrine });
play({ kind: 'enter', creature: 'cy', shrine });

const turn: rules.Move = { kind: 'take-turn', creature: 'cy' };
const { answers } = rules.unwrap(
  rules.forecast(campaign, {
    round: [turn],
    rounds: 5,
    questions: [{ all: [{ creature: 'cy', is: 'dead' }] }],
  }),
);
console.log(
  `  The chance that five turns here kill Cy is ${percent(answers[0]?.[4]?.probability)}.`,
);
while (sheet('cy').status === 'alive') play(turn);

console.log('\nThe resurrection');
const performer = { id: 'ada', bonus: 4 };
const song = { by: 'Bo', skill: 'Song', check: { roll: '1d20+3', dc: 12 } };
for (let tries = 0; tries < 5 && sheet('cy').status === 'dead'; tries++)
  play({ kind: 'resurrect', creature: 'cy', performer, contributions: [song] });
play({ kind: 'leave', creature: 'cy', shrine });
play({ kind: 'pass-time', span: { days: 1 } });

console.log('\nThe curse');
const curse: rules.Curse = {
  id: 'wolf',
  name: 'Wolf blood',
  compulsion: 'Smell fresh blood',
  grants: { kind: 'boon', gift: 'Fangs' },
};
const guides = [{ kind: 'bond', name: 'Glory' }] as const;
play({ kind: 'make-adventurer', creature: 'ada', burden: 4, guides });
while (sheet('ada').adventurer?.curses.length === 0)
  play({ kind: 'stir-curse', creature: 'ada', curse, source: 'being' });

console.log('\nOne rule alone, with no campaign');
const { soul } = rules.createSoul({ id: 'Di', previousResurrections: 2 });
const ritual = { performer: { id: 'Ada', bonus: 4 } };
const { probability } = rules.resurrectionOdds(soul, ritual);
console.log(`  The chance of Di's third return is ${percent(probability)}.`);
const { events } = rules.unwrap(rules.attemptResurrection(soul, ritual, dice));
for (const event of events) console.log(`  ${rules.describeEvent(event)}`);
