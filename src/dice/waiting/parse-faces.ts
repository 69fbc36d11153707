import { fail } from '../../core/errors';
import { notA } from '../../core/messages/input';
import { read } from '../../core/reader';
import { refusing } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { halfWidth } from '../../core/spelling';
import { ascending, readRequest, type RollRequest } from '../dice';
import { FACES_REASONS } from '../messages/refusals';

/**
 * What {@link parseFaces} made of a player's text.
 *
 * @group Dice that wait
 */
export type ParseFacesResult =
  | { readonly kind: 'parsed'; readonly faces: readonly number[] }
  | Refusal<
      'unreadable-faces' | 'too-few-faces' | 'too-many-faces' | 'no-such-face' | 'maybe-bonus'
    >;

const LONGEST_TEXT = 20_000;

const refuse = refusing(FACES_REASONS);

/**
 * Reads the faces that a player typed, parted by spaces, commas, semicolons, `+`, `&` or "and". On
 * a d10 a `0` is the 10, and on a d100 `00` is the 100, as those dice are printed; a d100 may
 * also be a pair such as `60 5`. A typo is a refusal whose message can go straight back to the player.
 *
 * @example
 * ```ts
 * const request = { count: 2, sides: 20, purpose: 'burden-test' };
 * parseFaces(request, '17, 4'); // => { kind: 'parsed', faces: [4, 17] }
 * parseFaces(request, '4 21').kind; // => 'refused'
 * ```
 * @group Dice that wait
 */
export function parseFaces(request: RollRequest, text: string): ParseFacesResult {
  const { count, sides, bonus } = read(readRequest, request, 'request');
  if (typeof text !== 'string') fail(notA('text', text), 'text');
  if (text.length > LONGEST_TEXT)
    return refuse('unreadable-faces', { typed: '', longest: LONGEST_TEXT });
  const plain = halfWidth(text);
  const words = plain.split(/[\s\u200b,;+&、]|\b[au]nd\b/i).filter(Boolean);
  const unreadable = words.find((word) => !/^\d+$/.test(word));
  if (unreadable !== undefined)
    return refuse('unreadable-faces', { typed: unreadable.slice(0, 100) });

  const typed = (sides === 100 && words.length === count * 2 && percentiles(words)) || words;
  const endsInBonus = Number(words.at(-1)) === bonus && /\+\s*\d+\s*$/.test(plain.slice(-100));
  if (bonus && endsInBonus && typed.length === count && words.length > 1)
    return refuse('maybe-bonus', { count, sides, bonus });
  return facesFrom(request, typed, (word) =>
    (sides === 10 || sides === 100) && `1${word}` === `${sides}` ? sides : Number(word),
  );
}

export function facesFrom(
  { count, sides }: RollRequest,
  words: readonly string[],
  faceOf: (word: string) => number = Number,
): ParseFacesResult {
  const given = words.length;
  if (given !== count)
    return refuse(given < count ? 'too-few-faces' : 'too-many-faces', { count, sides, given });
  const impossible = words.find((word) => faceOf(word) < 1 || faceOf(word) > sides);
  if (impossible !== undefined)
    return refuse('no-such-face', { sides, typed: impossible.slice(0, 100) });
  return { kind: 'parsed', faces: ascending(words.map((word) => faceOf(word))) };
}

/** Pairs of a tens die and a units die as the d100 faces that they show, or null if they are not all such pairs. */
function percentiles(words: readonly string[]): string[] | null {
  const faces: string[] = [];
  for (let index = 0; index < words.length; index += 2) {
    const pair = words.slice(index, index + 2);
    const tens = pair.find((word) => /^\d0$/.test(word));
    const units = pair.find((word) => word.length === 1);
    if (!tens || !units) return null;
    faces.push(tens.charAt(0) + units);
  }
  return faces;
}
