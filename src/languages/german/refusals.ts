import { sayProblems } from '../../core/messages/refusals';
import { show, type Namer } from '../../core/messages/words';
import type { Refusal, RefusalFacts } from '../../core/refusal-facts';
import type { WholeLanguage } from '../language';
import { begriff, effektName, punkte } from './terms';
import { anzahl, liste, zahl } from './words';

const GESPEICHERTES: Readonly<Record<string, string>> = {
  shrine: 'Dieser Schrein',
  adventurer: 'Dieser Bogen',
  soul: 'Diese Seele',
  effect: 'Dieser Effekt',
  campaign: 'Diese Kampagne',
  journal: 'Dieses Journal',
};

const WERTE = {
  hitDC: 'der Zielwert für Angriffe (hitDC)',
  dc: 'der Zielwert für seine Proben (dc)',
  bolt: 'der Schaden seines Geschosses (bolt)',
  brings: 'der Werteblock für das, was er hervorbringt (brings)',
  level: 'die Stufe des Zaubers (level)',
  side: 'die Seite (side)',
  health: 'die Zahl der Lebenspunkte (health)',
  'brings.health': 'die Zahl der Lebenspunkte im Werteblock (brings.health)',
};

const ZUSTAENDE = {
  dead: 'ist tot',
  lost: 'ist einem Fluch verfallen und aus dem Spiel',
  down: 'liegt am Boden und kann erst nach einer Heilung handeln',
  unconscious: 'ist gerade erst zurückgekehrt und noch bewusstlos',
  risen: 'ist von den Toten auferstanden und muss erst erschlagen werden',
};

const TATEN = {
  act: 'handeln',
  attack: 'angreifen',
  cast: 'zaubern',
  aid: 'helfen',
  flee: 'fliehen',
};

function augenzahlen({ count, sides, given }: RefusalFacts['too-few-faces']): string {
  return `${count}W${sides} braucht ${anzahl(count, 'Augenzahl', 'en')}, nicht ${given}`;
}

function vielleicht(suggestion: string | undefined): string {
  return suggestion === undefined ? '.' : `; war ${show(suggestion)} gemeint?`;
}

export const GRUENDE_DER_ABLEHNUNG: WholeLanguage['refusals'] = {
  'invalid-data': ({ stored, problems }) =>
    `${GESPEICHERTES[stored] ?? stored} lässt sich nicht laden.\n${sayProblems(problems)}`,
  'newer-format': ({ stored, found, latest }) =>
    `${GESPEICHERTES[stored] ?? stored} hat das Format ${found}, doch diese Version liest nur bis Format ${latest}. Aktualisiere hallowed-rules.`,
  'invalid-move': ({ problems }) =>
    `Dieser Zug lässt sich nicht spielen.\n${sayProblems(problems)}`,
  'invalid-input': ({ problems }) => `Das lässt sich nicht ausführen.\n${sayProblems(problems)}`,

  'unreadable-faces': ({ typed, longest }) =>
    longest
      ? `Das sind mehr als ${zahl(longest)} Zeichen.`
      : `${show(typed)} ist keine Augenzahl; gib ganze Zahlen ein.`,
  'too-few-faces': (facts) => `Zu wenige: ${augenzahlen(facts)}.`,
  'too-many-faces': (facts) => `Zu viele: ${augenzahlen(facts)}. Lass den Bonus weg.`,
  'no-such-face': ({ sides, typed }) => `Ein W${sides} zeigt 1 bis ${sides}, nicht ${show(typed)}.`,
  'maybe-bonus': ({ count, sides, bonus }) =>
    `Ist die ${bonus} dein Bonus? Lass ihn weg und trenne die Augenzahlen von ${count}W${sides} durch Leerzeichen.`,

  'no-effects': () => 'Ein Schrein braucht mindestens einen Effekt.',
  'duplicate-effect': (facts) =>
    `${effektName(facts)} lässt sich nicht zweimal${facts.otherChoiceAllowed ? ' mit derselben Wahl' : ''} nehmen.`,
  'insufficient-training': ({ required, available }) =>
    `Ein Schrein der Stufe ${required} braucht Ausbildung ${required}, und diese Gruppe hat ${available}.`,
  'not-active': ({ status }) =>
    `Der Schrein ist ${status === 'destroyed' ? 'zerstört' : 'nicht aktiv'}.`,
  'still-active': () => 'Der Schrein muss deaktiviert sein, bevor er sich zerstören lässt.',
  'already-destroyed': () => 'Der Schrein ist bereits zerstört.',
  'already-stirring': () => 'Diese Kreatur ist schon tot und wird sich bald erheben.',
  'shrine-conflict': ({ shrine, field }, name) =>
    field === 'damage'
      ? `Der Schaden an ${name(shrine)} muss unter der Schwelle bleiben und ganzzahlig sein, solange Treffer gerundet werden.`
      : `Nach diesem Kalender bliebe ${name(shrine)} länger aktiv, als eine Aktivierung dauert.`,

  'adventurer-lost': () => 'Die Figur ist einem Fluch verfallen und aus dem Spiel.',
  'spread-waiting': () =>
    'Ein Fluch hat sich ausgebreitet, und sein Platz muss erst gewählt werden.',
  'nothing-waiting': () => 'Kein Fluch wartet auf einen Platz.',
  'empty-slot': () => 'Dieser Platz enthält kein Leitbild.',
  'guide-cursed': () => 'Ein verfluchtes Leitbild lässt sich nicht ändern.',
  'slot-full': ({ guideName }) => `„${guideName}“ hat keinen Raum für einen weiteren Punkt.`,
  'too-few-dots': ({ guideName, available, required }) =>
    `„${guideName}“ hat ${anzahl(available, 'Punkt', 'e')}, nicht ${required}.`,
  'curse-not-borne': ({ curse }) => `Die Figur trägt keinen Fluch mit der Kennung ${show(curse)}.`,
  'already-manifest': ({ curseName }) => `„${curseName}“ hat bereits Gestalt angenommen.`,
  'not-manifest': ({ curseName }) => `„${curseName}“ hat keine Gestalt angenommen.`,
  'illegal-slot': ({ curseName, use }) =>
    ({
      spread: `„${curseName}“ kann nicht auf diesen Platz übergreifen.`,
      dot: `Der Punkt muss auf einen Platz von „${curseName}“, der noch Raum hat.`,
      rite: `„${curseName}“ hält diesen Platz nicht.`,
    })[use],
  'house-rules-conflict': ({ loss }) =>
    `Mit diesen Hausregeln verlöre die Figur ${{ guide: 'ein Leitbild', dot: 'einen Punkt', mark: 'das Mal eines Fluchs' }[loss]}.`,

  'spell-too-high': ({ spell, level, highest }) =>
    `„${spell}“ hat die Stufe ${level}, und kein Zauber liegt hier über ${highest}.`,
  'self-only': ({ spell }) => `„${spell}“ lässt sich nur auf sich selbst wirken.`,
  'not-touching': ({ spell }) => `„${spell}“ erreicht nur, was beim Zaubern berührt wird.`,
  'too-little-health': ({ required, available }) =>
    `Das Blutopfer kostet ${punkte(required, 'health')}; verfügbar: ${zahl(available)}.`,
  'not-dead': () => 'Die Figur lebt.',
  'not-alive': () => 'Die Figur ist bereits tot.',
  'soul-gone': () => 'Die Seele lässt sich nie mehr zurückrufen.',
  'dead-cannot-help': () => 'Die tote Figur kann das Ritual weder leiten noch dazu beitragen.',
  'too-many-contributors': ({ allowed, given }) =>
    `Das Ritual erlaubt höchstens ${allowed} ${allowed === 1 ? 'Beitrag' : 'Beiträge'}, nicht ${given}.`,
  'duplicate-contributor': () => 'Niemand kann zweimal beitragen.',
  'impossible-history': ({ soul, field }, name) =>
    `Mit diesen Hausregeln kann die Chronik von ${name(soul)} diesen Wert für ${field} nicht haben.`,

  'unknown-creature': ({ creature, suggestion }) =>
    `Keine Kreatur hat die Kennung ${show(creature)}${vielleicht(suggestion)}`,
  'unknown-shrine': ({ shrine, suggestion }) =>
    `Kein Schrein hat die Kennung ${show(shrine)}${vielleicht(suggestion)}`,
  'id-taken': ({ id }) => `Die Kennung ${show(id)} ist schon vergeben.`,
  'known-as': ({ id, suggestion }) =>
    `Ein Schrein kennt jemanden unter fast derselben Kennung wie ${show(id)}${vielleicht(suggestion)}`,
  'creature-unable': ({ creature, because }, name) => `${name(creature)} ${ZUSTAENDE[because]}.`,
  'out-of-reach': ({ id, barrier }, name) =>
    barrier === undefined
      ? `${name(id)} ist abseits und nicht im Kampf.`
      : `${name(id)} ist jenseits der Schranke von ${name(barrier)} unerreichbar.`,
  'fight-under-way': () => 'Ein Kampf ist bereits im Gang. Beende ihn zuerst.',
  'not-your-turn': ({ creature, turn }, name) =>
    `${name(creature)} muss den Zug von ${name(turn)} abwarten.`,
  'turn-over': ({ creature }, name) => `Der Zug von ${name(creature)} ist für diese Runde vorbei.`,
  'no-such-attack': ({ creature, attack, attacks }, name) =>
    `${name(creature)} hat keinen Angriff${attack === null ? '' : ` namens ${show(attack)}`}${attacks.length > 0 ? `, nur ${liste(attacks.map(show))}` : ''}.`,
  'no-such-aid': ({ creature, aid, aids }, name) =>
    `${name(creature)} hat keine Hilfe${aid === null ? '' : ` namens ${show(aid)}`}${aids.length > 0 ? `, nur ${liste(aids.map(show))}` : ''}.`,
  'no-uses-left': (facts, name) =>
    `${name(facts.creature)} kann ${show(facts.with)} nicht mehr einsetzen.`,
  'figure-needed': ({ id, field }, name) => `Für ${name(id)} fehlt ${WERTE[field]}.`,
  'already-working': ({ creature }, name) =>
    `${name(creature)} arbeitet bereits an einer anderen Aufgabe.`,
  'task-under-way': ({ shrine }, name) => `Diese Arbeit an ${name(shrine)} ist bereits im Gang.`,
  'no-such-task': () => 'Keine solche Aufgabe ist im Gang.',
  'no-offer': ({ creature, by }, name) =>
    `Von ${name(by)} liegt kein offenes Angebot zum Ritual für ${name(creature)} vor.`,
  'already-inside': ({ creature, shrine }, name) =>
    `${name(creature)} ist bereits im Bereich von ${name(shrine)}.`,
  'not-inside': ({ creature, shrine }, name) =>
    `${name(creature)} ist nicht im Bereich von ${name(shrine)}.`,
  'check-needed': (facts, name) =>
    `Für ${name(facts.creature)} fehlen die Werte der Probe auf ${begriff(facts.test)} gegen ${effektName(facts)}${facts.misspelt ? `; ${show(facts.misspelt)} sieht nach einem Tippfehler aus` : ''}.`,
  'no-adventurer': ({ creature }, name) => `${name(creature)} hat noch keinen Bogen für Flüche.`,
  'has-adventurer': ({ creature }, name) => `${name(creature)} hat bereits einen Bogen für Flüche.`,
  'no-soul': ({ creature }, name) => `${name(creature)} ist noch nie gestorben.`,
  'has-soul': ({ creature }, name) =>
    `${name(creature)} ist schon einmal gestorben und hat bereits eine Chronik.`,
  'not-stirring': ({ creature }, name) => `${name(creature)} wird sich nicht erheben.`,
  'too-few-deeds': ({ required, available }) =>
    `Der Vorrat hat ${anzahl(available, 'Tat', 'en')}, nicht ${required}.`,

  'repeated-id': ({ id }) =>
    `Der Zug ${show(id)} steht schon im Journal und wird nicht noch einmal gespielt.`,
  'move-waiting': ({ who }, name) =>
    `Ein anderer Zug wartet auf einen Wurf${who === undefined ? '' : ` von ${name(who)}`}. Beantworte ihn, oder lass ihn von der Spielleitung abbrechen.`,
  'no-move-waiting': () => 'Kein Zug wartet auf einen Wurf.',
  'stale-answer': ({ key }) => `${show(key)} ist nicht der Wurf, der an der Reihe ist.`,
  'cannot-resume': () =>
    'Der wartende Zug passt nicht mehr zu den bisherigen Würfen. Lass ihn von der Spielleitung abbrechen.',
  'impossible-total': ({ total, min, max, step }) =>
    `Mit Bonus ergibt dieser Wurf ${min} bis ${max}${step > 1 ? ` in Schritten von ${step}` : ''}, aber nie ${total}.`,
  'maybe-total': ({ count, sides, total }) =>
    `Ist das deine Summe samt Bonus, schreib "Summe ${total}". Sonst gib die Augenzahlen von ${count}W${sides} an.`,
  'faces-needed': ({ count, sides }) =>
    `Eine Summe genügt hier nicht. Gib die Augenzahlen von ${count}W${sides} an.`,
  'gm-only': ({ field }) =>
    field === null
      ? 'Das darf nur die Spielleitung.'
      : `Nur die Spielleitung darf ${field} angeben.`,
  'not-yours': ({ creature }, name) =>
    creature === null
      ? 'Wer spielt, handelt und würfelt nur für die eigenen Figuren.'
      : `Du spielst ${name(creature)} nicht.`,
  'not-by-hand': () => 'Dieser Wurf wird nicht von Hand gewürfelt.',
  'already-sent': ({ creature, used }, name) =>
    `${name(creature)} hat in dieser Runde schon ${{ turn: 'den Zug begonnen', action: 'gehandelt', movement: 'den Ort gewechselt' }[used]}.`,
  forbidden: ({ creature, activity, by }, name) =>
    `${name(creature)} kann gerade nicht ${TATEN[activity]} (${begriff(by)}).`,
  'too-often': ({ max }) =>
    `Das geht bis zum nächsten Zug der Spielleitung nur ${max}-mal. Warte auf die Spielleitung.`,
  'cannot-be-secret': ({ move, id }, name) =>
    `Dieser Zug (${move}) lässt sich nicht geheim halten, denn die Spielenden sähen, was er${id === null ? '' : ` an ${name(id)}`} ändert. Spiele ihn offen.`,
  'not-now': () => 'Das geht gerade nicht. Frag die Spielleitung.',
  'nothing-to-undo': () => 'Es gibt keinen Zug, der sich zurücknehmen ließe.',
  'nothing-to-redo': () => 'Es gibt keinen Zug, der sich wiederherstellen ließe.',

  'forecast-too-large': ({ method }) =>
    method === 'exact'
      ? 'Das ist zu groß für eine genaue Rechnung. Wähle die Methode "sampled" oder weniger Runden oder Kreaturen.'
      : 'Das ist zu groß für eine Stichprobe. Wähle eine größere Fehlerspanne, weniger Runden oder Züge oder kleinere Würfel.',
  'never-playable': ({ index, refusal }, name) =>
    `Der ${index + 1}. Zug der Runde lässt sich nie spielen. ${grundVon(refusal, name)}`,
  'no-sides': () =>
    'Niemand hat eine Seite (side), also kann sich die Szene nicht selbst spielen. Gib den Kreaturen Seiten oder dem Plan eine Runde (round).',
  'unknown-target': ({ id, target }, name) =>
    `Eine Taktik von ${name(id)} zielt auf ${show(target)}, was es in der Kampagne nicht gibt.`,
  'bad-option': ({ option, refusal }, name) =>
    `Die Möglichkeit „${option}“ lässt sich nicht abwägen. ${grundVon(refusal, name)}`,
};

function grundVon({ code, facts, message }: Refusal, name: Namer): string {
  const say: unknown = Reflect.get(GRUENDE_DER_ABLEHNUNG, code);
  return typeof say === 'function' ? String(Reflect.apply(say, undefined, [facts, name])) : message;
}
