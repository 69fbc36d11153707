import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { scriptedDice as faces, type Move } from '../../src';
import { Desk, GM } from '../support/desk';
import { bad, expectRefusal, times } from '../support/expect';
import { viaFirebase, viaMongo } from '../support/stores';
import { add, enter, harm, scene, turn } from '../support/table';

const pain = () => new Desk(scene(['mental-pain']));
const arrival = [add('elf'), enter('elf'), harm('elf', '1d4'), turn('elf'), harm('elf', 1)];

describe('a step', () => {
  it('is played whole or not at all, and says which move is malformed', () => {
    expectRefusal(pain().tryStep(GM, [add('elf'), enter('elf', 'nowhere')]), 'unknown-shrine');
    expect(pain().tryStep(GM, [add('elf'), bad({ kind: 'die' })])).toMatchObject({
      code: 'invalid-move',
      problems: [{ path: 'moves[1].creature' }],
    });
  });

  it('holds 1 to 200 moves from the GM, and 20 from a player', () => {
    const harms = (count: number) => times(count, () => harm('ada', 0));
    expect(pain().step(GM, harms(200)).journal.entries).toHaveLength(200);
    for (const result of [
      pain().tryStep(GM, []),
      pain().tryStep(GM, harms(201)),
      pain().tryStep(['ada'], harms(21)),
    ])
      expect(result).toMatchObject({
        code: 'invalid-input',
        problems: [{ path: 'command.moves' }],
      });
  });

  it('is undone, redone and trimmed together', () => {
    const desk = pain().send(harm('ada', 1));
    const before = desk.journal.campaign;
    const after = desk.step(GM, arrival, faces([2, 20]), { id: 'm' }).journal;
    expect(
      rules.stepsOf(after).standing.map(({ entries }) => entries.map(({ rolled }) => rolled)),
    ).toEqual([[[]], [[], [], [[2]], [[20]], []]]);
    expect(desk.undo().journal.campaign).toEqual(before);
    expect(rules.stepsOf(desk.journal)).toMatchObject({
      standing: { length: 1 },
      redoable: { revision: 2 },
    });
    expect(rules.viewFor(desk.journal, GM)).toMatchObject({ canUndo: true, canRedo: true });
    expect(desk.view('ada')).toMatchObject({ canUndo: false, canRedo: false });
    expect(desk.view('ada').entries.map(({ step, undone }) => [step, undone].join())).toEqual([
      '1,false',
      ...times(5, () => '2,true'),
      '3,false',
    ]);
    expect(desk.redo().journal.campaign).toEqual(after.campaign);
    desk.take(rules.trimJournal(desk.journal, { keep: 3 }));
    expect(desk.undo().journal.campaign).toEqual(before);
    expect(rules.viewFor(desk.journal, GM).canUndo).toBe(false);
    expectRefusal(desk.tryStep(GM, arrival, undefined, { id: 'm' }), 'repeated-id');
  });

  it('keeps its rolls and its secrecy across waiting rolls', () => {
    const desk = pain();
    const [start, seen] = [desk.journal.campaign, desk.view('ada')];
    desk.step({ gm: true, byHand: ['elf'] }, arrival, faces([3]), { secret: 'all' });
    for (const face of [1, 4]) {
      expect([desk.journal.campaign, desk.view('ada')]).toEqual([start, seen]);
      for (const store of [viaFirebase, viaMongo])
        expect(rules.loadJournal(store(desk.journal))).toEqual({
          kind: 'loaded',
          journal: desk.journal,
        });
      desk.answer({ faces: [face] });
    }
    expect(desk.journal.campaign.creatures.at(-1)).toMatchObject({
      health: 20 - 3 - 4 - 1,
      secret: 'all',
    });
    expect(desk.view('ada')).toEqual(seen);
    expect(rules.loadJournal(viaFirebase(desk.journal))).toEqual({
      kind: 'loaded',
      journal: desk.journal,
    });
    expect(desk.undo().journal.campaign).toEqual(start);
  });

  it('leaves nothing to redo when it is cancelled, and its rolls on record', () => {
    const desk = pain()
      .step(GM, arrival)
      .answer({ faces: [3] })
      .answer({ faces: [1] })
      .cancel();
    expect(desk.journal.campaign).toEqual(pain().journal.campaign);
    expect(desk.log('ada')).toEqual(['The GM cancels a move after 2 rolls.']);
    expectRefusal(rules.redoMove(desk.journal), 'nothing-to-redo');
  });

  it("that cannot go on refuses the GM's answer, and is cancelled by a player's", () => {
    const doomed: Move[] = [turn('orc'), enter('orc', 'nowhere')];
    const desk = pain().step(GM, doomed);
    expectRefusal(desk.tryAnswer({ faces: [20] }), 'unknown-shrine');
    expect(desk.answerAs(['orc'], { faces: [20] }).log('ada')).toEqual([
      'The GM cancels a move after 1 roll.',
    ]);
  });

  it('from a player is played once, however often it arrives', () => {
    const desk = pain()
      .step(['ada'], [turn('ada')], undefined, { id: 'm' })
      .send({ kind: 'end-round' });
    expectRefusal(desk.tryStep(['ada'], [turn('ada')], undefined, { id: 'm' }), 'repeated-id');
  });
});
