/** The figures that a scene needs to play itself. If one were missing, a danger would be left out of the odds. */
import { isAtWork } from '../../campaign/fights/beginning';
import { foreseeActs } from '../../campaign/fights/foresight';
import { allCreatures, allShrines, shrineSheetIn, type Ledger } from '../../campaign/ledger/ledger';
import { figureNeeded, firstRefusal } from '../../campaign/ledger/refusals';
import { isAway, isInPlay, type Creature } from '../../campaign/state/campaign';
import { opposed } from '../../campaign/state/side';
import type { Refusal } from '../../core/refusal-facts';
import { refuseForecast } from './mistakes';
import type { Possible } from './possible';

export function refuseSideless(ledger: Ledger): Refusal | null {
  return allCreatures(ledger).every(({ side }) => side === null)
    ? refuseForecast('no-sides', {})
    : null;
}

/** A creature with attacks and no side would stand by. */
export function refuseIfSideless({ id, side, attacks }: Creature): Refusal | null {
  return side === null && attacks.length > 0 ? figureNeeded(id, 'side') : null;
}

/**
 * Refuses a tactic whose target can never be there. Tactics pass over an absent target, so this
 * would go unnoticed.
 */
export function refuseUnknownTarget(ledger: Ledger, possible: Possible): Refusal | null {
  const sheets = [
    ...allCreatures(ledger).filter(isInPlay),
    ...ledger.shrines.ids().map((id) => ({
      id,
      tactics: shrineSheetIn(ledger, id).brings.flatMap(({ tactics = [] }) => tactics),
    })),
  ];
  for (const { id, tactics } of sheets)
    for (const tactic of tactics) {
      if (!('target' in tactic) || typeof tactic.target !== 'object') continue;
      const target = tactic.target.id;
      if (!possible.hasCreature(target) && !possible.hasShrine(target))
        return refuseForecast('unknown-target', { id, target });
    }
  return null;
}

/** A figure that only some turn of the fight needs, such as a bolt, halts the move that finds it missing. */
export function missingFigure(ledger: Ledger): Refusal | null {
  const creatures = allCreatures(ledger);

  const fighters = creatures.filter((creature) => isInPlay(creature) && !isAway(creature));
  const sheets = allShrines(ledger)
    .filter((shrine) => isAtWork(ledger, shrine))
    .map(({ id }) => shrineSheetIn(ledger, id))
    .filter(({ away }) => !away);
  const sides = [...new Set([...creatures, ...sheets].map(({ side }) => side))];
  const isOpposed = (side: string | null): boolean => sides.some((other) => opposed(side, other));
  const canKill = fighters.some(({ attacks }) =>
    attacks.some((attack) => attack.type !== 'impact'),
  );
  const lackOf = (creature: Creature): Refusal | null => {
    const { id, side, maxHealth, maxStun } = creature;
    if (side === null) return refuseIfSideless(creature);
    const cannotFall = maxHealth === null && (canKill || maxStun === null);
    return cannotFall && isOpposed(side) ? figureNeeded(id, 'health') : null;
  };
  return (
    foreseeActs(
      ledger,
      fighters.map(({ id }) => id),
    ) ??
    firstRefusal(fighters, lackOf) ??
    firstRefusal(sheets, ({ id, side, brings }) => {
      if (side === null)
        return brings.some(({ attacks }) => attacks?.length) ? figureNeeded(id, 'side') : null;
      return brings.some(({ health }) => health === undefined) && isOpposed(side)
        ? figureNeeded(id, 'brings.health')
        : null;
    })
  );
}
