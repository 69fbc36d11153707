/** What a player may do. Whoever sends no `as` is the GM, and may do anything. */
import type { Move } from '../campaign/moves/move';
import { MOVE_RULES } from '../campaign/moves/read-move';
import { omissible } from '../core/read';
import { isList, isText } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import { refuseJournal, type PendingMove } from './journal';
import { readCreatureIds } from './read-journal';

/** A null or a blank here is more likely a failed look-up than the GM, so neither is taken for absent. */
export const readAs = omissible(readCreatureIds);

export function refuseForPlayer(move: Move, as: readonly string[]): Refusal | null {
  const { players } = MOVE_RULES[move.kind];
  if (!players) return refuseJournal('gm-only', { field: null });
  const creature: unknown = Reflect.get(move, players.actor);
  if (!isText(creature) || !as.includes(creature))
    return refuseJournal('not-yours', { creature: isText(creature) ? creature : null });
  const field = Object.keys(move).find((key) => {
    if (['kind', players.actor, ...players.mayGive].includes(key)) return false;
    const given: unknown = Reflect.get(move, key);
    return isList(given) ? given.length > 0 : given;
  });
  return field ? refuseJournal('gm-only', { field }) : null;
}

/** The refusal names nobody, since the roll may be a secret one. */
export function refuseRoller(
  { request: { who }, byHand, withoutDice }: PendingMove,
  as: readonly string[],
  auto: boolean,
): Refusal | null {
  if (who === undefined || !as.includes(who)) return refuseJournal('not-yours', { creature: null });
  return auto || withoutDice || byHand.includes(who) ? null : refuseJournal('not-by-hand', {});
}
