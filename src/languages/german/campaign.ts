import type { CampaignEvent } from '../../campaign/events/events';
import type { TaskEnding } from '../../campaign/state/task';
import { carried } from '../../core/time';
import type { MagicRegion } from '../../magic/casting/regions';
import type { ShrineSource } from '../../shrines/state/events';
import type { Sentences } from '../language';
import { begriff, effekte, punkte, quelle, benannt } from './terms';
import { anzahl, auswahl, liste, mitProbe, vorteile, wuerfel, wurf, zeitspanne } from './words';
import type { Namer } from '../../core/messages/words';

function unter(sources: readonly ShrineSource[]): string {
  return sources.length > 0 ? `, unter dem Einfluss von ${effekte(sources)}` : '';
}

const TODE = {
  X2: 'hat keine Lebenspunkte mehr',
  X3: 'wird für tot erklärt',
  X4: 'wird erschlagen und liegt wieder still',
  X6: '',
};
const STAENDE = { shrine: 'den Schrein', adventurer: 'den Bogen von', soul: 'die Seele von' };

const ZIELE = {
  weakest: ', das schwächste Ziel,',
  strongest: ', das stärkste Ziel,',
  random: ', ein zufälliges Ziel,',
  shrine: '',
  named: '',
};

const WAHLEN = {
  draw: 'will Kraft schöpfen',
  flee: 'sucht einen Ausweg',
  wait: 'wartet ab',
  nothing: 'greift nicht an',
};

const GESETZE: Readonly<Record<MagicRegion, string>> = {
  ordinary: 'ist dort verpönt',
  prohibited: 'ist dort verboten',
  restricted: 'ist dort wenigen vorbehalten',
  hunted: 'wird dort gejagt',
  hidden: 'wird dort im Verborgenen gewirkt',
  wonders: 'gilt dort als Wunder, wenn sie heilt oder weissagt',
};

const ARBEITEN = {
  'build-shrine': 'Der Bau',
  'activate-shrine': 'Die Aktivierung',
  'destroy-shrine': 'Der Abriss',
};

const ABBRUECHE: Readonly<Record<TaskEnding, (worker: string) => string>> = {
  abandoned: () => 'Die Arbeit wird aufgegeben',
  dead: (worker) => `${worker} ist tot`,
  down: (worker) => `${worker} liegt am Boden`,
  lost: (worker) => `${worker} ist einem Fluch verfallen`,
  fled: (worker) => `${worker} flieht`,
  attacked: (worker) => `${worker} greift an`,
  removed: (worker) => `${worker} verlässt das Spiel`,
  'unknown-shrine': () => 'Ein nötiger Schrein ist fort',
  'still-active': () => 'Der Schrein ist aktiv',
  'already-destroyed': () => 'Der Schrein ist zerstört',
  'id-taken': () => 'Die Kennung ist inzwischen vergeben',
  'creature-unable': () => 'Jemand aus der Mannschaft kann nicht mehr mitwirken',
  impossible: () => 'Die Arbeit passt nicht mehr zur Kampagne',
};

function hilfe(
  { by, target, with: aid }: Readonly<Record<'by' | 'target' | 'with', string>>,
  name: Namer,
): string {
  return `${name(by)} hilft ${by === target ? 'sich selbst' : name(target)} mit ${benannt(aid)}.`;
}

export const KAMPAGNEN_SAETZE: Sentences<CampaignEvent> = {
  'creature-added': ({ creature }, name) => `${name(creature)} kommt ins Spiel.`,
  'creature-updated': ({ creature }, name) => `Die Spielleitung korrigiert ${name(creature)}.`,
  'creature-removed': ({ creature }, name) => `Die Spielleitung entfernt ${name(creature)}.`,
  'shrine-removed': ({ shrine }, name) => `Die Spielleitung entfernt ${name(shrine)}.`,
  'state-imported': ({ type, id }, name) =>
    `Die Spielleitung übernimmt ${STAENDE[type]} ${name(id)}.`,
  'house-rules-set': () => 'Die Spielleitung ändert die Hausregeln.',
  revealed: ({ id, keep }, name) =>
    `Die Spielleitung enthüllt ${name(id)}${keep ? ' und hält die Werte geheim' : ''}.`,
  'land-set': ({ name, curseName, region }) =>
    `Die Gruppe ist in ${name ?? 'einem anderen Land'}${curseName === null ? '' : `; darauf liegt der Fluch „${curseName}“`}.${region === null ? '' : ` Magie ${GESETZE[region]}.`}`,
  'contribution-offered': ({ creature, by, description, skill }, name) =>
    `${name(by)} bietet ${skill === null ? '' : `mit ${skill} `}einen Beitrag zur Rückkehr von ${name(creature)} an: ${JSON.stringify(description)}.`,
  'contribution-declined': ({ creature, by }, name) =>
    `Die Spielleitung lehnt den Beitrag von ${name(by)} für ${name(creature)} ab.`,
  'area-entered': (event, name) =>
    `${name(event.creature)} betritt ${'intoBuilding' in event ? 'das Gebäude' : 'den Bereich'} von ${name(event.shrine)}.`,
  'area-left': ({ creature, shrine }, name) =>
    `${name(creature)} verlässt den Bereich von ${name(shrine)}.`,
  'fact-noted': (event, name) =>
    `${quelle(event, name)} wirkt (${begriff(event.subject)}: ${begriff(event.fact)}).`,

  'attack-declared': (event, name) =>
    `${name(event.by)} greift ${name(event.target)} mit ${benannt(event.with)} an.`,
  'tactic-chosen': ({ creature, choice }, name) => {
    if (choice.kind === 'aid') return hilfe({ by: creature, ...choice }, name);
    return choice.kind === 'attack'
      ? `${name(creature)} greift ${name(choice.target)}${ZIELE[choice.aim]} mit ${benannt(choice.with)} an.`
      : `${name(creature)} ${WAHLEN[choice.kind]}.`;
  },
  'aid-given': hilfe,
  'recharge-rolled': (event, name) =>
    `${name(event.creature)} lädt ${benannt(event.with)} ${event.check.passed ? 'wieder' : 'nicht'} auf${mitProbe(event.check)}.`,
  'spell-miscast': ({ by }, name) => `Der Zauber von ${name(by)} misslingt und bleibt wirkungslos.`,
  'boon-ended': ({ adventurer, guideName }, name) =>
    `Die Gabe von ${benannt(guideName)} verlässt ${name(adventurer)}.`,
  'creature-fled': ({ creature }, name) => `${name(creature)} flieht und verlässt den Kampf.`,
  'fight-joined': ({ id, ruling }, name) =>
    `${name(id)} ${ruling === 'X22' ? 'kommt zurück' : 'ist nun im Kampf'}.`,
  'fight-begun': () => 'Der Kampf beginnt.',
  'initiative-rolled': ({ creature, roll }, name) =>
    `${name(creature)} hat Initiative ${roll.total}${roll.faces.length > 0 ? ` (${wurf(roll.formula, roll)})` : ''}.`,
  'fight-ended': () => 'Der Kampf endet.',
  'fight-left': ({ id }, name) => `${name(id)} bleibt zurück und ist nicht mehr im Kampf.`,
  'attack-made': ({ by, target, check, natural, modifiedBy }, name) =>
    `${by === null ? 'Ein Angriff' : name(by)} ${check.passed ? 'trifft' : 'verfehlt'} ${name(target)}${mitProbe(check)}${natural ? `, eine natürliche ${natural}` : ''}${unter(modifiedBy)}.`,

  'attack-strayed': (event, name) =>
    `${quelle(event, name)} lenkt den Schuss ${'by' in event ? `von ${name(event.by)} ` : ''}auf ${name(event.target)} ab.`,

  'amount-rolled': ({ purpose, formula, rolls, amount, modifiedBy }) =>
    `${purpose === 'damage' ? 'Der Schaden' : 'Die Heilung'} beträgt ${amount} (${rolls.length > 1 ? auswahl(1) : ''}${liste(rolls.map((roll) => wurf(formula, roll))) || wuerfel(formula)})${unter(modifiedBy)}.`,

  'creature-healed': ({ creature, points, amount, gained = amount, modifiedBy }, name) =>
    `${name(creature)} wird um ${punkte(gained, points)} geheilt${unter(modifiedBy)}.`,

  'creature-rested': ({ creature, exhaustion }, name) =>
    `${name(creature)} ruht eine Nacht${exhaustion > 0 ? ` und verliert ${anzahl(exhaustion, 'Stufe', 'n')} Erschöpfung` : ''}.`,

  'points-changed': ({ creature, points, left }, name) =>
    `${name(creature)} hat nun ${punkte(left, points)}.`,

  'status-changed': ({ creature, status, ruling }, name) =>
    `${name(creature)} ${{ alive: 'steht wieder', down: 'geht zu Boden', dead: TODE[ruling], lost: 'scheidet aus dem Spiel aus' }[status]}.`,

  'condition-ended': ({ creature, condition }, name) =>
    `${name(creature)} verliert den Zustand „${begriff(condition)}“.`,

  'casting-modified': ({ by, advantage, disadvantage, alwaysMiscasts, modifiedBy }, name) =>
    `${name(by)} zaubert mit ${liste([...vorteile(advantage, disadvantage), ...(alwaysMiscasts ? ['einem sicheren Patzer'] : [])])}${unter(modifiedBy)}.`,

  'task-begun': ({ task, shrine, by, seconds }, name, calendar) =>
    `${ARBEITEN[task]} von ${name(shrine)}${by.length > 0 ? ` durch ${liste(by.map((id) => name(id)))}` : ''} beginnt und dauert ${zeitspanne(carried(seconds, calendar))}.`,
  'task-done': ({ task, shrine }, name) => `${ARBEITEN[task]} von ${name(shrine)} ist vollendet.`,
  'task-ended': ({ task, shrine, because, creature }, name) =>
    `${ARBEITEN[task]} von ${name(shrine)} endet ohne Ergebnis: ${ABBRUECHE[because](creature === undefined ? 'Jemand' : name(creature))}.`,
  'effect-skipped': (event, name) =>
    `Die Wartezeit übergeht ${{ test: `die Proben von ${liste(event.creatures.map((id) => name(id)))} gegen`, spawn: 'die Brut durch', strike: 'die Geschosse durch' }[event.skipped]} ${quelle(event, name)}.`,
  'curse-revealed': ({ curseName }) => `Die Spielleitung enthüllt den Fluch „${curseName}“.`,
  'time-passed': ({ seconds }, _name, calendar) =>
    `Die Uhr rückt um ${zeitspanne(carried(seconds, calendar))} vor.`,
  'deeds-spent': ({ by, deeds, deedPool }, name) =>
    `${by === null ? 'Die Gruppe' : name(by)} gibt ${anzahl(deeds, 'Tat', 'en')} aus; der Vorrat hat noch ${deedPool}.`,
  'deeds-reset': ({ deedPool }) => `Der Vorrat hat nun ${anzahl(deedPool, 'Tat', 'en')}.`,
  'move-undone': () => 'Die Spielleitung nimmt einen Zug zurück.',
  'move-redone': () => 'Die Spielleitung stellt einen Zug wieder her, mit denselben Würfen.',
  'move-cancelled': ({ rolls, outdated }) =>
    outdated
      ? 'Ein wartender Zug wird abgebrochen, da seine Würfe nicht mehr zu den Regeln passen.'
      : `Die Spielleitung bricht einen Zug ${rolls > 0 ? `nach ${rolls} ${rolls === 1 ? 'Wurf' : 'Würfen'} ` : ''}ab.`,
  'stir-seen': ({ adventurer, curseName, held }, name) =>
    `${benannt(curseName)} regt sich, und ${name(adventurer)} ${held ? 'widersteht' : 'scheitert'}.`,
  'roll-seen': ({ by, faces, total }, name) =>
    `${name(by)} würfelt ${faces.length > 0 ? `${liste(faces)}, ` : ''}insgesamt ${total}.`,
};
