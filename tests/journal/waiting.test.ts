import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { scriptedDice as faces } from '../../src';
import { rot } from '../support/curses';
import { Desk } from '../support/desk';
import { bad, expectRefusal, noDice } from '../support/expect';
import { add, D20, harm, Table, wait } from '../support/table';

const pair = () => new Desk(new Table().all(add('ada'), add('orc')));
const blow = harm('orc', '2d6+1', { by: 'ada', toHit: { roll: '1d20+5', dc: 15 } });
const ritual: rules.Move = {
  kind: 'resurrect',
  creature: 'cy',
  performer: { id: 'priest' },
  contributions: ['orc', 'ada'].map((by) => ({ by, check: D20 })),
};
const asking = (damage: string) => pair().send(harm('orc', damage, { by: 'ada' }));

describe('a move', () => {
  it('waits for every roll when it comes with no dice, and the campaign waits with it', () => {
    const desk = pair().send(blow);
    expect(desk.pending.request).toMatchObject({ who: 'ada', count: 1, sides: 20, bonus: 5 });
    desk.answer({ faces: [10] });
    expect(desk.pending.request).toMatchObject({ who: 'ada', count: 2, sides: 6, bonus: 1 });
    expect([desk.health('orc'), desk.journal.entries]).toEqual([20, []]);
    desk.answer({ text: '3, 4' });
    expect([desk.health('orc'), desk.journal.pending]).toEqual([12, null]);
  });

  it('with dice waits only for the creatures in byHand, and keeps what has fallen', () => {
    const desk = pair().send(add('cy')).send({ kind: 'die', creature: 'cy' });
    desk.send(ritual, { byHand: ['ada'] }, faces([18]));
    expect(desk.pending).toMatchObject({ rolls: [{ faces: [18] }], request: { who: 'ada' } });
    expect(desk.answer({ faces: [2] }, faces([9])).events.slice(0, 3)).toMatchObject(
      [18, 2, 9].map((total) => ({ check: { total } })),
    );
  });

  it('waits for the next roll of anyone when an answer comes with no dice', () => {
    const desk = pair().send(add('cy')).send({ kind: 'die', creature: 'cy' });
    desk.send(ritual, { byHand: ['orc'] }, noDice).answer({ faces: [18] });
    expect(desk.pending.request.who).toBe('ada');
    expect(desk.answer({ auto: true }, faces([18, 4])).health('cy')).toBe(1);
  });

  it('is refused if byHand has another spelling of a creature, whose dice would be rolled for them', () => {
    const byHand = ['priest', 'Ada'];
    for (const result of [
      rules.submitMove(pair().journal, { move: harm('orc', '1d6', { by: 'ada' }), byHand }, noDice),
      pair().tryStep(
        { creatures: ['ada'], byHand },
        [{ kind: 'take-turn', creature: 'ada' }],
        noDice,
      ),
    ])
      expectRefusal(result, 'unknown-creature', { facts: { creature: 'Ada', suggestion: 'ada' } });
  });

  it('that the game refuses does not wait, and does not use up its id', () => {
    const desk = pair();
    const sent = { move: harm('elf', '1d6'), id: 'm1' };
    expectRefusal(rules.submitMove(desk.journal, sent), 'unknown-creature');
    expect(desk.send(add('elf')).play(sent.move, sent, 3).health('elf')).toBe(17);
  });

  it('holds up all others, undo and redo until it is answered or cancelled', () => {
    const desk = pair()
      .send(wait({ turns: 1 }))
      .send(blow)
      .answer({ faces: [19] });
    const { journal } = desk;
    expectRefusal(rules.submitMove(journal, { move: wait({ turns: 1 }) }), 'move-waiting');
    expectRefusal(rules.undoMove(journal), 'move-waiting');
    expectRefusal(rules.redoMove(journal), 'move-waiting');
    expect(desk.cancel().journal.campaign).toEqual(journal.campaign);
    expect(desk.journal.entries.at(-1)).toMatchObject({
      kind: 'cancelled',
      move: blow,
      rolls: [{ faces: [19] }],
    });
    expect(desk.events).toEqual([{ kind: 'move-cancelled', rolls: 1 }]);
    expect(desk.log('orc').at(-1)).toMatch(/cancel.* 1 roll/);
    expectRefusal(rules.cancelMove(desk.journal), 'no-move-waiting');
  });

  it('that no longer asks for the rolls on record is refused, and can be cancelled', () => {
    const { journal } = pair()
      .send(blow)
      .answer({ faces: [19] });
    const { key } = journal.pending ?? expect.unreachable();
    for (const move of [
      { ...blow, toHit: { roll: '1d12', dc: 5 } },
      { ...blow, toHit: { roll: '2d20', dc: 5 } },
      { ...blow, damage: 3 },
    ]) {
      const edited = bad({ ...journal, pending: { ...journal.pending, move } });
      expectRefusal(rules.answerRoll(edited, { key, faces: [1, 1] }), 'cannot-resume');
      expect(rules.cancelMove(edited).kind).toBe('cancelled');
    }
  });
});

describe('an answer', () => {
  it('is refused when it is stale, repeated or for a move since cancelled', () => {
    const desk = pair().send(blow);
    const { key } = desk.pending;
    expectRefusal(desk.answer({ faces: [19] }).tryAnswer({ key, faces: [19] }), 'stale-answer', {
      facts: { key },
    });
    desk.cancel();
    expectRefusal(rules.answerRoll(desk.journal, { key, faces: [19] }), 'no-move-waiting');
    expectRefusal(desk.send(blow).tryAnswer({ key, faces: [19] }), 'stale-answer');
  });

  it.each([
    [{ faces: [7, 1] }, 'no-such-face'],
    [{ faces: [0, 1] }, 'no-such-face'],
    [{ faces: [3] }, 'too-few-faces'],
    [{ text: '13' }, 'too-few-faces'],
    [{ text: '12' }, 'maybe-total'],
    [{ text: 'four five' }, 'unreadable-faces'],
    [{ text: 'subtotal 9' }, 'unreadable-faces'],
    [{ text: 'total 9 or so' }, 'unreadable-faces'],
    [{ text: 'totally 9' }, 'unreadable-faces'],
    [{ text: `total 9${' '.repeat(100)}9` }, 'unreadable-faces'],
    [{}, 'invalid-input'],
    [{ faces: [1, 2], total: 3 }, 'invalid-input'],
    [{ total: 3.5 }, 'invalid-input'],
    [{ totl: 5 }, 'invalid-input'],
    [{ auto: true }, 'invalid-input'],
  ])('of %j to 2d6 is refused as %s', (answer, code) => {
    expect(asking('2d6').tryAnswer(answer)).toMatchObject({ kind: 'refused', code });
  });

  it('may leave the other forms null, as a form or a language model does', () => {
    const answer = bad({ faces: null, total: 7, text: '', auto: false });
    expect(asking('2d6').answer(answer).health('orc')).toBe(13);
  });
});

describe('a total', () => {
  it('includes the bonus: 12 called out for a roll at +5 scores 12', () => {
    const desk = pair().send(blow).answer({ total: 12 });
    expect(desk.events).toMatchObject([{ check: { passed: false, total: 12, dc: 15 } }]);
  });

  it.each(['total 9', 'Total: 9', '=9', ' = 9 ', 'ＴＯＴＡＬ ９', 'Summe 9', 'gesamt=9'])(
    'can be typed as "%s"',
    (text) => expect(asking('2d6+1').answer({ text }).health('orc')).toBe(11),
  );

  it.each(['= -2', 'total −2'])('can be negative, as "%s"', (text) => {
    const desk = pair().send(harm('orc', 1, { toHit: { roll: '1d20-5', dc: -2 } }));
    expect(desk.answer({ text }).events[0]).toMatchObject({ check: { total: -2, passed: true } });
  });

  it('of -0 is 0', () => {
    const desk = pair().send(harm('orc', 1, { toHit: { roll: '1d20-5', dc: 0 } }));
    expect(desk.answer({ text: '= -0' }).events[0]).toMatchObject({ check: { total: 0 } });
  });

  it('is asked about when a bare number can be no face', () => {
    expectRefusal(pair().send(blow).tryAnswer({ text: ' 22' }), 'maybe-total', {
      facts: { count: 1, sides: 20, total: 22 },
    });
    expectRefusal(
      pair()
        .send(blow)
        .tryAnswer({ faces: [22] }),
      'no-such-face',
    );
    expectRefusal(rules.answerRoll(pair().journal, { key: '', text: '22' }), 'no-move-waiting');
  });

  it('never becomes faces that nobody rolled', () => {
    const desk = pair().send(blow).answer({ total: 20 }).answer({ total: 8 });
    expect(JSON.stringify(desk.events)).not.toMatch(/"faces":\[\d+,/);
    expect(desk.health('orc')).toBe(12);
  });

  it('gives a Stir its natural face, where one die fixes it', () => {
    const desk = pair().send({ kind: 'make-adventurer', creature: 'ada', burden: 3, guides: [] });
    desk.send({ kind: 'stir-curse', creature: 'ada', curse: rot, source: 'land', bonus: 2 });
    const { bonus = 0 } = desk.pending.request;
    expect(desk.answer({ total: 20 + bonus }).events[0]).toMatchObject({
      kind: 'curse-stirred',
      faces: [20],
      total: 20 + bonus,
    });
  });

  it('is that of the die that counts, under advantage', () => {
    const desk = pair().send(harm('orc', 1, { toHit: { roll: '1d20+5', dc: 15, advantage: 1 } }));
    expect(desk.answer({ total: 15 }).health('orc')).toBe(19);
    expect(JSON.stringify(desk.events)).not.toMatch(/"faces":\[\d+,/);
  });

  it('covers a whole formula, unless a part of it was given as faces', () => {
    expect(asking('2d6+1d4+1').answer({ total: 17 }).health('orc')).toBe(3);
    const begun = asking('2d6+1d4+1').answer({ faces: [1, 1] });
    expectRefusal(begun.tryAnswer({ total: 4 }), 'faces-needed', { facts: { count: 1, sides: 4 } });
    expectRefusal(asking('1d4*3+1d6').tryAnswer({ total: 9 }), 'faces-needed');
  });

  it.each([
    ['2d6+1', 3, 13, 1, [2, 14]],
    ['4d6kh3', 3, 18, 1, [2, 19]],
    ['1d8-1d4+4', 1, 11, 1, [0, 12]],
    ['1d4*3+1', 4, 13, 3, [1, 5, 12, 16]],
  ])('for %s lies from %i to %i', (damage, min, max, step, impossible) => {
    for (const total of impossible)
      expectRefusal(asking(damage).tryAnswer({ total }), 'impossible-total', {
        facts: { total, min, max, step },
      });
    for (const total of [min, max])
      expect(asking(damage).answer({ total }).health('orc')).toBe(20 - total);
  });
});
