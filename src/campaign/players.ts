/** What a player may send, by the `players` part of each move's rule. The GM is held to none of it. */
import { isText } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import type { Ledger } from './engine/ledger';
import {
  firstRefusal,
  HELPLESS,
  refuseIf,
  refuseMove,
  refuseUnknownCreature,
} from './engine/refusals';
import { refuseTurnIfDue } from './engine/turn';
import type { Move, MoveKind } from './moves/move';
import { MOVE_RULES } from './moves/read-move';
import { isInPlay, type Campaign, type Creature } from './state/campaign';

/** A risen corpse is no longer its player's. */
export function walks(creature: Creature): boolean {
  return creature.risen !== null && isInPlay(creature);
}

/** The creature whose player may send this move, if it is a player's and names one. */
export function actorOf(move: { readonly kind: MoveKind }): string | undefined {
  const { players } = MOVE_RULES[move.kind];
  const actor: unknown = players && Reflect.get(move, players.actor);
  return isText(actor) ? actor : undefined;
}

/** Why this creature's player may not send this kind of move now, whatever its fields. */
export function refusePlayer(ledger: Ledger, kind: MoveKind, creature: string): Refusal | null {
  const { count: used, beginsTurn } = MOVE_RULES[kind].players ?? {};
  const actor = ledger.creatures.find(creature);
  if (!actor) return refuseUnknownCreature(ledger, creature);
  const refusal = refuseIf(beginsTurn ? [...HELPLESS, 'risen'] : ['risen'], ledger, creature);
  if (refusal) return refusal;
  if (used && (used === 'turn' ? actor.hadTurn : actor.sent.includes(used)))
    return refuseMove('already-sent', { creature, used });
  return beginsTurn ? refuseTurnIfDue(ledger, actor) : null;
}

/** The GM may aim a spell at an outsider. A player's target would then differ from a secret creature. */
export function refuseOutsiders(ledger: Ledger, move: Move): Refusal | null {
  return move.kind === 'cast-spell'
    ? firstRefusal(move.targets, (target) =>
        target.kind === 'creature' ? refuseUnknownCreature(ledger, target.id) : null,
      )
    : null;
}

/** The turn that a player's move begins first, if there is one. */
export function turnBefore(ledger: Ledger, kind: MoveKind, creature: string): Move[] {
  return MOVE_RULES[kind].players?.beginsTurn && !ledger.creatures.find(creature)?.hadTurn
    ? [{ kind: 'take-turn', creature }]
    : [];
}

/** Notes that a player has sent this move. Whether a turn has begun, the creature knows itself. */
export function withMoveCounted(campaign: Campaign, move: Move): Campaign {
  const { count } = MOVE_RULES[move.kind].players ?? {};
  if (!count || count === 'turn') return campaign;
  const actor = actorOf(move);
  const creatures = campaign.creatures.map((creature) =>
    creature.id === actor && !creature.sent.includes(count)
      ? { ...creature, sent: [...creature.sent, count] }
      : creature,
  );
  return { ...campaign, creatures };
}
