/** The people and things in a casting, and how they are read. */
import { flag, list, oneOf, optional, record, whole } from '../../core/read';
import type { Fields, Read, Shape } from '../../core/reader';
import { overDefaults, variants } from '../../core/shapes';
import { readCount, readId, readName, storedOrNull } from '../../core/values';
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
  /** The caster's id. */
  readonly id: string;
  /** The health that a blood deed is paid from. */
  readonly health: number;
  /** Where their magic came from. */
  readonly origin?: MagicOrigin | undefined;
}

/**
 * A spell as its list prints it.
 *
 * @group Low magic
 */
export interface Spell {
  /** What the spell is called. */
  readonly name: string;
  /** Its range as printed, such as `Self`, `Touch` or `60 feet`. */
  readonly range: string;
  /** Whether a self-range spell has an area (M3). By default, whether its range text gives one. */
  readonly area?: boolean | undefined;
  /** Needed only under the `maxSpellLevel` house rule. */
  readonly level?: number | undefined;
  /** What it is for, as far as onlookers care. Default `'other'`. */
  readonly purpose?: SpellPurpose | undefined;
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
      /** The id or name of the target. */
      readonly id: string;
      /** Whether the caster's hand is on it. */
      readonly touching: boolean;
    };

/**
 * One casting of a spell.
 *
 * @group Low magic
 */
export interface SpellCasting {
  /** The spell, as its list prints it. */
  readonly spell: Spell;
  /** What it is cast on: at least one. */
  readonly targets: readonly SpellTarget[];
  /** Where it is cast, if you want the reaction reported. */
  readonly region?: MagicRegion | undefined;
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

export const readOrigin = oneOf(['research', 'instinct', 'gift']);

export const readCaster = record<SpellCaster>({
  id: readId,
  health: readCount,
  origin: optional(readOrigin),
});

export const readSpellLevel = whole(0, 1000);
const OTHER = { id: readId, touching: flag };

export const CASTING_FIELDS = {
  spell: record({
    name: readName,
    range: readRange,
    area: optional(flag),
    level: optional(readSpellLevel),
    purpose: readPurpose,
  } satisfies Fields<Spell>),
  targets: list(
    variants<SpellTarget>({ self: {}, creature: OTHER, object: OTHER, place: OTHER }),
    1000,
    1,
  ),
  region: optional(readRegion),
} satisfies Fields<SpellCasting>;

export const readCasting = record(CASTING_FIELDS);

export type Casting = Read<typeof readCasting>;

export const MAGIC_RULE_FIELDS: Shape<MagicHouseRules> = {
  bloodDeed: oneOf(['per-target', 'per-spell']),
  payLastPoint: flag,
  areaReachesUntouched: flag,
  maxSpellLevel: storedOrNull(readSpellLevel),
};

export const readMagicHouseRules = overDefaults(MAGIC_RULE_FIELDS, {
  bloodDeed: 'per-target',
  payLastPoint: true,
  areaReachesUntouched: false,
  maxSpellLevel: null,
});
