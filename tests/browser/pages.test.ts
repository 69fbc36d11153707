import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SHRINE_EFFECTS } from 'hallowed-rules';
import { BASE, DIST } from './built-site';
import {
  barriersOn,
  eventually,
  PHONE,
  field,
  hydrated,
  LAPTOP,
  scrollsSideways,
  press,
  textOf,
  urlOf,
  visit,
} from './site';

const pages = readdirSync(DIST, { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.html'),
);
const written = pages.filter((file) => !/^(reference|404)/.test(file));
const generated = [
  'index',
  'functions/stirCurse',
  'interfaces/ShrineDraft',
  'type-aliases/ShrineEvent',
  'classes/RulesError',
  'moves/index',
  'moves/attack',
  'events/curse-stirred',
].map((page) => `reference/${page}.html`);

it('every link inside the site leads to a file, and to its anchor', () => {
  const links = new Set(
    pages.flatMap((page) =>
      [...readFileSync(`${DIST}/${page}`, 'utf8').matchAll(/ (?:href|src)="([^"]+)"/g)].map(
        ([, link = '']) => new URL(link, urlOf(page)).href,
      ),
    ),
  );
  const inside = [...links]
    .filter((link) => link.startsWith(urlOf('/')))
    .map((link) => new URL(link));
  const dead = inside.filter(({ pathname, hash }) => {
    const file = `${DIST}/${pathname.slice(BASE.length)}`.replace(/\/$/, '/index.html');
    if (!pathname.startsWith(BASE) || !existsSync(file)) return true;
    return (
      hash !== '' &&
      !readFileSync(file, 'utf8').includes(`id="${decodeURIComponent(hash.slice(1))}"`)
    );
  });
  expect(inside.map(({ href }) => href)).toContain(urlOf('rules/rulings.html#s18'));
  expect(dead.map(({ href }) => href)).toEqual([]);
});

it.each([...written, ...generated])('%s is accessible, and fits', async (path) => {
  const page = await visit(path, PHONE);
  if (path.startsWith('tools'))
    await page.locator('.figure, .card').or(page.getByText('No table is open')).first().waitFor();
  // The manual's pages share one layout and one palette, which a few of them show in every way.
  const inEveryWay = /^(index|tools|rules\/shrines\.|reference\/functions)/.test(path);
  expect(await barriersOn(page, inEveryWay ? undefined : ['dark'])).toEqual([]);
  await page.setViewportSize(LAPTOP.viewport);
  if (inEveryWay) expect(await barriersOn(page)).toEqual([]);
  else expect(await scrollsSideways(page)).toBe(false);
});

it('the home page plays, waits and gives odds', async () => {
  const page = await visit('');
  await textOf(field(page, 'It plays')).toMatch(/Ada rolls \d+ \+ 3 = \d+ against Difficulty 12/);
  await textOf(field(page, 'It gives odds')).toContain('2/5');
  await field(page, /Burden: /).fill('4');
  await textOf(field(page, 'It gives odds')).toContain('1/2');
  await field(page, /roll 1d20.*target 14/).fill('11');
  await textOf(field(page, 'It waits')).toContain('11 + 3 = 14 against Difficulty 14, and holds');
  await field(page, /roll 1d20/).fill('21');
  await textOf(field(page, 'It waits')).toContain('A d20 shows 1 to 20');
});

it('the tables show the rules', async () => {
  const page = await visit('rules/shrines.html');
  await textOf(page.locator('main')).toContain('4 weeks (2 endeavours) 10 GK hours 200 days');
  await textOf(page.locator('main')).toContain(
    'Lethal 5 Impact 10 Spell 10 Prayer 10 Opposing spell 20',
  );
  await page.goto(urlOf('rules/magic.html'));
  await textOf(page.locator('main')).toContain('wonders revered revered rejected');
  await textOf(page.locator('main')).toContain(
    'Starts at 10 Each successful contribution −3 Each failed contribution +1',
  );
});

it('the effects can be searched and filtered', async () => {
  const page = await visit('rules/shrines.html');
  const names = () => field(page, 'Effects').locator('strong').allTextContents();
  expect(await names()).toHaveLength(38);
  for (const [typed, found] of [
    ['NATURE’S', "Nature's calm"],
    ['self defence', 'Self-defense'],
    ['zombies', 'Unlife'],
  ] as const) {
    await field(page, 'Search effects').fill(typed);
    expect(await names()).toEqual([found]);
  }
  await field(page, 'Search effects').fill('');
  await field(page, 'Level').selectOption('3');
  await field(page, 'Reaches').selectOption('opponents');
  expect(await names()).toEqual(['Nightmares', 'Mental pain', 'Poisonous fog', 'Fear']);
});

it('the home page leads to the GM screen, and shows it', async () => {
  const page = await visit('');
  const picture = page.getByRole('img', { name: /^The GM screen/ });
  await eventually(() =>
    picture.evaluate((image: HTMLImageElement) => image.naturalWidth),
  ).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Open the GM screen' }).click();
  await textOf(field(page, 'The party')).toContain('Ada');
});

it.each([
  ['a ruling', 'S18 Feast', /S18 · Feast of blood/, 'rules/rulings.html#s18'],
  ['an effect', 'skittish', /Nervousness/, 'rules/shrines.html#effect-nervousness'],
  ['a cell of a table', 'menhirs', /Level/, 'rules/shrines.html#level'],
  ['a cell of another', 'hunted and executed', /Casting/, 'rules/magic.html#casting'],
])('search finds %s', async (_, typed, name, path) => {
  const page = await visit('guide/dice.html');
  await press(page, 'Search');
  await page.getByRole('searchbox').fill(typed);
  await page.getByRole('listbox').getByRole('link', { name }).first().click();
  await hydrated(page);
  await eventually(() => page.url()).toBe(urlOf(path));
});

it('search finds the entry of every effect by its name', async () => {
  const page = await visit('guide/dice.html');
  await press(page, 'Search');
  for (const { id, name } of SHRINE_EFFECTS) {
    await page.getByRole('searchbox').fill(name);
    await eventually(() => page.locator(`.results a[href$="#effect-${id}"]`).count()).toBe(1);
  }
});

it('every effect links to its rulings', async () => {
  const page = await visit('rules/shrines.html');
  const tagsOf = (id: string) => page.locator(`#effect-${id} a`).allTextContents();
  for (const { id } of SHRINE_EFFECTS) expect(await tagsOf(id), id).not.toEqual([]);
  expect(await tagsOf('feast-of-blood')).toContain('S18');
  expect(await tagsOf('uninvitation')).toEqual(['S14', 'S24']);
  await page.locator('#effect-self-defense').getByRole('link', { name: 'Ruling S23' }).click();
  await eventually(() => page.url()).toBe(urlOf('rules/rulings.html#s23'));
});

it('a function’s name leads to the reference, and a tag there to its ruling', async () => {
  const page = await visit('rules/shrines.html');
  const main = page.locator('main');
  await main.getByRole('link', { name: 'activateShrine', exact: true }).click();
  await eventually(() => page.url()).toBe(urlOf('reference/functions/activateShrine.html'));
  await page.goto(urlOf('reference/interfaces/LedgerHouseRules.html'));
  await main.getByRole('link', { name: 'X2', exact: true }).click();
  await eventually(() => page.url()).toBe(urlOf('rules/rulings.html#x2'));
});

it.each(['rules/shrines.html', 'guide/house-rules.html'])(
  'on a phone, each table of %s that hides columns says so, and no other',
  async (path) => {
    const page = await visit(path, PHONE);
    const tables = () =>
      page.locator('main table').evaluateAll((all) =>
        all.map((table) => ({
          hides: table.scrollWidth > table.clientWidth + 1,
          says: table.previousElementSibling?.textContent?.includes('Scroll sideways') ?? false,
        })),
      );
    await eventually(tables).toContainEqual({ hides: true, says: true });
    expect((await tables()).filter(({ hides, says }) => hides !== says)).toEqual([]);
  },
);

it('on a phone, the sentences of a table have room', async () => {
  const page = await visit('guide/house-rules.html', PHONE);
  const widths = await page
    .locator('td')
    .filter({ hasText: /(\S+ ){5}/ })
    .evaluateAll((cells) => cells.map(({ clientWidth }) => clientWidth));
  expect(widths.length).toBeGreaterThan(5);
  expect(Math.min(...widths)).toBeGreaterThan(200);
});
