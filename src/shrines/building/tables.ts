import { whole } from '../../core/read';
import { read } from '../../core/reader';

/**
 * A time from the shrine tables. Where they give only a unit, such as "hours", it stays vague (S4).
 *
 * @group Shrines
 */
export type ShrineTime =
  | { readonly kind: 'exact'; readonly amount: number; readonly unit: ShrineTimeUnit }
  | { readonly kind: 'vague'; readonly unit: ShrineTimeUnit };

/**
 * The units that the shrine tables use.
 *
 * @group Shrines
 */
export type ShrineTimeUnit =
  'turn' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year' | 'century';

/**
 * How long building takes, and how many endeavours of downtime that is.
 *
 * @group Shrines
 */
export type ShrineBuildTime = ShrineTime & { readonly endeavours: number | 'campaign' };

/**
 * A price in the game's own coins, which are never converted (S4).
 *
 * @group Shrines
 */
export interface ShrineCost {
  readonly amount: number;
  readonly coin: 'cp' | 'st' | 'GK';
  /** The amount is only a floor. */
  readonly orMore: boolean;
}

interface LevelRow {
  readonly forms: readonly string[];
  readonly build: ShrineBuildTime;
  readonly cost: ShrineCost;
  readonly activation: ShrineTime;
  readonly threshold: number;
  readonly destruction: ShrineTime;
}

const LEVELS: readonly LevelRow[] = [
  {
    forms: ['candle table', 'skull pile', 'boulder ring', 'little straw doll', 'figure in wood'],
    build: { kind: 'exact', amount: 1, unit: 'hour', endeavours: 0 },
    cost: { amount: 1, coin: 'cp', orMore: false },
    activation: { kind: 'exact', amount: 1, unit: 'turn' },
    threshold: 25,
    destruction: { kind: 'vague', unit: 'turn' },
  },
  {
    forms: ['altar', 'reliquary', 'sacred statue'],
    build: { kind: 'vague', unit: 'hour', endeavours: 0 },
    cost: { amount: 1, coin: 'st', orMore: false },
    activation: { kind: 'vague', unit: 'turn' },
    threshold: 50,
    destruction: { kind: 'vague', unit: 'minute' },
  },
  {
    forms: ['niche cut in rock', 'large statue of stone', 'huge beast of straw'],
    build: { kind: 'vague', unit: 'day', endeavours: 1 },
    cost: { amount: 10, coin: 'st', orMore: false },
    activation: { kind: 'vague', unit: 'minute' },
    threshold: 100,
    destruction: { kind: 'vague', unit: 'hour' },
  },
  {
    forms: ['mausoleum', 'chapel'],
    build: { kind: 'vague', unit: 'week', endeavours: 2 },
    cost: { amount: 10, coin: 'GK', orMore: false },
    activation: { kind: 'vague', unit: 'hour' },
    threshold: 200,
    destruction: { kind: 'vague', unit: 'day' },
  },
  {
    forms: ['ring of menhirs'],
    build: { kind: 'vague', unit: 'month', endeavours: 5 },
    cost: { amount: 100, coin: 'GK', orMore: false },
    activation: { kind: 'vague', unit: 'day' },
    threshold: 400,
    destruction: { kind: 'vague', unit: 'week' },
  },
  {
    forms: ['statue cut from a mountain', 'monument'],
    build: { kind: 'vague', unit: 'year', endeavours: 'campaign' },
    cost: { amount: 1000, coin: 'GK', orMore: true },
    activation: { kind: 'vague', unit: 'week' },
    threshold: 800,
    destruction: { kind: 'vague', unit: 'month' },
  },
];

const DURATIONS: readonly ShrineTime[] = [
  { kind: 'exact', amount: 1, unit: 'day' },
  { kind: 'exact', amount: 1, unit: 'week' },
  { kind: 'exact', amount: 1, unit: 'month' },
  { kind: 'vague', unit: 'year' },
  { kind: 'vague', unit: 'century' },
];

export const LAST_LEVEL = 6;

export const readLevel = whole(1, 1_000_000);
export const readDurationBoost = whole(0, 4);

/** S1: every level above the table uses its last row. */
function rowOf(level: number): LevelRow {
  return LEVELS[Math.min(read(readLevel, level, 'level'), LAST_LEVEL) - 1] as LevelRow;
}

/**
 * The forms that a shrine of this level typically takes.
 *
 * @example
 * ```ts
 * typicalShrineForms(4); // => ['mausoleum', 'chapel']
 * ```
 * @group Shrines
 */
export function typicalShrineForms(level: number): readonly string[] {
  return [...rowOf(level).forms];
}

/**
 * How long a shrine of this level takes to build.
 *
 * @example
 * ```ts
 * buildTime(4); // => { kind: 'vague', unit: 'week', endeavours: 2 }
 * ```
 * @group Shrines
 */
export function buildTime(level: number): ShrineBuildTime {
  return { ...rowOf(level).build };
}

/**
 * What the materials and labour for a shrine of this level cost.
 *
 * @example
 * ```ts
 * buildCost(6); // => { amount: 1000, coin: 'GK', orMore: true }
 * ```
 * @group Shrines
 */
export function buildCost(level: number): ShrineCost {
  return { ...rowOf(level).cost };
}

/**
 * How long the ritual takes that activates a shrine of this level.
 *
 * @example
 * ```ts
 * activationTime(1); // => { kind: 'exact', amount: 1, unit: 'turn' }
 * ```
 * @group Shrines
 */
export function activationTime(level: number): ShrineTime {
  return { ...rowOf(level).activation };
}

/**
 * The damage that deactivates a shrine of this level.
 *
 * @example
 * ```ts
 * deactivationThreshold(3); // => 100
 * ```
 * @group Shrines
 */
export function deactivationThreshold(level: number): number {
  return rowOf(level).threshold;
}

/**
 * How long it takes to pull down a deactivated shrine of this level.
 *
 * @example
 * ```ts
 * destructionTime(4); // => { kind: 'vague', unit: 'day' }
 * ```
 * @group Shrines
 */
export function destructionTime(level: number): ShrineTime {
  return { ...rowOf(level).destruction };
}

/**
 * How long one activation lasts, for 0 to 4 levels spent on duration.
 *
 * @example
 * ```ts
 * shrineDuration(1); // => { kind: 'exact', amount: 1, unit: 'week' }
 * ```
 * @group Shrines
 */
export function shrineDuration(durationBoost: number): ShrineTime {
  return { ...(DURATIONS[read(readDurationBoost, durationBoost, 'durationBoost')] as ShrineTime) };
}

/** From the shortest to the longest. */
export const UNITS: readonly ShrineTimeUnit[] = [
  'turn',
  'minute',
  'hour',
  'day',
  'week',
  'month',
  'year',
  'century',
];
