import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { scriptedDice as faces, type Move } from '../../src';
import { chooser } from '../laws/calls';
import { rot } from '../support/curses';
import { Desk, GM } from '../support/desk';
import { bad, expectRefusal, noDice } from '../support/expect';
import { moveMakers } from '../support/random-moves';
import { attack, cast, skirmish } from '../support/skirmish';
import { activate, add, build, D20, enter, harm, scene, turn, wait } from '../support/table';

const pain = () => new Desk(scene(['mental-pain']));
const leave = (creature: string): Move => ({ kind: 'leave', creature, shrine: 's' });
const endRound: Move = { kind: 'end-round' };

const BY_CREATURE = 'enter leave flee take-turn place-curse draw-strength';
const BY_DOER = 'attack aid cast-spell spend-deeds offer-contribution';
const PLAYER_MOVES = new Map([
  ...BY_CREATURE.split(' ').map((kind) => [kind, 'creature'] as const),
  ...BY_DOER.split(' ').map((kind) => [kind, 'by'] as const),
]);

describe('a sender', () => {
  const die = { kind: 'play', moves: [{ kind: 'die', creature: 'orc' }] } as const;

  it.each([
    undefined,
    null,
    {},
    'gm',
    { gm: false },
    { gm: 'true' },
    { creatures: undefined },
    { creatures: null },
    { gm: true, creatures: [] },
  ])('who is %j is not taken for the GM', (sender) => {
    expect(rules.sendCommand(pain().journal, bad(sender), die)).toMatchObject({
      code: 'invalid-input',
      problems: [{ path: expect.stringMatching(/^sender/) }],
    });
  });

  it('cannot be named by the command', () => {
    expect(
      rules.sendCommand(pain().journal, { creatures: [] }, { ...die, gm: true }),
    ).toMatchObject({ problems: [{ path: 'command.gm' }] });
  });

  it.each([undefined, null, ['ada']])(
    "is refused as %j by each of the GM's calls, with the upgrade step",
    (as) => {
      const { journal } = pain().send(harm('ada', 1));
      for (const result of [
        rules.submitMove(journal, bad({ move: turn('ada'), as })),
        pain()
          .send(turn('orc'))
          .tryAnswer(bad({ faces: [1], as })),
        ...[rules.undoMove, rules.redoMove, rules.cancelMove].map((call) =>
          Reflect.apply(call, null, [journal, { as }]),
        ),
      ])
        expect(result).toMatchObject({
          code: 'invalid-input',
          message: expect.stringContaining('sendCommand'),
        });
    },
  );
});

describe('a player', () => {
  const makers = Object.entries(moveMakers(pain().journal.campaign, chooser(1)));

  it.each(makers)('is held to the table of permissions for %s', (kind, make) => {
    const field = PLAYER_MOVES.get(kind);
    const move = bad<Move>({ ...make(), kind, ...(field && { [field]: 'elf' }) });
    expectRefusal(pain().tryStep(['ada', 'orc'], [move]), field ? 'not-yours' : 'gm-only', {
      facts: field ? { creature: 'elf' } : { field: null },
    });
  });

  it.each<[string, Move]>([
    ['checks', { kind: 'take-turn', creature: 'orc', checks: [{ check: { passed: true } }] }],
    ['bonus', { kind: 'draw-strength', creature: 'orc', from: 0, dots: 1, bonus: 9 }],
    ['advantage', { kind: 'draw-strength', creature: 'orc', from: 0, dots: 1, advantage: 1 }],
    ['region', bad({ ...cast('orc'), region: rules.MAGIC_REGIONS[0] })],
  ])('cannot hand in their own %s', (field, move) => {
    expectRefusal(pain().tryStep(['orc'], [move]), 'gm-only', { facts: { field } });
  });

  it('cannot keep a secret, undo, redo or cancel', () => {
    expectRefusal(pain().tryStep(['orc'], [turn('orc')], noDice, { secret: 'all' }), 'gm-only', {
      facts: { field: 'secret' },
    });
    for (const kind of ['undo', 'redo', 'cancel'] as const)
      expectRefusal(
        rules.sendCommand(pain().send(harm('ada', 1)).journal, { creatures: ['ada'] }, { kind }),
        'gm-only',
      );
  });

  it('may leave fields empty, as a form does, and gains nothing by another spelling', () => {
    expect(
      pain().tryStep(['ada'], [bad({ kind: 'Take_Turn', creature: 'ada', checks: [] })]).kind,
    ).toBe('done');
    expectRefusal(pain().tryStep(['ada'], [bad({ kind: ' DIE ', creature: 'ada' })]), 'gm-only');
  });

  it('gets one turn, one attack or spell and one move a round, and the GM any number', () => {
    const desk = new Desk(skirmish().all(build(['fertility']))).step(
      ['ada'],
      [attack('ada', 'orc'), enter('ada')],
      faces([1]),
    );
    const used = (move: Move) => Object(desk.tryStep(['ada'], [move], noDice)).facts?.used;
    const again = [
      turn('ada'),
      attack('ada', 'orc'),
      cast('ada'),
      leave('ada'),
      { kind: 'flee', creature: 'ada' } as const,
    ];
    expect(again.map(used)).toEqual(['turn', 'action', 'action', 'movement', 'action']);
    expect(desk.view('ada').moves).toEqual([]);
    expect(rules.legalMoves(desk.journal.campaign, { by: 'ada' })).toEqual([]);
    desk.step(GM, [turn('ada'), attack('ada', 'orc'), leave('ada')], faces([1]));
    desk
      .send(endRound)
      .step(['ada'], [cast('ada')])
      .undo()
      .step(['ada'], [attack('ada', 'orc')], faces([1]));
    desk.send(wait({ hours: 1 })).step(['ada'], [turn('ada')]);
  });

  it('cannot pass a count within one step, or spend a die on a step that is refused', () => {
    const desk = new Desk(skirmish());
    expectRefusal(
      desk.tryStep(['ada'], [attack('ada', 'orc'), attack('ada', 'orc')], noDice),
      'already-sent',
    );
    expectRefusal(
      desk.tryStep(
        ['ada'],
        [attack('ada', 'orc'), { kind: 'spend-deeds', by: 'ada', deeds: 9 }],
        noDice,
      ),
      'too-few-deeds',
    );
  });

  it.each([leave('orc'), cast('orc'), { kind: 'flee', creature: 'orc' } as const])(
    'dodges no test by $kind',
    (move) => {
      const desk = pain().step(['orc'], [move], faces([1, 4]));
      expect(desk.health('orc')).toBe(16);
      expect(desk.view('ada').entries).toMatchObject([
        { move: 'take-turn', step: 1 },
        { move: move.kind, step: 1 },
      ]);
    },
  );

  it.each(['dies', 'down'] as const)(
    'keeps a test that stops the move, where 0 health is %s',
    (zeroHealth) => {
      const desk = pain().send({ kind: 'update-creature', creature: 'orc', health: 2, zeroHealth });
      desk.step(['orc'], [leave('orc')], faces([1, 4]));
      expect(desk.view('orc').sheets).toMatchObject([{ health: 0, areas: [{ shrine: 's' }] }]);
      expectRefusal(desk.send(endRound).tryStep(['orc'], [leave('orc')]), 'creature-unable');
    },
  );

  it('cannot roll a Stir again by a second Draw that its failure would stop', () => {
    const draw: Move = {
      kind: 'draw-strength',
      creature: 'ada',
      from: 0,
      dots: 1,
      spreadTo: 'ask',
    };
    const desk = pain().send({
      kind: 'make-adventurer',
      creature: 'ada',
      guides: [{ kind: 'curse', curse: rot, dots: 2 }],
    });
    expect(
      desk.step(['ada'], [draw, draw], faces([1])).view('ada').sheets[0]?.adventurer?.status,
    ).toBe('needs-slot');
  });

  it('does not play their risen corpse', () => {
    const desk = new Desk(
      skirmish().all(
        build(['unlife'], { creator: { id: 'witch', training: 99 } }),
        activate(),
        enter('bo'),
      ),
    );
    desk.step(GM, [{ kind: 'die', creature: 'bo' }, wait({ hours: 1 })], rules.seededDice(1));
    expect(desk.view('bo')).toMatchObject({ sheets: [{ risen: true }], moves: [] });
    expectRefusal(desk.tryStep(['bo'], [turn('bo')]), 'not-yours');
  });

  it('is offered just what they can send', () => {
    const desk = new Desk(skirmish().all(build(['fertility'])));
    const { moves } = desk.view('ada');
    expect(moves).toEqual(rules.legalMoves(desk.journal.campaign, { by: 'ada' }));
    expect(moves.map(({ move }) => move.kind).sort()).toEqual([
      'attack',
      'attack',
      'cast-spell',
      'enter',
      'flee',
      'take-turn',
    ]);
    for (const { move } of moves.filter(rules.isPlayable))
      expect(desk.tryStep(['ada'], [move]).kind).toBe('done');
    expect(desk.step(['ada'], [attack('ada', 'orc')]).view('bo').moves).toEqual([]);
  });

  it('learns nothing from a damaged journal', () => {
    const { journal } = pain().send(add('lurker'), { secret: 'all' });
    const creatures = journal.campaign.creatures.map((each) => ({ ...each, health: 'lurker' }));
    const damaged = bad<rules.Journal>({
      ...journal,
      campaign: { ...journal.campaign, creatures },
    });
    const command = { kind: 'play', moves: [turn('ada')] } as const;
    expectRefusal(rules.sendCommand(damaged, { creatures: ['ada'] }, command), 'not-now');
    expect(rules.sendCommand(damaged, GM, command)).toMatchObject({ code: 'invalid-input' });
  });
});

describe('a roll', () => {
  it('is answered by its own player or by the GM', () => {
    const desk = pain().send(turn('orc'));
    expectRefusal(desk.tryAnswerAs(['ada'], { faces: [20] }), 'not-yours', {
      facts: { creature: null },
    });
    expect(desk.tryAnswerAs(['ada', 'orc'], { faces: [20] }).kind).toBe('done');
    expect(desk.tryAnswer({ faces: [20] }).kind).toBe('played');
    expect(
      [desk.view('ada'), desk.view('orc'), rules.viewFor(desk.journal, GM)].map(
        ({ canAnswer }) => canAnswer,
      ),
    ).toEqual([false, true, true]);
  });

  it("that is no creature's is the GM's alone", () => {
    expectRefusal(
      pain()
        .send(harm('ada', '1d6'))
        .tryAnswerAs(['orc', 'ada'], { faces: [1] }),
      'not-yours',
    );
  });

  it('that is not by hand takes no faces from a player, who may only have it rolled', () => {
    const contributions = [{ by: 'ada', check: D20 }];
    const ritual: Move = {
      kind: 'resurrect',
      creature: 'cy',
      performer: { id: 'orc' },
      contributions,
    };
    const desk = pain().send(add('cy')).send({ kind: 'die', creature: 'cy' });
    // An answer that comes without dice leaves the performer's roll waiting.
    desk.send(ritual, { byHand: ['ada'] }, noDice).answerAs(['ada'], { total: 20 });
    for (const given of [{ faces: [20] }, { total: 20 }, { text: '20' }])
      expectRefusal(desk.tryAnswerAs(['orc'], given, noDice), 'not-by-hand');
    expect(desk.answerAs(['orc'], { auto: true }, faces([20])).health('cy')).toBe(1);
  });

  it("waits with byHand: a player's own, and every one of the GM's", () => {
    const own = pain().step({ creatures: ['orc'], byHand: true }, [turn('orc')], noDice);
    expect(own.answerAs(['orc'], { text: 'total 20' }, noDice).journal.pending).toBeNull();
    const all = pain().step(
      { gm: true, byHand: true },
      [harm('ada', '1d4'), harm('orc', '1d4')],
      noDice,
    );
    expect(all.answer({ faces: [1] }, noDice).pending.move).toMatchObject({ creature: 'orc' });
  });
});
