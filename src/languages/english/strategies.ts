import type { SingleStrategy } from '../../campaign/strategy';
import { grouped, listed, type Namer } from '../../core/messages/words';
import { saySome } from './assumptions';

export function sayStrategy(strategy: SingleStrategy, name: Namer): string {
  switch (strategy.kind) {
    case 'as-they-stand':
      return 'Keep to the tactics as they stand.';
    case 'never-flee':
      return 'Fight on, and never flee.';
    case 'never-aid':
      return 'Attack, and heal nobody.';
    case 'unchanged':
      return 'Leave the fight as it is.';
    case 'sort-first':
      return `Attack ${saySome(strategy.creatures, name)} first.`;
    case 'weapon': {
      const foes = strategy.targets ? `${saySome(strategy.targets, name)} first, ` : '';
      return `Let ${saySome(strategy.creatures, name)} attack ${foes}with ${strategy.with}.`;
    }
    case 'aid': {
      const target = strategy.creature === null ? 'themselves' : name(strategy.creature);
      const use = {
        wounded: 'the most wounded',
        'first-round': `${target} in the first round`,
        always: `${target} in every round`,
      }[strategy.when];
      return `Let ${saySome(strategy.creatures, name)} use ${strategy.with} on ${use}.`;
    }
    case 'draw': {
      const { creature, dots, guideName, when } = strategy;
      const time = when === 'always' ? 'on each turn, while they last' : 'at half health or less';
      return `Let ${name(creature)} draw ${dots} dot${dots === 1 ? '' : 's'} from ${guideName} ${time}.`;
    }
    case 'count':
      return `Have ${strategy.to} like ${name(strategy.creature)}, in place of ${strategy.from}.`;
    case 'health':
      return `Give ${name(strategy.creature)} and any of that sort ${grouped(strategy.to)} health, in place of ${grouped(strategy.from)}.`;
    case 'dc':
      return `Set the DC of ${name(strategy.shrine)} to ${strategy.to}, in place of ${strategy.from}.`;
    case 'shrine': {
      const effects = strategy.effects.map(({ effectName, choice }) =>
        choice === null ? effectName : `${effectName} (${choice})`,
      );
      return `Build a shrine of ${listed(effects)}.`;
    }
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
