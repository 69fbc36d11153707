import { plus } from '../../core/messages/words';
import type { CurseEvent, CurseEventOf } from '../../curses/state/events';
import type { Guide } from '../../curses/state/guide';
import type { Sentences } from '../language';
import { benannt, punkte } from './terms';
import { anzahl, auswahl, liste, mitProbe } from './words';

const ANLAESSE: Readonly<Record<CurseEventOf<'curse-stirred'>['cause'], string>> = {
  land: 'nach einer Rast in verfluchtem Land',
  fare: 'nach verfluchter Kost',
  gift: 'beim Gebrauch einer verfluchten Gabe',
  being: 'beim Schlag eines verfluchten Wesens',
  hazard: 'bei der Berührung einer verfluchten Gefahr',
  compulsion: 'unter dem Zwang des Fluchs',
  'doomed-effort': 'als Rückschlag einer verhängnisvollen Mühe',
  draw: 'beim Schöpfen von Kraft',
};

const WEGE = {
  manifestation: 'durch Vertreibung',
  rite: 'durch einen Ritus',
  deed: 'durch eine Tat',
};
const MUEHEN = { great: ', eine große Mühe', doomed: ', eine verhängnisvolle Mühe' };

function platz(slot: number, adventurer: string): string {
  return `${slot + 1}. Platz von ${adventurer}`;
}

/** As the object of a verb. */
function leitbild(guide: Guide): string {
  return guide.kind === 'bond'
    ? `das Band ${benannt(guide.name)}`
    : `den Segen ${benannt(guide.name)} (${guide.gift})`;
}

export const FLUCH_SAETZE: Sentences<CurseEvent> = {
  'adventurer-created': ({ adventurer, guideNames }, name) =>
    `${name(adventurer)} zieht ${guideNames.length > 0 ? `mit ${liste(guideNames)}` : 'ohne Leitbild'} ins Abenteuer.`,
  'adventurer-updated': ({ adventurer, burden, mastery }, name) =>
    `${name(adventurer)} hat nun Bürde ${burden} und Meisterschaft ${mastery}.`,
  'guide-changed': ({ adventurer, slot, guide }, name) =>
    `Der ${platz(slot, name(adventurer))} enthält nun ${guide ? leitbild(guide) : 'nichts'}.`,

  'strength-gained': (event, name) =>
    `${name(event.adventurer)} gewinnt Kraft: ${benannt(event.guideName)} hat ${anzahl(event.dots, 'Punkt', 'e')} und der Vorrat ${anzahl(event.deedPool, 'Tat', 'en')}.`,

  'dots-spent': (event, name) =>
    `${name(event.adventurer)} schöpft ${anzahl(event.dots, 'Punkt', 'e')} aus ${benannt(event.guideName)}.`,

  'strength-drawn': ({ adventurer, effect, gained }, name) =>
    effect.kind === 'bond'
      ? `${benannt(effect.name)} gibt ${name(adventurer)} ${punkte(gained ?? effect.hitPoints, 'health')} zurück und senkt die Bürde um ${effect.burdenRemoved}.`
      : `${benannt(effect.name)} verleiht ${name(adventurer)} die Gabe „${effect.gift}“ mit einer Stärke von ${anzahl(effect.strength, 'Punkt', 'en')}.`,

  'curse-stirred': (event, name) => {
    const { natural, bonus, advantage, effort, faces, check } = event;
    const opening = `${benannt(event.curseName)} regt sich ${ANLAESSE[event.cause]}: ${name(event.adventurer)}`;
    const ending = event.held ? 'widersteht' : 'scheitert';
    if (check) return `${opening} ${ending}${mitProbe(check)}.`;
    const pick = faces.length < 2 ? '' : ` (${auswahl(advantage)}${liste(faces)})`;
    const sum = `${natural}${pick}${bonus === 0 ? '' : `${plus(bonus)} = ${event.total}`}`;
    return `${opening} würfelt ${sum} gegen Schwierigkeit ${event.difficulty}${effort ? `${MUEHEN[effort]},` : ''} und ${ending}.`;
  },

  'spread-waiting': ({ adventurer, curseName }, name) =>
    `${benannt(curseName)} breitet sich aus, und ${name(adventurer)} muss den Platz wählen.`,

  'curse-spread': ({ adventurer, curseName, slot, guide, how, ruling }, name) => {
    const deed = {
      kept: 'bindet',
      altered: 'verwandelt dessen Leitbild in',
      filled: 'setzt dorthin',
    }[how];
    return `${benannt(curseName)} greift auf den ${ruling ? 'bereits verfluchten ' : ''}${platz(slot, name(adventurer))} über und ${deed} ${leitbild(guide)}.`;
  },

  'curse-displaced': ({ adventurer, curseName, slot, gone }, name) =>
    `${benannt(curseName)} wird vom ${platz(slot, name(adventurer))} verdrängt${gone ? ' und verliert damit den letzten Halt' : ''}.`,

  'adventurer-lost': ({ adventurer, curseName }, name) =>
    `${benannt(curseName)} findet keinen Platz mehr, und ${name(adventurer)} verfällt dem Fluch.`,
  'no-room-for-dot': ({ adventurer, curseName }, name) =>
    `${benannt(curseName)} hat keinen Raum für einen Punkt, also bringt ${name(adventurer)} dem Vorrat keine Tat.`,
  'curse-manifested': ({ adventurer, curseName }, name) =>
    `${benannt(curseName)} nimmt vor ${name(adventurer)} Gestalt an und lässt sich bekämpfen, solange das Ritual hält.`,
  'manifestation-lapsed': ({ adventurer, curseName }, name) =>
    `Das Ritual erlischt, und ${name(adventurer)} trägt ${benannt(curseName)} weiterhin.`,
  'rite-failed': ({ adventurer, curseName }, name) =>
    `Der Ritus von ${name(adventurer)} gegen ${benannt(curseName)} scheitert.`,

  'slot-cleared': ({ adventurer, curseName, slot, guide, stillCursed }, name) => {
    const left = guide ? ` und gibt ${leitbild(guide)} frei` : ', der nun leer ist';
    return `${benannt(curseName)} verlässt den ${platz(slot, name(adventurer))}${stillCursed ? ', den noch ein anderer Fluch hält' : left}.`;
  },

  'curse-broken': ({ adventurer, curseName, by }, name) =>
    `${name(adventurer)} bricht ${benannt(curseName)} ${WEGE[by]}.`,
};
