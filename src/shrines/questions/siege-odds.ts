import { flag, optional, record, refined } from '../../core/read';
import { type Fields, read } from '../../core/reader';
import { unwrap } from '../../core/refusal';
import type { Check } from '../../dice/check';
import type { DiceFormula } from '../../dice/formula';
import { readFormula } from '../../dice/notation';
import { readCheck } from '../../dice/read-check';
import { amountOf } from '../../dice/roller';
import { chanceByStep, readSteps } from '../../odds/chain';
import type { Chance } from '../../odds/chance';
import { openCheckOdds } from '../../odds/check-odds';
import { type OddsLimits, openBudget, weightOf } from '../../odds/limits';
import { formulaOdds } from '../../odds/roll-odds';
import { andThen, certain, itself, mapTally, type Tally } from '../../odds/tally';
import type { ShrineHit } from '../actions/apply-damage';
import { deactivationThreshold } from '../building/tables';
import { factorOf, multipliersOn, readDamageType, withSchool, withstands } from '../engine/hits';
import { readShrines } from '../engine/read-shrines';
import { multiplied } from '../engine/standing';
import { roundDamage } from '../state/house-rules';
import { requireShrine } from '../state/read-shrine';
import { asActive, refuseUnlessActive, type Shrine } from '../state/shrine';

/**
 * A blow that is struck again and again, with its damage rolled each time.
 *
 * @group Odds
 */
export interface ShrineSiege extends Pick<ShrineHit, 'type' | 'opposing' | 'within'> {
  /** A roll below 0 deals nothing. */
  readonly damage: string | DiceFormula;
  /** The roll to hit, made afresh for each blow. Without it, every blow hits. */
  readonly toHit?: Check | undefined;
}

const readSiege = refined(
  record({
    type: readDamageType,
    damage: readFormula,
    toHit: optional(readCheck),
    opposing: optional(flag, false),
    within: optional(readShrines),
  } satisfies Fields<ShrineSiege>),
  withSchool,
);

const DOWN = Infinity;

/**
 * Entry `i` is the chance that an active shrine is down within `i + 1` blows, for up to 1,000.
 *
 * @throws {@link RulesError} with code `refused` if the shrine is not active.
 * @example
 * ```ts
 * const creator = { id: 'ada', training: 1 };
 * const built = unwrap(createShrine({ id: 'doll', effects: ['blight'], creator }));
 * const { shrine } = unwrap(activateShrine(built.shrine, {}, seededDice(1)));
 * siegeOdds(shrine, { type: 'impact', damage: '1d20' }, 2)[1]?.fraction; // => '17/50'
 * ```
 * @group Odds
 */
export function siegeOdds(
  shrine: Shrine,
  siege: ShrineSiege,
  hits: number,
  limits?: OddsLimits,
): readonly Chance[] {
  requireShrine(shrine);
  const { type, damage, toHit, opposing, within } = read(readSiege, siege, 'siege');
  const factor = factorOf(type, opposing);
  const count = read(readSteps, hits, 'hits');
  const budget = openBudget('dice', limits);
  const refusal = refuseUnlessActive(shrine);
  if (refusal) return unwrap(refusal);

  const multipliers = multipliersOn(shrine, type, within);
  // All the hits that would fell it alone are one.
  const threshold = deactivationThreshold(shrine.level);
  const onHit = mapTally(formulaOdds(damage, budget), (total) =>
    Math.min(
      threshold,
      roundDamage(multiplied(amountOf(total) * factor, multipliers), shrine.houseRules.halfDamage),
    ),
  );
  const dealt = toHit
    ? andThen(openCheckOdds(budget).of(toHit), (isHit) => (isHit ? onHit : certain(0)), itself)
    : onHit;
  const step = (taken: number): Tally<number> => {
    if (taken === DOWN) return certain(DOWN);
    const outcomes = dealt.outcomes.map(({ value, ways }) => ({
      value: withstands(shrine, taken + value) ? taken + value : DOWN,
      ways,
    }));
    return { total: dealt.total, outcomes };
  };
  return chanceByStep(
    { start: asActive(shrine).damage, step, keyOf: itself, weight: weightOf(dealt.total) },
    count,
    (taken) => taken === DOWN,
    budget,
  );
}
