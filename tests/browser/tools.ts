/** The four tools, each with a short game that rolls dice. */
import type { Page } from 'playwright-core';
import { confirm, field, fill, press } from './site';

export interface Tool {
  readonly id: string;
  readonly path: string;
  /** Plays a few steps about something with this name. */
  play(page: Page, name: string): Promise<void>;
  /** The button that opens another table. */
  readonly fresh: string;
}

const tool = (id: string, play: Tool['play'], fresh = 'New table'): Tool => ({
  id,
  path: `tools/${id}.html`,
  play,
  fresh,
});

export const GM_SCREEN = tool(
  'gm-screen',
  async (page, name) => {
    await press(page, 'Empty table');
    await press(page, 'Add a character…');
    await confirm(page, { Name: name });
    await press(field(page, 'The party'), 'Harm…');
    await confirm(page);
  },
  'Empty table',
);

export const WORKSHOP = tool('workshop', async (page, name) => {
  await fill(page, { "Shrine's name": name });
  for (const label of ['Build the shrine', 'Activate', 'They come in']) await press(page, label);
});

export const TRACKER = tool('curse-tracker', async (page, name) => {
  await fill(page, { "Adventurer's name": name });
  for (const label of ['Start tracking', 'Stir']) await press(page, label);
});

export const RITUAL = tool('ritual', async (page, name) => {
  await fill(page, { 'Who has died': name });
  await press(page, 'Perform the ritual');
});

export const TOOLS = [GM_SCREEN, WORKSHOP, TRACKER, RITUAL];
