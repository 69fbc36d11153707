/** Adds a page for each move and each event to what TypeDoc has written in `docs/reference`. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { format } from 'prettier';
import { MOVE_RULES } from '../../src/campaign/moves/read-move';
import type { PlayerRights } from '../../src/campaign/moves/rule';
import { readShapes, type Field, type Shape } from './shapes';
import { shownExamples, type ShownExample } from './shown-examples';

const FOLDER = 'docs/reference';
const shapes = readShapes('src/index.ts');
const examples = shownExamples();
const rights = new Map(Object.entries(MOVE_RULES).map(([kind, { players }]) => [kind, players]));

const code = (text: string): string => `\`${text}\``;
const listed = (words: readonly string[]): string => new Intl.ListFormat('en-GB').format(words);
const byKind = (list: readonly Shape[]): Shape[] =>
  [...list].sort((one, other) => (one.kind < other.kind ? -1 : 1));

function write(path: string, parts: readonly string[]): void {
  mkdirSync(dirname(`${FOLDER}/${path}`), { recursive: true });
  writeFileSync(`${FOLDER}/${path}`, `${parts.filter(Boolean).join('\n\n')}\n`);
}

/** Each name of a type is code of its own, which the site links to that type's page. */
const typeText = (type: string): string =>
  type
    .split(/(?<!')\b([A-Z]\w+)/)
    .map((part) => (part.trim() ? `<code>${part.replaceAll('<', '&lt;')}</code>` : part))
    .join('')
    .replace(/<code>([A-Z]\w+)<\/code>/g, '`$1`');

function fieldList(fields: readonly Field[]): string[] {
  const items = fields.map(
    ({ name, type, optional, description }) =>
      `- **${name}**${optional ? ' (optional)' : ''}: <span class="type">${typeText(type)}</span>` +
      (description && `<br>${description}`),
  );
  return ['## Fields', items.join('\n') || 'It has none but `kind`.'];
}

function senders(players: PlayerRights | null | undefined): string {
  if (!players) return 'Only the GM.';
  const { actor, mayGive, uses = [], beginsTurn } = players;
  return [
    `The GM, or through a [journal](../../guide/journal.md) the player whose creature is in ${code(actor)}.`,
    `A player gives only ${listed([actor, ...mayGive].map(code))}.`,
    uses.length > 0 && `It takes their ${listed(uses)} for the round.`,
    beginsTurn && 'Their turn begins first, if it has not yet.',
  ]
    .filter(Boolean)
    .join(' ');
}

async function programBlock({ program }: ShownExample): Promise<string> {
  return `\`\`\`ts\n${await format(program, { parser: 'typescript', singleQuote: true })}\`\`\``;
}

const quoted = ({ sentences }: ShownExample): string => `> ${sentences.join('<br>')}`;

for (const { kind, description, fields } of shapes.moves) {
  const example = examples.moves.get(kind);
  write(`moves/${kind}.md`, [
    `# ${kind}`,
    `A [move](./index.md). ${description}`,
    '## Who may send it',
    senders(rights.get(kind)),
    ...fieldList(fields),
    ...(example ? ['## Example', await programBlock(example), 'It prints:', quoted(example)] : []),
  ]);
}

for (const [union, events] of shapes.events)
  for (const { kind, description, fields } of events) {
    const example = examples.events.get(kind);
    write(`events/${kind}.md`, [
      `# ${kind}`,
      `An [event](./index.md) of the type ${code(union)}. ${description}`,
      ...(example ? ['`describeEvent` tells it like this:', quoted(example)] : []),
      ...fieldList(fields),
      ...(example ? ['## Example', await programBlock(example)] : []),
    ]);
  }

const UNSEARCHED = '---\nsearch: false\n---';
const line = (kind: string, text = ''): string => `- [${code(kind)}](./${kind}.md): ${text}`;
const moveGroups = new Map([
  ['Players may send', shapes.moves.filter(({ kind }) => rights.get(kind))],
  ['Only the GM sends', shapes.moves.filter(({ kind }) => !rights.get(kind))],
]);

function writeIndex(
  folder: string,
  opening: readonly string[],
  groups: ReadonlyMap<string, readonly Shape[]>,
  summary: (shape: Shape) => string | undefined,
): void {
  const sorted = [...groups].map(([title, list]) => ({ title, list: byKind(list) }));
  write(`${folder}/index.md`, [
    UNSEARCHED,
    ...opening,
    ...sorted.flatMap(({ title, list }) => [
      `## ${title}`,
      list.map((shape) => line(shape.kind, summary(shape))).join('\n'),
    ]),
  ]);
  const sidebar = sorted.map(({ title, list }) => ({
    text: title,
    items: list.map(({ kind }) => ({ text: kind, link: `/reference/${folder}/${kind}.md` })),
  }));
  write(`${folder}/sidebar.json`, [JSON.stringify(sidebar)]);
}

writeIndex(
  'moves',
  [
    '# Moves',
    'A `Move` is JSON with one of these as its `kind`. Play it with `playMove`, or send it with `sendCommand`.',
  ],
  moveGroups,
  ({ description }) => description,
);
writeIndex(
  'events',
  [
    '# Events',
    'Each call lists what happened as `events`. Here is every `kind`, with an example of its sentence.',
  ],
  shapes.events,
  ({ kind }) => examples.events.get(kind)?.sentences[0],
);

// The entries replace TypeDoc's one table of all the moves' fields.
const [opening = ''] = readFileSync(`${FOLDER}/interfaces/MoveFields.md`, 'utf8').split(/^## /m);
write('interfaces/MoveFields.md', [opening, 'Each kind has [an entry](../moves/index.md).']);
