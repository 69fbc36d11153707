import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { fighter, linkTo } from './scenes';
import {
  act,
  card,
  confirm,
  dialog,
  eventually,
  field,
  fill,
  isInReach,
  logOf,
  markOn,
  PHONE,
  playersOf,
  press,
  reload,
  saved,
  textOf,
  typeFaces,
  urlOf,
  visit,
} from './site';
import { GM_SCREEN } from './tools';

const heading = (page: Page) => textOf(page.getByRole('heading', { level: 1 }));

it('shows nothing of what is hidden until it is revealed, and never a foe’s figures', async () => {
  const page = await visit(linkTo([fighter('Ada', 'party', 30, 2, '1d20')]));
  const players = await playersOf(page);
  await press(page, 'Add creatures…');
  await confirm(page, {
    Name: 'Lurker',
    Health: '4321',
    'DC to hit it': '987',
    'To hit': '',
    Damage: '5',
    'The players see': 'Nothing: it is hidden',
    'It waits out of the fight': false,
  });
  expect(await card(page, 'Ada').innerText()).not.toContain('Lurker');
  await act(page, 'Lurker', ['Attack…'], {});
  await eventually(() => logOf(players)).toContain('Ada takes 5 lethal damage.');
  expect(await players.content()).not.toContain('Lurker');

  await act(page, 'Lurker', ['Reveal']);
  await textOf(card(players, 'Others')).toContain('Lurker');
  await act(page, 'Ada', ['More…', 'Roll own dice']);
  await act(page, 'Ada', ['Attack Lurker']);
  await textOf(players.getByRole('status')).toContain('Ada: roll 1d20');
  expect(await players.locator('main').innerText()).not.toContain('987');
  await typeFaces(page, '11');
  await eventually(() => logOf(players)).toContain('Ada misses Lurker.');
  await press(page, 'Undo');
  await players.getByText('Taken back').waitFor();
  expect(await players.locator('main').innerText()).not.toMatch(/4,?321|987/);
  expect(await players.locator('main button').count()).toBe(0);
});

it('names its table, follows the GM to another and back, and is all in German with the log', async () => {
  const page = await visit(GM_SCREEN.path);
  const players = await playersOf(page);
  await heading(players).toBe("Players' view: The barrow");
  await press(page, 'Empty table');
  await textOf(players.locator('main')).toContain('Nobody is in the party yet');
  await press(page, 'Add a character…');
  await confirm(page, { Name: 'Zoë' });
  await heading(players).toBe("Players' view: Zoë");
  await press(page, 'Go back to it');
  await heading(players).toBe("Players' view: The barrow");

  await act(page, 'Cy', ['More…', 'Declare dead']);
  await act(page, 'Cy', ['Offer help…'], { 'What they do': 'Singt' });
  await act(page, 'The Bone Altar', ['More…', 'Begin to activate…'], {});
  await dialog(page).waitFor({ state: 'detached' });
  await fill(page, { 'Language of the log': 'German (unreviewed)' });
  await heading(players).toBe('Spieleransicht: The barrow');
  await act(page, 'Ada', ['More…', 'Cast a spell…'], {});
  await textOf(players.locator('main')).toMatch(/Runde 2.*Ada für Cy: Singt.*Ada wirkt/);
  const labels = await players
    .locator('main [aria-label]')
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const text = [await players.locator('body').innerText(), ...labels].join(' ');
  // Names are the GM's own, and stay as they were typed.
  expect(text.replace(/The (barrow( downs| witch)?|Bone Altar|hunt)/g, '')).not.toMatch(
    /\b(the|of|and|with|left|health|stun|round|deeds?|party|dead|active|opponent|exhaustion|soul|curse|bond|burden|slot|dots|log|spell|skip|mental pain)\b/i,
  );
});

it('tells of a hidden shrine’s harm, and of the shrine only once it is revealed', async () => {
  const page = await visit(
    linkTo([{ ...fighter('Ada', 'party', 30, 2), checks: [{ check: { passed: false } }] }]),
  );
  const players = await playersOf(page);
  await press(page, 'Build a shrine…');
  await dialog(page)
    .getByRole('checkbox', { name: /^Mental pain/ })
    .check();
  await confirm(page, {
    "Shrine's name": 'Skull',
    'Name its crew, and count the cost': true,
    'Lead creator': 'Witch',
    'The players see': 'Nothing: it is hidden',
    'The building takes its time': true,
    'How many': '0',
  });
  await markOn(field(dialog(page), 'How many')).toMatch(/day/);
  await confirm(page, { 'How many': '2' });
  await textOf(card(page, 'The scene')).toContain('Building Skull: 2 days left Hidden');
  await act(page, 'The scene', ['Wait for it']);
  await act(page, 'Skull', ['Activate']);
  await act(page, 'Ada', ['More…', 'Enter Skull']);
  await act(page, 'Ada', ['More…', 'Turn']);
  await textOf(players.locator('main')).toMatch(/Ada takes \d lethal damage\./);
  expect(await players.content()).not.toMatch(/Skull|Witch|Mental pain/);

  await act(page, 'Skull', ['Reveal']);
  await textOf(card(players, 'Others')).toBe('Others Skull active Mental pain');
});

const hide = (page: Page, what: 'Moves are secret' | 'Figures are secret' | 'Moves are open') =>
  fill(page, { 'What the players see of the next moves': what });

it('keeps each card where the players believe it to be, and says in the bar that moves are secret', async () => {
  const orc = { ...fighter('Orc', 'foes', 9, 1), secret: undefined };
  const page = await visit(
    linkTo([fighter('Ada', 'party', 9, 1), fighter('Bo', 'party', 9, 1), orc]),
    PHONE,
  );
  const players = await playersOf(page);
  const before = await players.locator('main').innerText();
  await hide(page, 'Moves are secret');
  await act(page, 'Ada', ['More…', 'Side, attacks and tactics…'], { Side: 'foes' });
  await act(page, 'Bo', ['More…', 'Leave the party']);
  await act(page, 'Orc', ['More…', 'Join the party']);
  await textOf(card(page, 'The party')).toMatch(/^The party [^A]*Add kept… Add a character… Orc /);
  await page.locator('.log').scrollIntoViewIfNeeded();
  expect(await isInReach(page.locator('.bar').getByText('Moves are secret'))).toBe(true);
  await reload(page);
  await players.reload();
  await card(players, 'The party').waitFor();
  expect(await players.locator('main').innerText()).toBe(before);

  await hide(page, 'Figures are secret');
  await press(page, 'Add a character…');
  await confirm(page, { Name: 'Cy', Health: '77' });
  await textOf(card(players, 'The party')).toMatch(/Ada.*Bo.*Cy$/);
});

it('renames a land, and keeps its Curse secret', async () => {
  const page = await visit(linkTo([fighter('Ada', 'party', 9, 1)]));
  const players = await playersOf(page);
  const setLand = (values: Parameters<typeof confirm>[1]) =>
    act(page, 'The scene', ['More…', 'The land…'], values);
  await setLand({ "The land's name": 'The fens' });
  await hide(page, 'Moves are secret');
  await setLand({
    "A night's rest Stirs": 'A new Curse',
    "Curse's name": 'Marsh rot',
    Compulsion: 'Decay',
  });
  await hide(page, 'Moves are open');
  await setLand({ "The land's name": 'The mire' });
  await textOf(card(page, 'The scene')).toMatch(/The mire.*cursed with Marsh rot/);
  await textOf(players.locator('main')).toContain('The mire');
  expect(await players.content()).not.toContain('Marsh rot');
  await setLand({ 'The players learn': 'All of it' });
  await textOf(players.locator('main')).toContain('The mire, cursed with Marsh rot');
});

it('reveals a hidden corpse, and one of a hidden crowd', async () => {
  const rats = { ...fighter('Rat', 'foes', 3, 1), count: 3, secret: 'all' } as const;
  const page = await visit(
    linkTo([fighter('Ada', 'party', 9, 1), rats, { kind: 'die', creature: 'Rat 3' }]),
  );
  const players = await playersOf(page);
  await act(page, 'Rat', [/^Rat #2 /, 'Reveal']);
  await act(page, 'Others', ['Rat 3', 'Reveal']);
  await textOf(card(players, 'Others')).toBe('Others Rat 2 Rat 3 dead');
});

it('follows a new tab once the GM’s is closed, shows earlier lines, and can be blanked', async () => {
  const harm = { kind: 'harm', creature: 'Ada', damage: 1, type: 'lethal' } as const;
  const first = await visit(linkTo([fighter('Ada', 'party', 99, 1)], ...Array(40).fill([harm])));
  const players = await playersOf(first);
  await press(players, 'Show earlier');
  await eventually(() => logOf(players)).toContain('Ada joins the game.');

  await first.close();
  await textOf(players.getByRole('alert')).toContain('The GM screen is closed');
  const page = await players.context().newPage();
  // The lock that shows a tab to be open comes late, as it may on a busy machine.
  await page.addInitScript(`const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...given) =>
      new Promise((later) => setTimeout(later, 1000)).then(() => request(...given));`);
  await page.goto(urlOf(GM_SCREEN.path));
  await players.getByRole('alert').waitFor({ state: 'detached' });
  await fill(page, { 'Blank it': true });
  await press(page, 'Empty table');
  await textOf(players.locator('main')).toBe("Players' view The game goes on in a moment.");
  await fill(page, { 'Blank it': false });
  await textOf(players.locator('main')).toContain('Nobody is in the party yet');
  expect(await players.getByRole('alert').count()).toBe(0);
});

it('prepares in a new tab, on a table that the players never see', async () => {
  const page = await visit(GM_SCREEN.path);
  const players = await playersOf(page);
  await press(page, /^Table /);
  const [second] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Prepare in a new tab' }).click(),
  ]);
  await press(second, 'Add creatures…');
  await confirm(second, { Name: 'Dragon' });
  await reload(second);
  expect(await logOf(second)).toEqual(['Dragon joins the game.']);
  for (const other of [page, players]) expect(await other.content()).not.toMatch(/Dragon joins/);
  await heading(players).toBe("Players' view: The barrow");
});

it('follows the tab that opened it, after a reload too, and no tab that prepares another scene', async () => {
  const page = await visit(GM_SCREEN.path);
  const players = await playersOf(page);
  const second = await page.context().newPage();
  // A duplicated tab starts with the first one's session storage.
  const copy = await page.evaluate(() => JSON.stringify(sessionStorage));
  await second.addInitScript(`Object.assign(sessionStorage, ${copy})`);
  await second.goto(page.url());
  await press(second, 'Empty table');
  await press(second, 'Add creatures…');
  await confirm(second, { Name: 'Dragon' });
  await saved(second);
  await press(page, 'Play the round');
  await textOf(players.locator('main')).toMatch(/The barrow.*Round 3/);

  await reload(page);
  await press(page, 'Empty table');
  await textOf(players.locator('main')).toContain('Nobody is in the party yet');
});

it('shows a shrine with what it has spawned unseen, at one press', async () => {
  const hidden = { side: 'foes', secret: 'all', away: true } as const;
  const creator = { id: 'Witch', training: 3 };
  const page = await visit(
    linkTo([
      fighter('Ada', 'party', 30, 2),
      { kind: 'add-creature', creature: 'Lurker', ...hidden },
      { kind: 'build-shrine', id: 'Nest', effects: ['vermin-spawn'], creator, ...hidden },
      { kind: 'activate-shrine', shrine: 'Nest' },
      { kind: 'take-shrine-turn', shrine: 'Nest' },
    ]),
  );
  const players = await playersOf(page);
  expect(await players.content()).not.toContain('Nest');
  await act(page, 'Nest', ['Reveal']);
  await textOf(card(players, 'Others')).toBe('Others Nest active Vermin spawn minor creature 1');
  expect((await logOf(players)).join(' ')).not.toContain('corrects');
  await textOf(card(page, 'Ada')).toContain('Attack minor creature 1');

  await act(page, 'Nest', ['More…']);
  await textOf(dialog(page)).toContain('It can be destroyed once it is no longer active.');
});
