import { list, optional, read, record } from '../../core/read';
import { readCount, readId, requireDistinct } from '../../core/values';

/**
 * Someone who works on a shrine, with their rank in shrine creation (0 for none).
 *
 * @group Shrines
 */
export interface ShrineBuilder {
  readonly id: string;
  readonly training: number;
}

/**
 * Those who build a shrine. All who are named become its creators.
 *
 * @group Shrines
 */
export interface ShrineCrew {
  readonly creator: ShrineBuilder;
  readonly helpers?: readonly ShrineBuilder[];
  /** Unnamed, untrained helpers. */
  readonly crowd?: number;
}

/**
 * The highest level that a crew can build, and where it comes from.
 *
 * @group Shrines
 */
export interface ShrineCapacity {
  readonly level: number;
  readonly fromTraining: number;
  readonly fromTrainedHelpers: number;
  readonly fromUntrainedHelpers: number;
  /** Untrained helpers short of a full ten, who add nothing yet. */
  readonly spareUntrained: number;
}

export const UNTRAINED_PER_LEVEL = 10;

export const readBuilder = record<ShrineBuilder>({ id: readId, training: readCount });
export const readHelpers = optional(list(readBuilder, 2000), []);
export const readCrowd = optional(readCount, 0);

const readCrew = record({ creator: readBuilder, helpers: readHelpers, crowd: readCrowd });

/**
 * The highest level of shrine that a crew can build.
 *
 * @example
 * ```ts
 * const helpers = [{ id: 'bo', training: 4 }];
 * buildCapacity({ creator: { id: 'ada', training: 2 }, helpers, crowd: 25 }).level; // => 5
 * ```
 * @group Shrines
 */
export function buildCapacity(crew: ShrineCrew): ShrineCapacity {
  const checked = read(readCrew, crew, 'crew');
  requireDistinct(creatorsOf(checked), 'crew');
  return capacityOf(checked);
}

export function creatorsOf({ creator, helpers }: Required<ShrineCrew>): string[] {
  return [creator, ...helpers].map(({ id }) => id);
}

/** S2: a trained helper adds 1 whatever their rank, and only complete tens of the rest count. */
export function capacityOf({ creator, helpers, crowd }: Required<ShrineCrew>): ShrineCapacity {
  const trained = helpers.filter(({ training }) => training > 0).length;
  const untrained = crowd + helpers.length - trained;
  const tens = Math.floor(untrained / UNTRAINED_PER_LEVEL);
  return {
    level: creator.training + trained + tens,
    fromTraining: creator.training,
    fromTrainedHelpers: trained,
    fromUntrainedHelpers: tens,
    spareUntrained: untrained % UNTRAINED_PER_LEVEL,
  };
}
