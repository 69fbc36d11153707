/** Stores that change what they keep. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import { record, oneOf } from '../../src/core/read';
import { load, migrating } from '../../src/core/state';
import played from '../fixtures/played-1.json';
import { ada } from '../support/curses';
import { bad } from '../support/expect';
import { active } from '../support/shrines';
import { viaFirebase, viaMongo } from '../support/stores';

const LOADERS = {
  shrine: rules.loadShrine,
  adventurer: rules.loadAdventurer,
  soul: rules.loadSoul,
};

it.each([viaFirebase, viaMongo])('every released state loads equal %o', (store) => {
  for (const state of played.states) {
    const loader = LOADERS[state.type as 'soul'];
    expect(loader(state).kind).toBe('loaded');
    expect(loader(store(state))).toStrictEqual(loader(state));
  }
});

it('saved dice and homebrew load without the keys of a store', () => {
  const saved = rules.seededDice(3).save();
  expect(rules.restoreDice(bad(viaMongo(saved))).save()).toEqual(saved);
  const effect = { ...rules.SHRINE_EFFECTS[0], id: 'mine' };
  expect(rules.loadShrineEffect(viaMongo(effect))).toEqual({ kind: 'loaded', effect });
});

it("keeps a store's keys inside meta, which is the host's", () => {
  const { soul } = rules.createSoul({ id: 'cy', meta: { _id: 7 } });
  expect(rules.loadSoul(soul)).toEqual({ kind: 'loaded', soul });
});

it.each<[string, object]>([
  ...['roles', 'effects', 'damage', 'secondsLeft', 'spawned', 'building'].map(
    (key): [string, object] => [key, active(['fear'])],
  ),
  ...['marks', 'curses', 'slots', 'burden'].map((key): [string, object] => [key, ada()]),
])('does not guess at a missing %s', (key, state) => {
  const { type } = Object(state);
  expect(LOADERS[type as 'soul']({ ...state, [key]: undefined })).toMatchObject({
    code: 'invalid-data',
    problems: [{ path: `${type}.${key}` }],
  });
});

it('each kind of state has its own format, reached by its own migrations', () => {
  const migrations = [
    ({ old, ...data }: Record<string, unknown>) => ({ ...data, newer: old }),
    ({ newer, ...data }: Record<string, unknown>) => ({ ...data, newest: newer }),
  ];
  const kind = { type: 'toy', migrations };
  const reader = migrating(
    kind,
    record<{ format: 3; newest: 'x' }>({ format: oneOf([3]), newest: oneOf(['x']) }),
  );
  const open = (data: object) => load(kind, reader, data, (toy) => toy);
  for (const data of [
    { format: 1, old: 'x' },
    { format: 2, newer: 'x' },
    { format: 3, newest: 'x' },
  ])
    expect(open(data)).toEqual({ format: 3, newest: 'x' });
  expect(open({ format: 4 })).toMatchObject({
    code: 'newer-format',
    facts: { found: 4, latest: 3 },
  });
});
