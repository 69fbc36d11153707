import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { journalFile } from '../../journal-file/journal-file';
import { run } from '../../../tests/support/run';
import { scratchFolder } from '../../tests/scratch';

const BOT = ['--import', 'tsx', 'hosts/recipes/chat-bot.ts'];

function openChat() {
  const file = join(scratchFolder(), 'chat.json');
  return { file, say: (...message: string[]) => run(process.execPath, [...BOT, file, ...message]) };
}

const keyIn = (prompt: string) => /Reply: roll (\S+)/.exec(prompt)?.[1] ?? expect.unreachable();

it('a player types faces and picks a slot, with a new process for every message', () => {
  const { file, say } = openChat();
  const prompt = say('bite');
  expect(prompt).toContain(
    'Ada: roll 2d20 for the Burden Test against Wolf blood (the highest counts, target 12).',
  );
  const key = keyIn(prompt);
  expect(say(`roll ${key} 4, 21`)).toMatch(/A d20 shows 1 to 20[^]*Reply: roll/);
  expect(say(`Roll ${key} 4+11`)).toMatch(/rolls 11 .* fails[^]*slot 1 or slot 2 or slot 3/);
  expect(say('slot 0')).toMatch(/Say "bite"[^]*slot 1 or slot 2 or slot 3/);
  expect(say('slot 2')).toContain('second slot and locks the Bond Oath');
  expect(keyIn(say('bite'))).not.toBe(key);
  expect(say(`roll ${key} 20 20`)).toContain('not the roll that is due');
  expect(journalFile(file).read().campaign.creatures[0]?.adventurer?.marks).toEqual([
    { curse: 'wolf', slot: 1 },
  ]);
});

it('takes a total, and plays a message that arrives twice only once', () => {
  const { say } = openChat();
  expect(say(`roll ${keyIn(say('bite', 'm1'))} total 15`)).toContain('rolls 15');
  const again = say('bite', 'm1');
  expect(again).toContain('is not played again');
  expect(again).not.toContain('Reply: roll');
});

it('reports a damaged file and leaves it alone', () => {
  const { file, say } = openChat();
  writeFileSync(file, '{"type":"jour');
  expect(() => say('bite')).toThrow('cannot be opened');
  expect(readFileSync(file, 'utf8')).toBe('{"type":"jour');
});
