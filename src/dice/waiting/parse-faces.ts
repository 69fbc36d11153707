import { expected, show } from '../../core/errors';
import { read } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { counted } from '../../english/words';
import { ascending, readRequest, type RollRequest } from '../dice';

/**
 * What {@link parseFaces} made of a player's text.
 *
 * @group Dice that wait
 */
export type ParseFacesResult =
  | { readonly kind: 'parsed'; readonly faces: readonly number[] }
  | Refusal<'unreadable-faces' | 'too-few-faces' | 'too-many-faces' | 'no-such-face'>;

const LONGEST_TEXT = 20_000;

/**
 * Reads the faces that a player typed, parted by spaces, commas, semicolons, `+`, `&` or "and". On
 * a d10 a `0` is the 10, and on a d100 `00` is the 100, as those dice are printed. A typo is a
 * refusal whose message can go straight back to the player.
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
  const { count, sides } = read(readRequest, request, 'request');
  if (typeof text !== 'string') expected('text', text, 'text');
  if (text.length > LONGEST_TEXT) {
    return refuse('unreadable-faces', `That is over the limit of ${LONGEST_TEXT} characters.`);
  }
  const words = text.split(/[\s\u200b,;+&]|\band\b/i).filter(Boolean);
  const unreadable = words.find((word) => !/^\d+$/.test(word));
  if (unreadable !== undefined) {
    return refuse('unreadable-faces', `${show(unreadable)} is not a face; type whole numbers.`);
  }
  if (words.length !== count) {
    const tally = `${count}d${sides} needs ${counted(count, 'face')}, and that is ${words.length}`;
    return words.length < count
      ? refuse('too-few-faces', `Too few: ${tally}.`)
      : refuse('too-many-faces', `Too many: ${tally}. Leave out any bonus.`);
  }
  const faceOf = (word: string): number =>
    `1${word}` === `${sides}` && isTens(sides) ? sides : Number(word);
  const impossible = words.find((word) => faceOf(word) < 1 || faceOf(word) > sides);
  if (impossible !== undefined) {
    return refuse('no-such-face', `A d${sides} shows 1 to ${sides}, not ${show(impossible)}.`);
  }
  return { kind: 'parsed', faces: ascending(words.map(faceOf)) };
}

function isTens(sides: number): boolean {
  return sides === 10 || sides === 100;
}
