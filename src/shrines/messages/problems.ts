import { conflict, expected, fault, wouldPass } from '../../core/messages/input';
import { didYouMean, listed, show } from '../../core/messages/words';
import type { Fault, ProblemFacts } from '../../core/problem';
import { nearest } from '../../core/spelling';
import type { ShrineTime } from '../building/tables';
import type { ShrineEffectQuestion } from '../effects/mechanics';
import { sayShrineTime } from './amounts';

export function exhaustionNeedsEntry(): Fault {
  return conflict('falls on one creature, so it needs when: "entry"');
}

export function choiceNotAsked(): Fault {
  return conflict('uses "$choice", but the effect has no "asks"');
}

export function choiceMisspelt(): Fault {
  return conflict('must spell "$choice" exactly so');
}

export function factRepeats(fact: string): Fault {
  return conflict(`${show(fact)} may be the same fact as an earlier timer's`, fact);
}

function asked({ options, about }: ShrineEffectQuestion): [words: string, facts: ProblemFacts] {
  return options
    ? [listed(options.map(show), 'or'), { expected: 'word', options: [...options] }]
    : [about, { expected: 'text' }];
}

export function choiceUnwanted(effectName: string, value: string): Fault {
  return expected(`no choice for ${effectName}`, value);
}

export function choiceMissing(effectName: string, asks: ShrineEffectQuestion): Fault {
  const [words, facts] = asked(asks);
  return fault('invalid', `${effectName} needs a choice: ${words}`, facts);
}

export function choiceUnknown(asks: ShrineEffectQuestion, value: string): Fault {
  const [words, facts] = asked(asks);
  return expected(words, value, facts);
}

export function unknownEffect(name: string, ids: readonly string[]): Fault {
  const suggestion = nearest(name, ids);
  return fault(
    'unknown-id',
    `no effect is called ${show(name)}${didYouMean(suggestion)}`,
    suggestion ? { suggestion } : {},
    name,
  );
}

export function builtInId(id: string): Fault {
  return conflict(`${show(id)} is a built-in effect; give homebrew its own id`, id);
}

export function rivalEffects(id: string): Fault {
  return conflict(`two different effects share the id ${show(id)}`, id);
}

export function levelMismatch(level: number, right: number): Fault {
  return conflict(`is ${level}, but its effects and duration make ${right}`, level, {
    min: right,
    max: right,
  });
}

export function damageTooHigh(damage: number, level: number, threshold: number): Fault {
  return conflict(`${damage} is no damage for an active shrine of level ${level}`, damage, {
    max: threshold - 1,
  });
}

export function damageNotWhole(damage: number): Fault {
  return conflict(`${damage} is not whole, though this shrine rounds`, damage, {
    expected: 'whole-number',
  });
}

export function outlastsActivation(secondsLeft: number | null, max: number): Fault {
  return conflict(`is ${secondsLeft}, but an activation lasts ${max} seconds`, secondsLeft, {
    max,
  });
}

export function strayTimer(fact: string): Fault {
  return conflict("matches none of the shrine's timed effects", fact);
}

export function morningsMismatch(value: number | null): Fault {
  return conflict('must be set exactly when the effect exhausts', value);
}

export function raisesNobody(effect: string): Fault {
  return conflict('is no effect of this shrine that raises the dead', effect);
}

export function shrineFull(max: number, list: 'roles' | 'timers' | 'risen'): Fault {
  return wouldPass(max, { roles: 'named roles', timers: 'timers', risen: 'dead raised' }[list]);
}

export function tooManyMornings(max: number): Fault {
  return wouldPass(max, 'mornings of exhaustion', '; pass the time in shorter spans');
}

export function tooManyBarriers(max: number): Fault {
  return wouldPass(max, 'barriers times kinds of creature present');
}

export function tooManyStrikes(max: number): Fault {
  return wouldPass(max, 'strikes times modifiers over it');
}

export function noSchool(type: string): Fault {
  return conflict(`only a spell or prayer has a school, and this is ${type}`, type, {
    options: ['spell', 'prayer'],
  });
}

export function durationIsFixed(duration: ShrineTime): Fault {
  return conflict(
    `is only for years or centuries, and this shrine lasts ${sayShrineTime(duration)}`,
  );
}

export function noTime(): Fault {
  return fault('invalid', 'expected some time, got none', { min: 1 }, 0);
}

export function notWithinADay(seconds: number): Fault {
  return fault(
    'invalid',
    `expected 1 second to 1 day, got ${seconds} seconds`,
    { min: 1, max: 86_400 },
    seconds,
  );
}

export function noCheckFor(test: string, effectName: string, spent: boolean): Fault {
  const why = spent ? '; a total serves one test only' : '';
  return fault('invalid', `has no check for the ${test} test of ${effectName}${why}`, {
    expected: 'check',
    options: [test],
  });
}

export function notDue(key: 'test' | 'effect', typed: string, suggestion: string): Fault {
  return fault(
    'unknown-id',
    `no ${key} ${show(typed)} is due${didYouMean(suggestion)}`,
    { suggestion },
    typed,
  );
}
