/**
 * In a move, an empty list can mean "take them all off". Some stores drop whatever is empty, so
 * such a move is stored as text too, and is restored from that text.
 */
import type { Move } from '../../campaign/moves/move';
import type { JournalMove } from '../journal';
import { isRecord, isText, isList } from '../../core/reader';
import { parsedOrNull } from '../../core/json';
import { fail } from '../../core/errors';
import { notA } from '../../core/messages/input';

export function verbatimOf(moves: readonly Move[]): Pick<JournalMove, 'verbatim'> {
  const verbatim = JSON.stringify(moves);
  return /[:,[](\[\]|\{\}|null)/.test(verbatim) ? { verbatim } : {};
}

/** For `prepared`: a stored entry or waiting step, with its moves as they were sent. */
export function withMovesRestored(stored: unknown): unknown {
  if (!isRecord(stored) || !isText(stored['verbatim'])) return stored;
  const moves = parsedOrNull(stored['verbatim']);
  if (!isList(moves)) fail(notA('json', stored['verbatim']), '.verbatim');
  const [move, ...later] = moves;
  return { ...stored, move, ...(later.length > 0 && { later }) };
}
