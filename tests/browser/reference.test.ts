/** Finding one's way: the entries of moves and events, outlines, and the version. */
import { readFileSync } from 'node:fs';
import { de } from 'hallowed-rules/de';
import { moveSchemas } from 'hallowed-rules/schemas';
import { expect, it } from 'vitest';
import { BASE } from './built-site';
import { button, eventually, field, LAPTOP, PHONE, press, textOf, urlOf, visit } from './site';

it.each([
  ['moves', Object.keys(moveSchemas)],
  ['events', Object.keys(de.events)],
])('search puts the entry first for each kind of %s', async (part, kinds) => {
  const page = await visit('guide/dice.html');
  await press(page, 'Search');
  for (const kind of kinds) {
    await page.getByRole('searchbox').fill(kind);
    await eventually(() => page.locator('.results a').first().getAttribute('href')).toBe(
      `${BASE}reference/${part}/${kind}.html#${kind}`,
    );
  }
});

it('the reference leads to a move, which says who may send it and plays its example', async () => {
  const page = await visit('reference/', LAPTOP);
  const main = page.locator('main');
  await textOf(main.locator('h2').first()).toContain('Start here');
  // An export with no `@group` would be listed by its kind.
  expect(
    await main
      .locator('h2')
      .filter({ hasText: /^(Functions|Interfaces|Type Aliases|Variables)/ })
      .count(),
  ).toBe(0);
  await main.getByRole('link', { name: 'moves', exact: true }).click();
  await main.getByRole('link', { name: 'enter', exact: true }).click();
  await textOf(main).toContain('A player gives only creature, shrine and intoBuilding.');
  await textOf(main).toContain('intoBuilding (optional): boolean It makes for the');
  await button(main, 'Run').click();
  await textOf(field(main, 'Output')).toBe(
    (await main.locator('blockquote').innerText()).replace(/\s+/g, ' '),
  );
  await page.goto(urlOf('reference/moves/harm.html'));
  await textOf(main).toContain('Only the GM.');
  await main.getByRole('link', { name: 'OpenCheck' }).click();
  await textOf(main.locator('h1')).toContain('OpenCheck');
});

it.each([
  'index',
  'moves/add-creature',
  'events/shrine-built',
  'functions/playMove',
  'interfaces/ShrineDraft',
])('on a phone, reference/%s hides no text to the side', async (path) => {
  const page = await visit(`reference/${path}.html`, PHONE);
  const hidden = await page
    .locator('main :is(table, li, pre:not(.example *))')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length);
  expect(hidden).toBe(0);
});

it('a page has an outline, and a tool has none', async () => {
  const page = await visit('guide/campaign.html', LAPTOP);
  await page.locator('.VPDocAside').getByRole('link', { name: 'Moves from outside' }).click();
  await eventually(() => page.url()).toBe(urlOf('guide/campaign.html#moves-from-outside'));
  await page.goto(urlOf('tools/ritual.html'));
  expect(await page.locator('.VPDocAside').count()).toBe(0);
});

it('the version leads to the changelog', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const page = await visit('', LAPTOP);
  await page.getByRole('link', { name: `v${version}` }).click();
  await textOf(page.locator('main h1')).toContain('Changelog');
  await textOf(page.locator('main h2').first()).toContain(version);
});
