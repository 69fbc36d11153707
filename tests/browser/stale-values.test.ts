/** What was typed for one move, or for none, is never used for another. */
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { builder, fighter, linkTo } from './scenes';
import {
  act,
  card,
  confirm,
  dialog,
  field,
  fill,
  markOn,
  openFile,
  press,
  reload,
  savedFile,
  sheetOn,
  textOf,
  typeEveryRoll,
  typeFaces,
  visit,
} from './site';
import { GM_SCREEN, RITUAL, TRACKER, WORKSHOP } from './tools';

/** Opens each dialog of the page in turn, and gives its fields' values. With `meddles`, it then changes each field. */
const everyDialog = (page: Page, meddles: boolean) =>
  page.evaluate(async (changing) => {
    type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
    const all = <Each extends Element>(selector: string) => [
      ...document.querySelectorAll<Each>(selector),
    ];
    const click = async (target?: HTMLElement) => {
      target?.click();
      await new Promise((drawn) => setTimeout(drawn));
    };
    const close = () => click(all<HTMLElement>('dialog header button')[0]);
    const controls = () => all<Control>('dialog :is(input, select, textarea)');
    const valueOf = (control: Control) =>
      `${control.labels?.[0]?.textContent}: ${control instanceof HTMLInputElement && control.type === 'checkbox' ? control.checked : control.value}`;
    const found: Record<string, string[]> = {};

    async function read(path: string) {
      found[path] = controls().map(valueOf);
      for (const control of changing ? controls().reverse() : []) {
        if (control.type === 'checkbox') await click(control);
        else if (control instanceof HTMLSelectElement)
          control.selectedIndex = (control.selectedIndex + 1) % control.length;
        else control.value = '7';
        for (const type of control.type === 'checkbox' ? [] : ['input', 'change'])
          control.dispatchEvent(new Event(type));
      }
      await close();
    }

    const opensSome = (each: HTMLButtonElement) =>
      !each.disabled && (each.matches('.line, .member') || each.textContent.trim().endsWith('…'));
    for (const [place, opener] of all<HTMLButtonElement>('.moves button')
      .filter(opensSome)
      .entries()) {
      const path = `${place} ${opener.textContent.trim()}`;
      await click(opener);
      if (all('dialog .play').length > 0) {
        await read(path);
        continue;
      }
      const inMenu = () =>
        all<HTMLButtonElement>('dialog .stack button').filter((each) => !each.disabled);
      const labels = inMenu().map(({ textContent }) => textContent.trim());
      await close();
      for (const label of labels.filter((each) =>
        /…$|^By |^Let it act|^End the round/.test(each),
      )) {
        await click(opener);
        await click(inMenu().find(({ textContent }) => textContent.trim() === label));
        await read(`${path} ${label}`);
      }
    }
    return found;
  }, meddles);

it('opens every dialog on its first values, whatever was typed and closed in it or in another', async () => {
  const page = await visit(GM_SCREEN.path);
  await press(page, 'Build a shrine…');
  for (const effect of [/^Striking/, /^Vermin/])
    await dialog(page).getByRole('checkbox', { name: effect }).check();
  await confirm(page, { "Shrine's name": 'Nest' });
  await act(page, 'Bo', ['More…', 'Declare dead']);
  await act(page, 'Bo', ['Offer help…'], { 'What they do': 'Sings' });
  await act(page, 'The Bone Altar', ['More…', 'End the activation']);
  await act(page, 'Ada', ['More…', 'Keep for other tables']);
  const { text } = await savedFile(page);

  const first = await everyDialog(page, false);
  expect(Object.values(first).filter(({ length }) => length > 0).length).toBeGreaterThan(90);
  expect(await everyDialog(page, true)).toEqual(first);
  expect(await everyDialog(page, false)).toEqual(first);
  expect((await savedFile(page)).text).toBe(text);
});

it.each([WORKSHOP, TRACKER, RITUAL])('does so in every dialog of the $id too', async (tool) => {
  const page = await visit(tool.path);
  await tool.play(page, 'Eve');
  const first = await everyDialog(page, false);
  expect(Object.values(first).flat()).not.toEqual([]);
  expect(await everyDialog(page, true)).toEqual(first);
  expect(await everyDialog(page, false)).toEqual(first);
});

it('corrects only what is changed', async () => {
  const page = await visit(GM_SCREEN.path);
  const correcting = ['More…', 'Name, figures and conditions…'];
  await act(page, 'Cy', ['Heal…'], { Amount: '24' });
  await act(page, 'Cy', ['Harm…'], { Damage: '19' });
  await act(page, 'Cy', correcting, { Exhaustion: '2' });
  await act(page, 'Ada', ['More…', 'Burden and Mastery…'], { Mastery: '2' });
  await act(page, 'The Bone Altar', ['Who is here…'], { Bo: false });
  await textOf(card(page, 'Cy')).toContain('Health 5 of 24');
  await sheetOn(page, 'Ada').toMatch(/At The Bone Altar.*Burden 2 · Mastery 2/);

  await act(page, 'Cy', correcting, { Name: ' ADA' });
  await markOn(field(dialog(page), 'Name')).toBe('That name is taken. Pick another.');
});

it('starts a dialog afresh after its move was played', async () => {
  const page = await visit(GM_SCREEN.path);
  await act(page, 'Ada', ['Harm…'], { Damage: '1d2', 'Type of damage': 'Impact' });
  await act(page, 'Ada', ['Harm…']);
  const shown = ['Damage', 'Type of damage'].map((label) =>
    field(dialog(page), label).inputValue(),
  );
  expect(await Promise.all(shown)).toEqual(['1d8', 'lethal']);
});

it('no longer offers a bolt the target that it has slain', async () => {
  const idol = { id: 'Idol', creator: builder, side: 'foes', bolt: { damage: 5 } };
  const page = await visit(
    linkTo([
      fighter('Ada', 'party', 9, 1),
      { ...fighter('Bo', 'party', 1, 1), hitDC: 1 },
      { kind: 'build-shrine', ...idol, effects: ['striking'] },
      { kind: 'activate-shrine', shrine: 'Idol' },
      { kind: 'begin-fight' },
    ]),
  );
  const target = field(page, 'Its bolt strikes at');
  await typeEveryRoll(page);
  await act(page, 'Idol', ['More…', 'Let it act now']);
  const first = await target.inputValue();
  await confirm(page, { 'Its bolt strikes at': 'Bo' });
  await typeFaces(page, '15');
  await textOf(card(page, 'Bo')).toContain('Dead');
  await act(page, 'Idol', ['More…', 'Let it act now']);
  expect(await target.inputValue()).toBe(first);
  expect(await target.locator('option').allInnerTexts()).not.toContain('Bo');
});

it('moves a total that an older table had typed over its dice', async () => {
  const page = await visit(RITUAL.path);
  const { table } = await savedFile(page);
  const ritual = { ...table.drafts['ritual'], 'contributions.0.check.roll': '17' };
  await openFile(
    page,
    JSON.stringify({ ...table, format: 3, drafts: { ...table.drafts, ritual } }),
  );
  await textOf(field(page, 'The DC')).toContain('DC 5 to 9');
  expect(await field(field(page, 'Contribution 1'), 'Or its total').inputValue()).toBe('17');
});

it('keeps a ritual’s totals through a cancel, and its dice for the next ritual', async () => {
  const page = await visit(RITUAL.path);
  const [first, second] = [field(page, 'Contribution 1'), field(page, 'Contribution 2')];
  await typeEveryRoll(page);
  await fill(first, { Roll: '1d20+7', 'Or its total': '17' });
  await fill(second, { 'Or its total': 'fail' });
  const typed = () =>
    Promise.all(
      [first, second].flatMap((row) =>
        ['Roll', 'Or its total'].map((label) => field(row, label).inputValue()),
      ),
    );
  await press(page, 'Perform the ritual');
  await press(page, 'Cancel the move');
  expect(await typed()).toEqual(['1d20+7', '17', '1d20', 'fail']);
  await press(page, 'Perform the ritual');
  await reload(page);
  await typeFaces(page, '1');
  await card(page, 'The soul').waitFor();
  expect(await typed()).toEqual(['1d20+7', '', '1d20', '']);
});

it('stays on a new Curse that was held off, and opens a Guide as it stands', async () => {
  const page = await visit(TRACKER.path);
  await typeEveryRoll(page);
  await press(page, 'Start tracking');
  await fill(page, { 'Which Curse': 'A new Curse' });
  await press(page, 'Stir');
  await typeFaces(page, '20');
  await textOf(page.locator('.log')).toContain('holds');
  await textOf(field(page, 'The odds')).toContain('If Marsh rot keeps Stirring');

  await press(field(page, 'Slot 2'), 'Change Guide…');
  await confirm(page, { 'It holds': 'Boon', Gift: 'Iron will' });
  await textOf(field(page, 'Slot 2')).toContain('Oath Boon: Iron will');
});
