/** Sentences as Discord messages. They hold names as players typed them. */
import type { BaseMessageOptions } from 'discord.js';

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
