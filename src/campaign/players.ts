/** What a player may send, by the `players` part of each move's rule. The GM is held to none of it. */
import { isText } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import type { Ledger } from './ledger/ledger';
import {
  firstRefusal,
  HELPLESS,
  refuseIf,
  refuseMove,
  refuseUnknownCreature,
} from './ledger/refusals';
import { refuseTurnIfDue } from './engine/turn';
import type { Move, MoveKind } from './moves/move';
import { MOVE_RULES } from './moves/read-move';
import { isInPlay, isFeared, type Campaign, type Creature, type Count } from './state/campaign';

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
  const { uses = [], beginsTurn, attacks } = MOVE_RULES[kind].players ?? {};
  const actor = ledger.creatures.find(creature);
  if (!actor) return refuseUnknownCreature(ledger, creature);
  const refusal = refuseIf(beginsTurn ? [...HELPLESS, 'risen'] : ['risen'], ledger, creature);
  if (refusal) return refusal;
  const used = uses.find((count) => isUsed(actor, count));
  if (used) return refuseMove('already-sent', { creature, used });
  if (attacks && isFeared(conditionsOnTurn(actor)))
    return refuseMove('forbidden', { creature, deed: 'attack', by: 'feared' });
  return beginsTurn ? refuseTurnIfDue(ledger, actor) : null;
}

function isUsed({ hadTurn, acted, sent }: Creature, count: Count): boolean {
  return count === 'turn' ? hadTurn : sent.includes(count) || (count === 'action' && acted);
}

/** The conditions that a creature has once its turn has begun, before any test of that turn. */
function conditionsOnTurn({ hadTurn, conditions, fleeting }: Creature): readonly string[] {
  return conditions.filter(
    (own) => hadTurn || !fleeting.some(({ condition }) => condition === own),
  );
}

/**
 * A player's spell must be aimed at a known creature. If outsiders were allowed, a secret creature
 * could be told from one.
 */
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
  const used = MOVE_RULES[move.kind].players?.uses?.filter((count) => count !== 'turn') ?? [];
  if (used.length === 0) return campaign;
  const actor = actorOf(move);
  const creatures = campaign.creatures.map((creature) =>
    creature.id === actor
      ? { ...creature, sent: [...new Set([...creature.sent, ...used])] }
      : creature,
  );
  return { ...campaign, creatures };
}
