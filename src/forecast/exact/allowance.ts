/** How much work to spend on exact odds before giving up. */
import { type Creature, isInFight } from '../../campaign/state/campaign';
import { mechanicsAtWork } from '../../shrines/engine/overlap';
import { ClockNeeded, type Setting } from '../memo/cell-ledger';
import { Memory } from '../memo/memory';
import type { Findings } from '../plan/findings';
import { unlessTooLarge } from '../plan/mistakes';
import type { ReadOptions } from '../plan/options';
import type { Staged } from '../plan/staging';
import { Pace } from '../sampling/pace';
import { Sampler } from '../sampling/sampler';
import { hasMoreStates } from './census';
import { type Allowance, isOneGroup, type OnWork, workOut } from './exact';

/**
 * With no `method`, giving up takes about as long as an exact duel. With `'exact'`, it takes under
 * two seconds.
 */
const IF_QUICK: Allowance = { exploring: 16_000_000, sums: 12_000_000 };
const IF_ASKED: Allowance = { exploring: 45_000_000, sums: 60_000_000 };

/** A small scene is nearly sure to be finished, and a vast one only if its dice decide little. */
const IF_SMALL: Allowance = { exploring: 200_000_000, sums: 60_000_000 };
const IF_VAST: Allowance = { exploring: 2_000_000, sums: 12_000_000 };
/** A duel or a fight of three is worth some seconds. */
const IF_FEW: Allowance = { exploring: 250_000_000, sums: 200_000_000 };
const FEW = 3;
const SMALL = 60_000;

/** Exploring takes more than this for each state that samples suggest, in every scene that was measured. */
const LEAST_WORK_ON_A_STATE = 3000;
/** And a graph for more than so many has no room. */
const MOST_STATES = 25_000;

/** How many combinations of health and stun the fighters have. */
function sizeOf(fighters: readonly Creature[]): number {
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
  const fighters = campaign.creatures.filter(isInFight);
  const size = playsItself ? sizeOf(fighters) : null;
  const multiplies = mechanicsAtWork(campaign.shrines, 'spawn').some(
    ({ mechanic }) => mechanic.when === 'turn',
  );
  if (size !== null && !multiplies && fighters.length <= FEW && size <= 10 * SMALL) return IF_FEW;
  if (size !== null && !multiplies && size <= SMALL) return IF_SMALL;
  if (method === 'exact') return IF_ASKED;
  return size !== null && size > 1e8 ? IF_VAST : IF_QUICK;
}

/** Whether a fight's first samples show that it has too many states for its allowance. They count toward its answer. */
export function isHopeless(
  setting: Omit<Setting, 'frozen'>,
  method: ReadOptions['method'],
  {
    memory,
    sampler,
    pace,
  }: { readonly memory: Memory; readonly sampler: Sampler; readonly pace: Pace },
): boolean {
  if (method !== undefined || !sampler.fight.isScene) return method === 'sampled';
  const { exploring } = allowanceFor(setting, method);
  const fighters = setting.campaign.creatures.filter(isInFight);
  const orders = fighters
    .filter(({ initiative }) => initiative !== null)
    .reduce((product, _, place) => product * (place + 1), 1);
  if (exploring > IF_QUICK.exploring && sizeOf(fighters) * orders <= SMALL) return false;
  const most = Math.min(
    MOST_STATES,
    Math.max(IF_QUICK.exploring / 4, exploring) / LEAST_WORK_ON_A_STATE,
  );
  return hasMoreStates(most, memory, sampler, pace);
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
  onWork?: OnWork,
): Found | null {
  const { exploring, sums } = allowanceFor(setting, method);
  const allowance = { exploring: Math.min(exploring, most), sums: Math.min(sums, 2 * most) };
  const attempt = (frozen: boolean): Found | null => {
    const staged = stage();
    const memory = new Memory({ ...setting, frozen }, isOneGroup(staged.fight) ? 'states' : 'uses');
    const findings = unlessTooLarge(() => workOut(memory, staged.fight, allowance, onWork));
    return findings && { staged, findings, work: memory.meter.work };
  };
  try {
    return attempt(true);
  } catch (error) {
    if (error instanceof ClockNeeded) return attempt(false);
    throw error;
  }
}
