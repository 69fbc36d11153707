import { read } from '../../core/reader';
import { unwrap } from '../../core/refusal';
import type { Chance } from '../../odds/chance';
import { openCheckOdds, type CheckOdds } from '../../odds/check-odds';
import { openBudget } from '../../odds/limits';
import { andThen, certain, itself, mapTally, waysWhere, type Tally } from '../../odds/tally';
import { dcFrom } from './resurrection-dc';
import {
  finalCheck,
  itemsFor,
  readContribution,
  readRitual,
  refuseRitual,
  type ResurrectionContribution,
  type ResurrectionRitual,
  type Ritual,
} from './ritual';
import { requireSoul, type Soul } from './soul';

/**
 * The exact chance that this ritual brings the character back.
 *
 * @throws {@link RulesError} with code `refused` if {@link attemptResurrection} would refuse.
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy' });
 * resurrectionOdds(soul, { performer: { id: 'ada', bonus: 2 } }); // => { fraction: '13/20', probability: 0.65 }
 * ```
 * @group Odds
 */
export function resurrectionOdds(soul: Soul, ritual: ResurrectionRitual): Chance {
  requireSoul(soul);
  const checks = openCheckOdds(openBudget('dice'));
  return checks.chance(...waysToReturn(soul, read(readRitual, ritual, 'ritual'), checks));
}

/**
 * The chance of a ritual with one more contribution, and without it.
 *
 * @group Odds
 */
export interface ContributionOdds {
  readonly chanceWith: Chance;
  readonly chanceWithout: Chance;
  /** Whether it strictly raises the chance of this ritual, compared exactly. */
  readonly worthTrying: boolean;
}

/**
 * Whether a contribution is worth trying, given that failing it raises the DC. `ritual` is the
 * ritual without it.
 *
 * @throws {@link RulesError} with code `refused` if the ritual with it would be refused.
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy' });
 * const longShot = { by: 'bo', check: { roll: '1d20', dc: 18 } };
 * contributionOdds(soul, { performer: { id: 'ada' } }, longShot).worthTrying; // => false
 * ```
 * @group Odds
 */
export function contributionOdds(
  soul: Soul,
  ritual: ResurrectionRitual,
  contribution: ResurrectionContribution,
): ContributionOdds {
  requireSoul(soul);
  const plan = read(readRitual, ritual, 'ritual');
  const contributions = [
    ...plan.contributions,
    read(readContribution, contribution, 'contribution'),
  ];
  const checks = openCheckOdds(openBudget('dice'));
  const [waysWith, totalWith] = waysToReturn(soul, { ...plan, contributions }, checks);
  const [ways, total] = waysToReturn(soul, plan, checks);
  return {
    chanceWith: checks.chance(waysWith, totalWith),
    chanceWithout: checks.chance(ways, total),
    worthTrying: waysWith * total > ways * totalWith,
  };
}

/** Only the number of successes reaches the final check, so the contributions merge on that. */
export function waysToReturn(
  soul: Soul,
  ritual: Ritual,
  checks: CheckOdds,
): [ways: bigint, total: bigint] {
  const refusal = refuseRitual(soul, ritual);
  if (refusal) return unwrap(refusal);
  let successes: Tally<number> = certain(0);
  for (const { check } of ritual.contributions) {
    const passes = checks.of(check);
    successes = andThen(
      successes,
      (sofar) => mapTally(passes, (passed) => sofar + Number(passed)),
      itself,
    );
  }
  const dcAfter = (count: number): number =>
    dcFrom(itemsFor(soul, count, ritual.contributions.length - count));
  const returns = andThen(
    successes,
    (count) => checks.of(finalCheck(soul, ritual, dcAfter(count))),
    itself,
  );
  return [waysWhere(returns, itself), returns.total];
}
