/** What a campaign keeps of a shrine beside its state: the figures that its rules leave to the GM. */
import { either, flag, list, optional, record, tidied, whole } from '../../core/read';
import { isList, type Fields } from '../../core/reader';
import {
  readBonus,
  readCount,
  readId,
  readName,
  storedList,
  storedOrNull,
} from '../../core/values';
import type { DiceFormula } from '../../dice/formula';
import { sameKind } from '../../shrines/effects/spelling';
import { readDamage } from './attack';
import { readSecrecy, type Secrecy } from './secrecy';
import { STATBLOCK_FIGURE_FIELDS, type GivenFigures } from './figures';
import { joined } from '../../core/shapes';
import { readHarmType, type ShrineHarmType } from '../../vocabulary/consequence';
import { readCurseOrId, readCurse, type Curse } from '../../curses/state/guide';

/**
 * The figures of what a shrine spawns, summons or raises.
 *
 * @group Fights
 */
export interface Statblock extends GivenFigures {
  /** In a list, the sort that it is for, such as `swarming creature`. Without it, all the rest. */
  readonly sort?: string | undefined;
  /** What sentences call each that is spawned or summoned, before its number. Default its sort. */
  readonly name?: string | undefined;
  /** Its health. Left out, a corpse keeps its own, and the host keeps that of any other. */
  readonly health?: number | undefined;
  /** Its stun points. Left out, the host keeps them. */
  readonly stun?: number | undefined;
}

/**
 * The figures of Striking's bolt.
 *
 * @group Fights
 */
export interface Bolt {
  /** A number, or dice such as `2d6`. */
  readonly damage: number | string | DiceFormula;
  /** Default `lethal`. */
  readonly type?: ShrineHarmType | 'stun' | undefined;
}

/**
 * What `build-shrine` and `update-shrine` put on a shrine's sheet.
 *
 * @group Fights
 */
export interface ShrineFigures {
  /** What sentences call it. Default its id. */
  readonly name?: string | undefined;
  /** Whose it is. What it brings is on this side, and others on it are its observers. */
  readonly side?: string | undefined;
  /** Whether it waits out of the fight, until a foe enters its area. */
  readonly away?: boolean | undefined;
  /** What players are not told of it, until `reveal`. */
  readonly secret?: Secrecy | undefined;
  /** The DC of its tests, which wins over that of a creature's usual check. */
  readonly dc?: number | undefined;
  /** What an attack on it must reach. With none, every attack hits. */
  readonly hitDC?: number | undefined;
  /** The figures of Striking's bolt. */
  readonly bolt?: Bolt | undefined;
  /** The figures of what it spawns, summons or raises: one statblock, or one for each `sort`. */
  readonly brings?: Statblock | readonly Statblock[] | undefined;
  /** The sort that it spawns when the GM picks none, such as `swarming creature`. Default its first. */
  readonly spawns?: string | undefined;
  /** The Curse that one of its effects Stirs, where the campaign does not know it yet. */
  readonly curse?: Curse | string | undefined;
  /** The tags that make a spell or a prayer an opposing one. */
  readonly opposedBy?: readonly string[] | undefined;
}

/**
 * A shrine's place in a scene.
 *
 * @group Fights
 */
export interface ShrineSheet {
  /** The id of the shrine. */
  readonly id: string;
  /** What sentences call it, or `null` for its id. */
  readonly name: string | null;
  /** Whose it is (X10). */
  readonly side: string | null;
  /** Whether it waits out of the fight (X14). */
  readonly away: boolean;
  /** What players are not told of it. */
  readonly secret: Secrecy | null;
  /** The DC of its tests. */
  readonly dc: number | null;
  /** What an attack on it must reach. With none, every attack hits. */
  readonly hitDC: number | null;
  /** The figures of its bolt. */
  readonly bolt: Bolt | null;
  /** The figures of what it spawns, summons or raises. */
  readonly brings: readonly Statblock[];
  /** The sort that it spawns when the GM picks none. */
  readonly spawns: string | null;
  /** The Curse that was given for its effects to Stir. */
  readonly curse: Curse | null;
  /** The tags that make a spell or a prayer an opposing one. */
  readonly opposedBy: readonly string[];
  /** Whether `take-shrine-turn` has played it in this round (S16). */
  readonly hadTurn: boolean;
}

export function blankShrineSheet(id: string): ShrineSheet {
  return {
    id,
    name: null,
    side: null,
    away: false,
    secret: null,
    dc: null,
    hitDC: null,
    bolt: null,
    brings: [],
    spawns: null,
    curse: null,
    opposedBy: [],
    hadTurn: false,
  };
}

export const readMaximum = optional(whole(1, 1_000_000));

export const readStatblock = record<Statblock>(
  joined(
    {
      sort: optional(readName),
      name: optional(readName),
      health: readMaximum,
      stun: optional(readCount),
    },
    STATBLOCK_FIGURE_FIELDS,
  ),
);

export const MOST_STATBLOCKS = 20;

export const readBolt = record({
  damage: readDamage,
  type: optional(readHarmType, 'lethal'),
} satisfies Fields<Bolt>);

export const SHRINE_FIGURE_FIELDS = {
  name: optional(readName),
  side: optional(readName),
  away: optional(flag),
  secret: optional(readSecrecy),
  dc: optional(readBonus),
  hitDC: optional(readBonus),
  bolt: optional(tidied(readBolt)),
  brings: optional(either(isList, list(readStatblock, MOST_STATBLOCKS), readStatblock)),
  spawns: optional(readName),
  curse: optional(readCurseOrId),
  opposedBy: optional(list(readName, 20)),
} satisfies Fields<ShrineFigures>;

export const readStoredShrineSheet = record<ShrineSheet>({
  id: readId,
  name: storedOrNull(readName),
  side: storedOrNull(readName),
  away: flag,
  secret: storedOrNull(readSecrecy),
  dc: storedOrNull(readBonus),
  hitDC: storedOrNull(readBonus),
  bolt: storedOrNull(tidied(readBolt)),

  brings: storedList(readStatblock, MOST_STATBLOCKS),
  spawns: storedOrNull(readName),
  curse: storedOrNull(readCurse),
  opposedBy: storedList(readName, 20),
  hadTurn: flag,
});

/** X15: the statblock for this sort, or else the one for any. */
export function statblockFor({ brings }: ShrineSheet, sort: string): Statblock | undefined {
  return (
    brings.find((block) => block.sort !== undefined && sameKind(block.sort, sort)) ??
    brings.find((block) => block.sort === undefined)
  );
}
