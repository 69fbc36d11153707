/** What all four tools share: tables that are kept, linked, filed and never lost. */
import { gunzipSync } from 'node:zlib';
import { createCampaign, openJournal, submitMove, unwrap } from 'hallowed-rules';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import screens from '../fixtures/site-screens-format-1.json';
import tables from '../fixtures/site-tables-format-1.json';
import {
  act,
  button,
  confirm,
  copied,
  dialog,
  eventually,
  field,
  fill,
  isInReach,
  logOf,
  openFile,
  otherTables,
  press,
  reload,
  runCopiedScript,
  saved,
  savedFile,
  stepsOn,
  textOf,
  urlOf,
  visit,
} from './site';
import { GM_SCREEN, RITUAL, TOOLS, WORKSHOP, type Tool } from './tools';

const MARKUP = `<img src=x onerror="alert(1)">'\`\${1}</script>{{ 1 }}$&`;

async function played(tool: Tool, name: string) {
  const page = await visit(tool.path);
  await tool.play(page, name);
  await page.getByRole('img', { name: /^Rolled \d/ }).waitFor();
  return { page, log: await logOf(page) };
}

const titlesOn = async (page: Page) =>
  (await otherTables(page)).locator('strong').allTextContents();

describe.each(TOOLS)('the $id', (tool) => {
  it('keeps a name as text, survives a reload, and undoes and redoes every step', async () => {
    const { page, log } = await played(tool, MARKUP);
    expect(log[0]).toContain(MARKUP);
    await reload(page);
    const steps = await stepsOn(page);
    expect(steps.flat()).toEqual(log);
    for (let left = steps.length; left > 0; left--) await press(page, 'Undo');
    expect([await logOf(page), await button(page, 'Undo').isDisabled()]).toEqual([[], true]);
    for (let left = steps.length; left > 0; left--) await press(page, 'Redo');
    expect(await stepsOn(page)).toEqual(steps);

    const guest = await visit(await copied(page, 'Share a link'));
    await eventually(() => logOf(guest)).toEqual(log);
    expect(await guest.locator('main img').count()).toBe(0);
    if (tool !== GM_SCREEN) expect(await runCopiedScript(guest)).toContain(log.join('\n'));
  });

  it("opens a link or a new table beside the reader's own, and never over it", async () => {
    const theirs = await played(tool, 'Theirs');
    const link = await copied(theirs.page, 'Share a link');
    const { page, log } = await played(tool, 'Mine');

    await page.goto(link);
    await page
      .getByText('The link is open as a table of its own. “Mine” is kept as it was.')
      .waitFor();
    expect(await logOf(page)).toEqual(theirs.log);
    await press(page, 'Go back to it');
    await eventually(() => logOf(page)).toEqual(log);
    await page.goto(link);
    await page.getByText('which you have already').waitFor();

    await press(page, tool.fresh);
    await reload(page);
    expect(await logOf(page)).toEqual([]);
    expect((await titlesOn(page)).slice(0, 2)).toEqual(['Theirs', 'Mine']);
    await press(dialog(page).getByRole('listitem').filter({ hasText: 'Mine' }), 'Open');
    await eventually(() => logOf(page)).toEqual(log);
  });

  it('opens and makes links with storage blocked and no CompressionStream', async () => {
    const { page, log } = await played(tool, 'Zoë');
    const before = `delete window.CompressionStream; delete window.DecompressionStream;
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'BroadcastChannel'])
        Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });`;

    const guest = await visit(await copied(page, 'Share a link'), { before });
    await eventually(() => logOf(guest)).toEqual(log);
    await textOf(guest.getByRole('alert')).toContain('will not store the table');
    await guest.reload();
    await eventually(() => logOf(guest)).toEqual(log);

    await press(guest, tool.fresh);
    await press(guest, 'Go back to it');
    await eventually(() => logOf(guest)).toEqual(log);
    const third = await visit(await copied(guest, 'Share a link'));
    await eventually(() => logOf(third)).toEqual(log);
  });
});

it('changes nothing for a damaged link, or for one of another tool', async () => {
  const { page, log } = await played(RITUAL, 'Mine');
  const link = await copied(page, 'Share a link');
  const altered = link.slice(0, -40) + (link.at(-40) === 'A' ? 'B' : 'A') + link.slice(-39);
  for (const damaged of [
    link.slice(0, -12),
    link.slice(0, -3),
    altered,
    urlOf(`${RITUAL.path}#table=!`),
  ]) {
    await page.goto('about:blank');
    await page.goto(damaged);
    await textOf(page.getByRole('alert')).toContain('This link cannot be opened. It is damaged');
    expect(await logOf(page)).toEqual(log);
  }
  await page.goto(link.replace(RITUAL.id, WORKSHOP.id));
  await textOf(page.getByRole('alert')).toContain('meant for the resurrection ritual');
  await page.goto(link.replace(RITUAL.id, GM_SCREEN.id));
  await eventually(() => logOf(page)).toEqual(log);
});

it('names tables, keeps more than twenty, and deletes one only when asked twice', async () => {
  const page = await visit(RITUAL.path);
  await press(page, /^Table /);
  await fill(page, { "This table's name": 'The first of many' });
  await page.keyboard.press('Escape');
  for (let count = 0; count < 22; count++) await button(page, 'New table').press('Enter');
  await reload(page);

  const others = await otherTables(page);
  await eventually(() => others.count()).toBe(22);
  const first = others.filter({ hasText: 'The first of many' });
  await press(first, 'Delete…');
  await press(first, 'Keep it');
  await press(first, 'Delete…');
  expect(await others.count()).toBe(22);
  await press(first, 'Delete for good');
  await eventually(() => others.count()).toBe(21);
});

it('saves a table to a file and opens it, and says what is wrong with other files', async () => {
  const { page, log } = await played(GM_SCREEN, 'Zoë/../x');
  const { name, text, table } = await savedFile(page);
  expect(name).toBe('Zoë x.json');

  const guest = await visit(GM_SCREEN.path);
  await openFile(guest, text);
  expect(await logOf(guest)).toEqual(log);
  for (const [bad, words] of [
    ['not JSON', 'It is damaged, or is not a table'],
    [JSON.stringify({ ...table, journal: { ...table.journal, revision: 0 } }), 'It is damaged'],
    [JSON.stringify({ ...table, format: 99 }), 'a newer version of this site'],
    [JSON.stringify({ ...table, journal: { ...table.journal, format: 99 } }), 'a newer version'],
  ] as const) {
    await openFile(guest, bad);
    await textOf(guest.getByRole('alert')).toContain(words);
    expect(await logOf(guest)).toEqual(log);
  }

  const move = { kind: 'add-creature', creature: 'u17', name: 'A bot’s Ada' } as const;
  const { journal } = unwrap(submitMove(openJournal(createCampaign().campaign), { move }));
  await openFile(guest, JSON.stringify(journal));
  expect(await logOf(guest)).toEqual(['A bot’s Ada joins the game.']);
});

it.each(tables)('a link of format 1 still opens: $about', async ({ link, log, typed, prompt }) => {
  const page = await visit(link);
  if (prompt) {
    await textOf(dialog(page)).toContain(prompt);
    // The log then told the first moves of a step that waited, and now tells a step once it is whole.
    while (await dialog(page).count()) await press(page, 'Roll for me');
  }
  await eventually(async () =>
    (await logOf(page)).slice(0, prompt ? log.length : undefined),
  ).toEqual(log);
  const fields = page.locator('.moves :is(input[type=text], select)');
  const values = await fields.evaluateAll((all: HTMLInputElement[]) =>
    all.map(({ value }) => value),
  );
  // The forms have gained and lost fields since, so each typed value is looked for after the one before.
  let from = 0;
  for (const value of typed.filter(Boolean)) {
    from = values.indexOf(value, from) + 1;
    expect(from, `${value} among ${values.join()}`).toBeGreaterThan(0);
  }
});

it('opens a table that the second release stored, and its file', async () => {
  const text = gunzipSync(
    Buffer.from(screens.example.hash.replace('#table=', ''), 'base64url'),
  ).toString();
  const label = { id: 'old', version: 1, tool: 'gm-screen', title: 'Old', steps: 1, savedAt: 1 };
  const page = await visit('');
  await page.evaluate(`new Promise((stored) => {
    const opening = indexedDB.open('hallowed-rules', 1);
    opening.onupgradeneeded = ({ target: { result } }) => {
      result.createObjectStore('labels', { keyPath: 'id' }).put(${JSON.stringify(label)});
      result.createObjectStore('tables').put(${JSON.stringify(text)}, 'old');
      result.createObjectStore('brought-over');
    };
    opening.onsuccess = () => stored(opening.result.close());
  })`);
  await page.goto(urlOf(GM_SCREEN.path));
  const guest = await visit(GM_SCREEN.path);
  await openFile(guest, text);
  for (const tab of [page, guest]) {
    await textOf(field(tab, 'The party')).toMatch(/Ada.*31 of 40.*Bo.*24 of 28.*Cy/);
    expect(await stepsOn(tab)).toHaveLength(screens.example.faces.length);
    await textOf(tab.locator('.round')).toContain('Round 2');
    await press(tab, 'Play the round');
    expect(await stepsOn(tab)).toHaveLength(screens.example.faces.length + 1);
  }
});

describe('two tabs', () => {
  async function twoTabs(before = '') {
    const first = await visit(GM_SCREEN.path, { before });
    await saved(first);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await saved(second);
    return [first, second] as const;
  }

  it('follow each other on one table, and go their own ways on two', async () => {
    const [first, second] = await twoTabs();
    await press(first, 'Play the round');
    await textOf(second.locator('.round')).toContain('Round 3');
    await press(second, 'Play the round');
    await textOf(first.locator('.round')).toContain('Round 4');

    await press(second, 'Empty table');
    await press(second, 'Play the round');
    await saved(second);
    await reload(first);
    await textOf(first.locator('.round')).toContain('Round 4');
    await textOf(second.locator('.round')).toContain('Round 2');
  });

  it('do not type into each other’s open dialogs', async () => {
    const [first, second] = await twoTabs();
    for (const [tab, Damage] of [
      [first, '2'],
      [second, '5'],
    ] as const) {
      await press(field(tab, 'Barrow wolf'), 'Harm…');
      await fill(dialog(tab), { Damage });
      await saved(tab);
    }
    await confirm(second);
    await textOf(field(first, 'Barrow wolf')).toContain('25 of 30');
    await confirm(first);
    await textOf(field(second, 'Barrow wolf')).toContain('23 of 30');
  });

  it('keep both games when each has moved before it heard of the other', async () => {
    const [first, second] = await twoTabs('BroadcastChannel.prototype.postMessage = () => {};');
    await press(first, 'Play the round');
    await saved(first);
    await act(second, 'Cy', ['More…', 'Turn']);
    await textOf(second.getByRole('alert')).toContain(
      'Both are kept, and this one is now “The barrow (copy)”',
    );

    const logs = [await logOf(first), await logOf(second)];
    expect(logs[0]).not.toEqual(logs[1]);
    for (const tab of [first, second]) await reload(tab);
    expect([await logOf(first), await logOf(second)]).toEqual(logs);
    expect(await titlesOn(first)).toEqual(['The barrow (copy)']);
  });
});

it('lets a later release upgrade the database while a tab is open', async () => {
  const page = await visit(GM_SCREEN.path);
  await saved(page);
  const upgraded = page.evaluate(`new Promise((done) => {
    const opening = indexedDB.open('hallowed-rules', 2);
    opening.onsuccess = () => done(opening.result.version);
  })`);
  await eventually(() => upgraded).toBe(2);
});

it('says when storage is full, and stores the table once there is room', async () => {
  const before = `const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.full) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };`;
  const page = await visit(GM_SCREEN.path, { before });
  await saved(page);
  await page.evaluate('window.full = true');
  await press(page, 'Play the round');
  await textOf(page.getByRole('alert')).toContain('will not store the table');
  await page.locator('.log').scrollIntoViewIfNeeded();
  expect(await isInReach(button(page, 'Not saved'))).toBe(true);
  await page.evaluate('window.full = false');
  await press(page, 'Play the round');
  await reload(page);
  await textOf(page.locator('.round')).toContain('Round 4');
});
