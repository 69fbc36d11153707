import type { Strategy } from '../../campaign/strategy';
import type { Namer } from '../../core/messages/words';

export function sayStrategy(strategy: Strategy, name: Namer): string {
  switch (strategy.kind) {
    case 'as-they-stand':
      return 'Keep to the tactics as they stand.';
    case 'never-flee':
      return 'Fight on, and never flee.';
    case 'foes-first':
      return `Attack the ${strategy.which} foe first.`;
    case 'creature-first':
      return `Attack ${name(strategy.creature)} first.`;
    case 'shrine-first':
      return `Knock out ${name(strategy.shrine)} first.`;
    case 'flee':
      return `Flee when down to ${strategy.at === 'half' ? 'half' : 'a quarter'} of full health.`;
  }
}
