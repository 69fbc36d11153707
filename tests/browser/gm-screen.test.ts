import {
  createAdventurer,
  createShrine,
  createSoul,
  forecast,
  seededDice,
  unwrap,
} from 'hallowed-rules';
import type { Move } from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { standingEntries } from '../../docs/tabletop/table/history';
import { isRefusal, playStep } from '../../docs/tabletop/table/play';
import { emptyTable } from '../../docs/tabletop/table/table';
import {
  SCREENS,
  barriersOn,
  button,
  confirm,
  copied,
  dialog,
  eventually,
  field,
  fill,
  logOf,
} from './site';
import {
  markOn,
  openFile,
  PHONE,
  press,
  savedFile,
  stepsOn,
  textOf,
  typeEveryRoll,
  typeFaces,
} from './site';
import { act, card, urlOf, visit } from './site';
import { GM_SCREEN } from './tools';

async function playersOf(page: Page): Promise<Page> {
  const [players] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: "Players' view" }).click(),
  ]);
  await card(players, 'Ada').waitFor();
  return players;
}

it('opens on an example, links its log to the rulings, and empties in one click', async () => {
  const page = await visit(GM_SCREEN.path);
  await textOf(card(page, 'Ada')).toMatch(
    /Health \d+ of 40 Stun 12 of 12.*At The Bone Altar.*Curse: Wolf blood/,
  );
  await textOf(card(page, 'Cy')).toMatch(/exhaustion 1.*Soul: 1 return/);
  await textOf(card(page, 'The Bone Altar')).toMatch(
    /active.*of 100.*Self-defense.*Here: Ada \(opponent\)/,
  );
  await textOf(card(page, 'The clock')).toContain('Round 2 2 days and 6 seconds into the game');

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
  await press(page, 'House rules…');
  await dialog(page).getByText('Health, death and the clock').click();
  await confirm(page, { 'Zero health': 'Down' });
  await fresh('Add a character…', { Name: 'Ada', Health: '30', Stun: '9' });
  await fresh('Add creatures…', { Name: 'Rat', 'How many': '2', Kinds: 'animal', Health: '3' });

  await press(page, 'Build a shrine…');
  for (const effect of [/^Unlife/, /^Striking/, /^Fear level/])
    await dialog(page).getByRole('checkbox', { name: effect }).check();
  await fill(page, { "Shrine's name": 'Pit', 'Lead creator': 'Witch' });
  await textOf(dialog(page)).toMatch(/It is level 9.*The crew can build up to level 3/);
  await confirm(page, { 'Their training': '9' });
  await act(page, 'Pit', ['Who is here…'], { Ada: true, 'Rat 1': true });
  await act(page, 'Pit', ['Activate']);
  await act(page, 'Ada', ['Turn']);
  await typeFaces(page, '2');
  await textOf(card(page, 'Ada')).toContain('feared');
  await act(page, 'Pit', ['More…', "Someone's role…"], { Who: 'ada', Role: 'Observer' });
  await act(page, 'Pit', ['More…', 'Damage and ground…'], { 'Damage taken': '5' });
  await act(page, 'Pit', ['Strike…'], { Damage: '7', 'Type of damage': 'Opposing prayer' });
  await textOf(card(page, 'Pit')).toMatch(/19 of 800.*Here: Ada \(observer\); Rat 1 \(opponent\)/);
  await act(page, 'Pit', ['More…', 'Let it act now'], {});
  await fresh('End the round', { 'Its bolt strikes at': 'Rat 1', Damage: '5' });
  await textOf(card(page, 'Rat 1')).toContain('Down');
  await act(page, 'Rat 1', ['More…', 'Declare dead']);
  await typeFaces(page, '4');
  await textOf(card(page, 'Rat 1')).toContain('The corpse stirs');
  await act(page, 'Rat 1', ['Lay to rest']);
  await act(page, 'Rat 1', ['More…', "The soul's record…"], { 'Past resurrections': '2' });
  await act(page, 'Rat 1', ['Resurrect…'], {});
  await typeFaces(page, '12');
  await textOf(card(page, 'Rat 1')).toMatch(/Unconscious, 10 minutes left.*Soul: 3 returns/);

  await act(page, 'Rat 1', ['More…', 'Wake them now']);
  await act(page, 'Rat 1', ['Attack…'], { Damage: '9' });
  await act(page, 'Ada', ['Heal…'], { Amount: '2' });
  await act(page, 'Ada', ['More…', 'Rest for the night…'], { 'Health regained': '1' });
  await act(page, 'Ada', ['More…', 'Cast a spell…'], { Spell: 'Mend', 'Rat 2': true });
  await act(page, 'Ada', ['More…', 'Name, figures and conditions…'], {
    'Conditions, with commas between': 'bound and gagged',
  });
  await textOf(card(page, 'Ada')).toContain(
    'Health 23 of 30 Stun 9 of 9 bound and gagged humanoid',
  );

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
  await act(page, 'Deeds', ['Spend…'], {});
  await textOf(card(page, 'Deeds')).toContain('1 Deed');
  await act(page, 'Deeds', ['Reset…'], {});

  await act(page, 'Ada', ['More…', 'Leave Pit']);
  await fresh('Pass time…', { Unit: 'Hours' });
  for (const label of ['End the activation', 'Destroy', 'Remove from the game'])
    await act(page, 'Pit', ['More…', label]);
  await act(page, 'Rat 2', ['More…', 'Remove from the game']);
  const creator = { id: 'Di', training: 1 };
  for (const state of [
    unwrap(createShrine({ id: 'Doll', effects: ['blight'], creator })).shrine,
    createAdventurer({ id: 'Di', guides: [] }).adventurer,
    createSoul({ id: 'Eli' }).soul,
  ])
    await fresh('Bring in a stored state…', {
      'Its JSON, as a program has stored it': JSON.stringify(state),
    });

  const { journal } = (await savedFile(page)).table;
  expect(new Set(standingEntries(journal).map(({ move }) => move.kind))).toEqual(
    new Set(Object.keys(moveSchemas)),
  );
});

it('takes faces or a total from the creatures that roll their own dice, and rolls for the rest', async () => {
  const page = await visit(GM_SCREEN.path);
  await fill(card(page, 'Bo'), { 'Own dice': true });
  await act(page, 'Ghoul', ['Attack…'], { Target: 'Ada' });
  expect(await dialog(page).count()).toBe(0);

  await act(page, 'Bo', ['Attack…'], {});
  await textOf(dialog(page)).toMatch(/Bo: roll 1d20.*bonus \+4, target 10/);
  const total = field(page, 'Or the total, with its bonus');
  await total.fill('25');
  await page.keyboard.press('Enter');
  await markOn(total).toContain('comes to 5 to 24, and never to 25');
  await total.fill('17');
  await page.keyboard.press('Enter');
  await typeFaces(page, '6');
  expect((await stepsOn(page)).at(-1)?.slice(0, 3)).toEqual([
    expect.stringContaining('Bo hits Ghoul with 17 against 10'),
    'The damage comes to 7 (1d8+1: 6 + 1 = 7).',
    'Ghoul takes 7 lethal damage.',
  ]);
});

it('asks for a check that a creature lacks, once', async () => {
  const page = await visit(GM_SCREEN.path);
  await act(page, 'Cy', ['More…', 'Usual checks…']);
  await press(field(page, 'Check 1'), 'Remove');
  await confirm(page);
  await act(page, 'Cy', ['Turn']);
  await textOf(dialog(page)).toContain('Courage test');
  await confirm(page, { 'Roll or total': '1d4+20', 'Against DC': '15' });
  await act(page, 'Cy', ['Turn']);
  await eventually(async () =>
    (await logOf(page)).filter((line) => line.includes('against 15 (1d4+20')),
  ).toHaveLength(2);
});

it('forecasts the last round, says whether that is exact, and drops an answer that is out of date', async () => {
  const page = await visit(GM_SCREEN.path);
  const panel = card(page, 'Forecast');
  await press(panel, 'Forecast');
  await textOf(panel).toMatch(
    /Sampled \d+% that The Bone Altar is out by round 10.*within [\d.]+ points/,
  );

  await panel.getByText('Choose the moves').click();
  await fill(panel, { 'Ada strikes The Bone Altar': false, 'Rounds: 10': '4' });
  await press(panel, 'Forecast');
  await panel.getByRole('radio', { name: /^Ghoul/ }).check();
  await textOf(panel).toMatch(/Exact [\d.]+% that Ghoul has fallen by round 4/);
  const { journal } = (await savedFile(page)).table;
  const round = standingEntries(journal)
    .slice(-4)
    .map(({ move }) => move);
  const questions = [{ all: [{ creature: 'Ghoul', is: 'dead' }] }] as const;
  const { answers } = unwrap(forecast(journal.campaign, { round, rounds: 4, questions }));
  expect(await panel.locator('.fraction').textContent()).toBe(answers[0]?.[3]?.fraction);

  await act(page, 'Ghoul', ['More…', 'Declare dead']);
  await textOf(panel).toContain('Bo attacks Ghoul, which can no longer be done');
  expect(await panel.locator('.chart').count()).toBe(0);
  await press(panel, 'Forecast');
  await textOf(panel).toContain('that Cy has fallen');
});

it('counts one who dies and rises as fallen, and charts first what can happen', async () => {
  const moves: Move[] = [
    { kind: 'add-creature', creature: 'Ann', health: 9 },
    { kind: 'add-creature', creature: 'Orc', health: 2 },
    { kind: 'build-shrine', id: 'Pit', effects: ['unlife'], creator: { id: 'Ann', training: 3 } },
    { kind: 'activate-shrine', shrine: 'Pit' },
    { kind: 'enter', creature: 'Orc', shrine: 'Pit' },
    { kind: 'harm', creature: 'Orc', by: 'Ann', damage: 1, type: 'lethal' },
    { kind: 'end-round' },
  ];
  const page = await visit(GM_SCREEN.path);
  await openFile(page, JSON.stringify(playStep(emptyTable('gm-screen'), moves, seededDice(1))));
  await press(page, 'Forecast');
  await textOf(card(page, 'Forecast')).toContain('100% that Orc has fallen by round 10');
});

it('reads names and figures in any letter case and spacing', async () => {
  const page = await visit(GM_SCREEN.path);
  await press(page, 'Add creatures…');
  await confirm(page, { Name: 'ghoul ' });
  await markOn(field(dialog(page), 'Name')).toBe('That name is taken. Pick another.');
  await confirm(page, { Name: 'Rat', 'How many': '2', Health: '+ 3' });
  await press(page, 'Add creatures…');
  await confirm(page, { Name: 'rat', 'How many': '2' });
  await textOf(card(page, 'Rat 2')).toContain('3 of 3');
  await act(page, 'rat 4', ['Harm…'], { Damage: '+3' });
  await markOn(field(dialog(page), 'Damage')).toContain('1d20+3');
});

it('stops the worker when a forecast is cancelled', async () => {
  const page = await visit(GM_SCREEN.path);
  await page
    .context()
    .route('**/odds.worker*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => { for (;;); };' }),
    );
  const [worker] = await Promise.all([page.waitForEvent('worker'), press(page, 'Forecast')]);
  await textOf(card(page, 'Forecast')).toContain('Working it out…');
  await Promise.all([worker.waitForEvent('close'), press(page, 'Cancel')]);
  await page.context().unroute('**/odds.worker*');
  await press(page, 'Forecast');
  await textOf(card(page, 'Forecast')).toContain('by round 10');
});

it('shows the players their party and no secret, in English or German', async () => {
  const page = await visit(GM_SCREEN.path);
  const players = await playersOf(page);
  const secrecy = 'What the players see of the next moves';
  await fill(page, { [secrecy]: 'Moves are secret' });
  await press(page, 'Add creatures…');
  await confirm(page, { Name: 'Lurker' });
  await act(page, 'Lurker', ['Attack…'], { Target: 'Cy', Damage: '5' });
  await act(page, 'Ghoul', ['More…', 'Name, figures and conditions…'], { Name: 'The lost king' });
  await textOf(card(players, 'Cy')).toContain('19 of 24');

  await fill(page, { [secrecy]: 'Figures are secret' });
  await fill(card(page, 'Bo'), { 'Own dice': true });
  await act(page, 'Bo', ['Attack…'], { 'Against DC': '4321' });
  await textOf(players.getByRole('status')).toContain('Bo: roll 1d20');
  expect(await players.content()).not.toContain('4321');
  await typeFaces(page, '11');
  await eventually(() => logOf(players)).toContain('Bo misses Ghoul.');
  await press(page, 'Undo');
  await players.getByText('Taken back').waitFor();
  expect(await players.locator('main').innerHTML()).not.toMatch(
    /Lurker|lost king|4321|barrow witch|<button/,
  );
  expect(await players.locator('.card h3').allTextContents()).toEqual(['Ada', 'Bo', 'Cy']);

  await fill(page, { 'Language of the log': 'German (unreviewed)' });
  for (const each of [page, players]) {
    await each.getByText('model-written, and no native speaker has reviewed it').waitFor();
    await textOf(each.locator('ol [lang=de]').filter({ hasText: 'Sekunden' })).toContain(
      '6 Sekunden',
    );
  }
});

it.each(SCREENS)('is accessible, with its dialogs and the players’ view, %s', async (_, screen) => {
  const page = await visit(GM_SCREEN.path, screen);
  await press(page, 'Forecast');
  await page.locator('.chart').waitFor();
  expect(await barriersOn(page)).toEqual([]);
  await fill(card(page, 'Ada'), { 'Own dice': true });
  for (const label of [/^Curse: Wolf/, 'Stir…', 'Stir']) {
    await press(page, label);
    expect(await barriersOn(page)).toEqual([]);
  }
  await typeFaces(page, '2');
  await press(page, 'Build a shrine…');
  await confirm(page);
  expect(await barriersOn(page)).toEqual([]);
  await page.keyboard.press('Escape');
  expect(await barriersOn(await playersOf(page))).toEqual([]);
});

it('is played by touch on a phone, where the bar leads to the log', async () => {
  const page = await visit(GM_SCREEN.path, { ...PHONE, isMobile: true });
  await press(card(page, 'Ghoul'), 'Harm…', 'tap');
  await fill(dialog(page), { Damage: '40' });
  await press(dialog(page), 'Harm', 'tap');
  await textOf(card(page, 'Ghoul')).toContain('Dead');
  await press(page, 'Read the latest moves', 'tap');
  await textOf(dialog(page)).toContain('Ghoul has no health left');
  await press(page, 'Close', 'tap');
  await press(page, 'Undo', 'tap');
  await button(card(page, 'Ghoul'), 'Turn').waitFor();
  await textOf(field(page, 'What just happened')).toContain('Taken back: Ghoul takes 40');
});

it('opens a table of 1,000 moves and a crowd, draws a part of each, and plays on', async () => {
  const creator = { id: 'Ada', training: 9 };
  const moves: Move[] = [
    { kind: 'add-creature', creature: 'Ada', health: 9000 },
    { kind: 'build-shrine', id: 'Nest', effects: ['vermin-spawn'], creator },
    { kind: 'activate-shrine', shrine: 'Nest' },
  ];
  const blow: Move = { kind: 'harm', creature: 'Ada', damage: '2d6', type: 'lethal' };
  while (moves.length < 1000) moves.push(moves.length % 4 ? blow : { kind: 'end-round' });
  const dice = seededDice('long');
  const table = moves.reduce((sofar, move) => {
    const next = playStep(sofar, [move], dice);
    return isRefusal(next) ? expect.fail(next.message) : next;
  }, emptyTable('gm-screen'));

  const page = await visit(GM_SCREEN.path);
  await openFile(page, JSON.stringify(table));
  expect([(await stepsOn(page)).length, await page.locator('.card').count()]).toEqual([40, 13]);
  await fill(page, { 'Find among 250': 'nest#249' });
  await act(page, 'Nest#249', ['More…', 'Declare dead']);
  await press(page, 'Show earlier');
  await textOf(page.locator('.log')).toContain('761 earlier moves');
  const guest = await visit(await copied(page, 'Share a link'));
  await eventually(() => logOf(guest)).toContain('Nest#249 dies.');
});
