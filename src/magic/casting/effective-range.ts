/** Range text as spell lists write it. Words that we do not know are an error, never a guess. */
import { fail, show } from '../../core/errors';
import { read, text } from '../../core/read';

const UNIT = `(?:f(?:ee|oo)?t|'|"|in(?:ch(?:es)?)?|y(?:ar)?ds?|mi(?:les?)?|(?:k|kilo)?m(?:et(?:er|re)s?)?|sq(?:uares?)?|hex(?:es)?|paces?|leagues?)`;
const SHAPE =
  '(?:cone|line|radius|sphere|hemisphere|cube|cylinder|emanation|burst|aura|circle|square)';
const WORD =
  '(?:touch(?:ed)?|(?:line of )?sight|unlimited|special|varies|see text|close|short|medium|long)';

export interface SpellRange {
  readonly reach: 'self' | 'touch';
  /** The text gives the spell an area around the caster. */
  readonly area: boolean;
}

const readText = text(200);

export function readRange(value: unknown): SpellRange {
  const typed = readText(value);
  const clean = typed
    .toLowerCase()
    .replace(/[\u2019\u2032]/g, "'")
    .replace(/[\s\p{Pd}\p{Cf}\u2212]+/gu, ' ')
    .replace(/\.(?!\d)/g, '')
    .trim();
  const distance = String.raw`\d[\d,./ ]*\+? ?${UNIT}`;
  const area = `(?:${distance}(?: ${SHAPE}){0,2}|${SHAPE}(?:,? ${distance})?)`;
  const perLevel = String.raw`(?: ?\+ ?${distance})?(?: ?(?:/|per) ?\d* ?levels?)?`;
  const matches = (pattern: string): boolean => new RegExp(`^(?:${pattern})$`).test(clean);

  if (matches('self|personal')) return { reach: 'self', area: false };
  if (matches(String.raw`(?:self|personal) ?(?:\( ?${area} ?\)|[,;:/]? ?${area})`))
    return { reach: 'self', area: true };
  if (
    matches(
      String.raw`(?:(?:self|personal) or )?(?:${WORD}|${area}${perLevel})(?: ?\(${area}${perLevel}\))?`,
    )
  ) {
    return { reach: 'touch', area: false };
  }
  const forms =
    '"Self", "Personal", "Self (15-foot cone)", "Touch", a distance such as "60 ft." or "18 m", "Sight", "Unlimited" or "Special"';
  return fail('invalid', '', `${show(typed)} is no range that we know; write ${forms}`);
}

/**
 * What a spell's printed range comes to under low magic: everything but self becomes touch.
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
