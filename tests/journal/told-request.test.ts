import { describe, expect, it } from 'vitest';
import type { Move, RollRequest } from '../../src';
import { nextKey } from '../../src/journal/commands/roll-keys';
import { audienceOfRoll, knowledgeOfRoll, requestFor } from '../../src/journal/secrets/shown/rolls';
import { noSecrets } from '../../src/journal/secrets/believed/beliefs';
import { fighter } from '../support/skirmish';
import { ownOf, witnessed, type Seat } from '../support/sights';
import { build, enter, harm, Table } from '../support/table';

const D20 = { count: 1, sides: 20, who: 'bo' };
const formula = { formula: '1d20+5', group: 1 };
const toHit = {
  ...D20,
  purpose: 'to-hit',
  label: 'the attack on orc, as part of 1d20+5',
  bonus: 5,
  dc: 13,
  facts: { target: 'orc', ...formula },
};
const stir = { ...D20, purpose: 'burden-test', dc: 11 };
const ritual = { ...D20, purpose: 'resurrection', dc: 10, facts: { soul: 'cy' } };
const test = { ...D20, purpose: 'shrine-test', dc: 12, facts: { shrine: 'idol' } };
const bare = { ...D20, purpose: 'roll' };
const rotting = (who: string, curse: string) => ({
  ...stir,
  who,
  facts: { curse, curseName: curse },
});
const curses = [
  { creature: 'bo', curse: 'rot', name: 'rot' },
  { creature: 'cy', curse: 'wolf', name: 'wolf' },
];
const dodge = (effectName: string, effect = 'attack') => ({
  ...test,
  facts: { shrine: 'orc', effect, effectName },
});
const armed = { known: { mentions: [{ id: 'orc', attacks: '["Sword"]' }] } };
const noDC = (request: object) => ({ ...request, dc: undefined });
const resting = (land: 'all' | 'figures') => ({ move: { kind: 'rest' }, known: { land } });

const asked = (request: RollRequest, seat: Seat) => ({ ...witnessed(seat), request });

describe('a waiting roll', () => {
  it.each<[RollRequest, Seat, object | null]>([
    [toHit, {}, toHit],
    [{ ...D20, purpose: 'target' }, { own: 'bo' }, null],
    [toHit, { hidden: 'bo' }, null],
    [toHit, { hidden: 'orc' }, null],
    [toHit, { hidden: 'orc', own: 'orc' }, null],
    [toHit, { hidden: 'orc', own: 'bo' }, { ...bare, bonus: 5, label: '1d20+5', facts: formula }],
    [toHit, { masked: 'bo' }, null],
    [toHit, { masked: 'bo', own: 'bo' }, noDC(toHit)],
    [toHit, { masked: 'orc' }, noDC(toHit)],
    [toHit, { hidden: 'ward', dcs: 'ward', masked: 'rat' }, noDC(toHit)],
    [toHit, { hidden: 'ward' }, toHit],
    [toHit, { dcs: 'ward' }, toHit],
    [
      toHit,
      {
        hidden: 'orca',
        known: { attacker: 'orca', ritual: true, rules: ['curses.baseDifficulty'] },
      },
      toHit,
    ],
    [test, { hidden: 'idol' }, null],
    [test, { hidden: 'idol', own: 'bo' }, bare],
    [test, { dcs: 'idol' }, noDC(test)],
    [stir, {}, stir],
    [stir, { masked: 'bo' }, null],
    [stir, resting('figures'), noDC(stir)],
    [stir, resting('all'), null],
    [stir, { ...resting('all'), own: 'bo' }, bare],
    [stir, { hidden: 'orc', known: { attacker: 'orc' } }, null],
    [stir, { known: { rules: ['curses.baseDifficulty'] } }, noDC(stir)],
    [rotting('bo', 'rot'), { known: { curses } }, rotting('bo', 'a Curse')],
    [rotting('bo', 'wolf'), { known: { curses } }, rotting('bo', 'wolf')],
    [dodge('Doom'), armed, dodge('an attack')],
    [dodge('Sword'), armed, dodge('Sword')],
    [dodge('Doom', 'fear'), armed, dodge('Doom', 'fear')],
    [ritual, {}, ritual],
    [ritual, { hidden: 'cy' }, null],
    [ritual, { masked: 'cy' }, noDC(ritual)],
    [ritual, { hidden: 'helper' }, noDC(ritual)],
    [ritual, { known: { ritual: true } }, noDC(ritual)],
  ])('%j under %j', (request, seat, shown) => {
    expect(requestFor(asked(request, seat), ownOf(seat))).toEqual(shown);
  });

  it.each<[RollRequest, Seat, unknown]>([
    [toHit, {}, 'all'],
    [toHit, { hidden: 'orc' }, ['bo']],
    [toHit, { hidden: 'orc', risen: 'bo' }, []],
    [{ count: 1, sides: 6, purpose: 'damage' }, { secret: 'all' }, []],
  ])('is seen by the table, by its roller or by nobody: %j under %j', (request, seat, audience) => {
    expect(audienceOfRoll(asked(request, seat))).toEqual(audience);
  });
});

describe('what bears on the DC of a waiting roll', () => {
  const hidden = { secret: 'all' } as const;
  const { campaign } = new Table().all(
    fighter('orc', 'foes', { hitDC: 1 }),
    fighter('bo', 'party'),
    fighter('imp', 'foes'),
    fighter('spy', 'foes', hidden),
    build(['fear'], { id: 'ward', secret: 'figures' }),
    build(['fear'], { id: 'lair', ...hidden }),
    enter('imp', 'ward'),
    enter('imp', 'lair'),
  );
  const known = (move: Move, request: RollRequest, ...events: object[]) =>
    knowledgeOfRoll({ campaign, untold: noSecrets() }, move, request, events as never[]);
  const round: Move = { kind: 'play-round' };
  const atImp = (dc: number, purpose = 'to-hit') => ({
    ...D20,
    purpose,
    dc,
    facts: { target: 'imp' },
  });
  const helped = { kind: 'contribution-made', by: 'spy' };

  it.each<[string, Move, RollRequest, string[]]>([
    ['a blow at its own DC', round, atImp(13), []],
    ['a blow at another DC', round, atImp(15), ['ward']],
    ['a spell', harm('imp', 1, { spell: true }), atImp(13), ['ward']],
    ['harm that is no spell', harm('imp', 1), atImp(15), []],
    ['damage', round, atImp(15, 'damage'), []],
    ['a blow at a shrine', round, { ...toHit, facts: { target: 'idol' } }, []],
    ['a roll with no facts', round, stir, []],
    ['a ritual', round, ritual, ['spy']],
    ["a secret creature's move", { kind: 'act', creature: 'spy' }, stir, ['spy']],
  ])('%s', (_, move, request, ids) => {
    expect(known(move, request, helped)).toStrictEqual({
      mentions: ids.map((id) => ({ id, secret: id === 'ward' ? 'figures' : 'all' })),
    });
  });

  it('the last attacker', () => {
    expect(known(round, stir, { kind: 'creature-damaged', by: 'spy' })).toEqual({
      mentions: [{ id: 'spy', secret: 'all' }],
      attacker: 'spy',
    });
  });
});

it('keys are never used twice, and those that one player sees say nothing of the others', () => {
  const keysOf = (...audiences: ('all' | string[])[]) => {
    let counts: Parameters<typeof nextKey>[0] = { open: 0, secret: [] };
    const keys = audiences.map((audience) => {
      const next = nextKey(counts, audience);
      counts = next.keys;
      return next.key;
    });
    return { keys, counts };
  };
  const busy = keysOf(['bo'], ['cy'], [], ['bo'], [], ['cy'], 'all', ['cy'], ['bo'], ['bo']);
  expect(new Set(busy.keys).size).toBe(10);
  expect(busy.keys[6]).toBe('roll-1');
  expect(busy.keys[3]).toMatch(/^roll-0-\w+-2$/);
  expect([0, 3, 6, 8, 9].map((at) => busy.keys[at])).toEqual(
    keysOf(['bo'], ['bo'], 'all', ['bo'], ['bo']).keys,
  );
  expect(busy.counts).toEqual({
    open: 1,
    secret: [
      { who: 'cy', count: 1 },
      { who: 'bo', count: 2 },
    ],
  });
  expect(keysOf([]).counts.secret).toEqual([{ who: null, count: 1 }]);
});
