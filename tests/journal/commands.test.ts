/** What `sendCommand` answers to each sort of command, and the trace that it leaves in the log. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { scriptedDice as faces, type Move } from '../../src';
import { Desk, GM } from '../support/desk';
import { bad, expectRefusal, noDice, times } from '../support/expect';
import { attack, cast, fighter, skirmish } from '../support/skirmish';
import { add, harm, turn } from '../support/table';

const all = { secret: 'all' } as const;
const fight = () => new Desk(skirmish());
const ADA = { creatures: ['ada'], byHand: true };
const swinging = (more = {}) => fight().step(ADA, [attack('ada', 'orc')], noDice, more);

describe("the GM's commands", () => {
  it('undo, redo and cancel', () => {
    const desk = fight().step(GM, [harm('bo', 2)]);
    const send = (kind: 'undo' | 'redo' | 'cancel') =>
      desk.take(rules.sendCommand(desk.journal, GM, { kind }));
    const can = () => {
      const { canUndo, canRedo } = rules.viewFor(desk.journal, GM);
      return [canUndo, canRedo];
    };
    expect([send('undo').health('bo'), can(), send('redo').health('bo'), can()]).toEqual([
      20,
      [false, true],
      18,
      [true, false],
    ]);
    desk.step(GM, [harm('bo', '1d6')]);
    expect([desk.pending.byHand, send('cancel').journal.pending]).toEqual([[], null]);
  });
});

describe.each([GM, ADA])('a bad command from %j', (sender) => {
  const problemOf = (moves: unknown[], dice?: unknown) =>
    fight().tryStep(sender, bad(moves), bad(dice));

  it('names the move that is malformed, by its place if there are several', () => {
    const wrong = { kind: 'take-turn' };
    expect([problemOf([wrong]), problemOf([turn('ada'), wrong])]).toMatchObject([
      { code: 'invalid-move', problems: [{ path: 'move.creature' }] },
      { code: 'invalid-move', problems: [{ path: 'moves[1].creature' }] },
    ]);
  });

  it('names dice that are none, or that give a face which cannot be', () => {
    const refused = { code: 'invalid-input', problems: [{ path: 'dice' }] };
    expect(problemOf([turn('ada')], 'd20')).toMatchObject(refused);
    const { journal, pending } = swinging();
    const command = { kind: 'answer', key: pending.key, auto: true };
    expect(rules.sendCommand(journal, sender, command)).toMatchObject(refused);
    expect(rules.sendCommand(journal, sender, command, () => [21])).toMatchObject(refused);
  });

  it("lets the host's own error through", () => {
    const { journal, pending } = swinging();
    const command = { kind: 'answer', key: pending.key, auto: true };
    expect(() => rules.sendCommand(journal, sender, command, noDice)).toThrow('A die was rolled.');
  });
});

describe("a player's commands", () => {
  it('hold at most 20 moves', () => {
    const codeOf = (count: number) =>
      Object(
        fight().tryStep(
          ['ada'],
          times(count, () => turn('ada')),
        ),
      ).code;
    expect([codeOf(20), codeOf(21)]).toEqual(['already-sent', 'invalid-input']);
  });

  it('are refused for a creature that is not there, and for an undo', () => {
    expectRefusal(fight().tryStep(['nobody'], [turn('nobody')]), 'unknown-creature');
    expectRefusal(rules.sendCommand(fight().journal, ADA, { kind: 'undo' }), 'gm-only', {
      facts: { field: null },
    });
  });

  it('aim no spell at one who is not in the campaign, as the GM may', () => {
    expectRefusal(fight().tryStep(['ada'], [cast('ada', 'mayor')]), 'unknown-creature');
    expect(fight().tryStep(GM, [cast('ada', 'mayor')]).kind).toBe('done');
  });

  it('count for their own creature alone', () => {
    const desk = fight().step(['ada'], [attack('ada', 'orc')], faces([1]));
    expect(desk.journal.campaign.creatures.map(({ sent }) => sent.length)).toEqual([2, 0, 0]);
    expect(fight().step(['ada'], [turn('ada')]).journal.campaign.creatures[0]?.sent).toEqual([
      'turn',
    ]);
  });

  it('wait for the roll that the table sees, and are not repeated while it waits', () => {
    const desk = swinging({ id: 'x' });
    expectRefusal(desk.tryStep(['bo'], [turn('bo')]), 'move-waiting', {
      facts: { who: 'ada' },
      message: expect.stringContaining('a roll by ada'),
    });
    expectRefusal(desk.tryStep(['ada'], [turn('ada')], noDice, { id: 'x' }), 'repeated-id', {
      facts: { id: 'x' },
    });
  });

  it('answer only the roll that waits, with faces that its dice have', () => {
    const desk = swinging();
    expectRefusal(desk.tryAnswerAs(['ada'], { key: 'roll-9', faces: [3] }), 'stale-answer', {
      facts: { key: 'roll-9' },
    });
    expectRefusal(desk.tryAnswerAs(['ada'], { faces: [21] }), 'no-such-face');
  });

  it('are rolled for them unless they roll by hand', () => {
    expect(fight().step(['ada'], [attack('ada', 'orc')]).pending.byHand).toEqual([]);
  });
});

describe('the log', () => {
  const outline = (desk: Desk, viewer: rules.Viewer) =>
    rules
      .viewFor(desk.journal, viewer)
      .entries.map(({ move, secret, undone, events }) => [events[0]?.kind, move, secret, undone]);
  const BO = { creatures: ['bo'] };

  it('shows what was undone and redone, and marks only what stays undone', () => {
    const desk = fight()
      .step(GM, [harm('bo', 1)], noDice, { secret: 'figures' })
      .undo();
    const played = (undone: boolean) => ['creature-damaged', 'harm', 'figures', undone];
    const undone = ['move-undone', 'harm', 'figures', false];
    expect(outline(desk, BO)).toEqual([played(true), undone]);
    expect(outline(desk.redo(), BO)).toEqual([
      played(false),
      undone,
      ['move-redone', 'harm', 'figures', false],
    ]);
  });

  it('does not name a move of which only the changes were seen', () => {
    const desk = fight()
      .send(fighter('spy', 'foes', all))
      .send(harm('bo', 1, { by: 'spy' }))
      .undo();
    expect(outline(desk, BO)).toEqual([
      ['creature-damaged', null, 'all', true],
      ['move-undone', null, 'all', false],
    ]);
    expect(outline(desk, GM).at(-1)).toEqual(['move-undone', 'harm', null, false]);
  });

  it('leaves out the secret moves of a step that was seen in part', () => {
    const desk = fight().step(GM, [add('spy'), harm('bo', 1)], noDice, all);
    expect(outline(desk, BO)).toEqual([['creature-damaged', null, 'all', false]]);
  });

  it('names a cancelled move, and counts the rolls that were made', () => {
    const desk = fight()
      .step(GM, [attack('orc', 'bo')])
      .answer({ faces: [20] })
      .cancel();
    for (const viewer of [BO, GM]) {
      expect(outline(desk, viewer)).toEqual([['move-cancelled', 'attack', null, false]]);
      expect(rules.viewFor(desk.journal, viewer).entries[0]?.events).toEqual([
        { kind: 'move-cancelled', rolls: 1 },
      ]);
    }
  });

  it('counts the open rolls of a step that is cancelled at a secret one', () => {
    const moves: Move[] = [attack('orc', 'bo'), harm('spy', '1d6')];
    const desk = fight()
      .send(add('spy', all))
      .step(GM, moves)
      .answer({ faces: [1] })
      .cancel();
    expect(desk.view('bo').entries.at(-1)?.events).toEqual([{ kind: 'move-cancelled', rolls: 1 }]);
  });

  it('gives the GM the names of the time, and a player the ones that they know', () => {
    const rename = (name: string): Move => ({ kind: 'update-creature', creature: 'ada', name });
    const desk = fight().send(harm('ada', 1)).send(rename('Imp'), all).send(attack('orc', 'ada'));
    const gm = rules.viewFor(desk.journal, GM);
    expect(gm.entries[0]?.sentences[0]).toMatch(/^Ada takes/);
    expect(gm.prompt).toContain('Imp');
    expect(desk.view('bo').prompt).toContain('Ada');
  });

  it('lets nobody answer when no roll waits', () => {
    expect(rules.viewFor(fight().journal, GM).canAnswer).toBe(false);
  });
});
