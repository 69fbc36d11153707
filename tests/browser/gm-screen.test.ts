import { createAdventurer, createShrine, createSoul, stepsOf, unwrap } from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';
import { expect, it } from 'vitest';
import { fighter, linkTo } from './scenes';
import {
  act,
  barriersOn,
  card,
  confirm,
  dialog,
  eventually,
  field,
  fill,
  logOf,
  markOn,
  next,
  playersOf,
  press,
  savedFile,
  SCREENS,
  sheetOn,
  stepsOn,
  textOf,
  typeEveryRoll,
  typeFaces,
  urlOf,
  visit,
} from './site';
import { GM_SCREEN } from './tools';

it('opens on an example, links its log to the rulings, and empties in one click', async () => {
  const page = await visit(GM_SCREEN.path);
  await sheetOn(page, 'Ada').toMatch(
    /Health \d+ of 40 Stun 12 of 12.*At The Bone Altar.*Curse: Wolf blood/,
  );
  await sheetOn(page, 'Cy').toMatch(/exhaustion 1.*Soul: 1 return/);
  await sheetOn(page, 'The Bone Altar').toMatch(
    /active.*of 100.*Mental pain.*Here: .*Ada, Bo and Cy \(opponents\)/,
  );
  await textOf(card(page, 'The scene')).toContain('2 days and 6 seconds into the game');

  const link = page.getByRole('link', { name: 'Ruling X7: The clock' }).first();
  const [ruling] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  await ruling.waitForURL(urlOf('rules/rulings.html#x7'));

  await press(page, 'Empty table');
  expect([await logOf(page), await page.locator('.card').count()]).toEqual([[], 0]);
});

it('makes every kind of move that the library has', async () => {
  const page = await visit(GM_SCREEN.path);
  const fresh = async (label: string, values: Parameters<typeof confirm>[1]) => {
    await press(page, label);
    await confirm(page, values);
  };
  await press(page, 'Empty table');
  await typeEveryRoll(page);
  const inScene = (label: string, values: Parameters<typeof confirm>[1]) =>
    act(page, 'The scene', ['More…', label], values);
  await inScene('House rules…', { 'Zero health': 'Down' });
  const sure = { Initiative: '', 'To hit': '', Damage: '9' };
  await press(page, 'Add a character…');
  await press(page, 'Add an aid');
  await confirm(page, { Name: 'Ada', Health: '30', Stun: '9', ...sure, 'How much': '1' });
  await fresh('Add creatures…', {
    Name: 'Rat',
    Side: 'rats',
    Kinds: 'animal',
    Health: '3',
    ...sure,
  });
  await fresh('Add creatures…', { Name: 'Bat', Health: '99', ...sure, Damage: '0' });
  await next(page, 'Begin the fight');
  await act(page, 'Bat', ['Attack Rat']);
  await press(page, 'Play the round');
  await act(page, 'The fight', ['The fight…', 'End it, and clear nothing']);
  await act(page, 'Ada', ['Bandage…'], {});
  await act(page, 'Rat', ['More…', 'Name, figures and conditions…'], { Health: '3' });
  await act(page, 'Ada', ['Heal…'], { Amount: '30' });
  await act(page, 'Bat', ['More…', 'Flee']);
  await act(page, 'Bat', ['More…', 'Show the figures']);
  await inScene('The land…', { "The land's name": 'Moor' });

  await press(page, 'Build a shrine…');
  for (const effect of [/^Unlife/, /^Striking/, /^Fear level/])
    await dialog(page).getByRole('checkbox', { name: effect }).check();
  await fill(page, {
    "Shrine's name": 'Pit',
    'Name its crew, and count the cost': true,
    'Lead creator': 'Witch',
  });
  await textOf(dialog(page)).toMatch(/It is level 9.*The crew can build up to level 3/);
  await confirm(page, { 'Their training': '9', "Its bolt's damage": '5' });
  await act(page, 'Pit', ['More…', 'Begin to activate…'], {});
  await press(page, 'Abandon');
  await act(page, 'Pit', ['Who is here…'], { Ada: true, Rat: true });
  await act(page, 'Pit', ['Activate']);
  await act(page, 'Ada', ['More…', 'Turn']);
  await typeFaces(page, '2');
  await textOf(card(page, 'Ada')).toContain('feared');
  await act(page, 'Pit', ['More…', "Someone's role…"], { Who: 'ada', Role: 'Observer' });
  await act(page, 'Pit', ['More…', 'Damage and ground…'], { 'Damage taken': '5' });
  await act(page, 'Pit', ['Strike…'], {
    Attacker: 'Not named',
    Damage: '7',
    'Type of damage': 'Opposing prayer',
  });
  await textOf(card(page, 'Pit')).toMatch(/19 of 800.*Here: Ada \(observer\); Rat \(opponent\)/);
  await act(page, 'Pit', ['More…', 'Let it act now'], { 'Its bolt strikes at': 'Rat' });
  await typeFaces(page, '20');
  await act(page, 'The fight', ['The fight…', 'End the round'], {});
  await textOf(card(page, 'Rat')).toContain('Down');
  await act(page, 'Rat', ['More…', 'Declare dead']);
  await typeFaces(page, '4');
  await textOf(card(page, 'Rat')).toContain('The corpse stirs');
  for (const judge of [
    () => act(page, 'Rat', ['Decline']),
    () => act(page, 'Rat', ['Judge…'], { 'Or its total': 'pass' }),
  ]) {
    await act(page, 'Rat', ['Offer help…'], { 'What they do': 'Calls its name' });
    await judge();
  }
  await act(page, 'Rat', ['Lay to rest']);
  await act(page, 'Rat', ['More…', "The soul's record…"], { 'Past resurrections': '2' });
  await act(page, 'Rat', ['Resurrect…'], {});
  await typeFaces(page, '12');
  await textOf(card(page, 'Rat')).toMatch(/Unconscious, 10 minutes left.*Soul: 3 returns/);

  await act(page, 'Rat', ['More…', 'Wake them now']);
  await act(page, 'Rat', ['More…', 'Leave Pit']);
  await act(page, 'Rat', ['Attack…'], { Target: 'Ada' });
  await act(page, 'Rat', ['Harm…'], { Damage: '0' });
  await act(page, 'Ada', ['Heal…'], { Amount: '2' });
  await act(page, 'Ada', ['More…', 'Rest for the night…'], { 'Health regained': '1' });
  await act(page, 'Ada', ['More…', 'Cast a spell…'], { Spell: 'Mend' });
  await act(page, 'Ada', ['More…', 'Name, figures and conditions…'], {
    'Conditions, with commas between': 'bound and gagged',
  });
  await textOf(card(page, 'Ada')).toContain('bound and gagged humanoid');

  await act(page, 'Ada', ['More…', 'Give them Guides…']);
  await fill(field(page, 'Slot 1'), { 'It holds': 'Bond', Name: 'Oath' });
  await confirm(page);
  await act(page, 'Ada', ['More…', 'Burden and Mastery…'], { Burden: '1' });
  await act(page, 'Ada', ['More…', 'Stir a Curse…'], {
    "Curse's name": 'Rot',
    Compulsion: 'Decay',
  });
  await typeFaces(page, '3');
  await act(page, 'Ada', ['Into slot 2']);
  await act(page, 'Ada', [/^Curse: Rot/, 'By its Compulsion'], {});
  await typeFaces(page, '19');
  await act(page, 'Ada', [/^Oath/, 'Gain Strength']);
  await act(page, 'Ada', [/^Oath/, 'Draw 1']);
  await act(page, 'Ada', [/^Empty slot/, 'Give it a Guide…'], { Name: 'Home' });
  await act(page, 'Ada', [/^Curse: Rot/, 'Make it manifest']);
  await textOf(card(page, 'Ada')).toContain('Curse: Rot Manifest');
  for (const label of ['Ritual lapses', 'Rite failed', 'Deed done'])
    await act(page, 'Ada', [/^Curse: Rot/, label]);
  await inScene('Spend…', {});
  await textOf(card(page, 'The scene')).toContain('1 Deed');
  await inScene('Reset…', {});

  await act(page, 'Ada', ['More…', 'Leave Pit']);
  await inScene('Pass time…', { Unit: 'Hours' });
  for (const label of ['End the activation', 'Destroy', 'Remove from the game'])
    await act(page, 'Pit', ['More…', label]);
  await act(page, 'Bat', ['More…', 'Remove from the game']);
  const creator = { id: 'Di', training: 1 };
  for (const state of [
    unwrap(createShrine({ id: 'Doll', effects: ['blight'], creator })).shrine,
    createAdventurer({ id: 'Di', guides: [] }).adventurer,
    createSoul({ id: 'Eli' }).soul,
  ])
    await inScene('Bring in a stored state…', {
      'Its JSON, as a program has stored it': JSON.stringify(state),
    });

  const { journal } = (await savedFile(page)).table;
  const played = stepsOf(journal).standing.flatMap(({ entries }) => entries);
  expect(new Set(played.map(({ move }) => move.kind))).toEqual(new Set(Object.keys(moveSchemas)));
});

it('takes faces or a total from the creatures that roll their own dice, and rolls for the rest', async () => {
  const bow = {
    name: 'Bow',
    kind: 'ranged',
    toHit: '1d20+4',
    damage: '1d8+1',
    type: 'lethal',
  } as const;
  const page = await visit(
    linkTo([
      { ...fighter('Bo', 'party', 9, 1), attacks: [bow] },
      fighter('Ghoul', 'foes', 20, 1, '1d20'),
    ]),
  );
  await act(page, 'Bo', ['More…', 'Roll own dice']);
  await act(page, 'Ghoul', ['Attack Bo']);
  expect(await dialog(page).count()).toBe(0);

  await act(page, 'Bo', ['Attack Ghoul']);
  await textOf(dialog(page)).toMatch(/Bo: roll 1d20.*bonus \+4, target 11/);
  const total = field(page, 'Or the total, with its bonus');
  await total.fill('25');
  await page.keyboard.press('Enter');
  await markOn(total).toContain('comes to 5 to 24, and never to 25');
  await total.fill('17');
  await page.keyboard.press('Enter');
  await typeFaces(page, '6');
  expect((await stepsOn(page)).at(-1)?.slice(1, 4)).toEqual([
    expect.stringContaining('Bo hits Ghoul with 17 against 11'),
    'The damage comes to 7 (1d8+1: 6 + 1 = 7).',
    'Ghoul takes 7 lethal damage from Bo.',
  ]);
});

it('asks for a check that a creature lacks, once', async () => {
  const creator = { id: 'Witch', training: 3 };
  const page = await visit(
    linkTo([
      { ...fighter('Cy', 'party', 9, 1), checks: [{ check: { passed: true } }] },
      { kind: 'build-shrine', id: 'Stone', effects: ['mental-pain'], creator },
      { kind: 'activate-shrine', shrine: 'Stone' },
      { kind: 'enter', creature: 'Cy', shrine: 'Stone' },
    ]),
  );
  await act(page, 'Cy', ['More…', 'Usual checks…']);
  await press(field(page, 'Check 1'), 'Remove');
  await confirm(page);
  await act(page, 'Cy', ['More…', 'Turn']);
  await textOf(dialog(page)).toContain('Courage test');
  await confirm(page, { Roll: '1d4+20', 'Against DC': '15' });
  await act(page, 'Cy', ['More…', 'Turn']);
  await eventually(async () =>
    (await logOf(page)).filter((line) => line.includes('against 15 (1d4+20')),
  ).toHaveLength(2);
});

it('reads names and figures in any letter case and spacing', async () => {
  const page = await visit(GM_SCREEN.path);
  await press(page, 'Add creatures…');
  await confirm(page, { Name: 'barrow  WOLF ' });
  await markOn(field(dialog(page), 'Name')).toBe('That name is taken. Pick another.');
  await confirm(page, { Name: 'Rat', 'How many': '2', Health: '+ 3', Side: ' FOES' });
  await textOf(card(page, 'Rat')).toMatch(/foes.*#1 health 3 of 3.*#2 health 3 of 3/);
  await press(page, 'Add creatures…');
  await confirm(page, { Name: 'rat', 'How many': '2' });
  await act(page, 'Rat', [/^Rat #1 /, 'Harm…'], { Damage: '+3' });
  await markOn(field(dialog(page), 'Damage')).toContain('1d20+3');
});

it.each(SCREENS)('is accessible, with its dialogs and the players’ view, %s', async (_, screen) => {
  const page = await visit(GM_SCREEN.path, screen);

  await press(page, 'How deadly is this?');
  await page.locator('.chart').waitFor();
  expect(await barriersOn(page)).toEqual([]);
  await act(page, 'Ada', ['More…', 'Roll own dice']);
  for (const label of [/^Curse: Wolf/, 'Stir…', 'Stir']) {
    await press(page, label);
    expect(await barriersOn(page)).toEqual([]);
  }
  await typeFaces(page, '2');
  await press(page, 'Build a shrine…');
  await dialog(page)
    .getByRole('checkbox', { name: /^Vermin/ })
    .check();
  await dialog(page)
    .getByText(/^What it brings/)
    .click();
  for (const label of ['Add an aid', 'Add a trait', 'Add a tactic']) await press(page, label);
  await confirm(page);
  expect(await barriersOn(page)).toEqual([]);
  await page.keyboard.press('Escape');
  expect(await barriersOn(await playersOf(page))).toEqual([]);
});
