/** The words of all that the players' view draws. The GM's own controls are in English. */
import { formatTimeSpan } from 'hallowed-rules';
import type { Language, TimeSpan } from 'hallowed-rules';
import { de } from 'hallowed-rules/de';
import { computed, inject, type InjectionKey, type Ref } from 'vue';
import type { Table } from '../table/table';
import { counted, grouped } from './figures';
import { listed } from './names';

const ENGLISH = {
  figure: grouped,
  list: listed,
  span: (span: TimeSpan): string => formatTimeSpan(span),
  term: (word: string): string => word,
  effect: (_id: string, name: string): string => name,

  title: "Players' view",
  party: 'The party',
  nobody: 'Nobody is in the party yet.',
  others: 'Others',
  happened: 'What has happened',
  log: 'Log',
  takenBack: 'Taken back',
  unreviewed: '',
  takesTurn: (name: string): string => `${name} takes a turn.`,
  nothing: 'Nothing comes of it.',
  unharmed: 'Nobody is hurt or healed.',
  partyRests: 'The party rests.',
  order: 'The order',
  earlier: 'Show earlier',
  blank: 'The game goes on in a moment.',
  unattended: 'The GM screen is closed. This view follows it again once it opens this table.',
  hasHealth: (name: string, health: number): string =>
    `${name} now has at most ${grouped(health)} health.`,
  joinsFight: (name: string): string => `${name} joins the fight.`,
  waitsAway: (name: string): string => `${name} waits out of the fight.`,
  hasDC: (name: string, dc: number): string => `The tests of ${name} now have DC ${dc}.`,
  hasTactics: (name: string, tactics: string): string =>
    `The tactics of ${name} are now: ${tactics || 'the usual ones.'}`,
  unnamedSpell: 'a spell',

  round: (round: number): string => `Round ${round}`,
  begins: 'The game begins',
  elapsed: (span: string): string => `${span} into the game`,
  left: (span: string, rough: boolean): string => `${rough ? 'about ' : ''}${span} left`,
  deeds: (deeds: number): string => `${counted(deeds, 'Deed')} in the pool`,
  underWay: 'Under way',
  tasks: {
    'build-shrine': (shrine: string): string => `Building ${shrine}`,
    'activate-shrine': (shrine: string): string => `Activating ${shrine}`,
    'destroy-shrine': (shrine: string): string => `Destroying ${shrine}`,
  },
  cursedWith: (curse: string): string => `cursed with ${curse}`,
  offers: (by: string, dead: string): string => `${by} for ${dead}`,
  verdicts: { open: 'not yet judged', passed: 'succeeded', failed: 'failed' },

  health: 'Health',
  stun: 'Stun',
  damage: 'Damage',
  of: 'of',
  risen: 'Risen',
  hadTurn: 'Had a turn',
  exhaustion: (level: number): string => `exhaustion ${level}`,
  unconscious: 'Unconscious',
  at: (places: string): string => `At ${places}`,
  under: (effects: string): string => `Under ${effects}`,
  soul: 'Soul',
  beyondRecall: 'beyond recall',
  returns: (count: number): string => (count > 0 ? counted(count, 'return') : 'a first death'),
  failedAttempts: (count: number): string => counted(count, 'failed attempt'),

  burden: 'Burden',
  mastery: 'Mastery',
  emptySlot: 'Empty slot',
  bond: 'Bond',
  cursed: 'cursed',
  curse: 'Curse',
  manifest: 'Manifest',
  failuresLeft: (count: number): string => `${counted(count, 'failure')} left`,
  dots: (dots: number, most: number): string => `${dots} of ${most} dots`,
};

export type ScreenWords = typeof ENGLISH;

const GERMAN_EFFECTS = new Map<string, string>(Object.entries(de.effects));

const GERMAN: ScreenWords = {
  figure: (amount) => amount.toLocaleString('de'),
  list: (items) => new Intl.ListFormat('de').format(items),
  span: de.timeSpan,
  term: de.term,
  effect: (id, name) => GERMAN_EFFECTS.get(id) ?? name,

  title: 'Spieleransicht',
  party: 'Die Gruppe',
  nobody: 'Noch ist niemand in der Gruppe.',
  others: 'Andere',
  happened: 'Was geschehen ist',
  log: 'Protokoll',
  takenBack: 'Zurückgenommen',
  unreviewed: 'Das Deutsch stammt von einem Sprachmodell und ist nicht muttersprachlich geprüft.',
  takesTurn: (name) => `${name} ist am Zug.`,
  nothing: 'Nichts geschieht.',
  unharmed: 'Niemand wird verletzt oder geheilt.',
  partyRests: 'Die Gruppe rastet.',
  order: 'Die Reihenfolge',
  earlier: 'Früheres zeigen',
  blank: 'Gleich geht es weiter.',
  unattended:
    'Der Spielleiterschirm ist geschlossen. Diese Ansicht folgt ihm wieder, sobald er diesen Tisch öffnet.',
  hasHealth: (name, health) => `${name} hat jetzt höchstens ${health.toLocaleString('de')} Leben.`,
  joinsFight: (name) => `${name} greift in den Kampf ein.`,
  waitsAway: (name) => `${name} wartet abseits des Kampfes.`,
  hasDC: (name, dc) => `Die Proben von ${name} haben jetzt Schwierigkeit ${dc}.`,
  hasTactics: (name, tactics) => `Die Taktik von ${name} ist jetzt: ${tactics || 'die übliche.'}`,
  unnamedSpell: 'einen Zauber',

  round: (round) => `Runde ${round}`,
  begins: 'Das Spiel beginnt',
  elapsed: (span) => `Spielzeit: ${span}`,
  left: (span, rough) => `noch ${rough ? 'etwa ' : ''}${span}`,
  deeds: (deeds) => `${deeds} ${deeds === 1 ? 'Tat' : 'Taten'} im Vorrat`,
  underWay: 'Im Gange',
  tasks: {
    'build-shrine': (shrine) => `Bau von ${shrine}`,
    'activate-shrine': (shrine) => `Aktivierung von ${shrine}`,
    'destroy-shrine': (shrine) => `Zerstörung von ${shrine}`,
  },
  cursedWith: (curse) => `verflucht mit ${curse}`,
  offers: (by, dead) => `${by} für ${dead}`,
  verdicts: { open: 'noch offen', passed: 'gelungen', failed: 'misslungen' },

  health: 'Leben',
  stun: 'Betäubung',
  damage: 'Schaden',
  of: 'von',
  risen: 'Untot',
  hadTurn: 'War am Zug',
  exhaustion: (level) => `Erschöpfung ${level}`,
  unconscious: 'Bewusstlos',
  at: (places) => `Bei ${places}`,
  under: (effects) => `Es wirkt: ${effects}`,
  soul: 'Seele',
  beyondRecall: 'unwiederbringlich fort',
  returns: (count) => (count > 0 ? `${count}-mal zurückgekehrt` : 'ein erster Tod'),
  failedAttempts: (count) => `${count} ${count === 1 ? 'Fehlversuch' : 'Fehlversuche'}`,

  burden: 'Bürde',
  mastery: 'Meisterschaft',
  emptySlot: 'Leerer Platz',
  bond: 'Band',
  cursed: 'verflucht',
  curse: 'Fluch',
  manifest: 'Manifestiert',
  failuresLeft: (count) => `noch ${count} ${count === 1 ? 'Fehlschlag' : 'Fehlschläge'}`,
  dots: (dots, most) => `${dots} von ${most} Punkten`,
};

export function wordsOf(code: Table['language']): ScreenWords {
  return code === 'de' ? GERMAN : ENGLISH;
}

/** For the library's own sentences. */
export function languageOf(code: Table['language']): Language | undefined {
  return code === 'de' ? de : undefined;
}

export const WORDS: InjectionKey<Readonly<Ref<ScreenWords>>> = Symbol('words');

/** English, but for the parts of a players' view. */
export function useWords(): Readonly<Ref<ScreenWords>> {
  return inject(WORDS, () => computed(() => ENGLISH), true);
}
