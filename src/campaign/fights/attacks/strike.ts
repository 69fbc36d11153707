/** A blow at a shrine, and its answer to a melee attacker. */
import type { Refusal } from '../../../core/refusal-facts';
import type { ReadCheck } from '../../../dice/check';
import type { DiceFormula } from '../../../dice/formula';
import { sameWord } from '../../../shrines/effects/spelling';
import {
  felled,
  type Hit,
  hitOn,
  isMagic,
  landHit,
  withstands,
} from '../../../shrines/engine/hits';
import { modifiersOn, multipliersOf, onStat } from '../../../shrines/engine/standing';
import { announce, type DueShrineTest, retaliations } from '../../../shrines/engine/tests';
import type {
  ShrineDamageType,
  ShrineEventOf,
  ShrineMultiplier,
} from '../../../shrines/state/events';
import { asActive, DEACTIVATED } from '../../../shrines/state/shrine';
import { endConditionsFrom } from '../../engine/conditions';
import { refuseUnpaired, setTests } from '../../engine/trials';
import {
  areasOver,
  creatureIn,
  type Ledger,
  shrineIn,
  shrineSheetIn,
  shrinesNamed,
} from '../../ledger/ledger';
import { modifiersOver } from '../../ledger/modifiers';
import type { Creature } from '../../state/campaign';
import type { ReadUsualCheck } from '../../state/usual-check';
import { type PointsRoll, resolveBlow, rollPoints } from './blow';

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
  const roll = resolveBlow(ledger, { ...strike, target: shrine, kind, modifiers }, guard);
  if (typeof roll === 'boolean') return;
  const dues = close ? retaliations(shrineIn(ledger, shrine), close) : [];
  const personal = modifiers.filter(({ reachesShrines }) => !reachesShrines);
  const own = multipliersOf(onStat(personal, 'damage-to-shrines', [type, ...tags]));
  const hit = { type, opposing, tags };
  ledger.next(rollAgainstShrine, { roll, shrine, hit, within, own, by, dues });
  if (close) setTests(ledger, close, dues, strike.checks, { areas, struck: shrine });
}

interface Landing<Figures> {
  readonly by: string | undefined;
  readonly hit: Figures;
  /** The tests with which the shrine answers. */
  readonly dues: readonly DueShrineTest[];
}

interface Rolling extends Landing<Omit<Hit, 'amount'>> {
  readonly roll: PointsRoll;
  readonly shrine: string;
  readonly within: readonly string[];
  /** What the modifiers on the attacker alone multiply the damage by. */
  readonly own: readonly ShrineMultiplier[];
}

function rollAgainstShrine(ledger: Ledger, rolling: Rolling): void {
  const { roll, shrine, within, own, hit, by, dues } = rolling;
  const rolled = { amount: rollPoints(ledger, roll), ...hit };
  const dealt = hitOn(shrineIn(ledger, shrine), rolled, shrinesNamed(ledger, within), own);
  ledger.next(damageShrine, { by, hit: dealt, dues });
}

function damageShrine(
  ledger: Ledger,
  { hit, by, dues }: Landing<ShrineEventOf<'shrine-damaged'>>,
): void {
  const { shrine: id } = hit;
  const shrine = asActive(shrineIn(ledger, id));
  const landed = landHit(shrine, hit);
  ledger.shrines.amend(id, { damage: landed.damage });
  ledger.tell([by === undefined ? landed : { by, ...landed }, ...announce(dues)]);
  if (!withstands(shrine, landed.damage)) ledger.next(fell, id);
}

function fell(ledger: Ledger, id: string): void {
  ledger.shrines.amend(id, DEACTIVATED);
  ledger.tell([felled(shrineIn(ledger, id))]);
  endConditionsFrom(ledger, id);
}
