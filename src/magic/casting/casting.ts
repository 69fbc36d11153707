/** The people and things in a casting, and how they are read. */
import {
  byKind,
  flag,
  list,
  nullable,
  oneOf,
  optional,
  overDefaults,
  record,
  whole,
} from '../../core/read';
import { readCount, readId, readName } from '../../core/values';
import { readRange } from './effective-range';
import { readPurpose, readRegion, type MagicRegion, type SpellPurpose } from './regions';

/**
 * Where a caster's magic came from, since no school teaches it: their own `research`, `instinct`,
 * or a `gift` from a god or other power.
 *
 * @group Low magic
 */
export type MagicOrigin = 'research' | 'instinct' | 'gift';

/**
 * As much of a character as a casting needs.
 *
 * @group Low magic
 */
export interface SpellCaster {
  readonly id: string;
  readonly health: number;
  readonly origin?: MagicOrigin;
}

/**
 * A spell as its list prints it.
 *
 * @group Low magic
 */
export interface Spell {
  readonly name: string;
  /** Anything that {@link effectiveRange} reads. */
  readonly range: string;
  /** Whether a self-range spell has an area (M3). By default, whether its range text gives one. */
  readonly area?: boolean;
  /** Needed only under the `maxSpellLevel` house rule. */
  readonly level?: number;
  /** Default `'other'`. */
  readonly purpose?: SpellPurpose;
}

/**
 * What a spell is cast on. A `place` is the ground there, and counts as an object (M3).
 *
 * @group Low magic
 */
export type SpellTarget =
  | { readonly kind: 'self' }
  | {
      readonly kind: 'creature' | 'object' | 'place';
      readonly id: string;
      readonly touching: boolean;
    };

/**
 * One casting of a spell.
 *
 * @group Low magic
 */
export interface SpellCasting {
  readonly spell: Spell;
  /** At least one. */
  readonly targets: readonly SpellTarget[];
  /** Where it is cast, if you want the reaction reported. */
  readonly region?: MagicRegion;
}

/**
 * The low-magic rulings that a table can switch.
 *
 * @group Low magic
 */
export interface MagicHouseRules {
  /** Whether the blood deed is paid for each target or once (M1). Default `'per-target'`. */
  readonly bloodDeed: 'per-target' | 'per-spell';
  /** Whether a caster may pay their last health point (M2). Default `true`. */
  readonly payLastPoint: boolean;
  /** Whether a self-range area reaches its targets untouched, for 1 health (M3). Default `false`. */
  readonly areaReachesUntouched: boolean;
  /** The highest spell level that exists (M4). Default `null`, for no limit. */
  readonly maxSpellLevel: number | null;
}

export const readCaster = record<SpellCaster>({
  id: readId,
  health: readCount,
  origin: optional(oneOf(['research', 'instinct', 'gift'])),
});

const readLevel = whole(0, 1000);
const readOther = record({
  kind: oneOf(['creature', 'object', 'place']),
  id: readId,
  touching: flag,
});

export const readCasting = record({
  spell: record({
    name: readName,
    range: readRange,
    area: optional(flag),
    level: optional(readLevel),
    purpose: readPurpose,
  }),
  targets: list(
    byKind<SpellTarget>({
      self: record({ kind: oneOf(['self']) }),
      creature: readOther,
      object: readOther,
      place: readOther,
    }),
    1000,
    1,
  ),
  region: optional(readRegion),
});

export const readMagicHouseRules = overDefaults(
  record<MagicHouseRules>({
    bloodDeed: oneOf(['per-target', 'per-spell']),
    payLastPoint: flag,
    areaReachesUntouched: flag,
    maxSpellLevel: nullable(readLevel),
  }),
  { bloodDeed: 'per-target', payLastPoint: true, areaReachesUntouched: false, maxSpellLevel: null },
);
