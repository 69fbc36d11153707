import { byKind, tidied } from '../../core/read';
import type { Reader } from '../../core/reader';
import { AREA_MOVES } from './areas';
import { BLOW_MOVES } from './blows';
import { CREATURE_MOVES } from './creatures';
import { CURSE_MOVES } from './curses';
import { MAGIC_MOVES } from './magic';
import type { Move, MoveKind } from './move';
import { RECOVERY_MOVES } from './recovery';
import { RITUAL_MOVES } from './ritual';
import { ROUND_MOVES } from './rounds';
import type { MoveRules, ReadMove } from './rule';
import { SECRET_MOVES } from './secrets';
import { SETTING_MOVES } from './setting';
import { SHRINE_MOVES } from './shrines';
import { TASK_MOVES } from './tasks';
import { TURN_MOVES } from './turns';

// @__NO_SIDE_EFFECTS__
function allRules(): MoveRules<MoveKind> {
  return {
    ...CREATURE_MOVES,
    ...RECOVERY_MOVES,
    ...BLOW_MOVES,
    ...SHRINE_MOVES,
    ...TASK_MOVES,
    ...AREA_MOVES,
    ...TURN_MOVES,
    ...ROUND_MOVES,
    ...CURSE_MOVES,
    ...MAGIC_MOVES,
    ...RITUAL_MOVES,
    ...SECRET_MOVES,
    ...SETTING_MOVES,
  };
}

export const MOVE_RULES = allRules();

// @__NO_SIDE_EFFECTS__
function allReaders(): Record<string, Reader<ReadMove, Move>> {
  return Object.fromEntries(
    Object.entries(MOVE_RULES).map(([kind, each]) => [kind, each.readerFor(kind)]),
  );
}

export const MOVE_READERS = allReaders();

export const readMove = byKind(MOVE_READERS);

const readWhole = tidied(readMove);

/** A move in its documented shape. It checks the form alone, which is all that a stored move must keep. */
export function tidyMove(value: unknown): Move {
  return readWhole(value, 'tidy');
}

/** The ids that a move is about, with the one that it happens to first. */
export function subjectsOf(move: Move): readonly string[] {
  // The rule is the one for this move's kind.
  const rule: { subjectsOf(move: object): readonly string[] } = MOVE_RULES[move.kind];
  return rule.subjectsOf(move);
}
