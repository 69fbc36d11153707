import { keptFaces, worthOf, type DiceFormula } from './formula';
import type { Roll } from './roll';

/** How faces come to a total, in signs that need no language: "3 + 5 + 1 = 9", "(2 + 4) × 10 = 60", "[1] 3 + 6 = 9". */
export function arithmeticOf({ terms, modifier }: DiceFormula, { faces, total }: Roll): string {
  if (faces.length === 0) return `${total}`;
  const parts: (readonly [sign: number, text: string])[] = [];
  let sum = modifier;
  let used = 0;
  for (const term of terms) {
    const { sign, count, keep, kept = count, multiplier } = term;
    const group = faces.slice(used, (used += count));
    const counted = keptFaces(term, group);
    const dropped = keep === 'lowest' ? group.slice(kept) : group.slice(0, count - kept);
    const texts = multiplier
      ? [`${kept > 1 ? `(${counted.join(' + ')})` : counted.join()} × ${multiplier}`]
      : counted.map(String);
    parts.push(
      ...texts.map(
        (text, index) =>
          [sign, keep && index === 0 ? `[${dropped.join(' ')}] ${text}` : text] as const,
      ),
    );
    sum += worthOf(term, group);
  }
  if (modifier !== 0) parts.push([modifier, `${Math.abs(modifier)}`]);
  const written = parts
    .map(
      ([sign, text], index) =>
        (index === 0 ? (sign < 0 ? '-' : '') : sign < 0 ? ' - ' : ' + ') + text,
    )
    .join('');
  return written === `${sum}` ? written : `${written} = ${sum}`;
}
