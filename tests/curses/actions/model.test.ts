/** Random play, held against a separate and much simpler account of the rules. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as rules from '../../../src';
import { ada, rot, wolf } from '../../support/curses';

class Model {
  slots = [
    { marks: [] as string[], dots: 2, own: true },
    { marks: [] as string[], dots: 0, own: true },
    { marks: ['wolf'], dots: 1, own: false },
  ];
  lost = false;

  constructor(readonly takeover: 'stack' | 'replace') {}

  marked = (curse: string) => this.slots.filter(({ marks }) => marks.includes(curse));

  stir(curse: string, fails: boolean, prefer: number) {
    if (!fails) return;
    const free = this.slots.filter(({ marks }) => marks.length === 0);
    const legal = free.length > 0 ? free : this.slots.filter(({ marks }) => !marks.includes(curse));
    const slot = legal.find((each) => each === this.slots[prefer]) ?? legal[0];
    if (slot) slot.marks = this.takeover === 'stack' ? [curse, ...slot.marks] : [curse];
    else this.lost = true;
  }

  clear(curse: string, slots: typeof this.slots) {
    for (const slot of slots) {
      slot.marks = slot.marks.filter((mark) => mark !== curse);
      if (slot.marks.length === 0 && !slot.own) slot.dots = 0;
    }
  }
}

const command = fc.record({
  move: fc.constantFrom('stir', 'stir', 'stir', 'compel', 'draw', 'gain', 'rite', 'deed', 'change'),
  curse: fc.constantFrom(wolf, rot, { ...rot, id: 'ash' }),
  slot: fc.nat(2),
  fails: fc.boolean(),
});

type Command = typeof command extends fc.Arbitrary<infer T> ? T : never;

/** Makes the move in the model, and says whether the rules allow it. */
function predict(model: Model, { move, curse: { id }, slot: index, fails }: Command): boolean {
  const slot = model.slots[index] ?? expect.unreachable();
  const mine = model.marked(id);
  if (model.lost || (mine.length === 0 && ['compel', 'rite', 'deed'].includes(move))) return false;
  if (move === 'stir' || move === 'compel') model.stir(id, fails, index);
  const roomy = mine.find(({ dots }) => dots < 3);
  if (move === 'compel' && roomy && !model.lost) roomy.dots++;
  if (move === 'draw') {
    if (slot.dots === 0) return false;
    slot.dots--;
    for (const mark of [...slot.marks]) if (!model.lost) model.stir(mark, fails, index);
  }
  if (move === 'gain') {
    if (slot.dots === 3 || (!slot.own && slot.marks.length === 0)) return false;
    slot.dots++;
  }
  if (move === 'rite' && !mine.includes(slot)) return false;
  if (move === 'rite' || move === 'deed') model.clear(id, move === 'rite' ? [slot] : mine);
  if (move === 'change') return slot.marks.length === 0 && (slot.own = true);
  return true;
}

function play(adventurer: rules.Adventurer, { move, curse, slot, fails }: Command) {
  const dice = () => [fails ? 1 : 20];
  const spreadTo = [slot];
  if (move === 'stir')
    return rules.stirCurse(adventurer, { curse, source: 'hazard', spreadTo }, dice);
  if (move === 'compel')
    return rules.compelCurse(adventurer, { curse, cause: 'compulsion', spreadTo }, dice);
  if (move === 'draw')
    return rules.drawStrength(adventurer, { from: slot, dots: 1, spreadTo }, dice);
  if (move === 'gain') return rules.gainStrength(adventurer, { slot });
  if (move === 'rite') return rules.performRite(adventurer, { curse, slot, succeeded: true });
  if (move === 'deed') return rules.performDeed(adventurer, { curse });
  return rules.changeGuide(adventurer, {
    slot,
    guide: { kind: 'bond', name: `${curse.name} ${fails}` },
  });
}

it.each(['stack', 'replace'] as const)(
  'marks, dots, locks and loss follow the model when Curses %s',
  (takeover) => {
    fc.assert(
      fc.property(fc.array(command, { maxLength: 50, size: 'max' }), (commands) => {
        const model = new Model(takeover);
        let adventurer = ada({}, { takeover });
        for (const next of commands) {
          const before = rules.slotsOf(adventurer);
          const result = play(adventurer, next);
          const allowed = predict(model, next);
          if (result.kind !== 'refused') adventurer = result.adventurer;
          const after = rules.slotsOf(adventurer);
          const offered = {
            draw: before[next.slot]?.canDraw,
            gain: before[next.slot]?.canGainStrength,
            change: before[next.slot]?.canChange,
          };
          const unlocked = after.filter(
            ({ slot, curses, guide }) =>
              curses.length > 0 &&
              before[slot]?.curses.length &&
              JSON.stringify(guide) !== JSON.stringify(before[slot].guide),
          );
          expect(
            JSON.stringify([
              result.kind !== 'refused',
              offered[next.move as 'draw'] ?? allowed,
              adventurer.status === 'lost',
              unlocked,
              after.map(({ curses, dots }) => [curses.map(({ id }) => id), dots]),
            ]),
          ).toBe(
            JSON.stringify([
              allowed,
              allowed,
              model.lost,
              [],
              model.slots.map(({ marks, dots }) => [marks, dots]),
            ]),
          );
        }
      }),
      { numRuns: 60 },
    );
  },
);
