/**
 * The fixtures were captured from the first release's built site in Chromium: its links and local
 * storage, with the log and figures that it showed, and the state that its copied program came to.
 */
import { loadAdventurer, loadShrine, unwrap } from 'hallowed-rules';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { Table } from '../../docs/tabletop/table/table';
import firstLinks from '../fixtures/links-1.json';
import links from '../fixtures/site-links-1.json';
import storage from '../fixtures/site-storage-1.json';
import {
  dialog,
  eventually,
  field,
  logOf,
  otherTables,
  press,
  reload,
  savedFile,
  stepsOn,
  textOf,
  typeFaces,
  visit,
} from './site';

interface Shown {
  readonly log: readonly {
    caption: string;
    faces: readonly number[];
    sentences: readonly string[];
  }[];
  readonly state: object | null;
}

/** What a campaign tells besides, since it keeps a ledger and a clock. */
const LEDGERS_OWN =
  / (joins the game|leaves play|is declared dead)\.$| (enters|leaves) the area of |^The (clock moves on by|damage comes to) | is at work /;

/** A creature that shares its name with the shrine is now told apart from it. */
const TOLD_APART = ' (creature)';

/** The tools now say whole years as years. */
const inYears = (sentence: string) => sentence.replace('730 days', '2 years');

/** A campaign's mornings all fall at dawn (X7), and its timers are in the order of its ledger. */
function comparable(state: unknown): unknown {
  return JSON.parse(JSON.stringify(state), (key, value) => {
    if (key === 'secondsToMorning') return undefined;
    if (key === 'creature' && value) return value.replace(' (creature)', '');
    return key === 'timers' ? value.map((timer: object) => JSON.stringify(timer)).sort() : value;
  });
}

function stateOf({ tool, journal: { campaign } }: Table): unknown {
  const [creature] = campaign.creatures;
  return (
    (tool === 'workshop' ? campaign.shrines[0] : (creature?.adventurer ?? creature?.soul)) ?? null
  );
}

async function expectAsShown(page: Page, { log, state }: Shown): Promise<Table> {
  const told = async () =>
    (await stepsOn(page)).map((step) =>
      step
        .filter((sentence) => !LEDGERS_OWN.test(sentence))
        .map((sentence) => sentence.replace(TOLD_APART, '')),
    );
  await eventually(told).toEqual(log.map(({ sentences }) => sentences.map(inYears)));
  const dice = await page
    .locator('ol[aria-label=Log] > li')
    .evaluateAll((items) =>
      items
        .reverse()
        .map((item) =>
          [...item.querySelectorAll('.die')].map((die) => Number(die.textContent)).sort(),
        ),
    );
  expect(dice).toEqual(log.map(({ faces }) => faces.toSorted()));

  const { table } = await savedFile(page);
  const load = {
    'curse-tracker': () => unwrap(loadAdventurer(state)).adventurer,
    workshop: () => unwrap(loadShrine(state)).shrine,
  };
  const today =
    state && (table.tool === 'curse-tracker' || table.tool === 'workshop')
      ? load[table.tool]()
      : state;
  expect(comparable(stateOf(table))).toEqual(comparable(today));
  return table;
}

it.each(links)('a link opens whole: $about', async (shown) => {
  const page = await visit(shown.link);
  const { journal } = await expectAsShown(page, shown);
  await eventually(async () => (await page.locator('.figure').allInnerTexts()).sort()).toEqual(
    shown.figures.toSorted(),
  );

  const sentences = await logOf(page);
  for (const { id, name, exhaustion } of shown.tool === 'workshop'
    ? journal.campaign.creatures
    : [])
    expect(exhaustion).toBe(
      sentences.filter((each) => each.includes(`${name ?? id} wakes`)).length,
    );
});

it.each([
  ['The Old Stones', firstLinks.workshop, '7 of 100'],
  ['The adventurer', firstLinks.tracker, 'Wolf blood Spreads. Pick its slot.'],
  ['The soul', firstLinks.ritual, 'alive Resurrections 2'],
])('a link opens, and can be undone to its start: %s', async (panel, link, words) => {
  const page = await visit(link);
  await textOf(field(page, panel)).toContain(words);
  for (let left = (await stepsOn(page)).length; left > 0; left--) await press(page, 'Undo');
  expect((await savedFile(page)).table.journal.campaign).toMatchObject({
    creatures: [],
    shrines: [],
  });
});

function visitWith(tool: string, key: string, text: string) {
  const before = `if (location.host) localStorage.getItem(${JSON.stringify(key)}) ?? localStorage.setItem(...${JSON.stringify([key, text])});`;
  return visit(`tools/${tool}.html`, { before });
}

it.each(storage)('stored tables open whole: $about', async ({ tool, key, text, ...shown }) => {
  const page = await visitWith(tool, key, text);
  if (shown.prompt && shown.finished) {
    await textOf(dialog(page)).toContain(shown.prompt);
    await typeFaces(page, ...shown.finished.typed);
  }
  await expectAsShown(page, shown.finished ?? shown.current);

  // They are brought over once, and the original stays.
  await reload(page);
  expect(await page.evaluate((own) => localStorage.getItem(own), key)).toBe(text);
  expect(await (await otherTables(page)).count()).toBe(shown.earlier.length);
  await page.keyboard.press('Escape');
  // The list leaves out the table that is open, so its last is the oldest and then the next.
  for (const earlier of shown.earlier.slice(0, 2)) {
    await press((await otherTables(page)).last(), 'Open');
    await dialog(page).waitFor({ state: 'detached' });
    await expectAsShown(page, earlier);
  }
});

it('names the earlier tables, and a damaged one spoils no other', async () => {
  const [full] = storage.filter(({ earlier }) => earlier.length === 20);
  const stored = JSON.parse(full?.text ?? '');
  stored.earlier[5].moves[0].faces = [21];
  const page = await visitWith('ritual', 'hallowed-rules:soul', JSON.stringify(stored));
  await textOf(page.getByRole('alert')).toContain('is damaged. It is still in local storage');
  const names = Array.from({ length: 20 }, (_, index) => `Soul ${20 - index}`);
  expect(await (await otherTables(page)).locator('strong').allTextContents()).toEqual(
    names.filter((name) => name !== 'Soul 6'),
  );
});
