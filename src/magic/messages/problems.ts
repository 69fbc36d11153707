import { conflict, expected, fault } from '../../core/messages/input';
import { show } from '../../core/messages/words';
import type { Fault } from '../../core/problem';

export function unknownRange(typed: string): Fault {
  const forms =
    '"Self", "Personal", "Self (15-foot cone)", "Touch", a distance such as "60 ft." or "18 m", "Sight", "Unlimited" or "Special"';
  return fault(
    'invalid',
    `${show(typed)} is no range that we know; write ${forms}`,
    { expected: 'range' },
    typed,
  );
}

export function levelNeeded(max: number): Fault {
  return expected('a level, since maxSpellLevel is set', undefined, {
    expected: 'whole-number',
    min: 0,
    max,
  });
}

export function tooManyContributions(max: number, value: number): Fault {
  return expected(`at most ${max}, the number who may contribute`, value, { max });
}

export function totalAndDice(total: number): Fault {
  return conflict(
    'is a roll already made, bonus included; leave out bonus, advantage and roll',
    total,
  );
}

export function attemptsWereReset(count: number): Fault {
  return conflict(`is ${count}, but they were reset on return`, count, { max: 0 });
}

export function contributionsNotCarried(count: number): Fault {
  return conflict(
    `is ${count}, but the house rule failedContributionsLast does not carry them over`,
    count,
    { max: 0 },
  );
}

export function neverReturned(): Fault {
  return conflict('is 0 in a character who has returned', 0, { min: 1 });
}

export function goneTooSoon(): Fault {
  return conflict('is "gone", though failure is not final', 'gone');
}
