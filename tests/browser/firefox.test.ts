/** Playwright drives only a Firefox of its own making, so the installed one is driven over WebDriver BiDi. */
import { launch, type Page } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import links from '../fixtures/links-1.json';
import { BASE, findFirefox, serveSite } from './built-site';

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

it.skipIf(!executablePath)('Firefox plays, forecasts, keeps a table and opens links', async () => {
  const server = await serveSite();
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 1400 },
  });
  onTestFinished(() => browser.close().finally(server.close));
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));

  await page.goto(`${server.origin}${BASE}tools/gm-screen.html`);
  await press(page, 'Forecast');
  await shows(page, 'that The Bone Altar is out by round 10');
  for (const label of ['Type every roll', 'Heal…', 'Heal']) await press(page, label);
  await shows(page, 'Ada: roll 1d8');
  await page.keyboard.type('5');
  await page.keyboard.press('Enter');
  await shows(page, 'Ada is healed for 5 health points');
  await shows(page, 'Saved');
  await page.reload();
  await shows(page, 'Ada is healed for 5 health points');

  await press(page, 'Share a link');
  const link = await page
    .locator('textarea')
    .map(({ value }) => value)
    .wait();
  const guest = await (await browser.createBrowserContext()).newPage();
  await guest.goto(link);
  await shows(guest, 'Ada is healed for 5 health points');
  await guest.goto(server.origin + BASE + links.workshop);
  await shows(guest, '7 of 100');
  expect(errors).toEqual([]);
});
