import { expect, it } from 'vitest';
import {
  LAPTOP,
  SCREENS,
  barriersOn,
  confirm,
  dialog,
  field,
  fill,
  logOf,
  markOn,
  press,
  reload,
} from './site';
import { runCopiedScript, textOf, typeEveryRoll, typeFaces, visit } from './site';
import { RITUAL } from './tools';

it.each(SCREENS)('weighs a ritual and then performs it, %s', async (_, screen) => {
  const page = await visit(RITUAL.path, screen);
  const runsScript = screen === LAPTOP;
  // d20 + 2 against 11 is 60%. A success adds 15 points and a failure costs 5: Bo succeeds half
  // the time, which is worth 5, and Di 15% of the time, which is worth −2.
  await textOf(field(page, 'The chance')).toContain(
    '63% or exactly 63/100 It would be 65% with only Bo',
  );
  await textOf(field(page, 'Contribution 1')).toContain('Worth trying: 63% with it, 58% without');
  await textOf(field(page, 'Contribution 2')).toContain(
    'Not worth trying: 63% with it, 65% without',
  );
  await fill(page, { 'If this many of the rolls succeed': '2' });
  await textOf(field(page, 'The DC')).toMatch(
    /DC 5 to 13.*base 10 2 successful contributions −6 1 earlier resurrection \+1 The roll is against 5/,
  );
  if (runsScript) expect(await runCopiedScript(page)).toContain("fraction: '63/100'");

  await press(field(page, 'Contribution 2'), 'Remove');
  await typeEveryRoll(page);
  await press(page, 'Perform the ritual');
  await typeFaces(page, '10', '9');
  await textOf(field(page, 'The soul')).toContain('dead Resurrections 1 Failed attempts 1');
  await textOf(field(page, 'The chance')).toContain('3/5');
  await press(page, 'Perform the ritual');
  await typeFaces(page, '11', '7');
  await textOf(field(page, 'The soul')).toContain('alive Resurrections 2 Failed attempts 0');
  expect(await barriersOn(page)).toEqual([]);
  if (runsScript) expect(await runCopiedScript(page)).toBe(`${(await logOf(page)).join('\n')}\n`);

  await press(page, 'They die again');
  await textOf(field(page, 'The soul')).toContain('dead');
});

it('counts typed totals in the headline DC, which is the one that is rolled against', async () => {
  const page = await visit(RITUAL.path);
  const headline = field(page, 'The DC').getByRole('heading');
  await fill(field(page, 'Contribution 1'), { 'Or its total': '17' });
  await textOf(headline).toBe('DC 5 to 9');
  await fill(field(page, 'Contribution 2'), { 'Or its total': '19' });
  await textOf(headline).toBe('DC 5');
  await typeEveryRoll(page);
  await press(page, 'Perform the ritual');
  await textOf(dialog(page)).toContain('target 5');
});

it('gives a contributor advantage, and brings back one who was removed', async () => {
  const page = await visit(RITUAL.path);
  // Bo now succeeds three times in four, which is worth 10 points where it was worth 5.
  await fill(field(page, 'Contribution 1'), { Advantage: 'Advantage' });
  await textOf(field(page, 'The chance')).toContain('68%');

  await press(field(page, 'Contribution 1'), 'Remove');
  await textOf(field(page, 'The chance')).toContain('58%');
  await reload(page);
  await press(page, 'Undo removing Bo');
  await textOf(field(page, 'The chance')).toContain('68%');
  expect(await field(field(page, 'Contribution 1'), 'Skill').inputValue()).toBe('Performance');
});

it('says what is wrong in place, and keeps what was typed', async () => {
  const page = await visit(RITUAL.path);
  const first = field(page, 'Contribution 1');
  await press(first, 'Remove');
  await fill(first, { Roll: '1d20 plus 3', 'Against DC': '1.5' });
  await markOn(field(first, 'Roll')).toBe(
    '“plus 3” cannot be read. Type a number, or dice such as 2d6+3.',
  );
  await markOn(field(first, 'Against DC')).toBe('Type a whole number, in digits.');
  await press(page, 'Perform the ritual');
  await textOf(page.getByRole('alert')).toContain('Not played');
  expect([await logOf(page), await field(first, 'Roll').inputValue()]).toEqual([[], '1d20 plus 3']);
  expect(await barriersOn(page)).toEqual([]);

  await fill(first, { 'Or its total': 'pass', Contributor: ' cy' });
  await textOf(field(page, 'The chance')).toContain('The dead character can neither');
});

it('counts the rolls made so far, and corrects a soul’s record', async () => {
  const page = await visit(RITUAL.path);
  await typeEveryRoll(page);
  await press(page, 'Perform the ritual');
  // Bo's success is worth 15 points and Di's try −2, on top of 60%.
  await typeFaces(page, '20');
  await textOf(field(page, 'The chance')).toContain('73% or exactly 73/100');
  await typeFaces(page, '1');
  await textOf(field(page, 'The chance')).toContain('70% or exactly 7/10');
  await textOf(field(page, 'The DC')).toContain('DC 9');
  await typeFaces(page, '1');

  await press(page, "The soul's record…");
  await confirm(page, { 'Past resurrections': '4' });
  await textOf(field(page, 'The soul')).toContain('Resurrections 4 Failed attempts 1');
});

it('holds the dead one’s record still while their first ritual waits for a roll', async () => {
  const page = await visit(RITUAL.path);
  await typeEveryRoll(page);
  await press(page, 'Perform the ritual');
  await page.keyboard.press('Escape');
  for (const label of ['Past resurrections', 'Their bonus'])
    expect(await field(page, label).isDisabled()).toBe(true);
  await press(page, 'A roll is waiting…');
  await press(page, 'Cancel the move');
  await fill(page, { 'Past resurrections': '3' });
  await textOf(field(page, 'The DC')).toContain('DC 7 to 15');
});

it('tells of a return, and not of the death before it', async () => {
  const page = await visit(RITUAL.path);
  await typeEveryRoll(page);
  await press(page, 'Perform the ritual');
  await typeFaces(page, '20', '20', '20');
  const news = field(page, 'What just happened');
  await textOf(news).toMatch(/^Cy returns to life/);
  expect(await news.innerText()).not.toMatch(/dies|dead/);
});
