import { fold } from '../../core/spelling';

/** Words lately compared. Text cannot change, so remembering it is safe. */
const WORDS = new Map<string, string>();

/**
 * A name with the source's spellings and their everyday twins made equal. Stun is impact (S17), and
 * a regular English plural is its singular. Stored shrines were checked for repeated effects by
 * this, so it must never make more words equal.
 */
export function shrineWord(name: string): string {
  const known = WORDS.get(name);
  if (known !== undefined) return known;
  const word = fold(name)
    .replace('defence', 'defense')
    .replace('invigorating', 'envigorating')
    .replace(/^stun$/, 'impact')
    .replace(/^feared$/, 'fear')
    .replace(/^frenzied$/, 'frenzy')
    .replace(/lves$/, 'lf')
    .replace(/ies?$/, 'y')
    .replace(/(?<=ch|sh|x|ss)es$|(?<!s)s$/, '');
  if (WORDS.size >= 5000) WORDS.clear();
  WORDS.set(name, word);
  return word;
}

export function sameWord(a: string, b: string): boolean {
  return a === b || shrineWord(a) === shrineWord(b);
}

/** What a sort of creature and its plural have in common, however irregular: a dwarf, the dwarves, succubi, mice. */
export function stemOf(kind: string): string {
  return shrineWord(kind.replace(/^\s*(the|an?)\s(?=\s*\S)/i, ''))
    .replace(/men$/, 'man')
    .replace(/([ml])ice$/, '$1ouse')
    .replace(/geese$/, 'goose')
    .replace(/feet$/, 'foot')
    .replace(/teeth$/, 'tooth')
    .replace(/people$/, 'person')
    .replace(/(?<=ox|child)r?en$|(?<=cherub|seraph)im$|(?<=jinn|freet)i$/, '')
    .replace(/(?<=automat|simulacr)(on|um)$/, 'a')
    .replace(/(?<=l|ar|ie|ea|oa|oo)ve$/, 'f')
    .replace(/(?<=kni|wi)ve$/, 'fe')
    .replace(/(?<=[aiu]|[^o]o|clop)se$|(?<=[aoxyz]|[cs]h|ss|clop)e$/, '')
    .replace(/i$/, 'u');
}

export function sameKind(a: string, b: string): boolean {
  return sameWord(a, b) || stemOf(a) === stemOf(b);
}
