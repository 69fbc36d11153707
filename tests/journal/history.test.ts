import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { chooser } from '../laws/calls';
import { Desk } from '../support/desk';
import { expectRefusal, times, viaJson } from '../support/expect';
import { campaignOf, raid } from '../support/fights';
import { randomMove } from '../support/random-moves';
import { add, enter, harm, Table, turn, wait } from '../support/table';

const alone = () => new Desk(new Table().all(add('ada')));

describe('undo and redo', () => {
  it('restore the clock, and give the same rolls again', () => {
    const desk = alone()
      .play(harm('ada', '1d6'), {}, 4)
      .send(wait({ days: 2 }));
    const end = desk.journal.campaign;
    expect(desk.undo().journal.campaign.seconds).toBe(0);
    expect(desk.undo().health('ada')).toBe(20);
    expectRefusal(rules.undoMove(desk.journal), 'nothing-to-undo');
    expect(desk.redo().health('ada')).toBe(16);
    expect(desk.redo().journal.campaign).toEqual(end);
    expectRefusal(rules.redoMove(desk.journal), 'nothing-to-redo');
  });

  it('leave the roll in the log, marked, so that nobody rerolls unnoticed', () => {
    const desk = alone().play(harm('ada', '1d6'), {}, 6).undo().play(harm('ada', '1d6'), {}, 1);
    expect(desk.view('ada').entries).toMatchObject([
      {
        kind: 'played',
        move: 'harm',
        undone: true,
        sentences: expect.arrayContaining([expect.stringContaining('6')]),
      },
      { kind: 'undone', move: 'harm', undone: false, events: [{ kind: 'move-undone' }] },
      { kind: 'played', move: 'harm', undone: false },
    ]);
    expect(desk.undo().redo().view().entries.slice(2)).toMatchObject([
      { kind: 'played', undone: false },
      { kind: 'undone' },
      { kind: 'redone', events: [{ kind: 'move-redone' }] },
    ]);
    expect(desk.events).toEqual([{ kind: 'move-redone' }]);
    expect(desk.undo().events).toEqual([{ kind: 'move-undone' }]);
  });

  it('drop what was undone at a new move, but not at one that was cancelled', () => {
    const desk = alone().send(harm('ada', 5)).undo().send(harm('ada', '1d6')).cancel();
    expect(desk.redo().health('ada')).toBe(15);
    expectRefusal(rules.redoMove(desk.undo().send(harm('ada', 1)).journal), 'nothing-to-redo');
  });

  it.each([1, 2, 3])('agree with a stack of whole campaigns, on seed %i', (seed) => {
    const [choose, dice] = [chooser(seed), rules.seededDice(seed)];
    let journal = rules.openJournal(rules.createCampaign().campaign);
    let [stack, place] = [[journal.campaign], 0];
    for (let step = 0; step < 700; step++) {
      const call = choose.oneOf('move', 'move', 'move', 'move', 'undo', 'undo', 'redo');
      if (call === 'move') {
        const move = randomMove(journal.campaign, choose);
        const direct = rules.playMove(journal.campaign, move, rules.restoreDice(dice.save()));
        const result = rules.submitMove(journal, { move }, dice);
        expect(result).toMatchObject(
          direct.kind === 'refused' ? direct : { events: direct.events },
        );
        if (result.kind === 'refused' || direct.kind === 'refused') continue;
        stack = [...stack.slice(0, ++place), direct.campaign];
        journal = result.journal;
      } else {
        const result = (call === 'undo' ? rules.undoMove : rules.redoMove)(journal);
        const next = place + (call === 'undo' ? -1 : 1);
        expect(result.kind !== 'refused').toBe(next in stack);
        if (result.kind !== 'refused') [journal, place] = [result.journal, next];
      }
      if (step % 50 === 0) journal = rules.unwrap(rules.loadJournal(viaJson(journal))).journal;
      expect(journal.campaign).toEqual(stack[place]);
    }
  });
});

describe('an id', () => {
  const again = ({ journal }: Desk, id: string) =>
    rules.submitMove(journal, { move: harm('ada', 1), id });

  it('is played once, in whatever order ids come', () => {
    const ids = ['m', 'z', 'a', '10', '9', 'é', 'Z', '__proto__', 'n'];
    const desk = alone();
    for (const id of ids) desk.send(harm('ada', 1), { id });
    for (const id of ids) expectRefusal(again(desk, id), 'repeated-id', { facts: { id } });
    expect(desk.health('ada')).toBe(20 - ids.length);
    expect(again(desk, 'b').kind).toBe('played');
  });

  it('stays used while its move waits, and after it is cancelled or undone', () => {
    const desk = alone().send(harm('ada', 1), { id: 'a' }).undo();
    expectRefusal(again(desk.send(harm('ada', '1d4'), { id: 'b' }), 'b'), 'repeated-id');
    desk.cancel();
    for (const id of ['a', 'b']) expectRefusal(again(desk, id), 'repeated-id');
  });

  it('is forgotten with its entry', () => {
    const desk = alone().send(harm('ada', 1), { id: 'a' }).send(harm('ada', 1), { id: 'b' });
    desk.send(harm('ada', '1d4'), { id: 'c' }).take(rules.trimJournal(desk.journal, { keep: 1 }));
    expect(desk.journal.ids).toEqual(['b', 'c']);
    expect(again(desk.answer({ total: 1 }), 'a').kind).toBe('played');
  });
});

describe('old history', () => {
  it('can be dropped, which leaves the campaign and the undo of what is kept', () => {
    const desk = alone().send(harm('ada', 1)).send(harm('ada', 2)).send(harm('ada', 4));
    const trim = (keep: number) => desk.take(rules.trimJournal(desk.journal, { keep }));
    expect(rules.trimJournal(desk.journal, { keep: 0 })).toMatchObject({
      kind: 'trimmed',
      events: [],
    });
    expect(trim(9).journal.entries).toHaveLength(3);
    expect(trim(2).health('ada')).toBe(13);
    expect(desk.undo().undo().health('ada')).toBe(19);
    expectRefusal(rules.undoMove(desk.journal), 'nothing-to-undo');
    expect(trim(1).view().entries).toMatchObject([{ kind: 'undone', move: 'harm' }]);
    expect(desk.redo().health('ada')).toBe(17);
  });

  it('of 1,000 moves at a table of six is under 2 MB, and does not grow with the campaign', () => {
    const sizeWith = (bystanders: number) => {
      const more = [
        ...times(2 + bystanders, (n) => add(`extra-${n}`)),
        enter('extra-0', 'idol'),
        enter('extra-1', 'idol'),
      ];
      const { setUp, plan } = raid();
      const start = rules.openJournal(campaignOf(rules, [...setUp, ...more]));
      const round = [
        ...plan.round,
        turn('extra-0'),
        turn('extra-1'),
        { kind: 'end-round' } as const,
      ];
      const mend = ['ada', 'bo', 'cy', 'di', 'extra-0', 'extra-1'].map(
        (creature) => ({ kind: 'heal', creature, amount: '4d8' }) as const,
      );
      const moves = [
        ...round,
        ...mend,
        { kind: 'update-shrine', shrine: 'idol', damage: 0 } as const,
      ];
      const dice = rules.seededDice(1);
      let journal = start;
      for (let n = 0; journal.entries.length < 1000; n++) {
        const move = moves[n % moves.length] as rules.Move;
        const result = rules.submitMove(journal, { move, id: `${10n ** 18n + BigInt(n)}` }, dice);
        if (result.kind === 'played') journal = result.journal;
      }
      return JSON.stringify(journal).length - JSON.stringify(start).length;
    };
    expect(sizeWith(0)).toBeLessThan(2_000_000);
    expect(sizeWith(100)).toBe(sizeWith(0));
  });

  it('is refused more entries than the limit, with the way out', () => {
    const { journal } = alone().send(harm('ada', 1));
    const full = { ...journal, entries: Array(100_000).fill(journal.entries[0]) };
    for (const result of [rules.submitMove(full, { move: harm('ada', 1) }), rules.undoMove(full)])
      expect(result).toMatchObject({
        code: 'invalid-input',
        message: expect.stringContaining('trimJournal'),
      });
    expect(rules.undoMove({ ...full, entries: full.entries.slice(1) }).kind).toBe('undone');
  });
});
