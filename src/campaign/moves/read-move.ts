import { byKind } from '../../core/read';
import type { Reader } from '../../core/reader';
import { AREA_MOVES } from './areas';
import { CREATURE_MOVES } from './creatures';
import { CURSE_MOVES } from './curses';
import { FIGHT_MOVES } from './fights';
import { MAGIC_MOVES } from './magic';
import type { Move, MoveKind } from './move';
import { ROUND_MOVES } from './rounds';
import type { MoveRules, ReadMove } from './rule';
import { SETTING_MOVES } from './setting';
import { SHRINE_MOVES } from './shrines';

// @__NO_SIDE_EFFECTS__
function allReaders(): Record<string, Reader<ReadMove, never>> {
  const rules: MoveRules<MoveKind> = {
    ...CREATURE_MOVES,
    ...FIGHT_MOVES,
    ...AREA_MOVES,
    ...SHRINE_MOVES,
    ...ROUND_MOVES,
    ...CURSE_MOVES,
    ...MAGIC_MOVES,
    ...SETTING_MOVES,
  };
  return Object.fromEntries(
    Object.entries(rules).map(([kind, each]) => [kind, each.readerFor(kind)]),
  );
}

export const MOVE_READERS = allReaders();

export const readMove = byKind(MOVE_READERS);

/** A move in its documented shape. It checks the form alone, which is all that a stored move must keep. */
export function tidyMove(value: unknown): Move;
export function tidyMove(value: unknown): unknown {
  return readMove(value, 'tidy');
}

/**
 * The moves that a creature makes itself, with the field that names it. A player may make these,
 * and all others are the GM's.
 */
export const ACTORS: Readonly<Partial<Record<MoveKind, 'creature' | 'by'>>> = {
  enter: 'creature',
  leave: 'creature',
  'take-turn': 'creature',
  'place-curse': 'creature',
  'gain-strength': 'creature',
  'draw-strength': 'creature',
  'change-guide': 'creature',
  harm: 'by',
  'strike-shrine': 'by',
  'cast-spell': 'by',
  'spend-deeds': 'by',
};
