import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { scriptedDice as faces, type Move } from '../../src';
import { chooser } from '../laws/calls';
import { Desk } from '../support/desk';
import { bad, expectRefusal, noDice } from '../support/expect';
import { moveMakers } from '../support/random-moves';
import { add, D20, harm, scene, strike, turn } from '../support/table';

const table = () => new Desk(scene(['mental-pain']));
const send = (move: Move, as: string[]) => rules.submitMove(table().journal, { move, as });

const BY_CREATURE = 'enter leave take-turn place-curse gain-strength draw-strength change-guide';
const BY_DOER = 'harm strike-shrine cast-spell spend-deeds';
const PLAYER_MOVES = new Map([
  ...BY_CREATURE.split(' ').map((kind) => [kind, 'creature'] as const),
  ...BY_DOER.split(' ').map((kind) => [kind, 'by'] as const),
]);

describe('a player', () => {
  const makers = Object.entries(moveMakers(table().journal.campaign, chooser(1)));

  it.each(makers)('is held to the table of permissions for %s', (kind, make) => {
    const field = PLAYER_MOVES.get(kind);
    const rulings = { toHit: null, checks: null, bonus: null, advantage: null };
    const fields = Object.entries(make()).filter(([key]) => !(field && key in rulings));
    const move = (actor: string) =>
      bad({ kind, ...Object.fromEntries(fields), ...(field && { [field]: actor }) });
    if (!field) {
      expectRefusal(send(move('ada'), ['ada', 'orc']), 'gm-only', { facts: { field: null } });
      return;
    }
    expectRefusal(send(move('orc'), ['ada']), 'not-yours', { facts: { creature: 'orc' } });
    expectRefusal(send(move('ada'), []), 'not-yours');
    const asGm = rules.submitMove(table().journal, { move: move('ada') });
    expect({ ...send(move('ada'), ['elf', 'ada']), journal: null }).toEqual({
      ...asGm,
      journal: null,
    });
  });

  it('cannot strike as nobody, or as the one who is struck', () => {
    expectRefusal(send(harm('ada', 1), ['ada']), 'not-yours', { facts: { creature: null } });
    expectRefusal(send(harm('ada', 1, { by: 'orc' }), ['ada']), 'not-yours');
  });

  it.each<[string, Move]>([
    ['checks', { kind: 'take-turn', creature: 'orc', checks: [{ check: { passed: true } }] }],
    ['checks', strike(1, { by: 'orc', checks: [{ check: { roll: 'd20', dc: 1 } }] })],
    ['toHit', harm('ada', 1, { by: 'orc', toHit: { passed: true } })],
    ['toHit', strike(1, { by: 'orc', toHit: { total: 30, dc: 1 } })],
    ['opposing', strike(1, { by: 'orc', type: 'prayer', opposing: true })],
    ['bonus', { kind: 'draw-strength', creature: 'orc', from: 0, dots: 1, bonus: 9 }],
    ['advantage', { kind: 'draw-strength', creature: 'orc', from: 0, dots: 1, advantage: 1 }],
  ])('cannot hand in their own %s', (field, move) => {
    expectRefusal(send(move, ['orc']), 'gm-only', { facts: { field } });
  });

  it('may leave those fields empty, as a form does', () => {
    expect(send({ kind: 'take-turn', creature: 'orc', checks: [] }, ['orc']).kind).toBe(
      'needs-roll',
    );
    expect(send(strike(1, { by: 'orc', opposing: false, toHit: bad(null) }), ['orc']).kind).toBe(
      'played',
    );
  });

  it('gains nothing by another spelling of a move', () => {
    expectRefusal(send(bad({ kind: ' DIE ', creature: 'ada' }), ['ada']), 'gm-only');
    expect(send(bad({ kind: 'Take_Turn', creature: 'ada' }), ['ada']).kind).toBe('played');
  });

  it.each([null, '', 'ada', [null]])('is not taken for the GM when as is %j', (as) => {
    const { journal } = table().send(harm('ada', 1));
    const waiting = table().send(turn('orc'));
    for (const result of [
      send({ kind: 'die', creature: 'orc' }, bad(as)),
      rules.undoMove(journal, { as: bad(as) }),
      waiting.tryAnswer({ faces: [1], as: bad(as) }),
    ])
      expect(result).toMatchObject({
        code: 'invalid-input',
        problems: [{ path: expect.stringContaining('.as') }],
      });
  });

  it('cannot undo, redo or cancel', () => {
    const desk = table().send(harm('ada', 1)).send(harm('ada', 1)).undo();
    const as = ['ada', 'orc'];
    expectRefusal(rules.undoMove(desk.journal, { as }), 'gm-only', { facts: { field: null } });
    expectRefusal(rules.redoMove(desk.journal, { as }), 'gm-only');
    expectRefusal(rules.cancelMove(desk.send(turn('orc'), { as }).journal, { as }), 'gm-only');
  });
});

describe('a roll', () => {
  it('is answered by its own player or by the GM', () => {
    const desk = table().send(turn('orc'));
    expectRefusal(desk.tryAnswer({ faces: [20], as: ['ada'] }), 'not-yours', {
      facts: { creature: null },
    });
    expect(desk.tryAnswer({ faces: [20], as: ['ada', 'orc'] }).kind).toBe('played');
    expect(desk.tryAnswer({ faces: [20] }).kind).toBe('played');
  });

  it("that is no creature's is the GM's alone", () => {
    const desk = table().send(harm('ada', '1d6'));
    expectRefusal(desk.tryAnswer({ faces: [1], as: ['orc', 'ada'] }), 'not-yours');
  });

  it('that is not by hand takes no faces from a player, who may only have it rolled', () => {
    const contributions = [{ by: 'ada', check: D20 }];
    const ritual: Move = {
      kind: 'resurrect',
      creature: 'cy',
      performer: { id: 'orc' },
      contributions,
    };
    const desk = table().send(add('cy')).send({ kind: 'die', creature: 'cy' });
    // An answer that comes without dice leaves the performer's roll waiting.
    desk.send(ritual, { byHand: ['ada'] }, noDice).answer({ total: 20, as: ['ada'] });
    for (const given of [{ faces: [20] }, { total: 20 }, { text: '20' }])
      expectRefusal(desk.tryAnswer({ ...given, as: ['orc'] }, noDice), 'not-by-hand');
    expect(desk.answer({ auto: true, as: ['orc'] }, faces([20])).health('cy')).toBe(1);
  });
});
