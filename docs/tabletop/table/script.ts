/** A table's moves as a TypeScript program that prints its log. */
import { standingEntries } from './history';
import type { Table } from './table';

/** Writes a value as source. Text goes through JSON, so a name cannot become code. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${/^[a-z]+$/i.test(key) ? key : literal(key)}: ${literal(field)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

const PLAY = `let journal = rules.openJournal(rules.createCampaign().campaign);

// Plays a move with the rolls that were made for it. For new rolls, give submitMove some dice.
function play(move: rules.Move, ...rolls: Omit<rules.JournalAnswer, 'key'>[]): void {
  let step = rules.unwrap(rules.submitMove(journal, { move }));
  for (const roll of rolls)
    if (step.kind === 'needs-roll')
      step = rules.unwrap(rules.answerRoll(step.journal, { key: step.key, ...roll }));
  journal = step.journal;
}`;

const TELL = `for (const { sentences } of rules.viewFor(journal, { gm: true }).entries)
  for (const sentence of sentences) console.log(sentence);`;

/** `question` is the source of what the page now shows, such as its odds. */
export function scriptOf({ journal, rolls }: Table, question: string): string {
  const played = standingEntries(journal)
    .map(
      ({ move, revision }) =>
        `play(${[move, ...(rolls[revision] ?? [])].map(literal).join(', ')});`,
    )
    .join('\n');
  const parts = [
    "import * as rules from 'hallowed-rules';",
    ...(played ? [PLAY, played, TELL] : []),
    ...(question ? [`console.log(${question});`] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}
