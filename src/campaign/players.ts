/** What a player may send, by the `players` part of each move's rule. The GM is held to none of it. */
import { isText } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import { creatureIn, type Ledger } from './ledger/ledger';
import {
  firstRefusal,
  HELPLESS,
  refuseIf,
  refuseMove,
  refuseUnknownCreature,
} from './ledger/refusals';
import { refuseTurnIfDue, onItsTurn } from './engine/turn';
import type { Move, MoveKind } from './moves/move';
import { MOVE_RULES } from './moves/read-move';
import { isInPlay, type Campaign, type Creature, type Count } from './state/campaign';
import { comesLast, refuseIfLate, refuseOutOfTurn } from './fights/order';
import type { RulesEvent } from './events/events';
import { hiddenIn } from './identities';
import { forbidding, modifiersOver } from './ledger/modifiers';
import { sameWord } from '../shrines/effects/spelling';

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

/** Why this creature's player may not send this move now. It may be a bare kind, with no fields yet. */
export function refusePlayer(
  ledger: Ledger,
  move: { readonly kind: MoveKind },
  creature: string,
): Refusal | null {
  const rights = MOVE_RULES[move.kind].players;
  const { uses = [], beginsTurn } = rights ?? {};
  const actor = ledger.creatures.find(creature);
  if (!actor) return refuseUnknownCreature(ledger, creature);
  const refusal = refuseIf(beginsTurn ? [...HELPLESS, 'risen'] : ['risen'], ledger, creature);
  if (refusal) return refusal;
  const used = uses.find((count) => isUsed(actor, count));
  if (used) return refuseMove('already-sent', { creature, used });
  const activities = rights?.activities?.(ledger, move);
  const ban =
    activities &&
    forbidding(modifiersOver(ledger, actor.hadTurn ? actor : onItsTurn(actor)), activities);
  if (ban) {
    const activity = activities.find((each) => sameWord(each, ban.of ?? '')) ?? 'act';
    return refuseMove('forbidden', { creature, activity, by: ban.source.effectName });
  }
  return beginsTurn ? refuseTurnIfDue(ledger, actor) : null;
}

function isUsed({ hadTurn, acted, sent }: Creature, count: Count): boolean {
  return count === 'turn' ? hadTurn : sent.includes(count) || (count === 'action' && acted);
}

/** A player may alter a Guide to another Boon, but its figures are the GM's to give. */
export function givesTraits(move: Move): boolean {
  return (
    'alterTo' in move &&
    move.alterTo?.kind === 'boon' &&
    Boolean(move.alterTo.traits ?? move.alterTo.turns)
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

/** What depends on who the player knows of: the order of turns, and closing in. The ledger holds only what they know. */
export function refuseInScene(
  ledger: Ledger,
  move: { readonly kind: MoveKind },
  creature: string,
): Refusal | null {
  const rights = MOVE_RULES[move.kind].players;
  const takesTurn = rights?.beginsTurn ?? rights?.uses?.includes('turn');
  const hasMoved = isUsed(creatureIn(ledger, creature), 'movement');
  const closesIn = Boolean(rights?.entering?.(ledger, move).length);
  return (
    (takesTurn ? refuseOutOfTurn(ledger, creature) : null) ??
    (closesIn && hasMoved ? refuseMove('already-sent', { creature, used: 'movement' }) : null) ??
    (closesIn || rights?.uses?.includes('movement') ? refuseIfLate(ledger, creature) : null)
  );
}

/** The turn that a player's move begins first, if there is one. */
export function turnBefore(ledger: Ledger, kind: MoveKind, creature: string): Move[] {
  return MOVE_RULES[kind].players?.beginsTurn && !ledger.creatures.find(creature)?.hadTurn
    ? [{ kind: 'take-turn', creature }]
    : [];
}

/**
 * Notes what a player's move has used up. Joining the fight is a movement, and so is entering an area
 * that they know of, however it came about. `known` gives the campaign before the move, as they know it.
 */
export function withMoveCounted(
  campaign: Campaign,
  move: Move,
  events: readonly RulesEvent[],
  known: () => Ledger,
): Campaign {
  const actor = actorOf(move) ?? '';
  const hasJoined = events.some((event) => event.kind === 'fight-joined' && event.id === actor);
  const hasEntered = events.some(
    (event) =>
      event.kind === 'area-entered' &&
      event.creature === actor &&
      !hiddenIn(campaign).has(event.shrine),
  );
  const used = [
    ...(MOVE_RULES[move.kind].players?.uses ?? []),
    ...(hasJoined || hasEntered ? (['movement'] as const) : []),
  ];
  if (used.length === 0) return campaign;
  const isLate = (hasJoined || move.kind === 'leave') && comesLast(known(), actor);
  const creatures = campaign.creatures.map((creature) =>
    creature.id === actor
      ? {
          ...creature,
          sent: [...new Set([...creature.sent, ...used])],
          lateFor: isLate ? 2 : creature.lateFor,
        }
      : creature,
  );
  return { ...campaign, creatures };
}
