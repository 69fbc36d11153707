import { list, optional, record } from '../../core/read';
import { read, type Fields, type Read } from '../../core/reader';
import { readCount, readId, requireDistinct } from '../../core/values';

/**
 * Someone who works on a shrine, with their rank in shrine creation (0 for none).
 *
 * @group Shrines
 */
export interface ShrineBuilder {
  /** The builder's id. */
  readonly id: string;
  /** Their rank in shrine creation, or 0 for none. */
  readonly training: number;
}

/**
 * Those who build a shrine. All who are named become its creators.
 *
 * @group Shrines
 */
export interface ShrineCrew {
  /** Who leads the work. */
  readonly creator: ShrineBuilder;
  /** Those who help, and become creators too. */
  readonly helpers?: readonly ShrineBuilder[] | undefined;
  /** Unnamed, untrained helpers. */
  readonly crowd?: number | undefined;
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

const readBuilder = record<ShrineBuilder>({ id: readId, training: readCount });

export const CREW_FIELDS = {
  creator: readBuilder,
  helpers: optional(list(readBuilder, 2000), []),
  crowd: optional(readCount, 0),
} satisfies Fields<ShrineCrew>;

const readCrew = record(CREW_FIELDS);

type Crew = Read<typeof readCrew>;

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

export function creatorsOf({ creator, helpers }: Crew): string[] {
  return [creator, ...helpers].map(({ id }) => id);
}

/** S2: a trained helper adds 1 whatever their rank, and only complete tens of the rest count. */
export function capacityOf({ creator, helpers, crowd }: Crew): ShrineCapacity {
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
