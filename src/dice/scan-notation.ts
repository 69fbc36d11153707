/**
 * Dice notation is a sum of signed terms, each a whole number or a group of dice:
 *
 *     [N] d (S | %) [kh | kl | dh | dl [K]] [* M] [label]
 *
 * It is scanned by character, which is faster than a pattern and can point at the place where it
 * goes wrong. Only a term that goes on after its sides meets the patterns for the rarer parts.
 */
import { fail } from '../core/errors';
import { badNotation, type Wanted } from './messages/problems';
import { overLimit, tooLong } from '../core/messages/input';
import { MOST_DICE, MOST_MULTIPLIER, MOST_SIDES } from './dice';
import {
  LARGEST_MODIFIER,
  MOST_TERMS,
  notationOf,
  termOf,
  type DiceFormula,
  type DiceTerm,
} from './formula';

const LONGEST_NOTATION = 200;

/** A formula's clean spelling can be longer than what was typed, and must still be read. */
const LONGEST_CLEAN = 500;

interface Cursor {
  readonly text: string;
  at: number;
}

export function scanNotation(text: string): DiceFormula {
  if (text.length <= LONGEST_NOTATION) return scan(text);
  const formula = text.length <= LONGEST_CLEAN && /^[-+*\ddkhl]+$/.test(text) && scan(text);
  return formula && notationOf(formula) === text ? formula : fail(tooLong(LONGEST_NOTATION, text));
}

function scan(text: string): DiceFormula {
  const cursor: Cursor = { text, at: 0 };
  let terms: DiceTerm[] = [];
  let modifier = 0;
  let dice = 0;
  let operator: 1 | -1 | 0 = 1;
  for (; operator !== 0; operator = takeSign(cursor)) {
    const sign = (takeSign(cursor) || 1) === operator ? 1 : -1;
    const number = takeNumber(cursor);
    let term: DiceTerm | number = isDie(peek(cursor))
      ? { sign, count: number ?? 1, sides: takeSides(cursor) }
      : (number ?? stop(cursor, 'term'));
    if (!endsTerm(peek(cursor))) term = takeRest(cursor, term, sign);
    if (typeof term === 'number') {
      if (term > LARGEST_MODIFIER) fail(overLimit(LARGEST_MODIFIER, 'for a modifier', text));
      modifier += sign * term;
    } else if (term.count > 0) {
      // Pushing onto an empty array reserves 17 places, and most formulas need one.
      terms = dice === 0 ? [term] : [...terms, term];
      dice += term.count;
    }
  }
  if (cursor.at < text.length) stop(cursor, 'operator');
  if (dice > MOST_DICE) fail(overLimit(MOST_DICE, 'dice', text));
  if (terms.length > MOST_TERMS) fail(overLimit(MOST_TERMS, 'groups of dice', text));
  if (Math.abs(modifier) > LARGEST_MODIFIER)
    fail(overLimit(LARGEST_MODIFIER, 'for a modifier', text));
  return { terms, modifier };
}

/** Keep or drop, a multiplier and labels, after a group's sides or after a number. */
function takeRest(cursor: Cursor, start: DiceTerm | number, sign: 1 | -1): DiceTerm | number {
  if (typeof start !== 'number') return takeMultiplier(cursor, takeKeep(cursor, start), null);
  // "6x4d6" asks some tools for six rolls, so before dice only a true sign of multiplication will do.
  if (take(cursor, /^[*×](?=\s*\d*\s*[dw])/)) {
    const count = takeNumber(cursor) ?? 1;
    peek(cursor);
    return takeMultiplier(
      cursor,
      takeKeep(cursor, { sign, count, sides: takeSides(cursor) }),
      start,
    );
  }
  const factor = take(cursor, /^[*×x]\s*(\d+)(?![\d\s]*[dw])/)?.[1] ?? 1;
  skipLabels(cursor);
  return start * Number(factor);
}

function takeKeep(cursor: Cursor, term: DiceTerm): DiceTerm {
  const { text, at } = cursor;
  const [, how, amount] = take(cursor, /^(k[hl]?|d[hl])\s*(\d*)/) ?? [];
  if (!how) return term;
  const named = amount ? Number(amount) : 1;
  const kept = how.startsWith('k') ? named : term.count - named;
  if (term.count > 0 && (kept < 1 || kept > term.count)) stop({ text, at }, 'kept');
  return termOf({ ...term, keep: how === 'kl' || how === 'dh' ? 'lowest' : 'highest', kept });
}

/** `leading` is a multiplier that stood before the dice. */
function takeMultiplier(cursor: Cursor, term: DiceTerm, leading: number | null): DiceTerm {
  skipLabels(cursor);
  const { text, at } = cursor;
  const multiplier = leading ?? (take(cursor, /^[*×x]/) ? takeNumber(cursor) : 1);
  if (!multiplier) stop({ text, at }, 'multiplier');
  if (multiplier > MOST_MULTIPLIER) fail(overLimit(MOST_MULTIPLIER, 'for a multiplier', text));
  skipLabels(cursor);
  return termOf({ ...term, multiplier });
}

function skipLabels(cursor: Cursor): void {
  while (take(cursor, /^\[[^[\]]*\]/));
  if (peek(cursor) === 0x5b /* [ */) stop(cursor, 'bracket');
}

/** Matches what follows, read in lower case and without its full width, and moves past it. */
function take(cursor: Cursor, pattern: RegExp): RegExpExecArray | null {
  peek(cursor);
  const rest = cursor.text
    .slice(cursor.at)
    .replace(/[A-Z\uff01-\uff5e]/g, (letter) => letter.normalize('NFKC').toLowerCase());
  const match = pattern.exec(rest);
  cursor.at += match?.[0].length ?? 0;
  return match;
}

/** A character's code, with a full-width form taken as its plain twin. */
function codeAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code > 0xff00 && code < 0xff5f ? code - 0xfee0 : code;
}

/** Skips spaces of any kind and gives the next character's code, or 0 at the end. */
function peek(cursor: Cursor): number {
  for (const { text } = cursor; cursor.at < text.length; cursor.at++) {
    const code = codeAt(text, cursor.at);
    if ((code > 0x20 && code < 0x7f) || !/[\s\u200b]/.test(String.fromCharCode(code))) return code;
  }
  return 0;
}

/** A d, or the W of German dice, in either case. */
function isDie(code: number): boolean {
  return (code | 0x20) === 0x64 || (code | 0x20) === 0x77;
}

function isDash(code: number): boolean {
  return code === 0x2d || code === 0x2212 || (code >= 0x2010 && code <= 0x2015);
}

function endsTerm(code: number): boolean {
  return code === 0 || code === 0x2b || isDash(code);
}

function takeSign(cursor: Cursor): 1 | -1 | 0 {
  const code = peek(cursor);
  if (code === 0 || !endsTerm(code)) return 0;
  cursor.at++;
  return code === 0x2b ? 1 : -1;
}

function takeNumber(cursor: Cursor): number | null {
  let number: number | null = null;
  peek(cursor);
  for (const { text } = cursor; cursor.at < text.length; cursor.at++) {
    const digit = codeAt(text, cursor.at) - 0x30;
    if (digit < 0 || digit > 9) break;
    number = (number ?? 0) * 10 + digit;
  }
  return number;
}

function takeSides(cursor: Cursor): number {
  cursor.at++;
  if (peek(cursor) === 0x25 /* % */) {
    cursor.at++;
    return 100;
  }
  const { text, at } = cursor;
  const sides = takeNumber(cursor);
  if (!sides) stop({ text, at }, 'sides');
  if (sides > MOST_SIDES) fail(overLimit(MOST_SIDES, 'sides', text));
  return sides;
}

function stop({ text, at }: Cursor, wanted: Wanted): never {
  return fail(badNotation(wanted, text, at));
}
