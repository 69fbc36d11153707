import type { SingleStrategy } from '../../campaign/strategy';
import type { Namer } from '../../core/messages/words';
import { einige } from './assumptions';
import { begriff, benannt, effektName } from './terms';
import { liste, zahl } from './words';

export function sageStrategie(strategy: SingleStrategy, name: Namer): string {
  switch (strategy.kind) {
    case 'as-they-stand':
      return 'Bleibt bei der bisherigen Taktik.';
    case 'never-flee':
      return 'Kämpft weiter und flieht nie.';
    case 'never-aid':
      return 'Greift an und heilt niemanden.';
    case 'unchanged':
      return 'Lass den Kampf, wie er ist.';
    case 'sort-first':
      return `Greift zuerst ${einige(strategy.creatures, name)} an.`;
    case 'weapon': {
      const foes = strategy.targets ? `zuerst ${einige(strategy.targets, name)} ` : '';
      return `Lasst ${einige(strategy.creatures, name)} ${foes}mit ${benannt(strategy.with)} angreifen.`;
    }
    case 'aid': {
      const target = strategy.creature === null ? 'sich selbst' : name(strategy.creature);
      const use = {
        wounded: 'auf die am schwersten Verwundeten',
        'first-round': `in der ersten Runde auf ${target}`,
        always: `in jeder Runde auf ${target}`,
      }[strategy.when];
      return `Lasst ${einige(strategy.creatures, name)} ${benannt(strategy.with)} ${use} anwenden.`;
    }
    case 'draw': {
      const { creature, dots, guideName, when } = strategy;
      const time = when === 'always' ? 'in jedem Zug' : 'bei höchstens halben Lebenspunkten';
      return `Lasst ${name(creature)} ${time} ${dots} Punkt${dots === 1 ? '' : 'e'} aus ${benannt(guideName)} schöpfen.`;
    }
    case 'count':
      return `Nimm ${strategy.to} statt ${strategy.from} von der Art wie ${name(strategy.creature)}.`;
    case 'health':
      return `Gib ${name(strategy.creature)} und allen dieser Art ${zahl(strategy.to)} statt ${zahl(strategy.from)} Lebenspunkte.`;
    case 'dc':
      return `Setze den Zielwert von ${name(strategy.shrine)} auf ${strategy.to} statt ${strategy.from}.`;
    case 'shrine': {
      const effects = strategy.effects.map(({ choice, ...effect }) =>
        choice === null ? effektName(effect) : `${effektName(effect)} (${begriff(choice)})`,
      );
      return `Baut einen Schrein mit ${liste(effects)}.`;
    }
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
