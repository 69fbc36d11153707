/** A Spread that no move of the round places takes the lowest legal slot, since a forecast has no player to ask. */
import { placeWaitingSpreads } from '../../campaign/engine/cursing';
import type { Move } from '../../campaign/moves/move';
import { Call } from '../memo/calls';

export function placing(creature: string): Call {
  return new Call((ledger) => {
    if (ledger.creatures.find(creature)) placeWaitingSpreads(ledger, creature);
  });
}

function places(move: Move, creature: string): boolean {
  return move.kind === 'place-curse' && move.creature === creature;
}

function leavesWaiting(move: Move, creature: string): boolean {
  return 'spreadTo' in move && move.spreadTo === 'ask' && move.creature === creature;
}

export function isPlacedIn(round: readonly Move[], creature: string): boolean {
  return round.some((move) => places(move, creature));
}

/** The creature whose waiting Spread no later move of the round will place, once this move is over. */
export function unplacedAfter(round: readonly Move[], index: number): string | undefined {
  const move = round[index];
  const creature = move && 'creature' in move ? move.creature : undefined;
  if (!move || creature === undefined) return undefined;
  if (leavesWaiting(move, creature)) return isPlacedIn(round, creature) ? undefined : creature;
  return places(move, creature) && !isPlacedIn(round.slice(index + 1), creature)
    ? creature
    : undefined;
}
