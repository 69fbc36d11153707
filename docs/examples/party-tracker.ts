// A party over three evenings, kept in a new file: `tsx party-tracker.ts FILE`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import * as rules from 'hallowed-rules';

// #region glue
const file = process.argv[2] ?? 'party.json';
const dice = rules.diceFromRandom(Math.random);

function load(): rules.Journal {
  if (!existsSync(file))
    return rules.openJournal(rules.createCampaign().campaign);
  const stored: unknown = JSON.parse(readFileSync(file, 'utf8'));
  return rules.unwrap(rules.loadJournal(stored)).journal;
}

/** Saves a call's journal, and prints what the players see of it. */
function save(
  result: rules.SubmitMoveResult | rules.ReviseJournalResult<'undone'>,
): void {
  const { journal } = rules.unwrap(result);
  const since = journal.revision - 1;
  writeFileSync(file, JSON.stringify(journal));
  const { entries, prompt } = rules.viewFor(journal, {
    creatures: party,
    since,
  });
  console.log(prompt ?? entries[0]?.sentences.join('\n'));
}

function play(
  move: rules.Move,
  how?: Omit<rules.MoveSubmission, 'move'>,
): void {
  save(rules.submitMove(load(), { move, ...how }, dice));
}

function type(text: string): void {
  const journal = load();
  save(
    rules.answerRoll(journal, { key: journal.pending?.key ?? '', text }, dice),
  );
}
// #endregion glue

const party = ['Ada', 'Bo', 'Cy', 'Di'];
const checks = [{ check: { roll: '1d20+2', dc: 12 } }];
const witch = { id: 'Sedge', training: 9 };

console.log('The first evening');
for (const creature of party)
  play({ kind: 'add-creature', creature, health: 20, checks });
play({
  kind: 'build-shrine',
  id: 'Idol',
  effects: ['mental-pain'],
  creator: witch,
});
play({
  kind: 'build-shrine',
  id: 'Pit',
  effects: ['feast-of-blood'],
  creator: witch,
  within: ['Idol'],
});
for (const shrine of ['Idol', 'Pit']) {
  play({ kind: 'activate-shrine', shrine });
  play({ kind: 'enter', creature: 'Cy', shrine });
}
const turn: rules.Move = { kind: 'take-turn', creature: 'Cy' };
const questions = [{ all: [{ creature: 'Cy', is: 'dead' }] }] as const;
const odds = rules.forecast(load().campaign, {
  round: [turn],
  rounds: 2,
  questions,
});
console.log(
  `Dead in two turns: ${rules.unwrap(odds).answers[0]?.[1]?.fraction ?? ''}`,
);
play(turn, { byHand: ['Cy'], secret: 'figures' });
type('total 9');
type('5');

console.log('The second evening');
play({ kind: 'harm', creature: 'Bo', damage: 6, type: 'lethal' });
save(rules.undoMove(load()));
play({ kind: 'harm', creature: 'Cy', damage: 6, type: 'lethal' });
play(
  { kind: 'resurrect', creature: 'Cy', performer: { id: 'Ada', bonus: 2 } },
  { byHand: ['Ada'] },
);
type('14');
play({ kind: 'pass-time', span: { days: 3 } });

console.log('The third evening');
const curse = {
  id: 'rot',
  name: 'Rot',
  compulsion: 'Decay',
  grants: { kind: 'bond' },
} as const;
play({
  kind: 'make-adventurer',
  creature: 'Di',
  guides: [
    { kind: 'bond', name: 'Oath' },
    { kind: 'curse', curse },
  ],
});
play(
  { kind: 'stir-curse', creature: 'Di', curse: 'rot', source: 'land' },
  { byHand: ['Di'] },
);
type('4');
