/** A table's moves as a TypeScript program that prints its log. */
import { stepsOf } from 'hallowed-rules';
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

function send(command: rules.Command): void {
  journal = rules.unwrap(rules.sendCommand(journal, { gm: true }, command)).journal;
}

// Plays a step with the faces or totals that were rolled. For new rolls, give sendCommand some dice.
function play(moves: rules.Move[], ...rolls: (number[] | number)[]): void {
  send({ kind: 'play', moves });
  for (const roll of rolls) {
    const key = journal.pending?.key;
    if (key) send({ kind: 'answer', key, ...(Array.isArray(roll) ? { faces: roll } : { total: roll }) });
  }
}`;

const TELL = `for (const { sentences } of rules.viewFor(journal, { gm: true }).entries)
  for (const sentence of sentences) console.log(sentence);`;

/** `question` is the source of what the page now shows, such as its odds. */
export function scriptOf({ journal }: Table, question: string): string {
  const played = stepsOf(journal)
    .standing.map(({ entries }) => {
      const given = [entries.map(({ move }) => move), ...entries.flatMap(({ rolled }) => rolled)];
      return `play(${given.map(literal).join(', ')});`;
    })
    .join('\n');
  const parts = [
    "import * as rules from 'hallowed-rules';",
    ...(played ? [PLAY, played, TELL] : []),
    ...(question ? [`console.log(${question});`] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}
