import { read } from '../../core/reader';
import { unwrap } from '../../core/refusal';
import { chanceByStep, readSteps } from '../../odds/chain';
import type { Chance } from '../../odds/chance';
import { openCheckOdds, passesWithAdvantage } from '../../odds/check-odds';
import { type OddsLimits, openBudget } from '../../odds/limits';
import { rollOdds } from '../../odds/roll-odds';
import { certain, mapTally, type Tally } from '../../odds/tally';
import { type CurseExposure, readExposure, refuseExposure } from '../actions/stir-curse';
import { bonusOf, difficultyOf, holds, hostCheck, TEST_DIE } from '../engine/burden-test';
import { spread } from '../engine/spread';
import { type Adventurer, resolveCurse } from '../state/adventurer';
import { requireAdventurer } from '../state/read-adventurer';

/**
 * Entry `i` is the chance of being lost within `i + 1` such Stirs, for up to 1,000, if nothing else
 * changes meanwhile. Which slots the player picks makes no difference to it.
 *
 * @throws {@link RulesError} with code `refused` if {@link stirCurse} would refuse.
 * @example
 * ```ts
 * const rot = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
 * const { adventurer } = createAdventurer({ id: 'ada', burden: 1, guides: [{ kind: 'curse', curse: rot }] });
 * curseOdds(adventurer, { curse: 'rot', source: 'land' }, 3).map(({ fraction }) => fraction);
 * // => ['0/1', '0/1', '1/8']
 * ```
 * @group Odds
 */
export function curseOdds(
  adventurer: Adventurer,
  input: CurseExposure,
  stirs: number,
  limits?: OddsLimits,
): readonly Chance[] {
  requireAdventurer(adventurer);
  const exposure = read(readExposure, input, 'input');
  const refusal = refuseExposure(adventurer, exposure);
  const curse = resolveCurse(adventurer, exposure.curse, 'input.curse');
  const count = read(readSteps, stirs, 'stirs');
  const budget = openBudget('dice', limits);
  if (refusal) return unwrap(refusal);

  const check = hostCheck(adventurer, exposure);
  const [bonus, difficulty] = [bonusOf(adventurer, exposure), difficultyOf(adventurer)];
  const once = mapTally(rollOdds(`d${TEST_DIE}`), (natural) => holds(natural, bonus, difficulty));
  const test = check
    ? openCheckOdds(budget).of(check)
    : passesWithAdvantage(once, exposure.advantage);
  const isLost = ({ status }: Adventurer): boolean => status === 'lost';
  const step = (state: Adventurer): Tally<Adventurer> => {
    if (isLost(state)) return certain(state);
    const failed = spread(state, curse, { spreadTo: [], alterTo: undefined }).adventurer;
    return {
      total: test.total,
      outcomes: test.outcomes.map(({ value: held, ways }) => ({
        value: held ? state : failed,
        ways,
      })),
    };
  };
  const keyOf = ({ status, marks }: Adventurer): string => JSON.stringify([status, marks]);
  return chanceByStep({ start: adventurer, step, keyOf }, count, isLost, budget);
}
