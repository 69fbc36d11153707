import { plus } from '../../core/messages/words';
import { carried } from '../../core/time';
import type { ShrineEvent, ShrineMultiplier } from '../../shrines/state/events';
import type { Sentences } from '../language';
import { begriff, effekte, effektName, punkte, quelle, SCHADEN } from './terms';
import {
  anzahl,
  kosten,
  liste,
  mitProbe,
  mitWurf,
  schreinzeit,
  spaeter,
  vorteile,
  zahl,
  zeitspanne,
} from './words';

function mal(factor: number): string {
  return ` × ${factor === 0.5 ? '½' : zahl(factor)}`;
}

function malJe(multipliers: readonly ShrineMultiplier[]): string {
  return multipliers
    .map((multiplier) => `${mal(multiplier.factor)} durch ${effektName(multiplier)}`)
    .join('');
}

const ROLLEN = { creator: 'Erbauern', observer: 'Zuschauern', opponent: 'Gegnern' };

export const SCHREIN_SAETZE: Sentences<ShrineEvent> = {
  'shrine-built': ({ creator, shrine, level, effects, effectNames, time, cost }, name) => {
    const named = effects?.map(
      (effect) =>
        `${effektName(effect)}${effect.choice === null ? '' : ` (${begriff(effect.choice)})`}`,
    );
    return `${name(creator)} errichtet ${name(shrine)}, einen Schrein der Stufe ${level} mit ${liste(named ?? effectNames)}; das dauert ${schreinzeit(time)} und kostet ${kosten({ ...cost, level })}.`;
  },

  'shrine-activated': ({ shrine, time, seconds }, name, calendar) =>
    `Nach einem Ritual von ${schreinzeit(time, true)} ist ${name(shrine)} ${seconds === null ? 'aktiv, bis etwas die Wirkung beendet' : `für ${zeitspanne(carried(seconds, calendar))} aktiv`}.`,

  'shrine-damaged': (event, name) => {
    const { type, amount, factor, dealt } = event;
    const arithmetic = (factor === 1 ? '' : mal(factor)) + malJe(event.multipliers);
    const counts =
      arithmetic &&
      `, der als ${zahl(dealt)} zählt (${amount}${arithmetic}${event.ruling === 'S8' ? ', gerundet' : ''})`;
    return `Ein Treffer ${event.by === undefined ? '' : `von ${name(event.by)} `}auf ${name(event.shrine)} verursacht ${amount} ${SCHADEN[type]}${event.opposing ? ' einer gegensätzlichen Schule' : ''}${counts}; das sind ${zahl(event.damage)} der nötigen ${event.threshold}.`;
  },

  'shrine-deactivated': ({ shrine, cause }, name) =>
    `${cause === 'gm' ? 'Die Spielleitung' : 'Der Schaden'} deaktiviert ${name(shrine)}.`,
  'shrine-updated': ({ shrine }, name) => `Die Spielleitung korrigiert ${name(shrine)}.`,
  'shrine-expired': ({ shrine, after }, name, calendar) =>
    `${spaeter(after, calendar)} endet die Wirkung von ${name(shrine)}.`,
  'shrine-destroyed': ({ shrine, time }, name) =>
    `Nach ${schreinzeit(time, true)} der Arbeit ist ${name(shrine)} zerstört.`,
  'role-set': ({ shrine, creature, role }, name) =>
    `${name(creature)} zählt nun zu den ${ROLLEN[role]} von ${name(shrine)}.`,

  'creature-damaged': (event, name) => {
    const { type, amount, taken, reduction, immunity } = event;
    const attacker = event.by === undefined ? '' : ` durch ${name(event.by)}`;
    const cause = event.from
      ? ` durch ${quelle(event.from, name)}${mitWurf(event.from.roll)}`
      : attacker;
    if (immunity.length > 0)
      return `${name(event.creature)} entgeht dank ${effekte(immunity)} ${anzahl(amount, 'Schadenspunkt', 'en')}${cause}.`;
    const arithmetic =
      malJe(event.multipliers) +
      (event.ruling === 'S8' ? ', gerundet' : '') +
      (reduction > 0 ? `${plus(-reduction)} durch ${effekte(event.reducedBy)}` : '');
    return `${name(event.creature)} erleidet ${zahl(taken)} ${SCHADEN[type]}${cause}${arithmetic && `, nämlich ${amount}${arithmetic}`}.`;
  },

  'stir-due': (event, name) =>
    `${quelle(event, name)} setzt ${name(event.creature)} einem Fluch aus.`,
  'test-modified': ({ creature, test, bonus, modifiedBy }, name) =>
    `${name(creature)} hat durch ${effekte(modifiedBy)} ${bonus > 0 ? '+' : ''}${bonus} bei der Probe auf ${begriff(test)}.`,
  'test-due': (event, name) =>
    `${name(event.creature)} muss gegen ${quelle(event, name)} eine Probe auf ${begriff(event.test)} ablegen.`,

  'test-made': (event, name) =>
    `${name(event.creature)} ${event.check.passed ? 'besteht' : 'verfehlt'} die Probe auf ${begriff(event.test)} gegen ${quelle(event, name)}${mitProbe(event.check)}.`,

  'condition-gained': (event, name) =>
    `${name(event.creature)} erhält durch ${quelle(event, name)} den Zustand „${begriff(event.condition)}“.`,
  'points-gained': (event, name) =>
    `${name(event.creature)} erhält durch ${quelle(event, name)} ${punkte(event.gained ?? event.amount, event.points)}${mitWurf(event.roll)}.`,
  'creatures-spawned': (event, name) =>
    `${quelle(event, name)} bringt ${event.creatures.length} × ${begriff(event.sort)} hervor${mitWurf(event.roll)}.`,

  'strike-due': (event, name) => {
    const { spell, target, bonus, advantage, disadvantage, modifiedBy } = event;
    if (event.idle) return `${quelle(event, name)} hat kein Ziel in Reichweite.`;
    const edge =
      modifiedBy.length > 0
        ? `, mit ${liste(vorteile(advantage, disadvantage))} durch ${effekte(modifiedBy)}`
        : '';
    return `${quelle(event, name)} wirkt „${begriff(spell)}“ mit ${bonus < 0 ? '' : '+'}${bonus} auf ${target === null ? 'ein Ziel nach Wahl der Spielleitung' : name(target)}${edge}; ein Patzer ist ausgeschlossen.`;
  },

  'creature-barred': (event, name) =>
    `${quelle(event, name)}, ein Bann gegen ${begriff(event.against)}, hält ${name(event.creature)} fern.`,

  'timer-started': (event, name, calendar) => {
    const { creature, fact, roll, seconds, ruling } = event;
    const stands = ruling
      ? `; es gilt das spätere Ende, in ${zeitspanne(carried(seconds, calendar), true)}`
      : '';
    return `${quelle(event, name)} bringt ${creature === null ? '' : `${name(creature)} `}für ${anzahl(roll.total, 'Tag', 'e')} „${begriff(fact)}“${mitWurf(roll)}${stands}.`;
  },

  'timer-ended': ({ after, creature, fact, shrine }, name, calendar) =>
    `${spaeter(after, calendar)} endet ${creature === null ? '' : `für ${name(creature)} `}die Wirkung „${begriff(fact)}“ von ${name(shrine)}.`,

  'exhaustion-gained': (event, name, calendar) =>
    `${spaeter(event.after, calendar)} erwacht ${name(event.creature)} durch ${quelle(event, name)} mit ${anzahl(event.amount, 'Stufe', 'n')} mehr Erschöpfung.`,

  'corpse-stirred': (event, name) =>
    `${quelle(event, name)} ${event.ruling ? 'würde' : 'wird'} ${name(event.creature)} in ${anzahl(event.roll.total, 'Runde', 'n')} erwecken${mitWurf(event.roll)}${event.ruling ? ', doch eine andere Macht ist schneller' : ''}.`,

  'corpse-rested': (event, name) =>
    event.reason === 'prevented'
      ? `${quelle(event, name)} verhindert, dass ${name(event.creature)} sich erhebt.`
      : `${quelle(event, name)} kann ${name(event.creature)} kein zweites Mal erwecken.`,

  'corpse-laid-to-rest': (event, name) =>
    `${name(event.creature)} findet Ruhe, und ${quelle(event, name)} erweckt nichts.`,

  'corpse-rose': (event, name, calendar) =>
    `${spaeter(event.after, calendar)} erweckt ${quelle(event, name)} ${name(event.creature)} ${event.risesAs === null ? 'in untoter Gestalt' : `als ${begriff(event.risesAs)}`}.`,
};
