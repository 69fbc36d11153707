import { conflict, expected, fault, notAmong, wouldPass } from '../../core/messages/input';
import { didYouMean, listed, show } from '../../core/messages/words';
import type { Fault } from '../../core/problem';
import { nearest, fold } from '../../core/spelling';

export function notInCampaign(
  sort: 'creature' | 'shrine',
  id: string,
  ids: readonly string[],
): Fault {
  const suggestion = nearest(id, ids);
  return fault(
    'unknown-id',
    `no ${sort} has the id ${show(id)}${didYouMean(suggestion)}`,
    suggestion ? { suggestion } : {},
    id,
  );
}

export function disagrees(value: unknown, field: string): Fault {
  return conflict(`is ${show(value)}, which does not agree with its ${field}`, value);
}

export function goesWith(field: string): Fault {
  return conflict(`must be given with ${field}`);
}

export function campaignFull(
  max: number,
  list:
    | 'creatures'
    | 'shrines'
    | 'mechanics'
    | 'overlaps'
    | 'tasks'
    | 'seconds'
    | 'creatures in a round'
    | 'looks at the ledger in a round',
): Fault {
  return wouldPass(max, list);
}

export function unreadable(): Fault {
  return fault('invalid', 'cannot be read as plain data');
}

export function tooManyOffers(max: number): Fault {
  return wouldPass(max, 'moves to weigh', '; ask for those of one creature, with by');
}

export function oneAnswer(options: readonly string[]): Fault {
  return conflict(`needs exactly one of ${listed(options, 'or')}`, undefined, {
    options: [...options],
  });
}

export function droppedByStore(): Fault {
  return conflict(
    'is missing; a store that drops nulls and empty lists must keep a journal as text',
  );
}

export function damagedHistory(): Fault {
  return conflict('does not fit the campaign');
}

export function outOfOrder(revision: number): Fault {
  return conflict(`is ${revision}, which is out of order`, revision);
}

export function untracked(creature: string, what: 'health' | 'stun' | 'adventurer'): Fault {
  return conflict(`the campaign keeps no ${what} for ${show(creature)}`, creature);
}

export function notAFact(value: unknown): Fault {
  return expected('a fact, such as { creature, is } or { shrine, is }', value, {
    expected: 'fact',
  });
}

export function journalFull(max: number): Fault {
  return wouldPass(max, 'entries', '; drop old ones with trimJournal');
}

export function cannotOccur(sort: string, word: string, possible: readonly string[]): Fault {
  const suggestion = nearest(word, possible);
  const options = possible.slice(0, 20);
  const others = options.length > 0 ? `only ${listed(options.map(show))}` : 'nor any other';
  return fault(
    'unknown-id',
    `this fight can have no ${sort} ${show(word)}, ${others}${didYouMean(suggestion)}`,
    { options, ...(suggestion && { suggestion }) },
    word,
  );
}

export function neverMet(word: string, suggestion: string): Fault {
  return fault(
    'unknown-id',
    `${show(word)} never comes up${didYouMean(suggestion)}`,
    { suggestion },
    word,
  );
}

export function neverHolds(why: string): Fault {
  return conflict(`could never hold: ${why}`);
}

export function ownTarget(id: string): Fault {
  return conflict('is the attacker itself', id);
}

export function setAndCleared(field: string): Fault {
  return conflict(`cannot clear ${field}, which this move also gives`, field);
}

export function bringsNothing(): Fault {
  return conflict('needs at least one figure, such as health');
}

export function unknownAttack(name: string, names: readonly string[]): Fault {
  return names.length > 0
    ? notAmong(names, name)
    : conflict(
        `names ${show(name)}, and the sheet has no attacks or aids that it could mean`,
        name,
      );
}

export function followsItself(name: string): Fault {
  return conflict('names the attack itself; give it `times` to strike again', name);
}

export function timeNeeded(unit: string): Fault {
  return conflict(`must be given, and be at least one ${unit}, as the table says only "${unit}s"`);
}

export function severalTasks(count: number): Fault {
  return conflict(`must be given, as ${count} tasks fit the rest`);
}

export function senderMoved(): Fault {
  return conflict(
    "is no longer taken, as this call is the GM's; give what a player sends to sendCommand(journal, { creatures }, command)",
  );
}

export function noCheckOf(creature: string, test: string, tests: readonly string[]): Fault {
  const suggestion =
    nearest(test, tests) ??
    tests.find((each) => fold(test).startsWith(fold(each)) || fold(each).startsWith(fold(test)));
  const message = `the foe ${show(creature)} has no check for the test ${show(test)}${didYouMean(suggestion)}`;
  return fault(
    'unknown-id',
    message,
    { options: tests.slice(0, 20), ...(suggestion && { suggestion }) },
    test,
  );
}

export function tooManyTargets(most: number, given: number): Fault {
  return fault('limit', `names ${given} targets, and this attack strikes at most ${most}`, {
    max: most,
  });
}

export function harmsNoShrine(attack: string): Fault {
  return conflict(`is a shrine, and the attack ${show(attack)} has no damage`, attack);
}

export function noMembers(side: string): Fault {
  return fault(
    'invalid',
    `nobody of the side ${show(side)} is in play, but for what shrines brought`,
    {},
    side,
  );
}
