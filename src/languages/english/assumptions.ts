import type { AssumptionFacts } from '../../campaign/assumption';
import { grouped, listed, type Namer } from '../../core/messages/words';
import { nameSome } from '../name-some';

export function saySome(ids: readonly string[], name: Namer): string {
  return listed(nameSome(ids, name, (count) => `${grouped(count)} others`));
}

export function sayAssumption(assumption: AssumptionFacts, name: Namer): string {
  const who = saySome(assumption.ids, name);
  const [is, s] = assumption.ids.length === 1 ? ['is', 's'] : ['are', ''];
  switch (assumption.kind) {
    case 'order':
      return assumption.nobody
        ? 'Nobody has initiative, so all act in the order in which they were added.'
        : `With no initiative in this fight, ${who} act${s} last.`;
    case 'away':
      return `${who} ${is} away, and left out of the fight.`;
    case 'hidden':
      return `${who} ${is} hidden from the players, and taken as revealed.`;
    case 'outside':
      return `${who} ${is} outside the area of ${name(assumption.shrine)}, and enter${s} it only to close in on someone there.`;
    case 'place':
      return `The fight is taken to be in the area of ${name(assumption.shrine)}, which is empty now.`;
    case 'inert':
      return `The ${assumption.what === 'boon' ? 'Boon' : assumption.what} "${assumption.name}" (${who}) has no figures for a fight, and changes nothing.`;
  }
}
