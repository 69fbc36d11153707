/** Playwright drives only a Firefox of its own making, so the installed one is driven over WebDriver BiDi. */
import { launch, type Page } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import links from '../fixtures/links-1.json';
import { BASE, findFirefox, serveSite } from './built-site';
import { fighter, linkTo, SAME_DICE } from './scenes';

const executablePath = findFirefox() ?? '';

const shows = (page: Page, text: string) =>
  expect
    .poll(() => page.evaluate(() => document.body.innerText.replace(/\s+/g, ' ')), {
      timeout: 30_000,
    })
    .toContain(text);

const press = (page: Page, label: string) =>
  page
    .locator(`::-p-xpath(//*[self::button or self::label][normalize-space()="${label}"])`)
    .click();

it.skipIf(!executablePath)(
  'Firefox forecasts and plays three fights in a row, keeps a table and opens links',
  async () => {
    const server = await serveSite();
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: { width: 1280, height: 1400 },
    });
    onTestFinished(() => browser.close().finally(server.close));
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(SAME_DICE);
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));

    await page.goto(`${server.origin}${BASE}tools/gm-screen.html`);
    await press(page, 'How deadly is this?');
    await shows(page, 'that the party wins by round 30');
    for (const label of ['Type every roll', 'Heal…', 'Heal']) await press(page, label);
    await shows(page, 'Ada: roll 1d8');
    await page.keyboard.type('5');
    await page.keyboard.press('Enter');
    await shows(page, 'The healing comes to 5');
    await press(page, 'Type every roll');

    // The party's wounds would end it at random, so the evening is played by one who cannot fall.
    await page.goto(server.origin + BASE + linkTo([fighter('Zed', 'party', 999, 6, '1d20+5')]));
    await shows(page, 'Zed joins the game');
    const label = () => page.$eval('.round button', ({ textContent }) => textContent.trim());
    for (const foe of ['Orc', 'Imp', 'Elk']) {
      await press(page, 'Add creatures…');
      await page.keyboard.type(foe);
      await press(page, 'Add');
      await shows(page, `${foe} joins the game`);
      await page.focus('.round button');
      expect(await label()).toBe('Begin the fight');
      for (let presses = 0; (await label()) !== 'End the fight'; presses++) {
        expect(presses).toBeLessThan(200);
        await page.keyboard.press('Enter');
      }
      await shows(page, 'The party has won');
      await page.keyboard.press('Enter');
      await shows(page, 'No fight is under way');
      await press(page, 'The party rests');
    }
    await shows(page, '3 days');
    const outcome = await page.$eval('.news', ({ textContent }) =>
      textContent.replace(/\s+/g, ' ').trim(),
    );
    await shows(page, 'Saved');
    await page.reload();
    await shows(page, outcome);

    await press(page, 'Share a link');
    const link = await page
      .locator('textarea')
      .map(({ value }) => value)
      .wait();
    const guest = await (await browser.createBrowserContext()).newPage();
    await guest.goto(link);
    await shows(guest, outcome);
    await guest.goto(server.origin + BASE + links.workshop);
    await shows(guest, '7 of 100');
    expect(errors).toEqual([]);
  },
);

it.skipIf(!executablePath)('Firefox runs an example, which has no storage', async () => {
  const server = await serveSite();
  const browser = await launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close().finally(server.close));
  const page = await browser.newPage();
  await page.goto(server.origin + BASE);
  await page.waitForFunction(() => '__vue_app__' in (document.querySelector('#app') ?? {}));
  await press(page, 'Run');
  await shows(page, 'Ada wins 80 times in 100.');

  await press(page, 'Edit');
  await page.waitForSelector('.cm-focused');
  await page.keyboard.type("indexedDB.open('tables');");
  await press(page, 'Run');
  await shows(page, 'SecurityError');
});
