import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { fighter, linkTo } from './scenes';
import {
  act,
  barriersOn,
  button,
  card,
  confirm,
  dialog,
  eventually,
  field,
  fill,
  isInReach,
  LAPTOP,
  logOf,
  markOn,
  newsOn,
  PHONE,
  press,
  reload,
  runCopiedScript,
  saved,
  SCREENS,
  textOf,
  typeEveryRoll,
  typeFaces,
  urlOf,
  visit,
} from './site';
import { WORKSHOP } from './tools';

const tick = (page: Page, name: string) =>
  page.getByRole('checkbox', { name: new RegExp(`^${name} level`) }).click();
const stones = (page: Page) => field(page, 'The Old Stones');

it("plans at once, shows the crew's capacity when it falls short, and will not build", async () => {
  const page = await visit(WORKSHOP.path);
  const plan = field(page, 'The plan');
  await textOf(plan).toMatch(/Level 3.*10 st.*minutes.*1 day.*100.*can build up to level 3/);

  await tick(page, 'Summoning');
  await markOn(field(page, 'Choose a creature')).toBe('Fill this in.');
  await fill(page, {
    'Choose a creature': 'wolf',
    Duration: '1 week (+1)',
    'Untrained helpers': '14',
  });
  await textOf(plan).toMatch(
    /Level 8.*1,000 GK or more.*800.*can build up to level 4\..*4 short\. Add 4 trained or 36 untrained.*takes weeks/,
  );

  await press(page, 'Build the shrine');
  await textOf(page.getByRole('alert')).toContain('Not played');
  expect(await logOf(page)).toEqual([]);
  expect(await runCopiedScript(page)).toContain('shortfall: 4');
});

it('takes a discount with its sign', async () => {
  const page = await visit(WORKSHOP.path);
  await fill(page, { "GM's discount, %": '50 %' });
  await page.getByText('5 st', { exact: true }).waitFor();
});

it('counts trained helpers only from a number', async () => {
  const page = await visit(WORKSHOP.path);
  const [count, plan] = [field(page, 'Trained helpers'), field(page, 'The plan')];
  for (const typed of ['none', 'two', '2 trained']) {
    await count.fill(typed);
    await markOn(count).toBe('Type how many, in digits.');
    await textOf(plan).toContain('No plan yet');
  }
  await fill(page, { 'Trained helpers': '1', 'Their names, if any': 'Bo and Cy' });
  await markOn(count).toBe('There are 2 names, so type at least 2.');
  await count.fill('5');
  await textOf(plan).toContain('up to level 7');
  await count.fill('3000');
  await markOn(count).toBe('That is too much: the most is 2,000.');
  await fill(page, { 'Trained helpers': '', 'Observers, by name': 'bo' });
  await markOn(field(page, 'Observers, by name')).toBe('"Bo" appears more than once.');
});

it.each(SCREENS)('takes a shrine from building to ruin, %s', async (_, screen) => {
  const page = await visit(WORKSHOP.path, screen);
  await typeEveryRoll(page);
  for (const label of ['Build the shrine', 'They come in', 'Activate']) await press(page, label);
  await typeFaces(page, '2');
  await textOf(stones(page)).toMatch(
    /active.*1 day left.*0 of 100.*Nightmares for Grub, 2 days left/,
  );

  const siege = field(page, 'The siege');
  await press(siege, 'Strike');
  await typeFaces(page, '6 6');
  await textOf(stones(page)).toContain('7 of 100');
  expect(await barriersOn(page)).toEqual([]);

  // 93 are left, and an opposing prayer counts double: 47 or more on a d100.
  await fill(siege, {
    'Damage of each hit': 'D%',
    'Type of damage': 'Opposing prayer',
    'Hits: 23': '1',
  });
  await textOf(page.locator('.chart')).toContain('54% fallen by hit 1');
  const runsScript = screen === LAPTOP;
  if (runsScript) expect(await runCopiedScript(page)).toContain("fraction: '27/50'");

  await press(page, 'Activate afresh');
  await typeFaces(page, '1');
  await textOf(stones(page)).toContain('0 of 100');
  await press(siege, 'Strike');
  await typeFaces(page, '50');
  await press(page, 'Pass time…');
  await confirm(page, { Unit: 'Weeks' });
  await press(page, 'Destroy');
  await textOf(stones(page)).toContain('destroyed');
  await textOf(field(page, 'Grub')).toContain('exhaustion 2');
  if (runsScript) expect(await runCopiedScript(page)).toBe(`${(await logOf(page)).join('\n')}\n`);
});

it('bars the uninvited, answers a blow, and sets its tests each turn', async () => {
  const page = await visit(WORKSHOP.path);
  for (const effect of ['Nightmares', 'Uninvitation', 'Self-defense', 'Mental pain'])
    await tick(page, effect);
  await fill(page, { 'Choose undead, or a particular monster': 'undead', 'Their training': '8' });
  await typeEveryRoll(page);
  for (const label of ['Build the shrine', 'Activate', 'They come in']) await press(page, label);
  await fill(page, { 'Names, with commas between': 'Wight', Kinds: 'undead' });
  await press(page, 'They come in');
  expect((await logOf(page)).at(-1)).toContain('keeps Wight out');
  await textOf(stones(page)).toContain('Here: Grub (opponent)');

  await fill(page, { Attacker: 'Grub' });
  await press(page, 'Strike');
  await typeFaces(page, '1 1', '3', '1 2 3 4');
  await press(field(page, 'Grub'), 'Turn');
  await typeFaces(page, '3', '6');
  await textOf(field(page, 'Grub')).toContain('Health 4 of 20');
});

it('lets several in at once, with a roll for each, as one step', async () => {
  const page = await visit(WORKSHOP.path);
  await typeEveryRoll(page);
  for (const label of ['Build the shrine', 'Activate']) await press(page, label);
  await fill(page, { 'Names, with commas between': 'Snag, ada and Mog' });
  await press(page, 'They come in');
  await typeFaces(page, '4');
  await textOf(dialog(page)).toContain('Mog: roll 1d6');
  await typeFaces(page, '1');
  await textOf(stones(page)).toMatch(
    /Ada \(creator\); Snag and Mog \(opponents\).*Snag, 4 days left.*Mog, 1 day left/,
  );
  await press(page, 'Undo');
  await textOf(stones(page)).toContain('Here: nobody');
});

it('says neither parts of a coin nor centuries in days', async () => {
  const page = await visit(WORKSHOP.path, PHONE);
  for (const effect of ['Nightmares', 'Blight']) await tick(page, effect);
  await fill(page, {
    "GM's discount, %": '33',
    "Shrine's name": 'Wolfeschlegelsteinhausenbergerdorffwelchevoralternwaren',
  });
  await textOf(field(page, 'The plan')).toContain('Cost 1 cp less 33%');
  await press(page, 'Build the shrine');
  expect((await logOf(page))[0]).toContain('costs 1 cp less 33%.');

  await press(page, 'Undo');
  await fill(page, { Duration: 'centuries (+4)', 'Their training': '4' });
  for (const label of ['Build the shrine', 'Activate…']) await press(page, label);
  await confirm(page, { 'Years that it lasts': '300' });
  await textOf(page.locator('.tool')).toMatch(/is active for 300 years.*300 years left/);
  await fill(page, { 'Language of the log': 'German (unreviewed)' });
  await textOf(page.locator('.log')).toContain('300 Jahre');
  expect(await page.locator('.tool').innerText()).not.toMatch(/109[,.]500/);
  expect(await barriersOn(page)).toEqual([]);
});

it('calculates in a worker, and shows only the latest answer', async () => {
  const page = await visit(WORKSHOP.path);
  await fill(page, {
    Duration: '1 month (+2)',
    'Hits: 23': '300',
    'Damage of each hit': '20d20-205',
  });
  await fill(page, { 'Damage of each hit': '400' });
  await textOf(page.locator('.chart')).toContain('reaches 50% at hit 2');
  expect(page.workers().length).toBeGreaterThan(0);

  await fill(page, { 'Damage of each hit': '1000d1000000' });
  await textOf(field(page, 'The siege')).toContain('too much to work out');
});

it('charts a siege with its attacker’s roll to hit, and not with one total', async () => {
  const page = await visit(WORKSHOP.path);
  for (const label of ['Build the shrine', 'Activate', 'They come in']) await press(page, label);
  const siege = field(page, 'The siege');
  await fill(siege, { 'Damage of each hit': '200', 'Hits: 23': '2', Attacker: 'Grub' });
  await fill(siege, { Roll: '1d20', 'Against DC': '20' });
  // Either of two attacks fells it, each one time in twenty.
  await textOf(siege).toContain('9.8% fallen by attack 2');
  expect(await runCopiedScript(page)).toContain("fraction: '39/400'");
  await fill(siege, { 'Or its total': '3' });
  await press(siege, 'Strike');
  await newsOn(page).toContain('misses');
  await textOf(siege).toContain('9.8% fallen by attack 2');
  const left = ['Roll', 'Or its total'].map((label) => field(siege, label).inputValue());
  expect(await Promise.all(left)).toEqual(['1d20', '']);
});

it('charts a draft’s siege with a roll to hit, and with what its fog does to the attacker', async () => {
  const page = await visit(WORKSHOP.path);
  for (const effect of ['Nightmares', 'Poisonous fog']) await tick(page, effect);
  const siege = field(page, 'The siege');
  await fill(siege, {
    'Damage of each hit': '200',
    'Hits: 23': '2',
    Roll: '1d20',
    'Against DC': '11',
  });
  await textOf(siege).toContain('75% fallen by hit 2');
  // A hundred blows fell it, but the fog takes some 2 of the attacker's 20 health before each.
  await fill(siege, { 'Damage of each hit': '2', Roll: '', 'Hits: 2': '100' });
  await textOf(siege).toContain('100% fallen by hit 100');
  await fill(siege, { Attacker: 'A visitor with 20 health' });
  await textOf(siege).toMatch(/<(0\.)?1% fallen by attack 100/);
});

it('goes on charting when the shrine is removed while an attacker is chosen', async () => {
  const page = await visit(WORKSHOP.path);
  for (const label of ['Build the shrine', 'Activate', 'They come in']) await press(page, label);
  await fill(page, { Attacker: 'Grub', 'Damage of each hit': '200' });
  await act(page, 'The Old Stones', ['More…', 'Remove from the game']);
  await reload(page);
  await textOf(field(page, 'The siege')).toContain('100% fallen by attack 23');
});

it('finds the best shrine for a fight of the GM screen, and builds it in one press', async () => {
  // Ada strikes first and needs two hits, and the orc needs one.
  const orc = fighter('Orc', 'foes', 4, 2, '1d20');
  const page = await visit(linkTo([fighter('Ada', 'party', 2, 2, '1d20'), orc]));
  await saved(page);
  await page.goto(urlOf(WORKSHOP.path));
  await textOf(field(page, 'The fight at').locator('option:checked')).toContain('Ada, Orc');
  await press(page, 'Find the best shrine');
  const best = field(page, 'Options, the best first').getByRole('listitem').first();
  await textOf(best).toMatch(/%.*Level [1-3], /);
  // She wins a race for one hit two times in three, and for the next, going second, one time in three.
  await textOf(field(page, 'The best shrine')).toContain('With none, it is 22.2%');
  expect(await barriersOn(page, ['dark'])).toEqual([]);
  const effect = /(?:with|of) ([^.]+)\./.exec(await best.innerText())?.[1] ?? 'no effect';
  const chance = await best.locator('strong').innerText();
  await press(best, /^Apply/);
  await newsOn(page).toMatch(/^Ada builds The Old Stones/);
  expect((await logOf(page)).join(' ')).toContain(effect);

  await page.getByText('on the GM screen too').waitFor();
  await saved(page);
  await page.goto(urlOf('tools/gm-screen.html'));
  await press(page, 'How deadly is this?');
  await textOf(card(page, 'Forecast')).toContain(`The party wins ${chance}`);
});

it('brings Activate into view on a phone', async () => {
  const page = await visit(WORKSHOP.path, PHONE);
  await press(page, 'Build the shrine');
  await eventually(() => isInReach(button(page, 'Activate'))).toBe(true);
});
