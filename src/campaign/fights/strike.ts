/** A blow at a shrine, and its answer to a melee attacker. */
import type { Refusal } from '../../core/refusal-facts';
import type { ReadCheck } from '../../dice/check';
import type { DiceFormula } from '../../dice/formula';
import { felled, isMagic, landHit, withstands, type Hit } from '../../shrines/engine/hits';
import { announce, retaliations, type DueShrineTest } from '../../shrines/engine/tests';
import type { ShrineDamageType } from '../../shrines/state/events';
import { asActive, DEACTIVATED } from '../../shrines/state/shrine';
import type { Creature } from '../state/campaign';
import type { ReadUsualCheck } from '../state/usual-check';
import { resolveBlow } from './blow';
import {
  areasOver,
  creatureIn,
  shrineIn,
  shrinesNamed,
  shrineSheetIn,
  type Ledger,
} from '../ledger/ledger';
import { refuseUnpaired, setTests } from '../engine/trials';
import { modifiersOver } from '../ledger/modifiers';
import { endConditionsFrom } from '../engine/conditions';
import { sameWord } from '../../shrines/effects/spelling';
import { onStat, modifiersOn } from '../../shrines/engine/standing';

export interface Strike {
  readonly shrine: string;
  readonly by: string | undefined;
  readonly melee: boolean | undefined;
  readonly toHit: ReadCheck | undefined;
  readonly damage: DiceFormula;
  readonly type: ShrineDamageType;
  readonly opposing: boolean;
  readonly tags: readonly string[];
  readonly isFromSheet?: boolean;
  readonly checks: readonly ReadUsualCheck[];
}

/** S23: a melee attacker needs a check for the shrine's answer. */
export function refuseAnswer(
  ledger: Ledger,
  shrine: string,
  attacker: Creature,
  checks: readonly ReadUsualCheck[] = [],
): Refusal | null {
  return refuseUnpaired(ledger, attacker, retaliations(shrineIn(ledger, shrine), attacker), checks);
}

/** A melee attacker stands at the shrine, so the two share every area that either is in. */
export function strikeShrine(ledger: Ledger, strike: Strike): void {
  const { shrine, by, type, tags } = strike;
  const { opposedBy } = shrineSheetIn(ledger, shrine);
  const opposing =
    strike.opposing ||
    (isMagic(type) && tags.some((tag) => opposedBy.some((each) => sameWord(each, tag))));
  const attacker = by === undefined ? undefined : creatureIn(ledger, by);
  const close = strike.melee ? attacker : undefined;
  const within = [...areasOver(ledger, shrine), ...(close?.areas ?? [])];
  const areas = [shrine, ...within];
  const modifiers = attacker ? modifiersOver(ledger, attacker, close && areas) : [];
  // Of all that guards creatures, only the darkness around it guards a shrine.
  const guard = onStat(modifiersOn(shrinesNamed(ledger, areas), null), 'sight-limit');
  const kind = type === 'spell' || type === 'prayer' ? type : close ? 'melee' : 'ranged';
  const amount = resolveBlow(ledger, { ...strike, target: shrine, kind, modifiers }, guard);
  if (amount === null) return;

  const dues = close ? retaliations(shrineIn(ledger, shrine), close) : [];
  ledger.next(damageShrine, { shrine, hit: { type, amount, opposing, tags }, within, by });
  if (dues.length > 0) ledger.next(announceTests, dues);
  ledger.next(fellIfBroken, shrine);
  if (close) setTests(ledger, close, dues, strike.checks, { areas, struck: shrine });
}

function damageShrine(
  ledger: Ledger,
  {
    shrine,
    hit,
    within,
    by,
  }: {
    readonly by: string | undefined;
    readonly shrine: string;
    readonly hit: Hit;
    readonly within: readonly string[];
  },
): void {
  const landed = landHit(asActive(shrineIn(ledger, shrine)), hit, shrinesNamed(ledger, within));
  ledger.shrines.amend(shrine, { damage: landed.damage });
  ledger.tell([by === undefined ? landed : { ...landed, by }]);
}

function announceTests(ledger: Ledger, dues: readonly DueShrineTest[]): void {
  ledger.tell(announce(dues));
}

function fellIfBroken(ledger: Ledger, id: string): void {
  const shrine = asActive(shrineIn(ledger, id));
  if (withstands(shrine, shrine.damage)) return;
  ledger.shrines.amend(id, DEACTIVATED);
  ledger.tell([felled(shrine)]);
  endConditionsFrom(ledger, id);
}
