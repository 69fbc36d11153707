/** What the GM screen answers about a fight. */

import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { fighter, linkTo } from './scenes';
import {
  act,
  barriersOn,
  card,
  confirm,
  eventually,
  field,
  fill,
  newsOn,
  next,
  press,
  stepsOn,
  textOf,
  visit,
} from './site';

const panelOn = (page: Page) => textOf(card(page, 'Forecast'));
const optionsOn = (page: Page) => field(page, 'Options, the best first').getByRole('listitem');

it('says how deadly a fight is and what it assumed, and sets the last answer beside the new', async () => {
  const lurker = { ...fighter('Lurker', 'foes', 99, 9), secret: 'all', away: true } as const;
  const page = await visit(
    linkTo([fighter('Ada', 'party', 1, 1, '1d20'), fighter('Orc', 'foes', 1, 1, '1d20'), lurker]),
  );
  await press(page, 'How deadly is this?');
  // Each hits half the time, and Ada strikes first, so she wins two times in three.
  await panelOn(page).toContain(
    'Exact The party wins 66.7% A character dies 33.3% The party loses 33.3%',
  );
  await textOf(field(page, 'What it assumed')).toMatch(/initiative.*Lurker is away/);

  await act(page, 'Lurker', ['Reveal']);
  await newsOn(page).toMatch(/^The GM reveals Lurker.* Lurker joins the fight\.$/);
  await page.locator('.chart').waitFor({ state: 'detached' });
  await press(page, 'How deadly is this?');
  await panelOn(page).toContain('The party wins 0% was 66.7%');
});

it('weighs a hidden scene without revealing it', async () => {
  const orc = { ...fighter('Orc', 'foes', 1, 1, '1d20'), secret: 'all', away: true } as const;
  const page = await visit(linkTo([fighter('Ada', 'party', 1, 1, '1d20'), orc]));
  await panelOn(page).toContain('There is no fight to forecast');
  await fill(page, { 'Count those who are away': true });
  await press(page, 'How deadly is this?');
  await panelOn(page).toContain('The party wins 66.7%');
  await textOf(card(page, 'Orc')).toMatch(/Hidden foes away/);
  expect(await stepsOn(page)).toHaveLength(1);
});

it('gives a sampled near-certainty a margin above zero', async () => {
  const tactics = [{ kind: 'attack', target: 'random' }] as const;
  const goblins = { ...fighter('Goblin', 'foes', 9, 1, '1d20'), count: 4, tactics };
  const page = await visit(
    linkTo([{ ...fighter('Hero', 'party', 99, 3, '1d20+5'), count: 4 }, goblins]),
  );
  await press(page, 'How deadly is this?');
  await panelOn(page).toMatch(/Sampled.* >99% .*within 0\.[1-9] points/);
});

it('shows a long forecast’s progress, and stops it', async () => {
  const army = (side: string, count: number) => ({ ...fighter(side, side, 400, 1, '1d20'), count });
  const page = await visit(linkTo([army('party', 12), army('foes', 90)]));
  // The worker spins in place of answering, so Stop finds it busy on a machine of any speed.
  await page.route(/odds\.worker/, async (route) => {
    const response = await route.fetch();
    const body = `self.postMessage = () => { for (;;); };${await response.text()}`;
    await route.fulfill({ response, body });
  });
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    press(page, 'How deadly is this?'),
  ]);
  await eventually(async () =>
    Number(await page.getByRole('progressbar').getAttribute('value')),
  ).toBeGreaterThan(0);
  await Promise.all([worker.waitForEvent('close'), press(page, 'Stop')]);

  await page.unrouteAll();
  await press(page, 'How deadly is this?');
  await panelOn(page).toContain('The party wins');
});

it('makes a fight fair in one press, and logs what changed', async () => {
  const page = await visit(
    linkTo([fighter('Ada', 'party', 1, 1, '1d20'), fighter('Orc', 'foes', 9, 1, '1d20')]),
  );
  await press(page, 'Make it fair');
  await textOf(optionsOn(page).first()).toMatch(
    /^66\.7% Give Orc.* 1 health, in place of 9\. A death: 33\.3%/,
  );
  expect(await barriersOn(page, ['light'])).toEqual([]);
  await press(optionsOn(page).first(), /^Apply/);
  await newsOn(page).toBe('Orc now has at most 1 health.');
  await press(page, 'How deadly is this?');
  await panelOn(page).toContain('The party wins 66.7%');
});

it('applies advice in one press, which is no hindrance to the next fight’s odds', async () => {
  // Ada wins only if she fells the assassin first, who is not the weakest.
  const page = await visit(
    linkTo([
      fighter('Ada', 'party', 9, 5),
      fighter('Rat', 'foes', 1, 1),
      fighter('Assassin', 'foes', 5, 9),
    ]),
  );
  await press(page, 'What should they do?');
  await textOf(optionsOn(page).first()).toMatch(/^100%/);
  await textOf(optionsOn(page).last()).toMatch(/^0%/);
  expect(await barriersOn(page, ['dark'])).toEqual([]);
  await press(optionsOn(page).filter({ hasText: 'Assassin' }).first(), /^Apply/);
  await newsOn(page).toMatch(/^The tactics of Ada are now: Attacks Assassin/);
  for (let round = 0; round < 2; round++) await press(page, 'Play the round');
  await textOf(card(page, 'Ada')).toContain('8 of 9');

  await next(page, 'End the fight');
  await press(page, 'The party rests');
  await press(page, 'Add creatures…');
  await confirm(page, { Name: 'Orc', Health: '5', Initiative: '', 'To hit': '', Damage: '9' });
  await press(page, 'How deadly is this?');
  await panelOn(page).toContain('The party wins 100%');
});

it('says how much of a slow fight is undecided, and offers no change that comes no nearer', async () => {
  // Nobody can deal 99 damage in 30 rounds.
  const page = await visit(linkTo([fighter('Ada', 'party', 99, 1), fighter('Orc', 'foes', 99, 1)]));
  await press(page, 'How deadly is this?');
  await panelOn(page).toContain('Undecided after 30 rounds: 100%.');
  await press(page, 'Make it fair');
  await panelOn(page).toContain('wins within 30 rounds');
  const hopeless = optionsOn(page).filter({ hasText: /^\s*0%/ });
  expect([await hopeless.count(), await hopeless.getByRole('button').count()]).toEqual([1, 0]);
});
