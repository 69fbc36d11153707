/** How hard to try for exact odds. */
import { isInPlay, type Campaign } from '../campaign/state/campaign';
import { mechanicsAtWork } from '../shrines/engine/overlap';
import { ClockNeeded, type Setting } from './cell-ledger';
import { workOut, type Allowance } from './exact';
import type { Findings } from './findings';
import { Memory } from './memory';
import { unlessTooLarge } from './mistakes';
import type { ReadOptions } from './options';
import type { Staged } from './staging';

/** Left to choose, giving up takes about as long as a duel does. Asked for exact odds, under two seconds. */
const IF_QUICK: Allowance = { exploring: 16_000_000, sums: 12_000_000 };
const IF_ASKED: Allowance = { exploring: 45_000_000, sums: 60_000_000 };

/** A small scene is nearly sure to be finished, and a vast one only if its dice decide little. */
const IF_SMALL: Allowance = { exploring: 200_000_000, sums: 60_000_000 };
const IF_VAST: Allowance = { exploring: 2_000_000, sums: 12_000_000 };

/** The ways in which the pools of those who fight could stand. */
function sizeOf({ creatures }: Campaign): number {
  const fighters = creatures.filter((each) => isInPlay(each) && each.side !== null);
  const stuns = fighters.some(({ attacks }) => attacks.some(({ type }) => type !== 'lethal'));
  return fighters.reduce(
    (size, { health, stun }) => size * ((health ?? 0) + 1) * (stuns ? (stun ?? 0) + 1 : 1),
    1,
  );
}

function allowanceFor(
  { campaign, playsItself }: Omit<Setting, 'frozen'>,
  method: ReadOptions['method'],
): Allowance {
  const size = playsItself ? sizeOf(campaign) : null;
  const multiplies = mechanicsAtWork(campaign.shrines, 'spawn').some(
    ({ mechanic }) => mechanic.when === 'turn',
  );
  if (size !== null && size <= 60_000 && !multiplies) return IF_SMALL;
  if (method === 'exact') return IF_ASKED;
  return size !== null && size > 1e8 ? IF_VAST : IF_QUICK;
}

export interface Found {
  readonly staged: Staged;
  readonly findings: Findings;
}

/** Null if that is too large, or is not wanted. Each try stages the fight afresh, as it has a memory of its own. */
export function exactly(
  setting: Omit<Setting, 'frozen'>,
  stage: () => Staged,
  method: ReadOptions['method'],
): Found | null {
  if (method === 'sampled') return null;
  const allowance = allowanceFor(setting, method);
  const attempt = (frozen: boolean): Found | null => {
    const staged = stage();
    const memory = new Memory({ ...setting, frozen }, true);
    return unlessTooLarge(() => ({ staged, findings: workOut(memory, staged.fight, allowance) }));
  };
  try {
    return attempt(true);
  } catch (error) {
    if (error instanceof ClockNeeded) return attempt(false);
    throw error;
  }
}
