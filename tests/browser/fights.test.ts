/** Preparing a scene, running it and asking about it. */
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { fighter, linkTo } from './scenes';
import { act, barriersOn, button, card, confirm, dialog, eventually, field, fill } from './site';
import { isInReach, logOf, markOn, PHONE, press, reload, savedFile, stepsOn, textOf } from './site';
import { typeEveryRoll, typeFaces, visit } from './site';
import { GM_SCREEN } from './tools';

const news = (page: Page) => textOf(field(page, 'What just happened'));

it('adds six like creatures with their attack and tactics, hidden, and reveals them in one press', async () => {
  const page = await visit(linkTo([fighter('Ada', 'party', 30, 3)]));
  await press(page, 'Add creatures…');
  await fill(dialog(page), {
    Name: 'Goblin',
    'How many': '6',
    Health: '7',
    Attack: 'Knife',
    'To hit': '+4',
  });
  await markOn(field(page, 'To hit')).toContain('1d20+4');
  await press(page, 'Add a tactic');
  await confirm(page, {
    'To hit': '',
    Damage: '1',
    When: 'If its health is low',
    It: 'flees',
    'The players see': 'Nothing: it is hidden',
  });
  const goblins = card(page, 'Goblin');
  await textOf(goblins).toMatch(
    /Goblin × 6.*Hidden foes away DC 12 · Knife for 1 Flees if it has at most 5 health/,
  );
  await press(page, 'Play the round');
  await textOf(card(page, 'Ada')).toContain('30 of 30');

  await press(goblins, 'Reveal');
  await news(page).toMatch(/^The GM reveals Goblin 1/);
  await textOf(goblins).toMatch(/secret figures foes DC/);
  await press(page, 'Play the round');
  // Ada wounds the first, who flees. The other five strike.
  await textOf(card(page, 'Ada')).toContain('25 of 30');
  await textOf(card(page, 'Goblin 1')).toMatch(/4 of 7.*away/);

  await act(page, 'Goblin', ['More…', 'Side, attacks and tactics…'], { Damage: '2' });
  await textOf(goblins).toMatch(/Goblin × 5.*Knife for 2 Flees if it has at most 5 health/);
});

it('asks a shrine for the figures of its effects, and plays a round of four among a dozen spawn in five presses', async () => {
  const heroes = ['Ada', 'Bo', 'Cy', 'Di'];
  const page = await visit(linkTo(heroes.map((name) => fighter(name, 'party', 30, 5))));
  await press(page, 'Build a shrine…');
  const asked = () =>
    Promise.all(
      ['DC of its tests', "Its bolt's damage", 'Health'].map((label) => field(page, label).count()),
    );
  expect(await asked()).toEqual([0, 0, 0]);
  for (const effect of [/^Striking/, /^Vermin/, /^Fear level/])
    await dialog(page).getByRole('checkbox', { name: effect }).check();
  expect(await asked()).toEqual([1, 1, 1]);
  await confirm(page, {
    "Shrine's name": 'Nest',
    'Lead creator': 'Witch',
    'Their training': '9',
    'To hit': '',
    Damage: '1',
  });
  await act(page, 'Nest', ['Activate']);
  await typeEveryRoll(page);
  for (const values of [{ 'It brings forth': 'swarming creature' }, {}]) {
    await act(page, 'The scene', ['The round…', 'End the round'], values);
    await typeFaces(page, '6');
  }
  await page.getByLabel('Type every roll').uncheck();
  await textOf(card(page, 'Swarming creature of Nest')).toContain('× 12');

  const before = (await stepsOn(page)).length;
  for (const [index, hero] of heroes.entries()) {
    await press(card(page, hero), `Attack Nest#${index + 1}`);
    await textOf(card(page, hero)).toContain('Had a turn');
  }
  await news(page).toMatch(/^Nest#4 dies/);
  await press(page, 'Play the round');
  expect((await stepsOn(page)).length).toBe(before + 5);
  await textOf(card(page, 'Ada')).toMatch(/22 of 30 DC/);
  await textOf(card(page, 'Others')).toMatch(
    /Swarming creature of Nest × (9|1[0-4]) .*The fallen: 4$/,
  );
  expect(await page.getByText('Had a turn').count()).toBe(0);
});

it('keeps a target while it stands, never proposes a friend, and turns to a second fight', async () => {
  const page = await visit(
    linkTo([
      fighter('Ada', 'party', 9, 2),
      fighter('Bo', 'party', 9, 2),
      fighter('Orc', 'foes', 2, 1),
      fighter('Troll', 'foes', 4, 1),
    ]),
  );
  await act(page, 'Ada', ['Attack…'], { Target: 'Troll' });
  await press(card(page, 'Ada'), 'Attack Troll');
  await press(card(page, 'Ada'), 'Attack Orc');
  await act(page, 'Ada', ['Attack…'], {});
  await markOn(field(page, 'Target')).toBe('Pick one.');
  await page.keyboard.press('Escape');

  await press(page, 'Play the round');
  await press(page, 'Add creatures…');
  await confirm(page, { Name: 'Orc', 'How many': '2', Health: '2', 'To hit': '', Damage: '1' });
  await reload(page);
  await press(page, 'How deadly is this?');
  await textOf(card(page, 'Forecast')).toContain('Exact The party has won 100%');
  await press(card(page, 'Ada'), 'Attack Orc 1');
  await textOf(card(page, 'Others')).toContain('The fallen: 3');
});

it('proposes the last foe attacked, and not one picked in an earlier dialog', async () => {
  const page = await visit(
    linkTo([
      ...['Ada', 'Bo'].map((name) => fighter(name, 'party', 9, 2)),
      ...['Orc', 'Troll'].map((name) => fighter(name, 'foes', 9, 1)),
    ]),
  );
  await act(page, 'Ada', ['Attack…'], { Target: 'Bo' });
  await act(page, 'Ada', ['Attack…']);
  expect(await field(page, 'Target').inputValue()).toBe('Orc');

  const given = { With: 'Figures given here', Damage: '4', 'Roll or total': '17' };
  await confirm(page, { Target: 'Troll', ...given });
  await textOf(card(page, 'Troll')).toContain('5 of 9');
  await textOf(card(page, 'Ada')).toContain('Attack Troll');
  await act(page, 'Ada', ['Attack…']);
  const offered = ['Target', 'Damage', 'Roll or total'].map((label) =>
    field(dialog(page), label).inputValue(),
  );
  expect(await Promise.all(offered)).toEqual(['Troll', '1d8', '']);
});

it('asks for a figure that the round lacks, and keeps it', async () => {
  const page = await visit(
    linkTo([
      { kind: 'add-creature', creature: 'Ada', side: 'party', health: 9 },
      fighter('Orc', 'foes', 2, 1, '1d4+20'),
    ]),
  );
  await press(page, 'Play the round');
  await confirm(page, { 'DC to hit it': '14' });
  await press(page, 'Play the round');
  await textOf(card(page, 'Ada')).toMatch(/7 of 9 DC 14/);
});

it('undoes leaving the party, and has nothing to redo after a cancel', async () => {
  const page = await visit(GM_SCREEN.path);
  await act(page, 'Cy', ['More…', 'Leave the party']);
  await textOf(card(page, 'Others')).toContain('Cy');
  await press(page, 'Undo');
  await textOf(card(page, 'The party')).toContain('Cy');

  await act(page, 'Cy', ['More…']);
  await textOf(dialog(page)).toContain('give them Guides first');
  await page.keyboard.press('Escape');

  const before = await logOf(page);
  await act(page, 'Cy', ['Harm…'], { Damage: '1' });
  await typeEveryRoll(page);
  await act(page, 'Cy', ['Attack…'], { With: 'Figures given here' });
  await press(page, 'Cancel the move');
  expect(await button(page, 'Redo').isDisabled()).toBe(true);
  expect(await card(page, 'Cy').innerText()).not.toContain('Had a turn');
  await press(page, 'Undo');
  expect(await logOf(page)).toEqual(before);
});

it('on a phone, keeps the round’s button and the outcome in reach', async () => {
  const page = await visit(
    linkTo([
      ...['Ada', 'Bo', 'Cy', 'Di'].map((name) => fighter(name, 'party', 9, 2)),
      fighter('Orc', 'foes', 10, 1),
    ]),
    { ...PHONE, isMobile: true },
  );
  await press(card(page, 'Di'), 'Attack Orc', 'tap');
  await news(page).toMatch(/^Orc takes 2 lethal damage/);
  await card(page, 'Forecast').scrollIntoViewIfNeeded();
  for (const name of ['Play the round', 'Read the latest moves'])
    expect(await isInReach(button(page, name))).toBe(true);
  for (let round = 0; round < 2; round++) await press(page, 'Play the round', 'tap');
  await news(page).toMatch(/^Orc dies/);
  await press(page, 'Read the latest moves', 'tap');
  await textOf(dialog(page)).toContain('Orc has no health left');
});

it('on a phone, keeps a long form’s button in reach, and the manual within the page', async () => {
  const page = await visit(GM_SCREEN.path, PHONE);
  await press(page, 'Add creatures…', 'tap');
  expect(await isInReach(button(page, 'Add'))).toBe(true);
  expect(await page.getByText('Scroll sideways').count()).toBe(0);
});

it('says how deadly a fight is before any round, and drops an answer that is out of date', async () => {
  const lurker = { ...fighter('Lurker', 'foes', 99, 9), secret: 'all', away: true } as const;
  const page = await visit(
    linkTo([fighter('Ada', 'party', 1, 1, '1d20'), fighter('Orc', 'foes', 1, 1, '1d20'), lurker]),
  );
  const panel = card(page, 'Forecast');
  await fill(panel, { 'Rounds: 15': '2' });
  await press(panel, 'How deadly is this?');
  // Each hits half the time, and Ada strikes first: 1/2 + 1/8 against 1/4 + 1/16.
  await textOf(panel).toContain(
    'Exact The party has won 62.5% A character has died 31.3% The party is wiped out 31.3%',
  );
  expect(await panel.locator('.fraction').textContent()).toBe('5/8');
  await act(page, 'Lurker', ['Reveal']);
  await panel.locator('.chart').waitFor({ state: 'detached' });
});

it('weighs a hidden scene without revealing it', async () => {
  const orc = { ...fighter('Orc', 'foes', 1, 1, '1d20'), secret: 'all', away: true } as const;
  const page = await visit(linkTo([fighter('Ada', 'party', 1, 1, '1d20'), orc]));
  const panel = card(page, 'Forecast');
  await textOf(panel).toContain('There is no fight to forecast');
  await fill(panel, { 'Count those who are away': true, 'Rounds: 15': '1' });
  await press(panel, 'How deadly is this?');
  await textOf(panel).toContain('The party has won 50% A character has died 25%');
  await textOf(card(page, 'Orc')).toMatch(/Hidden foes away/);
  expect(await stepsOn(page)).toHaveLength(1);
});

it('gives a sampled near-certainty a margin above zero', async () => {
  const goblins = [1, 2, 3, 4].map((number) => ({
    ...fighter(`Goblin ${number}`, 'foes', 9, 1, '1d20'),
    tactics: [{ kind: 'attack', target: 'random' }] as const,
  }));
  const heroes = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => fighter(name, 'party', 99, 3, '1d20+5'));
  const page = await visit(linkTo([...heroes, ...goblins]));
  await press(page, 'How deadly is this?');
  await textOf(card(page, 'Forecast')).toMatch(/Sampled.* >99% .*within 0\.1 points/);
});

it('shows a long forecast’s progress, and stops it', async () => {
  const army = (side: string) =>
    Array.from({ length: 20 }, (_, at) => fighter(`${side} ${at + 1}`, side, 40, 1, '1d20'));
  const page = await visit(linkTo(army('party').slice(0, 8), army('foes')));
  await fill(page, { 'Rounds: 15': '16' });
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    press(page, 'How deadly is this?'),
  ]);
  await eventually(async () =>
    Number(await page.getByRole('progressbar').getAttribute('value')),
  ).toBeGreaterThan(0);
  await Promise.all([worker.waitForEvent('close'), press(page, 'Stop')]);
  await fill(page, { 'Rounds: 16': '1' });
  await press(page, 'How deadly is this?');
  await textOf(card(page, 'Forecast')).toContain('by round 1');
});

it('advises a side, and applies the advice in one press', async () => {
  // Ada wins only if she fells the assassin first, who is not the weakest.
  const page = await visit(
    linkTo([
      fighter('Ada', 'party', 9, 5),
      fighter('Rat', 'foes', 1, 1),
      fighter('Assassin', 'foes', 5, 9),
    ]),
  );
  await press(page, 'What should they do?');
  const options = field(page, 'Options, the best first').getByRole('listitem');
  await textOf(options.first()).toMatch(/^100%/);
  await textOf(options.last()).toMatch(/^0%/);
  expect(await barriersOn(page, ['dark'])).toEqual([]);
  await press(options.first(), /^Apply/);
  for (let round = 0; round < 2; round++) await press(page, 'Play the round');
  await textOf(card(page, 'Others')).toContain('The fallen: 2');
  await textOf(card(page, 'Ada')).toContain('8 of 9');
});

it('counts down a task, Stirs the land’s Curse, and holds a ritual in stages', async () => {
  const creator = { id: 'Bo', training: 3 };
  const page = await visit(
    linkTo([
      { kind: 'add-creature', creature: 'Zed', side: 'party', kinds: ['humanoid'], health: 5 },
      ...['Ada', 'Bo'].map((name) => fighter(name, 'party', 9, 2)),
      { kind: 'make-adventurer', creature: 'Bo', guides: [] },
      {
        kind: 'build-shrine',
        id: 'Pit',
        effects: ['unlife'],
        creator,
        side: 'foes',
        brings: { health: 5 },
      },
      { kind: 'activate-shrine', shrine: 'Pit' },
      { kind: 'enter', creature: 'Zed', shrine: 'Pit' },
      { kind: 'die', creature: 'Zed' },
      { kind: 'die', creature: 'Ada' },
      { kind: 'pass-time', span: { minutes: 1 } },
      { kind: 'deactivate-shrine', shrine: 'Pit' },
    ]),
  );
  await act(page, 'Pit', ['More…', 'Begin to destroy…'], { 'How many': '3', Bo: true });
  await act(page, 'The scene', ['Pass time…'], { Unit: 'Hours' });
  await textOf(card(page, 'The scene')).toContain('Destroying Pit, by Bo: 2 hours left');
  await act(page, 'The scene', ['Wait for it']);
  await textOf(card(page, 'Pit')).toContain('destroyed');

  await typeEveryRoll(page);
  await act(page, 'The scene', ['The land…'], {
    "The land's name": 'The fens',
    "A night's rest Stirs": 'A new Curse',
    "Curse's name": 'Marsh rot',
    Compulsion: 'Let it decay',
  });
  await textOf(card(page, 'The scene')).toMatch(/The fens.*cursed with Marsh rot/);
  await act(page, 'Bo', ['More…', 'Rest for the night…'], { 'Health regained': '' });
  await typeFaces(page, '1');
  await textOf(card(page, 'Bo')).toContain('Curse: Marsh rot');

  await textOf(card(page, 'Ada')).toContain('DC 10: 55%');
  await act(page, 'Ada', ['Offer help…'], {
    Contributor: 'The priest',
    'What they do': 'Sings her name',
  });
  await act(page, 'Ada', ['Judge…'], { 'Roll or total': '15' });
  await textOf(card(page, 'Ada')).toMatch(/DC 7: 70%.*The priest: Sings her name succeeded/);
  await textOf(card(page, 'Zed')).toContain('Risen');
  await act(page, 'Ada', ['Resurrect…']);
  expect(await field(page, 'Performer').inputValue()).toBe('Bo');
  await confirm(page);
  await typeFaces(page, '7');
  await textOf(card(page, 'Ada')).toContain('Soul: 1 return');
  expect((await savedFile(page)).table.journal.campaign.tasks).toEqual([]);
});

it('opens a table of 1,000 moves and a crowd, draws a part of each, and plays on', async () => {
  const creator = { id: 'Ada', training: 9 };
  const blow = { kind: 'harm', creature: 'Ada', damage: '2d6', type: 'lethal' } as const;
  const page = await visit(
    linkTo(
      [
        { kind: 'add-creature', creature: 'Ada', health: 9000 },
        { kind: 'build-shrine', id: 'Nest', effects: ['vermin-spawn'], creator },
        { kind: 'activate-shrine', shrine: 'Nest' },
      ],
      ...Array.from({ length: 1000 }, (_, at) => [
        at % 4 ? blow : ({ kind: 'end-round' } as const),
      ]),
    ),
  );
  expect([(await stepsOn(page)).length, await page.locator('.card').count()]).toEqual([40, 3]);
  expect(await page.locator('.member').count()).toBe(24);
  await fill(page, { 'Find among 251': 'nest#249' });
  await act(page, 'Nest#249', ['More…', 'Declare dead']);
  await press(page, 'Show earlier');
  await textOf(page.locator('.log')).toMatch(/Nest#249 dies.*762 earlier moves/);
});
