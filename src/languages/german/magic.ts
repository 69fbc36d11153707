import type { Sentences } from '../language';
import { plus } from '../../core/messages/words';
import type { MagicEvent } from '../../magic/events';
import type { ResurrectionFactors } from '../../magic/resurrection/resurrection-dc';
import { punkte } from './terms';
import { anzahl, liste, mitProbe, zahl } from './words';

const HERKUNFT = {
  research: 'in einsamem Studium erlernt',
  instinct: 'aus Instinkt beherrscht',
  gift: 'von einer höheren Macht verliehen',
};

const REAKTIONEN = {
  rejected: 'als Werkzeug des Bösen gemieden',
  prosecuted: 'wegen eines Verbrechens verfolgt',
  hunted: 'gejagt und öffentlich hingerichtet',
  secret: 'nur im Geheimen geduldet',
  revered: 'als wundertätig verehrt',
};

/** Each in the singular and the plural, as the object of "für". */
const GRUENDE: Readonly<Record<keyof ResurrectionFactors, readonly [one: string, many: string]>> = {
  successfulContributions: ['gelungenen Beitrag', 'gelungene Beiträge'],
  failedContributions: ['misslungenen Beitrag', 'misslungene Beiträge'],
  failedAttempts: ['gescheiterten Versuch', 'gescheiterte Versuche'],
  previousResurrections: ['frühere Wiederbelebung', 'frühere Wiederbelebungen'],
};

function grund(reason: keyof ResurrectionFactors, count: number): string {
  return `${count} ${GRUENDE[reason][count === 1 ? 0 : 1]}`;
}

export const MAGIE_SAETZE: Sentences<MagicEvent> = {
  'spell-cast': (
    { caster, origin, spell, onSelf, targets, bloodPaid, health, untracked },
    name,
  ) => {
    const whom = liste([
      ...(onSelf ? ['sich selbst'] : []),
      ...targets.map((target) => name(target)),
    ]);
    const price =
      bloodPaid > 0
        ? ` und opfert dafür ${punkte(bloodPaid, 'health')}${untracked ? '' : `; übrig: ${zahl(health)}`}`
        : '';
    return `${name(caster)} wirkt „${spell}“${origin ? `, ${HERKUNFT[origin]},` : ''} auf ${whom}${price}.`;
  },

  'magic-witnessed': ({ caster, reaction }, name) =>
    `Für diesen Zauber wird ${name(caster)} hier ${REAKTIONEN[reaction]}.`,

  'character-died': ({ soul, previousResurrections: returns }, name) =>
    `${name(soul)} stirbt${returns > 0 ? ` und war zuvor schon ${returns === 1 ? 'einmal' : `${returns}-mal`} zurückgekehrt` : ''}.`,

  'contribution-made': ({ by, skill, description, check }, name) => {
    const how = [skill, description].filter(Boolean).join(': ');
    return `${name(by)} trägt zum Ritual bei${how && ` (${how})`} und ${check.passed ? 'besteht' : 'scheitert'}${mitProbe(check)}.`;
  },

  'resurrection-attempted': ({ soul, performer, items, check }, name) => {
    const sum = items.map(({ reason, amount, count }) =>
      reason === 'base' ? amount : `${plus(amount) || ' + 0'} für ${grund(reason, count)}`,
    );
    const why = items.length > 1 ? `; der Schwierigkeitsgrad ist ${sum.join('')}` : '';
    return `${name(performer)} versucht, ${name(soul)} zurückzurufen, und ${check.passed ? 'besteht' : 'scheitert'}${mitProbe(check)}${why}.`;
  },

  'soul-returned': ({ soul, unconsciousMinutes, exhaustion }, name) =>
    `${name(soul)} kehrt ins Leben zurück, für ${anzahl(unconsciousMinutes, 'Minute', 'n')} bewusstlos und mit ${anzahl(exhaustion, 'Stufe', 'n')} Erschöpfung.`,

  'soul-updated': ({ soul, previousResurrections, failedAttempts }, name) =>
    `Die Chronik von ${name(soul)} nennt nun ${grund('previousResurrections', previousResurrections)} und ${grund('failedAttempts', failedAttempts)}.`,

  'soul-departed': ({ soul }, name) => `${name(soul)} lässt sich nie mehr zurückrufen.`,
};
