/** X20: who acts when. */
import { creatureIn, type Ledger } from '../ledger/ledger';
import { isHindered, refuseMove, HELPLESS } from '../ledger/refusals';
import { NO_TURN } from '../engine/turn';
import { type Campaign, isInFight } from '../state/campaign';
import { foesOf } from './sides';
import type { Refusal } from '../../core/refusal-facts';

/** Those who rolled initiative, the highest first. */
export function rolledOrder(ledger: Ledger): string[] {
  return (ledger.world().fight?.order ?? []).map((_, place) => ledger.rolledAt(place));
}

/** Those who follow them, in the ledger's order. */
export function unrolled(ledger: Ledger): readonly string[] {
  const rolled = new Set(ledger.world().fight?.order);
  const all = ledger.creatures.ids();
  return rolled.size === 0 ? all : all.filter((id) => !rolled.has(id));
}

/** Every creature, in the order in which turns are taken. */
export function turnOrder(ledger: Ledger): readonly string[] {
  return [...rolledOrder(ledger).filter((id) => ledger.creatures.find(id)), ...unrolled(ledger)];
}

/** Whether a creature can have a turn, and has not begun it. Shrines act even on those outside the fight. */
export function awaitsTurn(ledger: Ledger, id: string): boolean {
  return !isHindered(NO_TURN, ledger, id) && !creatureIn(ledger, id).hadTurn;
}

export function isDue(ledger: Ledger, id: string): boolean {
  return isInFight(creatureIn(ledger, id)) && awaitsTurn(ledger, id);
}

/** Whether someone later in the order has begun a turn, which ends this creature's. */
function isOvertaken(ledger: Ledger, order: readonly string[], id: string): boolean {
  const { early = [] } = ledger.world().fight ?? {};
  return order
    .slice(order.indexOf(id) + 1)
    .some((later) => creatureIn(ledger, later).hadTurn && !early.includes(later));
}

/** For a player, on a ledger that holds only what they know. Where nobody has initiative, they need not wait. */
export function refuseOutOfTurn(ledger: Ledger, creature: string): Refusal | null {
  if (!ledger.world().fight?.order.length) return null;
  const order = turnOrder(ledger);
  if (isOvertaken(ledger, order, creature)) return refuseMove('turn-over', { creature });
  const turn = order.slice(0, order.indexOf(creature)).find((id) => isDue(ledger, id));
  return turn === undefined ? null : refuseMove('not-your-turn', { creature, turn });
}

/** Whether a creature has foes, and all of them have begun their turns. */
export function comesLast(ledger: Ledger, creature: string): boolean {
  const foes = foesOf(ledger, creatureIn(ledger, creature).side);
  return foes.length > 0 && !foes.some((id) => isDue(ledger, id));
}

/** X14: last in one round and first in the next, a player could strike and be gone before any foe's turn. */
export function refuseIfLate(ledger: Ledger, creature: string): Refusal | null {
  const { lateFor, side } = creatureIn(ledger, creature);
  const foes = lateFor > 0 ? foesOf(ledger, side) : [];
  if (foes.some((id) => creatureIn(ledger, id).hadTurn)) return null;
  const turn = foes.find((id) => isDue(ledger, id));
  return turn === undefined ? null : refuseMove('not-your-turn', { creature, turn });
}

/**
 * Where a fight stands.
 *
 * @group Fights
 */
export interface FightSoFar {
  /** The ids of those in the fight, in the order in which they act. */
  readonly order: readonly string[];
  /** Whose turn it is: one whose turn waits for a roll or for its player's action, or else the next who is due. */
  readonly turn: string | null;
}

/** Those who have begun a turn or spent an action between two states. */
export function actingBetween(before: Campaign, after: Campaign): string[] {
  const earlier = new Map(before.creatures.map((each) => [each.id, each]));
  return after.creatures.flatMap(({ id, hadTurn, acted }) =>
    (hadTurn && !earlier.get(id)?.hadTurn) || (acted && !earlier.get(id)?.acted) ? id : [],
  );
}

/** `acting` are those who have acted in a step that still waits. The last of them has the turn. */
export function fightIn(
  ledger: Ledger,
  all = turnOrder(ledger),
  acting: readonly string[] = [],
): FightSoFar | null {
  if (!ledger.world().fight) return null;
  const order = all.filter((id) => isInFight(creatureIn(ledger, id)));
  const isActing = (id: string): boolean => {
    const { sent, acted } = creatureIn(ledger, id);
    return (
      sent.length > 0 &&
      !acted &&
      !isHindered(HELPLESS, ledger, id) &&
      !isOvertaken(ledger, all, id)
    );
  };
  const rolling = order.filter((id) => acting.includes(id)).at(-1);
  return { order, turn: rolling ?? order.find((id) => isDue(ledger, id) || isActing(id)) ?? null };
}
