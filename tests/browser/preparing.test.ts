/** Putting creatures and shrines on a table, and taking them to another. */

import type { Creature } from 'hallowed-rules';
import { expect, it } from 'vitest';
import { fighter, linkTo } from './scenes';
import {
  act,
  card,
  confirm,
  dialog,
  field,
  eventually,
  fill,
  isInReach,
  LAPTOP,
  markOn,
  newsOn,
  PHONE,
  press,
  reload,
  savedFile,
  sheetOn,
  textOf,
  typeEveryRoll,
  typeFaces,
  visit,
} from './site';
import { GM_SCREEN } from './tools';

it('adds six like creatures with their attack and tactics, hidden, and reveals them in one press', async () => {
  const page = await visit(linkTo([fighter('Ada', 'party', 30, 3)]));
  await press(page, 'Add creatures…');
  await fill(dialog(page), {
    Name: 'Goblin',
    'How many': '6',
    Health: '7',
    Initiative: '',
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
  await sheetOn(page, 'Goblin').toMatch(
    /Goblin × 6.*Hidden foes away DC 12 · Knife for 1 Flees if it has at most 5 health/,
  );
  await act(page, 'Goblin', ['Reveal']);
  await newsOn(page).toMatch(/^The GM reveals Goblin 1/);
  await press(page, 'Play the round');
  // Ada wounds the first, who flees. The other five strike.
  await textOf(card(page, 'Ada')).toContain('25 of 30');
  await textOf(card(page, 'Out of the fight')).toMatch(/Goblin 1.*4 of 7/);

  await act(page, 'Goblin', ['More…', 'Side, attacks and tactics…'], { Damage: '2' });
  await act(page, 'Goblin', ['More…', 'Copy…'], { 'How many': '2' });
  await sheetOn(page, 'Goblin').toMatch(
    /Goblin × 7.*Knife for 2 Flees if it has at most 5 health.*#8 health 7/,
  );
});

it('builds an active shrine with no crew, and asks only for the figures of its effects', async () => {
  const page = await visit(linkTo([fighter('Ada', 'party', 30, 5)]), LAPTOP);
  await press(page, 'Build a shrine…');
  const asked = () =>
    Promise.all(
      ['Lead creator', 'DC of its tests', "Its bolt's damage", 'Health'].map((label) =>
        field(page, label).count(),
      ),
    );
  expect(await asked()).toEqual([0, 0, 0, 0]);
  for (const effect of [/^Striking/, /^Vermin/, /^Fear level/])
    await dialog(page).getByRole('checkbox', { name: effect }).check();
  expect(await asked()).toEqual([0, 1, 1, 1]);
  expect(await dialog(page).evaluate((own) => own.scrollHeight / own.clientHeight)).toBeLessThan(2);
  await confirm(page, {
    "Shrine's name": 'Nest',
    'It brings forth': 'swarming creature',
    Called: 'Rat',
  });
  await typeEveryRoll(page);
  for (let round = 0; round < 2; round++) {
    await act(page, 'The fight', ['The fight…', 'End the round'], {});
    await typeFaces(page, '6');
  }
  await textOf(card(page, 'Rat')).toContain('× 12');
});

it('takes an attack’s rare figures, an aid and a trait in plain words', async () => {
  const ada = { ...fighter('Ada', 'party', 30, 8), checks: [{ check: { passed: true } }] };
  const page = await visit(linkTo([ada]));
  await press(page, 'Add creatures…');
  await fill(dialog(page), {
    Name: 'Drake',
    Health: '20',
    Attack: 'Breath',
    'To hit': '',
    Damage: '',
    'Uses until a rest': '1',
  });
  await press(page, 'Add what follows a hit');
  await fill(dialog(page), {
    'A pass still takes half the damage': true,
    'It brings': 'Damage',
    'How much': '10',
  });
  await press(page, 'Add a trait');
  await confirm(page);
  await sheetOn(page, 'Drake').toContain(
    'Breath, endurance 12 or 10 damage · Takes ×0.5 damage Breath: 1 of 1 left',
  );
  await press(page, 'Play the round');
  await newsOn(page).toMatch(/^(Ada −5 · Drake −4|Drake −4 · Ada −5)\.$/);
});

it('changes nothing of a full sheet that is saved as it was opened', async () => {
  const burn = { kind: 'damage', roll: '2d6', type: 'impact', tags: ['fire'] } as const;
  const onFailure = [burn, { kind: 'condition', condition: 'prone', turns: 2 }] as const;
  const sheet = {
    ...fighter('Drake', 'foes', 30, 1),
    initiative: '1d20+2',
    attacks: [
      {
        name: 'Beak',
        kind: 'melee',
        damage: 3,
        type: 'impact',
        tags: ['holy'],
        followedBy: ['Breath'],
        times: 2,
        uses: 3,
      },
      {
        name: 'Breath',
        kind: 'spell',
        level: 2,
        targets: 3,
        recharge: 5,
        onHit: [{ kind: 'test', test: 'dodge', dc: 14, half: true, onFailure }],
      },
    ],
    aids: [
      {
        name: 'Lick',
        kind: 'spell',
        level: 1,
        tags: ['prayer'],
        uses: 2,
        gives: [{ kind: 'heal', roll: '1d4', points: 'stun' }],
      },
    ],
    traits: [
      { kind: 'modifier', stat: 'damage-taken', value: 0.75, of: 'fire' },
      { kind: 'modifier', stat: 'cannot', of: 'flee' },
      { kind: 'gain', points: 'health', roll: '2' },
    ],
    tactics: [
      { if: [{ roundAtMost: 1 }], kind: 'aid', target: 'self', with: 'Lick' },
      { kind: 'attack', target: { id: 'Ada' }, with: 'Breath' },
    ],
  } as const;
  const page = await visit(linkTo([sheet]));
  const drake = async () => (await savedFile(page)).table.journal.campaign.creatures[0];
  const before = await drake();
  await act(page, 'Drake', ['More…', 'Side, attacks and tactics…'], {});
  await newsOn(page).toBe('The GM corrects Drake.');
  const plain = (data: unknown) =>
    JSON.parse(JSON.stringify(data), (_, value) => (value?.length === 0 ? undefined : value));
  expect(plain(await drake())).toEqual(plain(before));
});

it('gives a condition its figures by a house rule', async () => {
  const page = await visit(linkTo([fighter('Ada', 'party', 9, 1), fighter('Orc', 'foes', 9, 4)]));
  await act(page, 'The scene', ['More…', 'House rules…']);
  await dialog(page).getByText('What conditions do').click();
  await press(page, 'Add a condition');
  await press(field(page, 'Condition 3'), 'Add a trait');
  await fill(field(page, 'Condition 3'), { Condition: 'warded' });
  await confirm(page);
  await act(page, 'Ada', ['More…', 'Name, figures and conditions…'], {
    'Conditions, with commas between': 'warded',
  });
  await act(page, 'Orc', ['Attack Ada']);
  await textOf(card(page, 'Ada')).toContain('7 of 9');
});

it('sets a party of four, a biter and a shrine from kept creatures, in under 15 clicks and 8 fields', async () => {
  const page = await visit(GM_SCREEN.path);
  await press(page, 'Add a character…');
  await confirm(page, { Name: 'Di' });
  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Barrow wolf'];
  await act(page, 'Barrow wolf', ['Reveal']);
  for (const name of names) await act(page, name, ['More…', 'Keep for other tables']);
  await reload(page);

  await page.evaluate(`
    window.used = { clicks: 0, fields: new Set() };
    addEventListener('click', () => used.clicks++, true);
    addEventListener('input', ({ target }) => target.type === 'checkbox' || used.fields.add(target), true);`);
  await press(page, 'Empty table');
  await press(page, 'Add kept…');
  await confirm(page, Object.fromEntries(names.map((name) => [name, true])));
  await press(page, 'Build a shrine…');
  await dialog(page)
    .getByRole('checkbox', { name: /^Mental pain/ })
    .check();
  await confirm(page, { "Shrine's name": 'Skull' });
  expect(await page.evaluate('[used.clicks, used.fields.size]')).toEqual([11, 1]);
  await sheetOn(page, 'Ada').toMatch(/40 of 40.*Maul.*Burden 2.*Glory/);
  await sheetOn(page, 'Barrow wolf').toContain('Bite 1d20+5 for 2d6, Wolf blood Stirs');
  await textOf(card(page, 'Skull')).toContain('active');

  await press(page, 'Add kept…');
  await confirm(page, { 'Barrow wolf': true, 'How many of Barrow wolf': '2' });
  await textOf(card(page, 'Others')).toContain('Barrow wolf × 3');
  await act(page, 'The scene', ['More…', 'Forget kept creatures…'], { Di: true });
  await press(page, 'Add kept…');
  expect(await dialog(page).getByRole('checkbox').count()).toBe(4);
});

it('brings the party to a new table as it is, and leaves the old one whole', async () => {
  const page = await visit(GM_SCREEN.path);
  const before = (await savedFile(page)).table.journal.campaign;
  await press(page, /^Table /);
  await press(page, 'Bring the party to a new table');
  const { campaign, entries } = (await savedFile(page)).table.journal;
  const gist = ({ id, health, exhaustion, adventurer, soul }: Creature) => ({
    id,
    health,
    exhaustion,
    adventurer,
    soul,
  });
  expect(campaign.creatures.map(gist)).toEqual(before.creatures.slice(0, 3).map(gist));
  expect([campaign.shrines, campaign.fight, entries]).toEqual([[], null, []]);
  await press(page, 'Go back to it');
  await card(page, 'The Bone Altar').waitFor();
});

it('shows on a phone that a creature is kept, and asks for dice to hit', async () => {
  const page = await visit('tools/gm-screen.html', PHONE);
  await act(page, 'Cy', ['More…', 'Keep for other tables']);
  await eventually(() => isInReach(page.getByText('Cy is kept'))).toBe(true);

  await press(page, 'Add a character…');
  for (const [typed, hint] of [
    ['+6', 'That is a bonus with no dice. Type it as 1d20+6.'],
    ['6', 'Type dice here, such as 1d20+3.'],
  ] as const) {
    await confirm(page, { Name: 'Di', 'To hit': typed });
    await markOn(field(dialog(page), 'To hit')).toBe(hint);
  }
});
