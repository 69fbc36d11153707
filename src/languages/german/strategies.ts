import type { Strategy } from '../../campaign/strategy';
import type { Namer } from '../../core/messages/words';

export function sageStrategie(strategy: Strategy, name: Namer): string {
  switch (strategy.kind) {
    case 'as-they-stand':
      return 'Bleibt bei der bisherigen Taktik.';
    case 'never-flee':
      return 'Kämpft weiter und flieht nie.';
    case 'foes-first':
      return `Greift zuerst den ${strategy.which === 'weakest' ? 'schwächsten' : 'stärksten'} Gegner an.`;
    case 'creature-first':
      return `Greift zuerst ${name(strategy.creature)} an.`;
    case 'shrine-first':
      return `Schaltet zuerst ${name(strategy.shrine)} aus.`;
    case 'flee':
      return `Flieht, sobald nur noch ${strategy.at === 'half' ? 'die Hälfte' : 'ein Viertel'} der Lebenspunkte bleibt.`;
  }
}
