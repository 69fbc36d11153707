/** What was typed for one move, or for none, is never used for another. */
import { expect, it } from 'vitest';
import { act, card, confirm, dialog, field, fill, markOn, press, reload } from './site';
import { textOf, typeEveryRoll, typeFaces, visit } from './site';
import { GM_SCREEN, RITUAL, TRACKER } from './tools';

it('forgets a correction that was typed and closed', async () => {
  const page = await visit(GM_SCREEN.path);
  const correcting = ['More…', 'Name, figures and conditions…'];
  for (const [name, presses, values] of [
    ['Cy', correcting, { Health: '18' }],
    ['Ada', ['More…', 'Burden and Mastery…'], { Burden: '7' }],
    ['The Bone Altar', ['Who is here…'], { Ada: false }],
  ] as const) {
    await act(page, name, presses);
    await fill(dialog(page), values);
    await page.keyboard.press('Escape');
  }
  await act(page, 'Cy', ['Heal…'], { Amount: '24' });
  await act(page, 'Cy', ['Harm…'], { Damage: '19' });
  await act(page, 'Cy', correcting, { Exhaustion: '2' });
  await act(page, 'Ada', ['More…', 'Burden and Mastery…'], { Mastery: '2' });
  await act(page, 'The Bone Altar', ['Who is here…'], { Bo: true });
  await textOf(card(page, 'Cy')).toContain('Health 5 of 24');
  await textOf(card(page, 'Ada')).toMatch(/At The Bone Altar.*Burden 2 · Mastery 2/);

  await act(page, 'Cy', correcting, { Name: ' ADA' });
  await markOn(field(dialog(page), 'Name')).toBe('That name is taken. Pick another.');
});

it('keeps dice for the next move, and never a total', async () => {
  const page = await visit(GM_SCREEN.path);
  for (const Damage of ['1d2', '3']) await act(page, 'Ada', ['Harm…'], { Damage });
  await act(page, 'Ada', ['Harm…']);
  expect(await field(dialog(page), 'Damage').inputValue()).toBe('1d2');

  await fill(dialog(page), { Damage: '11' });
  await reload(page);
  await act(page, 'Ada', ['Harm…']);
  expect(await field(dialog(page), 'Damage').inputValue()).toBe('1d8');
});

it('asks for the dice again at the next ritual', async () => {
  const page = await visit(RITUAL.path);
  const [first, second] = [field(page, 'Contribution 1'), field(page, 'Contribution 2')];
  await fill(first, { 'Roll or total': '17' });
  await fill(second, { 'Roll or total': 'fail' });
  await press(page, 'Perform the ritual');
  await card(page, 'The soul').waitFor();
  expect(await field(first, 'Roll or total').inputValue()).toBe('1d20+3');
  expect(await field(second, 'Roll or total').inputValue()).toBe('1d20');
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
