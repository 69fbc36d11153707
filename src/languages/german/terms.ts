/** The names that the built-in effects bring with them. Whatever a table named itself stays as typed. */
import type { Namer } from '../../core/messages/words';
import type { RollFacts } from '../../dice/dice';
import type { ShrineEffectId } from '../../shrines/effects/catalogue';
import type { ShrineDamageType, ShrineSource } from '../../shrines/state/events';
import { anzahl, liste } from './words';
import { UNKNOWN_CURSE, UNKNOWN_ATTACK } from '../../campaign/events/seen-events';

export const EFFECT_NAMES: Readonly<Record<ShrineEffectId, string>> = {
  fertility: 'Fruchtbarkeit',
  blight: 'Missernte',
  'spiritual-sight': 'Geistersicht',
  'eternal-rest': 'Ewige Ruhe',
  'natures-calm': 'Frieden der Natur',
  nervousness: 'Unruhe',
  preservation: 'Haltbarkeit',
  'good-wind': 'Günstiger Wind',
  rainfall: 'Regenfall',
  luminosity: 'Leuchtkraft',
  'foul-darkness': 'Üble Finsternis',
  fearlessness: 'Furchtlosigkeit',
  'spell-blocking': 'Zauberhemmung',
  'magical-chaos': 'Magisches Chaos',
  'unreliability-of-flight': 'Irrflug',
  'damage-amplification': 'Schadensverstärkung',
  'good-nights-rest': 'Erholsamer Schlaf',
  'arcane-resistance': 'Arkaner Widerstand',
  'berserkers-soul': 'Berserkerseele',
  'feast-of-blood': 'Blutmahl',
  uninvitation: 'Hausverbot',
  nightmares: 'Albträume',
  'arcane-amplification': 'Arkane Verstärkung',
  'universal-precision': 'Treffsicherheit',
  'bluntness-of-weapons': 'Stumpfe Waffen',
  unlife: 'Unleben',
  'mental-pain': 'Seelenqual',
  'self-defense': 'Selbstverteidigung',
  'vermin-spawn': 'Ungezieferbrut',
  striking: 'Zauberschlag',
  'poisonous-fog': 'Giftnebel',
  fear: 'Furcht',
  'good-luck': 'Glück',
  'bad-luck': 'Pech',
  envigorating: 'Belebung',
  healing: 'Heilung',
  summoning: 'Beschwörung',
  'damage-immunity': 'Schadensimmunität',
};

const TERMS: Readonly<Record<string, string>> = {
  courage: 'Mut',
  endurance: 'Ausdauer',
  dodge: 'Ausweichen',
  feared: 'Verängstigt',
  frenzy: 'Raserei',
  exhaustion: 'Erschöpfung',
  nightmares: 'Albträume',
  'good luck': 'Glück',
  'bad luck': 'Pech',
  'altered wind': 'veränderter Wind',
  'altered rain': 'veränderter Regen',
  'minor creature': 'niedere Kreatur',
  'swarming creature': 'Schwarmkreatur',
  zombie: 'Zombie',
  'a trait': 'Eigenschaft',
  burden: 'Bürde',
  resurrection: 'Wiederbelebung',
  undead: 'Untote',
  bolt: 'Blitz',
  crops: 'Feldfrüchte',
  flourish: 'gedeihen',
  fail: 'verderben',
  animals: 'Tiere',
  calm: 'ruhig',
  skittish: 'scheu',
  food: 'Nahrung',
  keeps: 'bleibt frisch',
  lethal: 'tödlich',
  stun: 'Betäubung',
  alive: 'am Leben',
  down: 'kampfunfähig',
  dead: 'tot',
  lost: 'dem Fluch verfallen',
  gone: 'unwiederbringlich',
  away: 'abwesend',
  active: 'aktiv',
  inactive: 'inaktiv',
  destroyed: 'zerstört',
  creator: 'Erbauer',
  observer: 'Beobachter',
  opponent: 'Gegner',
  humanoid: 'Humanoid',
  animal: 'Tier',
};

function among(table: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function begriff(word = ''): string {
  return among(TERMS, word) ?? word;
}

/** The name of a Curse, a Guide or an attack in quotation marks, or what stands in for a secret one. */
export function benannt(name = ''): string {
  return `„${name === UNKNOWN_CURSE ? 'Ein Fluch' : name === UNKNOWN_ATTACK ? 'Ein Angriff' : name}“`;
}

/** In quotation marks, which spare it the endings of its case. */
export function effektName({
  effect = '',
  effectName = effect,
}: Pick<RollFacts, 'effect' | 'effectName'>): string {
  if (effect === 'trait' || effect === 'condition') return `„${begriff(effectName)}“`;
  return benannt(among(EFFECT_NAMES, effect) ?? effectName);
}

export function quelle(source: ShrineSource, name: Namer): string {
  return `${effektName(source)} von ${name(source.shrine)}`;
}

export function effekte(sources: readonly ShrineSource[]): string {
  return liste([...new Set(sources.map(effektName))]);
}

export const SCHADEN: Readonly<Record<ShrineDamageType, string>> = {
  lethal: 'tödlichen Schaden',
  impact: 'Wuchtschaden',
  spell: 'Zauberschaden',
  prayer: 'Gebetsschaden',
};

export function punkte(amount: number, points: string): string {
  return anzahl(amount, points === 'health' ? 'Lebenspunkt' : 'Betäubungspunkt', 'e');
}
