/** X7: what the turns of a wait come to. */
import { expect, it } from 'vitest';
import { homebrew } from '../support/shrines';
import { activate, add, build, enter, Table, wait } from '../support/table';

const wounded = (effects: Parameters<typeof build>[0], more = {}) =>
  new Table().all(
    add('ada', { health: 1, maxHealth: 3000 }),
    add('orc'),
    build(effects, more),
    enter('ada'),
    enter('orc'),
    activate(),
  );
const LASTING = { durationBoost: 4 };

it('a gain gives its mean, rounded down, for each turn, with no dice', () => {
  // 600 turns of 3.
  expect(
    wounded(['healing'], LASTING)
      .all(wait({ hours: 1 }))
      .creature('ada').health,
  ).toBe(1801);
  expect(
    wounded(['healing'], LASTING)
      .all(wait({ hours: 2 }))
      .creature('ada').health,
  ).toBe(3000);
  expect(
    wounded(['healing'], LASTING)
      .all(wait({ seconds: 4 }), wait({ seconds: 4 }))
      .creature('ada').health,
  ).toBe(4);
  expect(wounded(['healing'], LASTING).all({ kind: 'end-round' }).creature('ada').health).toBe(1);
});

it.each([
  ['2d6kh1', 4],
  ['1d6-3', 1],
])('the mean of %s is %i', (roll, mean) => {
  const effect = homebrew({ kind: 'gain', reach: 'creators', points: 'health', roll });
  expect(
    wounded([effect], LASTING)
      .all(wait({ turns: 10 }))
      .creature('ada').health,
  ).toBe(1 + 10 * mean);
});

it('a gain stops with its shrine', () => {
  // A level 4 shrine lasts a day, of which ten minutes are left.
  const table = wounded(['healing']).all(
    { kind: 'leave', creature: 'ada', shrine: 's' },
    wait({ hours: 23, minutes: 50 }),
    enter('ada'),
  );
  expect(table.all(wait({ days: 9 })).creature('ada').health).toBe(301);
});

it('names the tests, spawn and bolts that it passes over', () => {
  expect(
    wounded(['mental-pain', 'vermin-spawn', 'striking'])
      .all(wait({ minutes: 1 }))
      .told.slice(1, 4),
  ).toEqual([
    'The wait passes over the tests of orc against Mental pain at s.',
    'The wait passes over the spawn of Vermin spawn at s.',
    'The wait passes over the bolts of Striking at s.',
  ]);
});

it('passes over no spawn or bolt of a shrine that is away, as it would have had no turn', () => {
  const { events } = wounded(['vermin-spawn', 'striking'])
    .all({ kind: 'update-shrine', shrine: 's', away: true })
    .play(wait({ minutes: 1 }));
  expect(events.map(({ kind }) => kind)).toEqual(['time-passed']);
});
