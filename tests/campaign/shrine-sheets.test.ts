/** X10, X15, S15, S16: shrines that work from their own figures. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { choices, fighter, lair, ROUND, setUp, sure, update } from '../support/scenes';
import { enter, harm, raise, turn, wait } from '../support/table';

const GHOUL = { health: 5, hitDC: 11, attacks: [sure(2)] };
const END: rules.Move = { kind: 'end-round' };

it('a shrine’s dc wins over that of a usual check, and gives way to that of the move', () => {
  const table = setUp(
    fighter('ada', 'party', { checks: [{ check: { roll: 'd20', dc: 2 } }] }),
    lair(['fear']),
    enter('ada'),
  );
  const dcOf = (checks?: rules.UsualCheck[]) =>
    table.play({ kind: 'take-turn', creature: 'ada', checks }, 20).requests[0]?.dc;
  expect([
    dcOf(),
    dcOf([{ check: { roll: 'd20', dc: 19 } }]),
    dcOf([{ check: { roll: 'd20' } }]),
  ]).toEqual([12, 19, 12]);
});

it('X10: one on a shrine’s side is its observer, unless it has a role there', () => {
  const table = setUp(
    fighter('orc', 'Foes'),
    lair(['fear', 'nightmares']),
    enter('orc'),
    turn('orc'),
  );
  expect(table.sheet('orc')).toMatchObject({ areas: [{ role: 'observer' }], lingering: [] });
  table.play({ kind: 'set-role', shrine: 's', creature: 'orc', role: 'opponent' });
  expect(table.play(turn('orc'), 1).sheet('orc').conditions).toEqual(['feared']);
});

it('a shrine’s name is in its sentences, and goes with the shrine', () => {
  const table = setUp(lair(['blight'], { name: 'the Idol' }));
  expect(rules.namesOf(table.campaign)('s')).toBe('the Idol');
  expect(table.play({ kind: 'remove-shrine', shrine: 's' }).campaign.shrineSheets).toEqual([]);
});

describe('X15: what a shrine brings', () => {
  it('has its statblock and its side, and acts from the next round on', () => {
    const table = setUp(
      fighter('ada', 'party', { attacks: [] }),
      lair(['vermin-spawn'], { brings: GHOUL }),
      ROUND,
    );
    expect(table.creature('s#1')).toMatchObject({ ...GHOUL, side: 'foes', maxHealth: 5 });
    expect(table.creature('ada').health).toBe(10);
    expect(choices(table.play(ROUND))).toEqual(['ada: nothing', 's#1: ada']);
  });

  it('has the statblock of its sort, or else the one for any', () => {
    const table = setUp(
      lair(['vermin-spawn', { id: 'summoning', choice: 'demon' }], {
        brings: [{ sort: 'Swarming creatures', health: 1 }, GHOUL],
      }),
    );
    table.play({ kind: 'play-round', shrines: [{ shrine: 's', spawn: 'swarming creature' }] }, 2);
    expect(table.campaign.creatures.map(({ health }) => health)).toEqual([5, 1, 1]);
    table.rejects(
      { kind: 'update-shrine', shrine: 's', brings: [{ sort: 'rat', health: 1 }] },
      'move.brings[0].sort',
      'swarming creature',
    );
    table.rejects(
      { kind: 'update-shrine', shrine: 's', brings: {} },
      'move.brings',
      'at least one',
    );
    table.rejects(
      {
        kind: 'update-shrine',
        shrine: 's',
        brings: { tactics: [{ kind: 'attack', target: 'weakest', with: 'Bite' }] },
      },
      'move.brings.tactics[0].with',
    );
  });

  it('is away and secret if the shrine is', () => {
    const table = setUp(lair(['vermin-spawn'], { brings: GHOUL, away: true, secret: 'all' }), {
      kind: 'take-shrine-turn',
      shrine: 's',
    });
    expect(table.creature('s#1')).toMatchObject({ conditions: ['away'], secret: 'all' });
  });

  it('as a corpse fights for the shrine, and a resurrection gives the own sheet back', () => {
    const cy = fighter('cy', 'party', {
      health: 30,
      stun: 4,
      zeroHealth: 'down',
      tactics: [{ kind: 'flee' }],
      kinds: ['humanoid'],
    });
    const table = setUp(
      cy,
      fighter('ada', 'party', {
        attacks: [sure(5)],
        tactics: [
          {
            if: [
              { creature: 'cy', is: 'dead' },
              { creature: 'cy', is: 'risen' },
              { healthAtMost: 8 },
            ],
            kind: 'attack',
            target: { id: 'cy' },
          },
          { kind: 'wait' },
        ],
      }),
      lair(['unlife'], { brings: GHOUL }),
      enter('cy'),
    );
    const before = table.creature('cy');
    table.play({ kind: 'die', creature: 'cy' }, 1).play(END);
    expect(table.creature('cy')).toMatchObject({
      ...GHOUL,
      side: 'foes',
      stun: null,
      tactics: [],
      zeroHealth: null,
    });
    expect(choices(table.play(ROUND))).toEqual(['cy: ada', 'ada: cy']);
    table.play(raise('cy'));
    expect(table.creature('cy')).toEqual({
      ...before,
      health: 1,
      exhaustion: 1,
      wakesAt: 612,
      soul: expect.anything(),
    });
  });

  it('as a corpse keeps its health if the statblock has none, and the GM can take it all back', () => {
    const table = setUp(
      fighter('cy', 'party'),
      lair(['unlife'], { brings: { hitDC: 3 } }),
      enter('cy'),
    );
    expect(table.play(harm('cy', 10), 1).play(END).creature('cy')).toMatchObject({
      health: 10,
      hitDC: 3,
    });
    expect(table.play(update('cy', { status: 'alive' })).creature('cy')).toMatchObject({
      health: 10,
      hitDC: 12,
      side: 'party',
    });
  });

  it('as a corpse stored in format 1 gives back the sheet that it was stored with', () => {
    const table = setUp(
      fighter('cy', undefined),
      lair(['unlife'], { side: undefined }),
      enter('cy'),
    )
      .play(harm('cy', 10), 1)
      .play(END);
    const creatures = table.campaign.creatures.map((each) => ({
      ...each,
      risen: { ...each.risen, life: undefined },
    }));
    table.campaign = rules.unwrap(
      rules.loadCampaign({ ...table.campaign, creatures, format: 1 }),
    ).campaign;
    table.all(
      update('cy', { side: 'foes', maxHealth: 3 }),
      harm('cy', 3),
      { kind: 'leave', creature: 'cy', shrine: 's' },
      raise('cy'),
    );
    expect(table.creature('cy')).toMatchObject({ side: null, maxHealth: 10 });
  });

  it('as a corpse with no statblock keeps its figures, and not its side or its tactics', () => {
    const table = setUp(
      fighter('cy', 'party', { tactics: [{ kind: 'flee' }] }),
      lair(['unlife']),
      enter('cy'),
    );
    table.play(harm('cy', 10), 1).play(wait({ turns: 1 }));
    expect(table.creature('cy')).toMatchObject({
      health: 10,
      hitDC: 12,
      side: 'foes',
      tactics: [],
    });
  });
});

describe('S15: a bolt', () => {
  const storm = (more: Partial<rules.Move<'build-shrine'>> = {}) =>
    setUp(
      fighter('far', 'party', { health: 1 }),
      fighter('orc', 'foes', { health: 2 }),
      fighter('ada', 'party'),
      fighter('bo', 'party', { health: 8, hitDC: 15 }),
      lair(['striking'], { bolt: { damage: 1 }, ...more }),
      ['orc', 'ada', 'bo'].map((id) => enter(id)),
    );

  it('goes for the weakest foe in the area, against their hitDC', () => {
    const table = storm().play(END, 9);
    expect(table.event('attack-made')).toMatchObject({
      target: 'bo',
      check: { total: 14, passed: false },
    });
    expect(table.play(END, 10).creature('bo').health).toBe(7);
  });

  it('goes for the weakest opponent if the shrine has no side', () => {
    expect(storm({ side: undefined }).play(END, 20).creature('orc').health).toBe(1);
  });

  it('goes where the GM points it', () => {
    expect(
      storm()
        .play({ kind: 'end-round', shrines: [{ shrine: 's', target: 'ada' }] }, 7)
        .creature('ada').health,
    ).toBe(9);
  });

  it('needs the hitDC of its foes, and says when it has none', () => {
    const table = storm().play(update('bo', { clear: ['hitDC'] }));
    table.refuses(END, 'figure-needed', { id: 'bo', field: 'hitDC' });
    expect(table.all(harm('ada', 10), harm('bo', 10), END).told[0]).toContain('no target in reach');
  });

  it('S16: is cast once in a round in which the shrine has had its turn', () => {
    const table = storm().play({ kind: 'take-shrine-turn', shrine: 's' }, 20);
    expect(table.play(END).kinds).toEqual(['time-passed']);
    expect(table.play(END, 20).creature('bo').health).toBe(6);
  });
});

it('reveal lifts a secret, or all of it but the figures', () => {
  const table = setUp(
    fighter('imp', 'foes', { secret: 'all' }),
    fighter('ada', 'party'),
    lair(['blight'], { secret: 'all' }),
  );
  table.all(
    { kind: 'reveal', creature: 'imp', keep: 'figures' },
    { kind: 'reveal', creature: 'ada', keep: 'figures' },
    { kind: 'reveal', shrine: 's' },
  );
  expect(
    [...table.campaign.creatures, ...table.campaign.shrineSheets].map(({ secret }) => secret),
  ).toEqual(['figures', null, null]);
  table.rejects({ kind: 'reveal' }, 'move', 'creature, shrine or curse');
});
