import { describe, expect, it } from 'vitest';
import {
  changeGuide,
  endManifestation,
  manifestCurse,
  performDeed,
  performRite,
  unwrap,
  type Adventurer,
} from '../../../src';
import { ada, afterFailing, failStir, fangs, glory, oath, rot, wolf } from '../../support/curses';
import { expectError, expectRefusal } from '../../support/expect';

const aboutWolf = { adventurer: 'ada', curse: 'wolf', curseName: 'Wolf blood' };
const empty = { guide: null, original: null, dots: 0 };
/** Wolf blood marks slot 2 and then slot 0, whose Guide it has altered. */
const twisted = failStir(ada(), wolf, { alterTo: { kind: 'boon', gift: 'Howl' } }).adventurer;
const free = ada({ guides: [{ ...glory, dots: 2 }, oath] });
const rite = (adventurer: Adventurer, extras = {}) =>
  performRite(adventurer, { curse: 'wolf', succeeded: true, ...extras });

describe('a Rite', () => {
  it('C9, C10: clears the newest mark, and brings the original Guide back with the slot’s dots', () => {
    expectRefusal(changeGuide(twisted, { slot: 0, guide: oath }), 'guide-cursed');
    expect(rite(twisted)).toEqual({
      kind: 'cleared',
      adventurer: ada(),
      events: [{ kind: 'slot-cleared', ...aboutWolf, slot: 0, guide: glory, stillCursed: false }],
    });
    expect(unwrap(rite(afterFailing(twisted, wolf))).adventurer).toEqual(twisted);
  });

  it('C9, C10: clears the slot that is named, and empties one that held only the Curse', () => {
    expect(unwrap(rite(twisted, { slot: 2 })).adventurer).toMatchObject({
      slots: [twisted.slots[0], {}, empty],
      marks: [{ slot: 0 }],
    });
    expectRefusal(rite(twisted, { slot: 1 }), 'illegal-slot', { slots: [2, 0] });
    expectError(() => rite(twisted, { slot: 3 }), 'invalid', 'input.slot');
  });

  it('C9: leaves a slot locked while another Curse marks it', () => {
    const shared = failStir(afterFailing(twisted, rot), rot, { spreadTo: [2] }).adventurer;
    const cleared = unwrap(rite(shared, { slot: 2 }));
    expect(cleared.events).toEqual([
      { kind: 'slot-cleared', ...aboutWolf, slot: 2, guide: fangs, stillCursed: true },
    ]);
    expect(cleared.adventurer.slots).toEqual(shared.slots);
  });

  it('C10: breaks the Curse with its last slot, and changes nothing when it fails', () => {
    expect(rite(ada())).toMatchObject({
      kind: 'broken',
      adventurer: free,
      events: [{ guide: null }, { kind: 'curse-broken', ...aboutWolf, by: 'rite' }],
    });
    expect(rite(twisted, { succeeded: false })).toEqual({
      kind: 'failed',
      adventurer: twisted,
      events: [{ kind: 'rite-failed', ...aboutWolf }],
    });
  });
});

it('a Deed breaks one Curse outright', () => {
  expect(performDeed(twisted, { curse: wolf })).toMatchObject({
    kind: 'broken',
    adventurer: free,
    events: [{ slot: 2 }, { slot: 0 }, { by: 'deed' }],
  });
  expect(
    unwrap(performDeed(afterFailing(twisted, rot), { curse: 'wolf' })).adventurer.curses,
  ).toEqual([rot]);
});

describe('a manifestation', () => {
  const manifest = unwrap(manifestCurse(twisted, { curse: 'wolf' }));

  it('C10: breaks the Curse when it is driven off', () => {
    expect(manifest).toEqual({
      kind: 'manifested',
      adventurer: { ...twisted, manifested: ['wolf'] },
      events: [{ kind: 'curse-manifested', ...aboutWolf }],
    });
    expect(endManifestation(manifest.adventurer, { curse: 'wolf', drivenOff: true })).toMatchObject(
      { kind: 'broken', adventurer: free, events: [{}, {}, { by: 'manifestation' }] },
    );
  });

  it('C10: changes nothing if the ritual lapses first', () => {
    const lapse = (adventurer: Adventurer) =>
      endManifestation(adventurer, { curse: 'wolf', drivenOff: false });
    expect(lapse(manifest.adventurer)).toEqual({
      kind: 'lapsed',
      adventurer: twisted,
      events: [{ kind: 'manifestation-lapsed', ...aboutWolf }],
    });
    const both = unwrap(
      manifestCurse(afterFailing(manifest.adventurer, rot), { curse: 'rot' }),
    ).adventurer;
    expect([both.manifested, unwrap(lapse(both)).adventurer.manifested]).toEqual([
      ['wolf', 'rot'],
      ['rot'],
    ]);
  });

  it('must begin before it ends, and only once', () => {
    expectRefusal(manifestCurse(manifest.adventurer, { curse: 'wolf' }), 'already-manifest');
    expectRefusal(endManifestation(twisted, { curse: 'wolf', drivenOff: true }), 'not-manifest');
  });
});

it('none of them touches a Curse that is not borne', () => {
  const curse = 'rot';
  for (const result of [
    rite(ada(), { curse }),
    performDeed(ada(), { curse }),
    manifestCurse(ada(), { curse }),
    endManifestation(ada(), { curse, drivenOff: true }),
  ]) {
    expectRefusal(result, 'curse-not-borne');
  }
});
