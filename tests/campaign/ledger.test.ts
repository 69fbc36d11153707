/** A move copies only what it changes, and checks only what it reads. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { bad, expectError } from '../support/expect';
import { ones } from '../support/shrines';
import { activate, add, build, enter, harm, scene } from '../support/table';

const play = (campaign: unknown, move: Move) =>
  rules.unwrap(rules.playMove(bad(campaign), move, ones)).campaign;

describe('what a move leaves alone is the very same object', () => {
  const table = () =>
    scene(['striking']).all(add('bo'), build(['fear'], { id: 't' }), activate('t'));

  it.each<Move>([
    { kind: 'die', creature: 'orc' },
    { kind: 'remove-creature', creature: 'orc' },
    { kind: 'take-shrine-turn', shrine: 's' },
    enter('bo'),
  ])('the shrines, after %o', (move) => {
    const { campaign } = table();
    expect(play(campaign, move).shrines).toBe(campaign.shrines);
  });

  it.each<Move>([{ kind: 'remove-shrine', shrine: 't' }, harm('orc', 0)])(
    'the creatures, after %o',
    (move) => {
      const { campaign } = table();
      expect(play(campaign, move).creatures).toBe(campaign.creatures);
    },
  );
});

describe('damage in a campaign', () => {
  const haunted = () =>
    scene(['nightmares'], 2).all(add('bo'), { kind: 'leave', creature: 'ada', shrine: 's' });

  it('stops no move of a creature that comes after it', () => {
    const { campaign } = haunted();
    const [ada, ...others] = campaign.creatures;
    const creatures = [{ ...ada, health: 'x' }, ...others];
    expect(play({ ...campaign, creatures }, harm('bo', 1)).creatures[2]?.health).toBe(19);
  });

  it("stops an entry only if it is in the entrant's own timer", () => {
    const table = haunted()
      .play(enter('bo'), 3)
      .all(add('cy'), { kind: 'leave', creature: 'orc', shrine: 's' });
    const [orcs, bos] = table.shrine().timers;
    const timed = (...timers: unknown[]) => ({
      ...table.campaign,
      shrines: [{ ...table.shrine(), timers }],
    });
    const damaged = timed({ ...orcs, secondsLeft: 'x' }, bos);
    expect(play(damaged, enter('cy')).shrines[0]?.timers).toHaveLength(3);
    expectError(
      () => play(damaged, enter('orc')),
      'invalid',
      'campaign.shrines[0].timers[0].secondsLeft',
    );
    // A creator gets no nightmares, and so reads no timer.
    expect(play(timed(null), enter('ada')).creatures[0]?.areas).toEqual(['s']);
  });

  it('is named by its place, whether or not the creature has an id', () => {
    const { campaign } = haunted();
    expectError(
      () => play({ ...campaign, creatures: [{ id: 7 }] }, add('cy')),
      'invalid',
      'campaign.creatures[0].id',
    );
  });
});

it('a new campaign has told nothing', () => {
  expect(rules.createCampaign()).toMatchObject({ kind: 'created', events: [] });
});
