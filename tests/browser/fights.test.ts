/** Running an evening of fights. */
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { builder, fighter, linkTo } from './scenes';
import {
  act,
  barriersOn,
  button,
  card,
  confirm,
  dialog,
  field,
  fill,
  isInReach,
  LAPTOP,
  logOf,
  newsOn,
  next,
  PHONE,
  press,
  savedFile,
  SCREENS,
  stepsOn,
  textOf,
  typeEveryRoll,
  typeFaces,
  visit,
} from './site';
import { GM_SCREEN } from './tools';

const orderOn = (page: Page) => textOf(field(page, 'The order'));
const turnOn = (page: Page) => textOf(field(page, 'The order').locator('[aria-current=true]'));

it.each(SCREENS)(
  'plays two fights by the one button, with a night between, %s',
  async (_, screen) => {
    const page = await visit(
      linkTo([
        { ...fighter('Ada', 'party', 20, 2), initiative: 10 },
        { ...fighter('Bo', 'party', 20, 2), initiative: 1 },
        { ...fighter('Orc', 'foes', 6, 3), initiative: 15 },
        { ...fighter('Imp', 'foes', 2, 1), initiative: 5, tactics: [{ kind: 'flee' }] },
      ]),
      screen,
    );
    const step = (label: string) => next(page, label, screen === PHONE ? 'tap' : undefined);
    await step('Begin the fight');
    await orderOn(page).toBe('Orc Ada Imp Bo');
    await step('Play on');
    await newsOn(page).toBe('Ada −3.');
    await turnOn(page).toBe('Ada');
    await act(page, 'Ada', ['Attack…'], { Target: 'Orc' });
    await step('Play on');
    await newsOn(page).toMatch(/^Imp flees/);
    await step('Bo: Attack Orc');
    // It plays on past the round's end.
    await step('Play on');
    await textOf(page.locator('.round')).toBe('Round 2 Ada: Attack Orc');
    await step('Ada: Attack Orc');
    await textOf(page.locator('.round')).toContain('The party has won');
    expect(await barriersOn(page, ['light'])).toEqual([]);
    await step('End the fight');
    await textOf(card(page, 'Others')).not.toMatch(/Orc|Imp|fallen/);
    await textOf(card(page, 'Ada')).toContain('14 of 20');

    await act(page, 'The scene', ['More…', 'Rest, with other figures…'], {
      'Health regained': '2',
    });
    await press(page, 'The party rests');
    await newsOn(page).toBe('The party rests. Ada +2.');
    await textOf(card(page, 'Ada')).toContain('18 of 20');
    expect(await button(page, 'Pass the turn').count()).toBe(0);
    await textOf(card(page, 'The scene')).toMatch(/2 days/);

    await press(page, 'Add creatures…');
    expect(await field(page, 'Initiative').inputValue()).toBe('1d20');
    await confirm(page, { Name: 'Troll', Initiative: '7', 'To hit': '', Damage: '20' });
    await act(page, 'Bo', ['More…', 'Let it play itself']);
    await step('Begin the fight');
    await textOf(page.locator('.round')).toBe('Round 1 Ada: Attack Troll');
    await step('Ada: Attack Troll');
    await step('Play on');
    // Nobody is left to wait for in the next round, so Bo plays himself and falls too.
    await newsOn(page).toMatch(/^Ada dies.*Bo dies.*Troll −2/);
    await textOf(page.locator('.round')).toBe('The party has lost End the fight');
  },
);

it('offers a character’s tactics and aids, and starts a strike from the sheet', async () => {
  const aids = [
    { name: 'Salve', kind: 'deed', gives: [{ kind: 'heal', roll: 3 }], uses: 2 },
  ] as const;
  const page = await visit(
    linkTo([
      { ...fighter('Ada', 'party', 20, 40), tactics: [{ kind: 'attack', target: 'strongest' }] },
      { ...fighter('Bo', 'party', 20, 2), aids },
      fighter('Rat', 'foes', 1, 1),
      fighter('Troll', 'foes', 90, 1),
      { kind: 'build-shrine', id: 'Doll', effects: ['nightmares'], creator: builder, side: 'foes' },
      { kind: 'activate-shrine', shrine: 'Doll' },
      { kind: 'harm', creature: 'Ada', damage: 12, type: 'lethal' },
    ]),
  );
  await act(page, 'Ada', ['Attack Troll']);
  await act(page, 'Bo', ['Salve for Ada']);
  await textOf(card(page, 'Bo')).toMatch(/Salve: 1 of 2 left.*Attack Rat/);
  await act(page, 'Bo', ['Salve…'], { To: 'Ada' });
  await textOf(card(page, 'Ada')).toContain('14 of 20');
  expect(await button(page, 'Salve…').isDisabled()).toBe(true);

  await act(page, 'Doll', ['Strike…'], {});
  await textOf(card(page, 'Doll')).toContain('20 of 100');
  await act(page, 'Doll', ['Strike…']);
  await fill(page, { Attacker: 'Bo', With: 'Figures given here' });
  expect(await field(dialog(page), 'Damage').inputValue()).toBe('2');
  await confirm(page, { Roll: '1d20', 'Or its total': '12' });
  await textOf(card(page, 'Doll')).toContain('21 of 100');
});

it('has a party of four and its foes on one screen of a laptop', async () => {
  const page = await visit(GM_SCREEN.path, LAPTOP);
  await press(page, 'Add a character…');
  await confirm(page, { Name: 'Di', Stun: '5' });
  await act(page, 'Barrow wolf', ['Reveal']);
  await page.evaluate(() => scrollTo(0, 0));
  const bottoms = await page
    .locator('.card')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
  expect(bottoms).toHaveLength(7);
  expect(Math.max(...bottoms)).toBeLessThanOrEqual(LAPTOP.viewport.height);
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
  await textOf(card(page, 'Ada')).toMatch(/7 of 9 Sheet · DC 14/);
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
  await act(page, 'Cy', ['Attack…'], { Target: 'Ghoul 2', With: 'Figures given here' });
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
  await newsOn(page).toMatch(/^Orc takes 2 lethal damage/);
  await card(page, 'Forecast').scrollIntoViewIfNeeded();
  for (const name of ['Begin the fight', 'Read the latest moves'])
    expect(await isInReach(button(page, name))).toBe(true);
  for (let round = 0; round < 2; round++) await press(page, 'Play the round', 'tap');
  await newsOn(page).toMatch(/^Orc dies/);
  await press(page, 'Read the latest moves', 'tap');
  await textOf(dialog(page)).toContain('Orc has no health left');
});

it('on a phone, keeps a long form’s button in reach, and the manual within the page', async () => {
  const page = await visit(GM_SCREEN.path, PHONE);
  await press(page, 'Add creatures…', 'tap');
  expect(await isInReach(button(page, 'Add'))).toBe(true);
  expect(await page.getByText('Scroll sideways').count()).toBe(0);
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
  await act(page, 'The scene', ['More…', 'Pass time…'], { Unit: 'Hours' });
  await textOf(card(page, 'The scene')).toContain('Destroying Pit, by Bo: 2 hours left');
  await act(page, 'The scene', ['Wait for it']);
  await textOf(card(page, 'Pit')).toContain('destroyed');

  await typeEveryRoll(page);
  await act(page, 'The scene', ['More…', 'The land…'], {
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
  await act(page, 'Ada', ['Judge…'], { 'Or its total': '15' });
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
  await fill(page, { 'Find among 251': 'creature 249' });
  await act(page, 'minor creature 249', ['More…', 'Declare dead']);
  await press(page, 'Show earlier');
  await textOf(page.locator('.log')).toMatch(/inor creature 249 dies.*762 earlier moves/);
});
