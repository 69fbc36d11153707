/** X5: a casting in the campaign. */
import type { Refusal } from '../../core/refusal-facts';
import { playCasting, refuseCasting } from '../../magic/casting/cast-spell';
import type { Casting, MagicOrigin, SpellCaster } from '../../magic/casting/casting';
import { castingWith } from '../../shrines/engine/standing';
import { joinFight } from '../fights/away';
import { creatureIn, houseRulesIn, modifiersOver, type Ledger } from '../ledger/ledger';
import { changePoints } from './life';
import { spendAction } from './turn';

export interface Cast extends Casting {
  readonly by: string;
  readonly origin?: MagicOrigin | undefined;
  readonly prayer: boolean;
  readonly magicTypes: readonly string[];
}

export function refuseCast(ledger: Ledger, cast: Cast): Refusal | null {
  return refuseCasting(casterIn(ledger, cast), cast, houseRulesIn(ledger).casting);
}

/** X1: a caster whose health the host keeps can pay any price, as far as the ledger knows. */
function casterIn(ledger: Ledger, { by, origin }: Cast): SpellCaster {
  return { id: by, health: creatureIn(ledger, by).health ?? Infinity, origin };
}

export function playCast(ledger: Ledger, cast: Cast): void {
  const { by, prayer, magicTypes } = cast;
  spendAction(ledger, by);
  joinFight(ledger, by);
  const caster = creatureIn(ledger, by);
  const { bloodPaid, events } = playCasting(
    casterIn(ledger, cast),
    { ...cast, region: cast.region ?? ledger.world().land?.region ?? undefined },
    houseRulesIn(ledger).casting,
  );
  ledger.tell(
    events.map((event) =>
      event.kind === 'spell-cast' && caster.health === null
        ? { ...event, health: 0, untracked: true }
        : event,
    ),
  );
  const modifiers = modifiersOver(ledger, caster);
  const { advantage, disadvantage, alwaysMiscasts } = castingWith(modifiers, [
    prayer ? 'prayer' : 'spell',
    ...magicTypes,
  ]);
  const modifiedBy = [advantage, disadvantage, alwaysMiscasts].flatMap(({ sources }) => sources);
  if (modifiedBy.length > 0)
    ledger.tell([
      {
        kind: 'casting-modified',
        by,
        advantage: advantage.value,
        disadvantage: disadvantage.value,
        alwaysMiscasts: alwaysMiscasts.value,
        modifiedBy,
        ruling: 'X5',
      },
    ]);
  ledger.next(changePoints, { creature: by, points: 'health', change: -bloodPaid, ruling: 'X5' });
}
