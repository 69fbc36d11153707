/** How much work to spend on exact odds before giving up. */
import { isInPlay, type Campaign } from '../../campaign/state/campaign';
import { mechanicsAtWork } from '../../shrines/engine/overlap';
import { ClockNeeded, type Setting } from '../memo/cell-ledger';
import { Memory } from '../memo/memory';
import type { Findings } from '../plan/findings';
import { unlessTooLarge } from '../plan/mistakes';
import type { ReadOptions } from '../plan/options';
import type { Staged } from '../plan/staging';
import { isOneGroup, workOut, type Allowance } from './exact';

/**
 * With no `method`, giving up takes about as long as an exact duel. With `'exact'`, it takes under
 * two seconds.
 */
const IF_QUICK: Allowance = { exploring: 16_000_000, sums: 12_000_000 };
const IF_ASKED: Allowance = { exploring: 45_000_000, sums: 60_000_000 };

/** A small scene is nearly sure to be finished, and a vast one only if its dice decide little. */
const IF_SMALL: Allowance = { exploring: 200_000_000, sums: 60_000_000 };
const IF_VAST: Allowance = { exploring: 2_000_000, sums: 12_000_000 };

/** How many combinations of health and stun the fighters have. */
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
  /** What it took. */
  readonly work: number;
}

/**
 * The exact findings, or `null` if they are too much work or are not wanted. Each try stages the
 * fight anew, for a new memory.
 */
export function tryExact(
  setting: Omit<Setting, 'frozen'>,
  stage: () => Staged,
  method: ReadOptions['method'],
  most = Infinity,
): Found | null {
  if (method === 'sampled') return null;
  const { exploring, sums } = allowanceFor(setting, method);
  const allowance = { exploring: Math.min(exploring, most), sums: Math.min(sums, 2 * most) };
  const attempt = (frozen: boolean): Found | null => {
    const staged = stage();
    const memory = new Memory({ ...setting, frozen }, isOneGroup(staged.fight) ? 'states' : 'uses');
    const findings = unlessTooLarge(() => workOut(memory, staged.fight, allowance));
    return findings && { staged, findings, work: memory.meter.work };
  };
  try {
    return attempt(true);
  } catch (error) {
    if (error instanceof ClockNeeded) return attempt(false);
    throw error;
  }
}
