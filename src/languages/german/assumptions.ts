import type { AssumptionFacts } from '../../campaign/assumption';
import type { Namer } from '../../core/messages/words';
import { nameSome } from '../name-some';
import { begriff, benannt, effektName } from './terms';
import { liste, zahl } from './words';

export function einige(ids: readonly string[], name: Namer): string {
  return liste(nameSome(ids, name, (count) => `${zahl(count)} weitere`));
}

export function sageAnnahme(assumption: AssumptionFacts, name: Namer): string {
  const who = einige(assumption.ids, name);
  const verb = (one: string, many: string): string => (assumption.ids.length === 1 ? one : many);
  switch (assumption.kind) {
    case 'order':
      return assumption.nobody
        ? 'Niemand hat Initiative, also handeln alle in der Reihenfolge, in der sie hinzukamen.'
        : `Ohne Initiative in diesem Kampf ${verb('handelt', 'handeln')} ${who} zuletzt.`;
    case 'away':
      return `${who} ${verb('ist', 'sind')} abwesend und nicht eingerechnet.`;
    case 'hidden':
      return `${who} ${verb('ist', 'sind')} den Spielern verborgen und ${verb('gilt', 'gelten')} als aufgedeckt.`;
    case 'outside':
      return `${who} ${verb('steht', 'stehen')} außerhalb des Bereichs von ${name(assumption.shrine)} und ${verb('betritt', 'betreten')} ihn nur, um dort jemanden zu erreichen.`;
    case 'place':
      return `Der Kampf wird im Bereich von ${name(assumption.shrine)} angenommen, der noch leer ist.`;
    case 'inert': {
      const subject = {
        effect: `Der Effekt ${effektName({ effect: assumption.effect ?? '', effectName: assumption.name })}`,
        condition: `Der Zustand „${begriff(assumption.name)}“`,
        boon: `Die Gabe von ${benannt(assumption.name)}`,
      }[assumption.what];
      return `${subject} (${who}) hat keine Werte für einen Kampf und ändert nichts.`;
    }
  }
}
