/** X13: finds a missing figure that tactics could need, before anyone rolls. */
import type { Refusal } from '../../core/refusal-facts';
import { attackNamed } from '../state/attack';
import { isAway, isInPlay, isInFight, type Creature } from '../state/campaign';
import { opposed, sameSide } from '../state/side';
import type { Aim } from '../state/tactic';
import { allCreatures, creatureIn, shrineIn, type Ledger } from '../ledger/ledger';
import { firstRefusal, requireWithin } from '../ledger/refusals';
import { lackFor } from './sheet-attack';
import { shrinesAgainst } from './sides';
import { isOccupied, isTargetOf, tacticsOf } from './tactics';
import { refuseTurnIfDue } from '../engine/turn';
import { barring } from '../../shrines/engine/barriers';
import { mechanicsAtWork } from '../../shrines/engine/overlap';

export const MOST_IN_A_ROUND = 2000;

/** Picking a target or counting a side reads every creature. This bounds those reads in one round. */
export const MOST_LOOKS = 50_000_000;

/**
 * The first creature of each side that could be a target and has no `hitDC`. One who is down counts,
 * as it may get up.
 */
function withoutHitDC(ledger: Ledger): Creature[] {
  const firsts: Creature[] = [];
  for (const creature of allCreatures(ledger))
    if (
      creature.side !== null &&
      creature.hitDC === null &&
      isInPlay(creature) &&
      !isAway(creature) &&
      firsts.length < 2 &&
      !firsts.some(({ side }) => sameSide(side, creature.side))
    )
      firsts.push(creature);
  return firsts;
}

/** The possible targets of an aim that could lack a figure. */
function doubtfulTargets(
  ledger: Ledger,
  side: string,
  aim: Aim,
  bare: readonly Creature[],
): string[] {
  if (aim === 'shrine') return shrinesAgainst(ledger, side);
  if (typeof aim === 'object') return isTargetOf(ledger, side, aim.id) ? [aim.id] : [];
  return bare.flatMap((foe) => (opposed(side, foe.side) ? foe.id : []));
}

function lackInTactics(ledger: Ledger, actor: Creature, bare: readonly Creature[]): Refusal | null {
  const { id: by, side, attacks } = actor;
  if (side === null || isOccupied(ledger, actor)) return null;
  for (const tactic of tacticsOf(actor)) {
    if (tactic.kind !== 'attack') {
      if (tactic.kind !== 'draw' && !tactic.if?.length) return null;
      continue;
    }
    const attack = attackNamed(attacks, tactic.with);
    const lack =
      attack &&
      firstRefusal(doubtfulTargets(ledger, side, tactic.target, bare), (target) =>
        lackFor(ledger, { by, target, with: attack.name }),
      );
    if (lack) return lack;
  }
  return null;
}

function looksOf(actor: Creature): number {
  if (actor.side === null && actor.tactics.length === 0) return 0;
  return tacticsOf(actor).reduce(
    (looks, tactic) =>
      looks +
      Number(tactic.kind === 'attack') +
      (tactic.if?.filter((fact) => 'side' in fact).length ?? 0),
    0,
  );
}

/** The areas that a creature is in once a fight has begun at these shrines. */
function withAreas(ledger: Ledger, actor: Creature, entering: readonly string[]): Creature {
  if (entering.length === 0 || !isInFight(actor)) return actor;
  const open = entering.filter(
    (id) => barring(mechanicsAtWork([shrineIn(ledger, id)], 'barrier'), actor, false).length === 0,
  );
  return { ...actor, areas: [...actor.areas, ...open] };
}

export function foreseeActs(
  ledger: Ledger,
  ids: readonly string[],
  entering: readonly string[] = [],
): Refusal | null {
  requireWithin(ids.length, MOST_IN_A_ROUND, 'creatures in a round');
  const actors = ids.map((id) => creatureIn(ledger, id));
  const looks = actors.reduce((sum, actor) => sum + looksOf(actor), 0);
  requireWithin(
    looks * ledger.creatures.ids().length,
    MOST_LOOKS,
    'looks at the ledger in a round',
  );
  const bare = looks > 0 ? withoutHitDC(ledger) : [];
  return firstRefusal(
    actors,
    (actor) =>
      refuseTurnIfDue(ledger, withAreas(ledger, actor, entering)) ??
      lackInTactics(ledger, actor, bare),
  );
}
