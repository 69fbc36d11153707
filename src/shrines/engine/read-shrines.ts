/** The shrines over one spot, as a host lists them. */
import { fail } from '../../core/errors';
import { list, prepared, refined } from '../../core/read';
import { isList, isRecord } from '../../core/reader';
import { requireDistinct } from '../../core/values';
import { overLimit } from '../../core/messages/input';
import { requireShrine } from '../state/read-shrine';
import { MOST_EFFECTS, type Shrine } from '../state/shrine';
import { inOrder } from './overlap';

export const MOST_SHRINES = 1000;

/** Twice what a thousand shrines with every built-in effect would have. */
const MOST_MECHANICS = 100_000;

function readShrine(value: unknown): Shrine {
  requireShrine(value, '');
  return value;
}

/** Counts in shrines that are yet to be checked, as checking is the work that a limit bounds. */
export function mechanicsIn(shrines: unknown): number {
  const partsOf = (holder: unknown, key: string): readonly unknown[] =>
    isRecord(holder) && isList(holder[key]) ? holder[key] : [];
  let count = 0;
  for (const shrine of isList(shrines) ? shrines.slice(0, MOST_SHRINES) : [])
    for (const effect of partsOf(shrine, 'effects').slice(0, MOST_EFFECTS))
      count += partsOf(effect, 'mechanics').length;
  return count;
}

function requireFewMechanics(shrines: unknown): unknown {
  return mechanicsIn(shrines) > MOST_MECHANICS
    ? fail(overLimit(MOST_MECHANICS, 'mechanics'))
    : shrines;
}

export const readShrines = refined(
  prepared(list<Shrine, Shrine>(readShrine, MOST_SHRINES), requireFewMechanics),
  (shrines) => {
    requireDistinct(
      shrines.map(({ id }) => id),
      '',
    );
    return inOrder(shrines);
  },
);
