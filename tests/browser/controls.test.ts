/** How the buttons, fields, prompts and charts of all four tools behave. */
import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  button,
  dialog,
  eventually,
  field,
  fill,
  logOf,
  markOn,
  PHONE,
  press,
  reload,
  SCREENS,
  sheetOn,
  stepsOn,
  textOf,
  typeEveryRoll,
  typeFaces,
  visit,
} from './site';
import { GM_SCREEN, RITUAL, TOOLS, TRACKER, WORKSHOP } from './tools';

const countSteps = async (page: Page) => (await stepsOn(page)).length;

async function middleOf(target: Locator): Promise<[x: number, y: number]> {
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** The taps carry their own times, so they are a double tap however busy the machine is. */
async function doubleTap(page: Page, target: Locator): Promise<void> {
  const [x, y] = await middleOf(target);
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [order, type] of (
    ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const
  ).entries())
    await input.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: type === 'touchStart' ? [{ x, y }] : [],
      timestamp: start + order * 0.05,
    });
}

describe.each([
  {
    tool: GM_SCREEN,
    first: [],
    label: 'Play the round',
    wrong: ['Add creatures…'],
    text: 'How many',
  },
  {
    tool: WORKSHOP,
    first: ['Build the shrine', 'Activate'],
    label: 'End the activation',
    text: 'Damage of each hit',
  },
  { tool: TRACKER, first: ['Start tracking'], label: 'Deed done', text: 'Defense bonus' },
  { tool: RITUAL, first: [], label: 'Perform the ritual', text: 'Their bonus' },
])('the $tool.id', ({ tool, first, label, wrong = [], text }) => {
  async function begun(visitor = {}) {
    const page = await visit(tool.path, visitor);
    for (const each of first) await press(page, each);
    return { page, steps: await countSteps(page) };
  }

  it('plays one move for a double click, a double tap or a held key', async () => {
    const { page, steps } = await begun(PHONE);
    for (const pressTwice of [
      () => button(page, label).dblclick(),
      () => doubleTap(page, button(page, label)),
      async () => {
        await button(page, label).focus();
        for (const key of ['down', 'down', 'down', 'up'] as const)
          await page.keyboard[key]('Enter');
      },
    ]) {
      await pressTwice();
      await eventually(() => countSteps(page)).toBe(steps + 1);
      await reload(page);
      expect(await countSteps(page)).toBe(steps + 1);
      await button(page, 'Undo').press('Enter');
    }
  });

  it('plays nothing for Enter in a field', async () => {
    const { page, steps } = await begun();
    for (const each of wrong) await press(page, each);
    await field(page, text).press('Enter');
    await page.keyboard.press('Escape');
    expect(await countSteps(page)).toBe(steps);
  });
});

it('drops the second click of a double click that has moved the buttons, but not of Undo', async () => {
  const page = await visit(TRACKER.path);
  await press(page, 'Start tracking');
  await button(page, 'Make it manifest').dblclick();
  await button(field(page, 'Slot 1'), 'Draw 1').dblclick();
  expect((await stepsOn(page)).map((step) => step[0])).toEqual([
    'Ada joins the game.',
    expect.stringContaining('takes shape'),
    'Ada Draws 1 dot from Glory.',
  ]);
  await button(page, 'Undo').dblclick();
  expect(await countSteps(page)).toBe(1);
});

it('holds a half-rolled move across Escape, a typo and a reload, and cancels all of it', async () => {
  const page = await visit(RITUAL.path);
  await typeEveryRoll(page);
  await press(page, 'Perform the ritual');
  await typeFaces(page, '11', '21');
  await textOf(dialog(page)).toMatch(/Di: roll 1d20.*A d20 shows 1 to 20/);
  await field(page, 'Die 1').fill('3');
  await page.keyboard.press('Escape');
  await press(page, 'A roll is waiting…');
  expect(await field(page, 'Die 1').inputValue()).toBe('3');

  await reload(page);
  await textOf(dialog(page)).toContain('Di: roll 1d20');
  await typeFaces(page, '3');
  await press(page, 'Roll for me');
  await page.getByRole('img', { name: /^Rolled 11, 3, \d+$/ }).waitFor();

  await press(page, 'Undo');
  await press(page, 'Perform the ritual');
  await press(page, 'Cancel the move');
  expect([await logOf(page), await field(page, 'Who has died').inputValue()]).toEqual([[], 'Cy']);
});

it('marks what it objects to in a dialog', async () => {
  const page = await visit(GM_SCREEN.path);
  await press(page, 'Add creatures…');
  await markOn(field(page, 'Name')).toBeNull();
  await fill(page, { Health: '99999999', Stun: '-1' });
  await press(page, 'Add');
  await textOf(page.getByRole('alert')).toBe('Not played. Mend the marked fields.');
  await markOn(field(page, 'Name')).toBe('Fill this in.');
  await markOn(field(page, 'Health')).toBe('That is too high.');
  await markOn(field(page, 'Stun')).toBe('Type 0 or more.');

  await fill(page, { Name: 'ghoul 2', Health: '', Stun: '' });
  await markOn(field(page, 'Name')).toBe('That name is taken. Pick another.');
});

it.each([
  {
    tool: WORKSHOP,
    blank: ["GM's discount, %", 'Untrained helpers'],
    figure: 'Level 3',
    wrong: 'Their training',
  },
  { tool: TRACKER, blank: ['Burden', 'Mastery', 'Defense bonus'], figure: '%', wrong: 'Mastery' },
  {
    tool: RITUAL,
    blank: ['Past resurrections', 'Failed attempts', 'Their bonus'],
    figure: '%',
    wrong: 'Failed attempts',
  },
])(
  'the $tool.id takes blank optional numbers, and copies no program that would fail',
  async ({ tool, blank, figure, wrong }) => {
    const page = await visit(tool.path);
    for (const label of blank) await field(page, label).fill('');
    await textOf(page.locator('.figure').first()).toContain(figure);
    expect(await page.locator('[aria-invalid=true]').count()).toBe(0);

    await field(page, wrong).fill('1.5');
    await markOn(field(page, wrong)).toBe('Type a whole number, in digits.');
    await page.evaluate(() => navigator.clipboard.writeText('untouched'));
    await press(page, 'Copy TypeScript');
    await textOf(dialog(page)).toContain('Nothing is copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('untouched');
  },
);

it.each([
  { tool: GM_SCREEN, opener: 'Add creatures…', labels: ['How many', 'Health', 'Stun'] },
  {
    tool: WORKSHOP,
    labels: ['Their training', 'Trained helpers', 'Untrained helpers', "GM's discount, %"],
  },
  { tool: TRACKER, labels: ['Burden', 'Mastery', 'Dots', 'Defense bonus'] },
  { tool: RITUAL, labels: ['Past resurrections', 'Failed attempts', 'Their bonus', 'Against DC'] },
])('the $tool.id gives a phone its numeric keyboard', async ({ tool, opener, labels }) => {
  const page = await visit(tool.path, PHONE);
  if (opener) await press(page, opener);
  for (const label of labels)
    expect(await field(page, label).first().getAttribute('inputmode')).toBe('numeric');
});

it('lets that keyboard type a bonus below 0, and the faces of several dice', async () => {
  const page = await visit(TRACKER.path, { ...PHONE, isMobile: true });
  await typeEveryRoll(page);
  await press(page, 'Start tracking', 'tap');
  await press(page, 'Change the sign of Defense bonus', 'tap');
  await fill(page, { Advantage: 'Advantage' });
  await press(page, 'Stir', 'tap');
  expect(await field(page, 'Die 2').getAttribute('inputmode')).toBe('numeric');
  await typeFaces(page, '4 19');
  expect((await logOf(page)).at(-1)).toMatch(/rolls 19 \(best of 4 and 19\) . 3 = 16/);
});

describe.each(SCREENS)('%s', (_, screen) => {
  it.each(TOOLS)('the news of a move covers no control of the $id', async (tool) => {
    const page = await visit(tool.path, screen);
    await tool.play(page, 'Zoë');
    await textOf(field(page, 'What just happened')).toContain('Zoë');
    const covered = await page
      .locator('.tool :is(button, input, select):enabled:visible')
      .evaluateAll((controls) =>
        controls.flatMap((control) => {
          if (!control.checkVisibility()) return [];
          control.scrollIntoView({ block: 'nearest' });
          const { x, y, width, height } = control.getBoundingClientRect();
          return control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
            ? []
            : control.outerHTML;
        }),
      );
    expect(covered).toEqual([]);
  });
});

it.each([
  { tool: GM_SCREEN, step: 'round', last: 30 },
  { tool: WORKSHOP, step: 'hit', last: 23 },
  { tool: TRACKER, step: 'Stir', last: 15 },
])(
  "the $tool.id's chart gives its figures to a tap and to the keys",
  async ({ tool, step, last }) => {
    const page = await visit(tool.path, PHONE);
    if (tool === GM_SCREEN) await press(page, 'How deadly is this?');
    const [chart, bars] = [page.locator('.chart'), page.getByRole('slider', { name: /^Chart/ })];
    await textOf(chart).toContain(`by ${step} ${last}`);
    await bars.locator('> div').nth(3).tap();
    await textOf(chart).toContain(`by ${step} 4 `);
    await bars.press('ArrowRight');
    await textOf(chart).toContain(`by ${step} 5 `);
  },
);

it.each(TOOLS)('the $id says when its worker fails to load, and tries again', async (tool) => {
  const before = `const Real = Worker;
    window.Worker = class extends Real {
      constructor(url, options) { super(window.mended ? url : 'no-such-worker.js', options); }
    };`;
  const page = await visit(tool.path, { before });
  if (tool === GM_SCREEN) await press(page, 'How deadly is this?');
  await textOf(page.getByRole('alert')).toContain('The calculator could not be loaded');
  await page.evaluate('window.mended = true');
  await press(page, 'Try again');
  await textOf(page.locator('.figure').last()).toContain('%');
});

it('the GM screen can be played by keyboard alone, and never drops the focus', async () => {
  const page = await visit(GM_SCREEN.path);
  const focused = () =>
    page.evaluate(() => {
      const now = document.activeElement;
      return now === document.body
        ? null
        : (now?.closest('label, button, summary')?.textContent?.trim() ?? now?.ariaLabel ?? '');
    });
  async function tabTo(name: string, key: string) {
    for (let tabs = 0; (await focused()) !== name; tabs++) {
      expect(tabs, `tabs to ${name}`).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press(key);
    await eventually(focused).not.toBeNull();
  }
  await field(page, 'Ada').waitFor();
  await tabTo('Type every roll', 'Space');
  await tabTo('More…', 'Enter');
  await tabTo('Stir a Curse…', 'Enter');
  await tabTo('Stir', 'Enter');
  await page.keyboard.type('3\n');
  await eventually(focused).toBe('More…');
  await tabTo('Into Oath', 'Enter');
  expect(await focused()).toBe('Ada');
  await sheetOn(page, 'Ada').toContain('Oath Bond, cursed');
});
