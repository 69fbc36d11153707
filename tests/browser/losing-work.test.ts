/** A table is stored, or its reader is told that it is not. */
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, eventually, field, fill, logOf, otherTables, press, reload } from './site';
import { saved, textOf, visit } from './site';
import { RITUAL } from './tools';

const asksBeforeClosing = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

const saveCopy = (page: Page) =>
  Promise.all([page.waitForEvent('download'), press(page, 'Save a copy')]);

it.each([true, false])('asks once for lasting storage, which is granted: %s', async (granted) => {
  const before = `window.asked = 0;
    Object.defineProperty(navigator, 'storage', {
      value: { persisted: async () => false, persist: async () => (asked++, ${granted}) },
    });`;
  const page = await visit(RITUAL.path, { before });
  await button(page, 'Save a copy').waitFor();
  expect(await page.evaluate('asked')).toBe(0);
  await RITUAL.play(page, 'Zoë');
  await saved(page);
  expect(await page.evaluate('asked')).toBe(1);
  if (granted) return button(page, 'Save a copy').waitFor({ state: 'detached' });
  const [download] = await saveCopy(page);
  expect(download.suggestedFilename()).toBe('Zoë.json');
});

it('opens the database again after a failure, and asks before an unsaved table closes', async () => {
  const before = `const open = indexedDB.open.bind(indexedDB);
    window.failures = Number(window.name || Infinity);
    indexedDB.open = (name, version) => open(name, failures-- > 0 ? 0 : version);`;
  const page = await visit(RITUAL.path, { before });
  await textOf(page.getByRole('alert')).toContain('will not store the table');
  expect(await asksBeforeClosing(page)).toBe(false);
  await fill(page, { 'Who has died': 'Zoë' });
  expect(await asksBeforeClosing(page)).toBe(true);
  await saveCopy(page);
  expect(await asksBeforeClosing(page)).toBe(false);

  await page.evaluate('failures = 0; window.name = 1');
  await press(page, 'Perform the ritual');
  await saved(page);
  expect(await asksBeforeClosing(page)).toBe(false);
  await reload(page);
  expect((await logOf(page))[0]).toContain('Zoë');
});

it('says when another tab has deleted the table, and keeps the language for a new one', async () => {
  const first = await visit(RITUAL.path);
  await fill(first, { 'Language of the log': 'German (unreviewed)' });
  await saved(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await press(second, 'New table');
  expect(await field(second, 'Language of the log').inputValue()).toBe('de');
  const others = await otherTables(second);
  await press(others, 'Delete…');
  await press(others, 'Delete for good');

  await textOf(first.getByRole('alert')).toContain('Another tab has deleted this table');
  await textOf(first.locator('.state')).toBe('Deleted');
  await press(first, 'Perform the ritual');
  await reload(first);
  await eventually(() => logOf(first)).not.toEqual([]);
});
