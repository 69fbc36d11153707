import { expect, it } from 'vitest';
import {
  LAPTOP,
  SCREENS,
  barriersOn,
  confirm,
  field,
  fill,
  logOf,
  press,
  runCopiedScript,
  textOf,
} from './site';
import { typeEveryRoll, typeFaces, visit, type Visitor } from './site';
import { button, eventually, isInReach } from './site';
import { TRACKER } from './tools';

async function tracking(screen: Visitor = {}) {
  const page = await visit(TRACKER.path, screen);
  await typeEveryRoll(page);
  await press(page, 'Start tracking');
  const stir = async (face: string) => {
    await press(page, 'Stir');
    await typeFaces(page, face);
  };
  return { page, stir, slot: (number: number) => field(page, `Slot ${number}`) };
}

it.each(SCREENS)('follows a Curse until the character is lost, %s', async (_, screen) => {
  const { page, stir, slot } = await tracking(screen);
  // d20 + 3 against 12 fails two times in five, and three failures lose her.
  await field(page, /^Stirs/).fill('3');
  await textOf(page.locator('.chart')).toContain('6.4% lost by Stir 3');
  expect(await page.locator('.fraction').textContent()).toBe('8/125');

  await stir('8');
  await eventually(() => isInReach(button(page, 'Into Oath'))).toBe(true);
  await fill(page, { 'The Guide there': 'Alter it to a Boon', 'Its Gift': 'Howl' });
  expect(await barriersOn(page)).toEqual([]);
  await press(page, 'Into Oath');
  await textOf(slot(2)).toMatch(/Oath Boon: Howl Marked by Wolf blood/);

  await press(page, 'By its Compulsion');
  await confirm(page, { 'The slot that gains the dot': 'Slot 2: Oath' });
  await typeFaces(page, '9');
  await textOf(field(page, 'Deeds')).toContain('1 Deed');
  await field(slot(2), '1 of 3 dots').waitFor();

  await press(slot(3), 'Draw 1');
  await typeFaces(page, '2');
  await press(page, 'Into Glory');
  await textOf(slot(1)).toContain('Glory Bond Marked by Wolf blood');
  await fill(page, { Advantage: 'Disadvantage' });
  await stir('19 1');
  await textOf(field(page, 'The adventurer')).toContain('Lost to Wolf blood');
  if (screen === LAPTOP)
    expect(await runCopiedScript(page)).toBe(`${(await logOf(page)).join('\n')}\n`);
});

it('spends and resets Deeds', async () => {
  const { page, slot } = await tracking();
  for (const number of [1, 2, 3]) await press(slot(number), 'Gain Strength');
  await press(page, 'Spend…');
  await confirm(page, { 'How many': '4' });
  await textOf(page.getByRole('alert')).toContain('The pool has 3 Deeds, not 4');
  await confirm(page, { 'How many': '2' });
  await textOf(field(page, 'Deeds')).toContain('1 Deed ');
  await press(page, 'Reset…');
  await confirm(page);
  await textOf(field(page, 'Deeds')).toContain('0 Deeds');
});

it('shows that a Curse is manifest, and gives the slot that it leaves a Guide', async () => {
  const { page, slot } = await tracking();
  await press(page, 'Make it manifest');
  await textOf(field(page, 'Wolf blood')).toContain('Manifest');
  await press(page, 'Driven off');
  await textOf(slot(3)).toContain('Empty');
  await press(slot(3), 'Give it a Guide…');
  await confirm(page, { 'It holds': 'Boon', Name: 'The hunt', Gift: 'Keen eye' });
  await textOf(slot(3)).toContain('The hunt Boon: Keen eye');
});

it('names the Curse that it charts, and lets go of one that is broken', async () => {
  const { page, stir } = await tracking();
  const odds = field(page, 'The odds');
  await textOf(odds).toContain('If Wolf blood keeps Stirring 97.3%');
  await fill(page, { 'Which Curse': 'A new Curse' });
  await textOf(odds).toContain(
    'If Marsh rot keeps Stirring Ada does not bear this Curse now. 90.9%',
  );

  await stir('2');
  await press(page, 'Into Glory');
  await textOf(odds).toContain('If Marsh rot keeps Stirring 97.3%');
  await press(field(page, 'Marsh rot'), 'Deed done');
  await textOf(odds).toContain('If Wolf blood keeps Stirring 97.3%');
});

it('changes Burden, knows a Curse by any spelling, and clears the slot picked', async () => {
  const { page, stir, slot } = await tracking();
  await press(page, 'Change…');
  await confirm(page, { Burden: '5' });
  await textOf(field(page, 'The Burden Test')).toContain('Difficulty 15');
  await stir('2');
  await fill(page, { 'The Guide there': 'Alter it to a Bond', 'New name, if any': 'Hunger' });
  await press(page, 'Into Glory');
  await fill(page, { 'Which Curse': 'A new Curse', "Curse's name": 'wolf  BLOOD' });
  await stir('2');
  await press(page, 'Into Oath');
  await textOf(slot(1)).toContain('Hunger Bond Marked by Wolf blood');
  await textOf(slot(2)).toContain('Oath Bond Marked by Wolf blood');
  await press(page, 'Rite won');
  await confirm(page, { 'The slot that it clears': 'Slot 1: Hunger' });
  await textOf(slot(1)).toContain('Glory Bond Gain');
});
