import fc from 'fast-check';
import { expect, it } from 'vitest';
import { changesIn, patchBetween, patched } from '../../src/journal/history/patch';
import { deepFreeze } from '../laws/laws';
import { bad, times, viaJson } from '../support/expect';

const throughPatch = (from: unknown, to: unknown) =>
  JSON.stringify(patched(bad(deepFreeze(from)), patchBetween(from, bad(to))));

it('turns any JSON into any other, down to the order of its keys', () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a'),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('json')),
    ),
  }));
  fc.assert(
    fc.property(
      json,
      json,
      (from, to) => throughPatch(viaJson(from), viaJson(to)) === JSON.stringify(to),
    ),
    { numRuns: 1000 },
  );
});

it.each([
  [
    { a: 1, b: 2, c: 3 },
    { a: 1, c: 3, b: 2 },
  ],
  [{ a: 1 }, { a: 1, b: 2 }],
  [[1], { 0: 1 }],
  [{ a: 1 }, { a: [1] }],
  [{ a: [1] }, { a: 1 }],
])('turns %j into %j', (from, to) => {
  expect(throughPatch(from, to)).toBe(JSON.stringify(to));
});

it('holds only what differs in a long list', () => {
  const items = times(100, (id) => ({ id }));
  const changes = (to: unknown[]) => JSON.parse(patchBetween(items, bad(to)));
  expect(changes([...items])).toEqual([]);
  expect(changes(items.toSpliced(1, 1))).toEqual([[[], [], 1, 1]]);
  expect(changes([0, ...items])).toEqual([[[], [0], 0, 0]]);
  expect(changes(items.with(50, { id: 7 }))).toEqual([[[50, 'id'], 7]]);
  expect(JSON.parse(patchBetween([1, 2, 3], bad([1, 2, 4])))).toEqual([[[2], 4]]);
});

it.each(['[1]', '[[["a",null],1]]', '[[[],1,0]]', '[[[],[],0,0,0]]', '{}'])(
  '%s is no patch',
  (patch) => {
    expect(() => changesIn(patch)).toThrow('does not fit');
  },
);

it.each(['[[["b"],1]]', '[[["none","x"],1]]', '[[["text",0],1]]', '[[["list",1],1]]'])(
  '%s leads nowhere',
  (patch) => {
    expect(() => patched(bad({ none: null, text: 'abc', list: [0] }), patch)).toThrow(
      'does not fit',
    );
  },
);
