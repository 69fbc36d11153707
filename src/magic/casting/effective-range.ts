/**
 * Range text as spell lists write it, in English, French and German. Each word is read as one
 * letter for its sort, and the letters are then matched. A word that we do not know is an error,
 * never a guess.
 */
import { fail } from '../../core/errors';
import { refined, text } from '../../core/read';
import { read } from '../../core/reader';
import { unknownRange } from '../messages/problems';

/** Tried in order, on text without capitals or accents. */
const SORTS: readonly (readonly [letter: string, pattern: RegExp])[] = [
  // Words that qualify a range and change nothing here.
  [
    '',
    /^(?:see (?:text|below)|only|up to|within|at most|centered on|centred on|shaped|radius of|of|de|d'|von|mit|bis zu|jusqu'a|voir (?:le )?texte|siehe text)(?![a-z])|^d'/,
  ],
  ['', /^(?:\/|per|par|pro) ?\d* ?(?:caster )?(?:levels?|niveaux?|stufen?)\b/],
  // Oneself.
  ['S', /^(?:(?:your)?self|personal|you|(?:the )?caster|personnel(?:le)?|selbst|persoe?nlich)\b/],
  // A distance.
  [
    'D',
    /^\d[\d,./ ]*\+? ?(?:['"]|(?:f(?:ee|oo)?t|in(?:ch(?:es)?)?|y(?:ar)?ds?|mi(?:les?)?|(?:k|kilo)?m(?:et(?:er|re)[sn]?)?|sq(?:uares?)?|hex(?:es)?|paces?|leagues?|pieds?|cases?|fuss|meilen?|schritte?|feld(?:er)?)\b)/,
  ],
  // A word for some distance.
  [
    'W',
    /^(?:touch(?:ed)?|(?:line of )?sight|unlimited|special|varies|close|short|medium|long|planetary|interplanar|contact|vue|illimitee|speciale|courte|moyenne|longue|berue?hrung|sicht(?:weite)?|unbegrenzt|speziell|nah|mittel|weit|lang)\b/,
  ],
  // An area that can only start at the caster.
  ['C', /^(?:cone|line|emanation|aura|ligne|kegel|linie|ausstrahlung|ausstromung)\b/],
  // An area that may be anywhere.
  [
    'A',
    /^(?:radius|sphere|hemisphere|cube|cylinder|burst|circle|square|rayon|cylindre|kugel|halbkugel|wurfel|zylinder|umkreis)\b/,
  ],
  ['|', /^(?:or|and|ou|et|oder|und)\b/],
  ['(', /^\(/],
  ['', /^[ ,;:/+)]/],
];

function lettersOf(typed: string): string | null {
  let rest = typed
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/ß/g, 'ss')
    .replace(/[\u2019\u2032]/g, "'")
    .replace(/[\s\p{Pd}\p{Cf}\u2212]+/gu, ' ')
    .replace(/\.(?!\d)/g, '')
    .trim();
  // Alone, this says that the range is special.
  if (/^(see|siehe) text$/.test(rest)) return 'W';
  let letters = '';
  while (rest) {
    const [letter, pattern] = SORTS.find(([, each]) => each.test(rest)) ?? [];
    if (!pattern) return null;
    letters += letter ?? '';
    rest = rest.replace(pattern, '');
  }
  return letters;
}

export interface SpellRange {
  readonly reach: 'self' | 'touch';
  /** The text gives the spell an area around the caster. */
  readonly area: boolean;
}

function rangeIn(typed: string): SpellRange {
  const letters = lettersOf(typed) ?? '';
  const parts = letters.split('|');
  const isSelf = (part: string): boolean => /^S\(?$/.test(part);
  const isSelfArea = (part: string): boolean =>
    /^(S\(?[DCA]{1,4}S?\(?|(DA?CA?|CA?\(?D?)S?\(?)$/.test(part);
  const isAway = (part: string): boolean =>
    /^(W|D{1,2}A{0,2}|AD?)(\([DCA]*)?$|^WD{1,2}$/.test(part);
  if (
    letters.includes('(|') ||
    !parts.every((part) => isSelf(part) || isSelfArea(part) || isAway(part))
  )
    fail(unknownRange(typed));
  const reachesOut = parts.some((part) => !isSelf(part) && !isSelfArea(part));
  return reachesOut
    ? { reach: 'touch', area: false }
    : { reach: 'self', area: parts.some(isSelfArea) };
}

export const readRange = refined(text(200), rangeIn);

/**
 * What a spell's printed range comes to under low magic: everything but self becomes touch. A cone,
 * a line, an emanation or an aura starts at the caster, and so is self.
 *
 * @throws {@link RulesError} for a range in words that it does not know.
 * @example
 * ```ts
 * effectiveRange('120 feet'); // => 'touch'
 * effectiveRange('Self (15-foot cone)'); // => 'self'
 * ```
 * @group Low magic
 */
export function effectiveRange(range: string): 'self' | 'touch' {
  return read(readRange, range, 'range').reach;
}
