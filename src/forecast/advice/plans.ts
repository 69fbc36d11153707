import { oneAnswer } from '../../campaign/messages/problems';
import type { MoveFields } from '../../campaign/moves/move';
import { BUILD_FIELDS } from '../../campaign/state/task';
import { fail } from '../../core/errors';
import { between, either, list, optional, record, refined, tidied } from '../../core/read';
import { type Fields, isList } from '../../core/reader';
import { joined, keysOf, picked } from '../../core/shapes';
import { readId } from '../../core/values';
import { readOpenEffects, type ShrineEffectInput } from '../../shrines/building/draft';
import { readLevel } from '../../shrines/building/tables';
import { type AnyOf, FIGHT_FIELDS, type FightPlan } from '../plan/plan';

/** The questions that `balanceFight` and `designShrine` are asked. */

/**
 * A figure that {@link balanceFight} may change. A creature stands for all with its side and figures.
 *
 * @group Forecast
 */
export type Vary =
  | {
      /** A creature, of whose sort there may be 0 to 50. */
      readonly count: string;
    }
  | {
      /** A creature, whose sort may have up to ten times its full health. */
      readonly health: string;
    }
  | {
      /** A shrine, whose DC may go 10 either way. */
      readonly dc: string;
    };

/**
 * What to make fair.
 *
 * @group Forecast
 */
export interface BalancePlan extends Pick<FightPlan, 'side' | 'rounds'> {
  /** The chance of a win that is wanted, from 0 to 1. */
  readonly win: number;
  /** What to change. Default each figure of every sort of foe and shrine, one at a time. */
  readonly vary?: Vary | readonly Vary[] | undefined;
}

/**
 * What to design.
 *
 * @group Forecast
 */
export interface DesignPlan extends Pick<FightPlan, 'side' | 'rounds'> {
  /** A `build-shrine` without `kind` or `effects`: its id, its crew, and figures such as `dc` and `brings`. */
  readonly shrine: Omit<MoveFields['build-shrine'], 'effects'>;
  /** The highest level to try, which sets the cost and the time. The crew's capacity bounds it too. */
  readonly level?: number | undefined;
  /** The effects to try. Default all the built-in ones. Where one has no `choice`, each that suits the scene is tried. */
  readonly from?: readonly ShrineEffectInput[] | undefined;
}

export interface ReadVary {
  readonly kind: 'count' | 'health' | 'dc';
  readonly id: string;
}

const VARY_FIELDS = {
  count: optional(readId),
  health: optional(readId),
  dc: optional(readId),
} satisfies Fields<AnyOf<Vary>>;

const readVary = refined(record(VARY_FIELDS), (vary): ReadVary => {
  const [one, ...more] = keysOf(VARY_FIELDS).flatMap((kind) => {
    const id = vary[kind];
    return id === undefined ? [] : { kind, id };
  });
  return one && more.length === 0 ? one : fail(oneAnswer(keysOf(VARY_FIELDS)));
});

export const readBalancePlan = record(
  joined(FIGHT_FIELDS, {
    win: between(0, 1),
    vary: optional(either(isList, list(readVary, 50, 1), readVary)),
  }) satisfies Fields<BalancePlan>,
);

type AllButEffects = Exclude<keyof typeof BUILD_FIELDS, 'effects'>;

// @__NO_SIDE_EFFECTS__
function withoutEffects(fields: typeof BUILD_FIELDS): Pick<typeof BUILD_FIELDS, AllButEffects> {
  return picked(
    fields,
    keysOf(fields).filter((key) => key !== 'effects'),
  );
}

export const readShrineToDesign = record(withoutEffects(BUILD_FIELDS));

export const readDesignPlan = record(
  joined(FIGHT_FIELDS, {
    shrine: tidied(readShrineToDesign),
    level: optional(readLevel),
    from: optional(readOpenEffects),
  }) satisfies Fields<DesignPlan>,
);
