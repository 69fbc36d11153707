/** Sentences as Discord messages. They hold names as players typed them. */
import type { BaseMessageOptions } from 'discord.js';
import type { CreatureSheet, JournalView } from 'hallowed-rules';

const LONGEST_MESSAGE = 2000;

/** discord.js's `escapeMarkdown` leaves mentions, quotes and links as they are. */
const MARKUP = /[\\*_~`|<>[\]#@:-]|(?<=^\s*\d+)\./gm;

export function messageOf(lines: readonly string[]): BaseMessageOptions {
  const text = lines.join('\n') || 'Done.';
  const content = text.replace(MARKUP, '\\$&');
  const allowedMentions = { parse: [] };
  if (content.length <= LONGEST_MESSAGE) return { content, allowedMentions };
  return {
    content: 'That is too long for a message, so here it is as a file.',
    files: [{ name: 'table.txt', attachment: Buffer.from(text) }],
    allowedMentions,
  };
}

/** The sentences from one entry on, and the roll that is due. */
export function logLines({ entries, pending, prompt }: JournalView): string[] {
  const lines = entries.flatMap(({ sentences, undone }) =>
    sentences.map((line) => (undone ? `(Undone) ${line}` : line)),
  );
  return pending
    ? [...lines, `${prompt} Answer with /roll and the key ${pending.key}.`]
    : lines;
}

export function sheetLine(sheet: CreatureSheet): string {
  const { name, status, health, maxHealth, stun, maxStun, exhaustion } = sheet;
  const parts = [
    status,
    health !== null && `health ${health}/${maxHealth}`,
    stun !== null && `stun ${stun}/${maxStun}`,
    exhaustion > 0 && `exhaustion ${exhaustion}`,
    ...sheet.conditions,
    ...sheet.areas.map(({ shrine }) => `at ${shrine}`),
  ];
  return `${name}: ${parts.filter(Boolean).join(', ')}`;
}
