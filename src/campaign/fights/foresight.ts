/** X13: finds a missing figure that tactics could need, before anyone rolls. */
import type { Refusal } from '../../core/refusal-facts';
import type { Attack } from '../state/attack';
import { isAway, isInPlay, isInFight, type Creature } from '../state/campaign';
import { opposed, sameSide } from '../state/side';
import type { Aim, Tactic } from '../state/tactic';
import { allCreatures, creatureIn, shrineIn, type Ledger } from '../ledger/ledger';
import { firstRefusal, requireWithin } from '../ledger/refusals';
import { shrinesAgainst, foesOf } from './sides';
import { isOccupied, tacticsOf, attacksFor } from './tactics';
import { refuseTurnIfDue } from '../engine/turn';
import { barring } from '../../shrines/engine/barriers';
import { mechanicsAtWork } from '../../shrines/engine/overlap';
import { lackFor, attacksOfAction, isObstructed } from './attacks/can-work';
import { isTargetOf } from './attacks/aim';
import { mostUses } from './uses';
import { aidsFor } from './aid';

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
  attack: Attack,
  bare: readonly Creature[],
): string[] {
  if (aim === 'shrine') return shrinesAgainst(ledger, side);
  const isMany = (attack.targets ?? 1) > 1 || (attack.times ?? 1) > 1;
  const own = typeof aim === 'object' && isTargetOf(ledger, side, aim.id) ? [aim.id] : [];
  if (typeof aim === 'object' && (own.length === 0 || !isMany)) return own;
  const hasTrial = attack.onHit?.some(({ kind }) => kind === 'test');
  return [
    ...own,
    ...(hasTrial
      ? foesOf(ledger, side)
      : bare.flatMap((foe) => (opposed(side, foe.side) ? foe.id : []))),
  ];
}

/** A tactic gets no further than an attack that works on every foe, every time. */
function attacksInReach(
  actor: Creature,
  tactic: Extract<Tactic, { kind: 'attack' }>,
  obstructed: boolean,
): Attack[] {
  const all = attacksFor(actor, tactic);
  const sure = all.findIndex(
    (attack) =>
      !obstructed && attack.kind !== 'spell' && attack.damage !== undefined && !mostUses(attack),
  );
  return all
    .slice(0, sure < 0 ? all.length : sure + 1)
    .flatMap((attack) => attacksOfAction(actor, attack));
}

function lackInTactics(
  ledger: Ledger,
  actor: Creature,
  bare: readonly Creature[],
  obstructed: boolean,
): Refusal | null {
  const { id: by, side } = actor;
  if (side === null || isOccupied(ledger, actor)) return null;
  for (const tactic of tacticsOf(actor)) {
    if ((tactic.kind === 'flee' || tactic.kind === 'wait') && !tactic.if?.length) return null;
    const lack =
      tactic.kind === 'attack'
        ? firstRefusal(attacksInReach(actor, tactic, obstructed), (attack) =>
            firstRefusal(doubtfulTargets(ledger, side, tactic.target, attack, bare), (target) =>
              lackFor(ledger, by, attack, target),
            ),
          )
        : tactic.kind === 'aid' &&
          firstRefusal(aidsFor(actor, tactic), (aid) => lackFor(ledger, by, aid, by));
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
  if (!isInFight(actor)) return actor;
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
  const obstructed = looks > 0 && isObstructed(ledger);
  return firstRefusal(
    actors,
    (actor) =>
      refuseTurnIfDue(ledger, withAreas(ledger, actor, entering)) ??
      lackInTactics(ledger, actor, bare, obstructed),
  );
}
