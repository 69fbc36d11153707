import { conflict, expected, fault, wouldPass } from '../../core/messages/input';
import { didYouMean, show } from '../../core/messages/words';
import type { Fault } from '../../core/problem';
import { nearest } from '../../core/spelling';
import type { Curse } from '../state/guide';

export function noSuchSlot(max: number, slot: number): Fault {
  return expected(`a slot from 0 to ${max}`, slot, { expected: 'whole-number', min: 0, max });
}

export function unknownCurse(id: string, borne: readonly Curse[]): Fault {
  const options = borne.map((curse) => curse.id);
  const suggestion = nearest(id, options);
  const advice = didYouMean(suggestion) || '; give a new Curse whole';
  return fault(
    'unknown-id',
    `${show(id)} is no Curse that is borne${advice}`,
    { options, ...(suggestion && { suggestion }) },
    id,
  );
}

export function differsFromBorne(id: string): Fault {
  return conflict(
    `differs from the Curse ${show(id)} that is borne; name that one by its id, or give this another`,
    id,
  );
}

export function rivalCurses(id: string): Fault {
  return conflict(`two different Curses share the id ${show(id)}`, id);
}

export function tooManyCurses(max: number): Fault {
  return wouldPass(max, 'Curses at once');
}

export function alteredTooSoon(): Fault {
  return conflict('goes to placeCurse when spreadTo is "ask"');
}

export function notAmongCurses(id: string): Fault {
  return conflict(`${show(id)} is not among the curses`, id);
}

export function slotsMismatch(count: number, right: number): Fault {
  return conflict(`has ${count}, but the house rules give ${right}`, count, {
    min: right,
    max: right,
  });
}

export function overfullSlot(dots: number, max: number): Fault {
  return conflict(`is ${dots}, but this slot holds at most ${max}`, dots, { max });
}

export function guideMissing(): Fault {
  return conflict('is missing from a cursed slot');
}

export function originalUncursed(): Fault {
  return conflict('must be null in an uncursed slot');
}

export function marksStacked(marks: number): Fault {
  return conflict(`has ${marks} marks, though Curses replace each other`, marks, { max: 1 });
}

export function marksNoSlot(id: string): Fault {
  return conflict(`${show(id)} is not among the marks`, id);
}

export function marksTooFew(id: string): Fault {
  return conflict(`${show(id)} does not mark every slot`, id);
}

export function noSlotLeft(id: string): Fault {
  return conflict(`${show(id)} is no Curse with a slot left to take`, id);
}
