/** A blow at a shrine, and its answer to a melee attacker. */
import type { Refusal } from '../../core/refusal-facts';
import type { ReadCheck } from '../../dice/check';
import type { DiceFormula } from '../../dice/formula';
import { defencesOf } from '../../shrines/engine/defences';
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
  modifiersOver,
  shrineIn,
  shrinesNamed,
  type Ledger,
} from '../ledger/ledger';
import { endConditionsFrom, refuseUnpaired, setTests } from '../engine/trials';

export interface Strike {
  readonly shrine: string;
  readonly by: string | undefined;
  readonly melee: boolean | undefined;
  readonly toHit: ReadCheck | undefined;
  readonly damage: DiceFormula;
  readonly type: ShrineDamageType;
  readonly opposing: boolean;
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
  const { shrine, by, toHit, damage, type, opposing } = strike;
  const attacker = by === undefined ? undefined : creatureIn(ledger, by);
  const close = strike.melee ? attacker : undefined;
  const within = [...areasOver(ledger, shrine), ...(close?.areas ?? [])];
  const modifiers = attacker ? modifiersOver(ledger, attacker, close && [shrine, ...within]) : [];
  const amount = resolveBlow(ledger, {
    by,
    target: shrine,
    toHit,
    damage,
    type,
    magic: isMagic(type) ? type : null,
    modifiers,
  });
  if (amount === null) return;

  const dues = close ? retaliations(shrineIn(ledger, shrine), close) : [];
  ledger.next(damageShrine, { shrine, hit: { type, amount, opposing }, within, by });
  if (dues.length > 0) ledger.next(announceTests, dues);
  ledger.next(fellIfBroken, shrine);
  // S23: the defences are those of the moment of the blow, even if it fells the shrine.
  if (close) setTests(ledger, close, dues, strike.checks, defencesOf(modifiers));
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
  ledger.tell(dues.map(announce));
}

function fellIfBroken(ledger: Ledger, id: string): void {
  const shrine = asActive(shrineIn(ledger, id));
  if (withstands(shrine, shrine.damage)) return;
  ledger.shrines.amend(id, DEACTIVATED);
  ledger.tell([felled(shrine)]);
  endConditionsFrom(ledger, id);
}
