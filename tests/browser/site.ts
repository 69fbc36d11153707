/** Drives the built site in Chromium, as a reader would. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as pause } from 'node:timers/promises';
import type { AxeResults } from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { readTable } from '../../docs/tabletop/table/read-table';
import type { Table } from '../../docs/tabletop/table/table';
import { launchChromium } from '../support/chromium';
import { run, typeErrors } from '../support/run';
import { BASE, serveSite } from './built-site';
import { SAME_DICE } from './scenes';

let browser: Browser;
let server: Awaited<ReturnType<typeof serveSite>>;
const faults: string[] = [];

beforeAll(async () => {
  server = await serveSite();
  browser = await launchChromium();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser.close();
  server.close();
});

export const urlOf = (path: string) => new URL(path, server.origin + BASE).href;

export interface Visitor extends BrowserContextOptions {
  /** A script that runs in every page before the site's own. */
  before?: string;
  /** Errors that the visit is meant to cause. */
  causes?: RegExp;
}

/** Opens a page as a new visitor. A console error, or a request to elsewhere, fails the test. */
export async function visit(
  path: string,
  { before, causes, ...options }: Visitor = {},
): Promise<Page> {
  const context = await browser.newContext({
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  const note = (fault: string) => causes?.test(fault) || faults.push(fault);
  context.on('console', (message) => message.type() === 'error' && note(message.text()));
  context.on('weberror', (error) => note(error.error().message));
  await context.route(
    new RegExp(`^(?!${server.origin}/)`),
    (route) => (note(route.request().url()), route.abort()),
  );
  // VitePress would otherwise fetch every page that is linked to.
  await context.addInitScript(
    "Object.defineProperty(navigator, 'connection', { value: { saveData: true }, configurable: true })",
  );
  await context.addInitScript(SAME_DICE);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(urlOf(path));
  await hydrated(page);
  return page;
}

const PATIENCE = 30_000;

export const hydrated = (page: Page) =>
  page.waitForFunction(() => '__vue_app__' in (document.querySelector('#app') ?? {}));

type Within = Page | Locator;

export const button = (within: Within, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const field = (within: Within, label: string | RegExp) =>
  within.getByLabel(label, { exact: true });

export const dialog = (page: Page) => page.getByRole('dialog');

let lastSpot = { x: NaN, y: NaN };

/** Two presses on one spot are kept apart, since the tools take them for a double click otherwise. */
export async function press(within: Within, name: string | RegExp, how: 'click' | 'tap' = 'click') {
  const target = button(within, name);
  const spot = await target.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  if (Math.hypot(spot.x - lastSpot.x, spot.y - lastSpot.y) < (how === 'tap' ? 40 : 8))
    await pause(450);
  lastSpot = spot;
  await target[how]();
}

/** Fills in fields by their labels: text, the label of an option, or whether to tick. */
export async function fill(
  within: Within,
  values: Record<string, string | boolean>,
): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    const control = field(within, label).and(within.locator('input, select, textarea'));
    await control.evaluate((element) => {
      for (
        let fold = element.closest('details');
        fold;
        fold = fold.parentElement?.closest('details') ?? null
      )
        fold.open = true;
    });
    if (typeof value === 'boolean') await control.setChecked(value);
    else if (await control.evaluate(({ tagName }) => tagName === 'SELECT'))
      await control.selectOption({ label: value });
    else await control.fill(value);
  }
}

/** Fills in the open dialog, and plays it. */
export async function confirm(page: Page, values: Parameters<typeof fill>[1] = {}): Promise<void> {
  await fill(dialog(page), values);
  await press(dialog(page), await dialog(page).locator('.primary').innerText());
}

export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

const unfold = (within: Locator) =>
  within.evaluate((element) =>
    element.querySelectorAll('details').forEach((fold) => (fold.open = true)),
  );

/** The text of a card, with all that a fight folds away. */
export const sheetOn = (page: Page, name: string) =>
  eventually(async () => {
    await unfold(card(page, name));
    return (await card(page, name).innerText()).replace(/\s+/g, ' ');
  });

export const newsOn = (page: Page) => textOf(field(page, 'What just happened'));

/** Presses the fight's button in the bar, late enough to be no half of a double click. */
export async function next(page: Page, label: string | RegExp, how?: 'tap'): Promise<void> {
  await pause(450);
  await press(page.locator('.round'), label, how);
}

/** Presses a button on a card, or one in its menu, and then plays its dialog if there are values. */
export async function act(
  page: Page,
  name: string,
  presses: readonly (string | RegExp)[],
  values?: Parameters<typeof confirm>[1],
) {
  await unfold(card(page, name));
  for (const [index, label] of presses.entries())
    await press(index === 0 ? card(page, name) : dialog(page), label);
  if (values) await confirm(page, values);
}

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: PATIENCE });

export const textOf = (locator: Locator) =>
  eventually(async () => (await locator.innerText()).replace(/\s+/g, ' '));

/** The sentence under a field that is marked as wrong, or null. */
export const markOn = (control: Locator) =>
  eventually(() =>
    control.evaluate((element) =>
      element.ariaInvalid === 'true'
        ? document.getElementById(element.getAttribute('aria-describedby') ?? '')?.innerText
        : null,
    ),
  );

export const typeEveryRoll = (page: Page) => page.getByLabel('Type every roll').check();

/** Answers one prompt with each text, whose faces have spaces between. */
export async function typeFaces(page: Page, ...rolls: string[]): Promise<void> {
  for (const faces of rolls) {
    for (const [die, face] of faces.split(' ').entries())
      await field(page, `Die ${die + 1}`).fill(face);
    await page.keyboard.press('Enter');
  }
}

/** The sentences of each step of the log, oldest first. */
export async function stepsOn(page: Page): Promise<string[][]> {
  await page.getByRole('heading', { name: /^(Log|What has happened)$/ }).waitFor();
  return page
    .locator('ol[aria-label=Log] > li')
    .evaluateAll((items) =>
      items
        .reverse()
        .map((item) => [...item.querySelectorAll('.sentence')].map((each) => each.textContent)),
    );
}

export async function playersOf(page: Page): Promise<Page> {
  await saved(page);
  const [players] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: "Players' view" }).click(),
  ]);
  await card(players, 'The party').waitFor();
  await page.bringToFront();
  return players;
}

export const logOf = async (page: Page) => (await stepsOn(page)).flat();

export const saved = (page: Page) => page.getByText('Saved', { exact: true }).waitFor();

export async function reload(page: Page): Promise<void> {
  await saved(page);
  await page.reload();
  await saved(page);
}

export async function copied(
  page: Page,
  name: 'Share a link' | 'Copy TypeScript',
): Promise<string> {
  await press(page, name);
  await field(page, 'Copied to the clipboard').waitFor();
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function savedFile(page: Page): Promise<{ name: string; text: string; table: Table }> {
  await press(page, /^Table /);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save to a file'),
  ]);
  await page.keyboard.press('Escape');
  const text = readFileSync(await download.path(), 'utf8');
  return { name: download.suggestedFilename(), text, table: readTable(text) };
}

export async function openFile(page: Page, text: string): Promise<void> {
  await press(page, /^Table /);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Open a file…'),
  ]);
  await chooser.setFiles({
    name: 'table.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
  await dialog(page).waitFor({ state: 'detached' });
}

/** Opens the list of tables, and gives its entries, newest first. */
export async function otherTables(page: Page): Promise<Locator> {
  await press(page, /^Table /);
  await field(page, 'Other tables').or(page.getByText('holds no other table')).waitFor();
  return field(page, 'Other tables').getByRole('listitem');
}

/** Compiles and runs the page's TypeScript against the built package, and gives what it prints. */
export async function runCopiedScript(page: Page): Promise<string> {
  const file = `.generated/copied/${crypto.randomUUID()}.ts`;
  mkdirSync('.generated/copied', { recursive: true });
  writeFileSync(file, await copied(page, 'Copy TypeScript'));
  expect(typeErrors([file])).toBe('');
  return run(process.execPath, ['--import', 'tsx', file]);
}

/** Serious and critical axe findings in each colour scheme, and any sideways scrolling of the page. */
export async function barriersOn(
  page: Page,
  schemes: ('dark' | 'light')[] = ['dark', 'light'],
): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.addScriptTag({
      path: createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
    });
  const violations: AxeResults['violations'] = [];
  for (const colorScheme of schemes) {
    // After the first scheme, only what depends on colour can differ.
    const runOnly =
      colorScheme === schemes[0] ? undefined : ['color-contrast', 'link-in-text-block'];
    await page.emulateMedia({ colorScheme });
    await page.locator(colorScheme === 'dark' ? 'html.dark' : 'html:not(.dark)').waitFor();
    const options = JSON.stringify({ resultTypes: ['violations'], runOnly });
    violations.push(
      ...(await page.evaluate<AxeResults['violations']>(
        `axe.run(${options}).then(({ violations }) => violations)`,
      )),
    );
  }
  return [
    ...violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 160)}`),
      ),
    ...((await scrollsSideways(page)) ? ['the page scrolls sideways'] : []),
  ];
}

export const scrollsSideways = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

export const LAPTOP = { viewport: { width: 1280, height: 800 } } satisfies Visitor;
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true } satisfies Visitor;

export const SCREENS: [string, Visitor][] = [
  ['on a laptop', LAPTOP],
  ['on a phone', PHONE],
];

/** Whether a finger could press it without scrolling. */
export const isInReach = (target: Locator) =>
  target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
