import { oneOf, optional, list, record, whole, refined } from '../../core/read';
import { readName, readBonus } from '../../core/values';
import { joined, variants } from '../../core/shapes';
import { OUTCOME_FIELDS } from '../../vocabulary/consequence';
import type { ShrineMechanic, ShrineSpawnOption } from './mechanics';
import { MODIFIER_FIELDS, GAIN_FIELDS, requireFittingStat } from '../../vocabulary/trait';
import { notationUpTo } from '../../vocabulary/amounts';
import { MOST_DAYS } from '../state/shrine';
import { fail } from '../../core/errors';
import { exhaustionNeedsEntry } from '../messages/problems';

/** Even at an hour a turn, this is within the longest span. */
const MOST_TURNS = 2_000_000_000;

const REACH_FIELDS = {
  reach: oneOf(['creators', 'observers', 'opponents', 'everyone', 'animals', 'area']),
  only: optional(readName),
};
const TEST_MECHANIC_FIELDS = joined({ test: optional(readName) }, OUTCOME_FIELDS);

const readFields = variants<ShrineMechanic>({
  modifier: joined(REACH_FIELDS, MODIFIER_FIELDS),
  test: joined(REACH_FIELDS, TEST_MECHANIC_FIELDS),
  gain: joined(REACH_FIELDS, GAIN_FIELDS),
  spawn: {
    when: oneOf(['turn', 'activation']),
    options: list(
      record<ShrineSpawnOption>({ sort: readName, count: notationUpTo(1000, 1) }),
      20,
      1,
    ),
  },
  strike: { spell: readName, bonus: readBonus },
  timed: joined({ when: oneOf(['activation', 'entry']) }, REACH_FIELDS, {
    fact: readName,
    days: notationUpTo(MOST_DAYS, 1),
    exhaustion: optional(whole(1, 100)),
  }),
  retaliation: TEST_MECHANIC_FIELDS,
  rising: joined(REACH_FIELDS, { turns: notationUpTo(MOST_TURNS), humanoidsAs: readName }),
  barrier: { against: readName },
  ambience: joined(REACH_FIELDS, { subject: readName, fact: readName }),
});

export const readMechanic = refined(readFields, (mechanic, mode) => {
  if (mechanic.kind === 'modifier') requireFittingStat(mechanic, mode);
  if (mechanic.kind === 'timed' && mechanic.exhaustion !== undefined && mechanic.when !== 'entry')
    fail(exhaustionNeedsEntry(), '.exhaustion');
  return mechanic;
});
