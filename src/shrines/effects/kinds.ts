/**
 * Kinds of creature as monster lists write them. A phrase is read as the kinds that it lists, each
 * taken whole: a `fiend (demon)` is a fiend and a demon, and a `demon hunter` is neither.
 */
import { halfWidth } from '../../core/spelling';
import { stemOf } from './spelling';

const BETWEEN_KINDS = /[,;/&+|()[\]、]|\s(?:and\/or|and|or)\s/i;
const EXCEPT = /(?:^|[\s(,])(?:except(?: for)?|excluding|other than|but(?: not)?|not)\s/;
const GROUP = /^\s*(?:an? )?(swarm|horde|pack|herd|flock|troop|mob)s? of /;
const SIZE = /^\s*(?:tiny|small|medium|large|huge|gargantuan)\s(?=\s*\S)/;

/** Words around a kind that add nothing to it, as in `all undead creatures`. */
const PADDING = /^\s*(?:all|any|every)(?: the)?\s(?=\s*\S)|(?<=\S)\s(?:creature|being)s?[\s.]*$/g;
const EVERYONE = /^\s*(?:all|(?:every|any)(?:one|body|thing)|(?:creature|being)s?)[\s.]*$/;
const NEGATED = /^\s*non[- ](?=\S+\s*$)/;

/** Brackets that give examples, and so narrow nothing. */
const EXAMPLES = /\(\s*(?:any|all|also|and|or|including|incl|such as|like|e\.?g)\b|\betc\b/;

/** Stands before a kind that a creature must lack. No stem holds it. */
const NOT = '\0';

/** What one phrase says, of a creature or at a barrier. */
interface Phrase {
  /** Every kind that it lists. */
  readonly kinds: ReadonlySet<string>;
  /** Whom it means: whoever has all the kinds of any one of these, and none of those `spared`. */
  readonly means: readonly (readonly string[])[];
  readonly spared: readonly string[];
}

/** A beast is an animal. */
function kindOf(words: string): string {
  const stem = stemOf(words);
  return stem === 'beast' ? 'animal' : stem;
}

/** Each item of a list. A `swarm of Tiny beasts` is one item of two kinds. */
function itemsOf(text: string): string[][] {
  return text
    .split(BETWEEN_KINDS)
    .filter((item) => item.trim())
    .map((item) => {
      const words = item.replace(PADDING, '').replace(/\.\s*$/, '');

      if (NEGATED.test(words)) return [NOT + kindOf(words.replace(NEGATED, ''))];
      const group = GROUP.exec(words)?.slice(1) ?? [];
      return [...group, words.replace(GROUP, '').replace(SIZE, '')].map(kindOf);
    });
}

function scanPhrase(typed: string): Phrase {
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
  const [listed = '', ...excepted] = text.split(EXCEPT);
  const whole = kindOf(typed);
  // A barrier against `humanoids (goblinoid)` is against goblinoids, and lets other humanoids in.
  const narrowed = EXAMPLES.test(listed)
    ? listed
    : listed.replace(/ (?:and|or) /g, ',').replace(/[^,;/&()]*\(/g, '(');
  return {
    kinds: new Set([whole, ...itemsOf(listed).flat()]),
    means: EVERYONE.test(listed.replace(PADDING, '')) ? [[]] : [[whole], ...itemsOf(narrowed)],
    spared: itemsOf(excepted.join()).flat(),
  };
}

/** Phrases lately read. Text cannot change, so remembering it is safe. */
const PHRASES = new Map<string, Phrase>();

function phraseOf(typed: string): Phrase {
  const known = PHRASES.get(typed);
  if (known) return known;
  if (PHRASES.size >= 5000) PHRASES.clear();
  const phrase = scanPhrase(typed);
  PHRASES.set(typed, phrase);
  return phrase;
}

/** How many kinds some phrases list at most, which is what comparing them costs. */
export function countKinds(phrases: readonly string[]): number {
  return phrases.reduce((sum, phrase) => sum + halfWidth(phrase).split(BETWEEN_KINDS).length, 0);
}

/** Whether a creature of these kinds is one of those that a phrase means. */
export function isAmong(kinds: readonly string[], phrase: string): boolean {
  const { means, spared } = phraseOf(phrase);
  const has = (kind: string): boolean => kinds.some((own) => phraseOf(own).kinds.has(kind));
  // A creature with no kinds could be anything, so it is not known to lack one.
  const lacks = (kind: string): boolean => kinds.length > 0 && !has(kind);
  const fits = (kind: string): boolean => (kind.startsWith(NOT) ? lacks(kind.slice(1)) : has(kind));
  return (
    means.some((all) => all.every(fits)) && spared.every((kind) => kinds.length > 0 && !fits(kind))
  );
}
