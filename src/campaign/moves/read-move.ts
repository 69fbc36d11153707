import { byKind, tidied } from '../../core/read';
import type { Reader } from '../../core/reader';
import type { RulesEvent } from '../events/events';
import type { Move, MoveKind } from './move';
import type { MoveRules, ReadMove } from './rule';
import { ABILITY_MOVES } from './rules/abilities';
import { AREA_MOVES } from './rules/areas';
import { BLOW_MOVES } from './rules/blows';
import { CREATURE_MOVES } from './rules/creatures';
import { CURSE_MOVES } from './rules/curses';
import { FIGHT_MOVES } from './rules/fights';
import { MAGIC_MOVES } from './rules/magic';
import { RECOVERY_MOVES } from './rules/recovery';
import { RITUAL_MOVES } from './rules/ritual';
import { ROUND_MOVES } from './rules/rounds';
import { SECRET_MOVES } from './rules/secrets';
import { SETTING_MOVES } from './rules/setting';
import { SHRINE_MOVES } from './rules/shrines';
import { TASK_MOVES } from './rules/tasks';
import { TURN_MOVES } from './rules/turns';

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
    ...ABILITY_MOVES,
    ...ROUND_MOVES,
    ...FIGHT_MOVES,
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

/** The ids that a move is about, with the one that it happens to first. Those that a `count` makes are in its events. */
export function subjectsOf(move: Move, events: readonly RulesEvent[] = []): readonly string[] {
  if ('count' in move)
    return events.flatMap((event) => (event.kind === 'creature-added' ? event.creature : []));
  // The rule is the one for this move's kind.
  const rule: { subjectsOf(move: object): readonly string[] } = MOVE_RULES[move.kind];
  return rule.subjectsOf(move);
}
