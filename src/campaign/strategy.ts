import { either, list, nullable, oneOf, optional, record, whole } from '../core/read';
import { isRecord, type Reader } from '../core/reader';
import { joined, variants } from '../core/shapes';
import { readCount, readId, readName } from '../core/values';

/**
 * One thing that an option which was made up does: a way for a side to fight, a change to the scene,
 * or a shrine. Later releases may add kinds.
 *
 * @group Forecast
 */
export type SingleStrategy = { readonly side: string } & (
  | { readonly kind: 'as-they-stand' | 'never-flee' | 'never-aid' }
  | { readonly kind: 'unchanged' }
  | { readonly kind: 'foes-first'; readonly which: 'weakest' | 'strongest' }
  | { readonly kind: 'creature-first'; readonly creature: string }
  | { readonly kind: 'sort-first'; readonly creatures: readonly string[] }
  | { readonly kind: 'shrine-first'; readonly shrine: string }
  | { readonly kind: 'flee'; readonly at: 'half' | 'quarter' }
  | {
      readonly kind: 'weapon';
      readonly creatures: readonly string[];
      readonly with: string;
      /** If given, they attack these foes first, and take the weapon only against them. */
      readonly targets?: readonly string[] | undefined;
    }
  | {
      readonly kind: 'aid';
      readonly creatures: readonly string[];
      readonly with: string;
      /** Whom it is given to. With `null`, each gives it to itself, or to the wounded if that is `when`. */
      readonly creature: string | null;
      readonly when: 'wounded' | 'first-round' | 'always';
    }
  | {
      readonly kind: 'draw';
      readonly creature: string;
      readonly from: number;
      readonly guideName: string;
      readonly dots: number;
      readonly when: 'wounded' | 'always';
    }
  | {
      /** How many there are of this one's sort, or the full health of each. */
      readonly kind: 'count' | 'health';
      readonly creature: string;
      readonly from: number;
      readonly to: number;
    }
  | { readonly kind: 'dc'; readonly shrine: string; readonly from: number; readonly to: number }
  | {
      readonly kind: 'shrine';
      readonly effects: readonly {
        readonly effect: string;
        readonly effectName: string;
        readonly choice: string | null;
      }[];
    }
);

/**
 * What an option which was made up does: one thing, or several together.
 *
 * @group Forecast
 */
export type Strategy =
  | SingleStrategy
  | { readonly kind: 'combined'; readonly side: string; readonly parts: readonly SingleStrategy[] };

type ChosenEffect = Extract<SingleStrategy, { kind: 'shrine' }>['effects'][number];

const OF_SIDE = { side: readName };
const readIds = list(readId, 20_000, 1);
const readSetting = whole(-1e12, 1e12);
const OF_SORT = joined(OF_SIDE, { creature: readId, from: readSetting, to: readSetting });

const readSingleStrategy = variants<SingleStrategy>({
  'as-they-stand': OF_SIDE,
  'never-flee': OF_SIDE,
  'never-aid': OF_SIDE,
  unchanged: OF_SIDE,
  'foes-first': joined(OF_SIDE, { which: oneOf(['weakest', 'strongest']) }),
  'creature-first': joined(OF_SIDE, { creature: readId }),
  'sort-first': joined(OF_SIDE, { creatures: readIds }),
  'shrine-first': joined(OF_SIDE, { shrine: readId }),
  flee: joined(OF_SIDE, { at: oneOf(['half', 'quarter']) }),
  weapon: joined(OF_SIDE, { creatures: readIds, with: readName, targets: optional(readIds) }),
  aid: joined(OF_SIDE, {
    creatures: readIds,
    with: readName,
    creature: nullable(readId),
    when: oneOf(['wounded', 'first-round', 'always']),
  }),
  draw: joined(OF_SIDE, {
    creature: readId,
    from: readCount,
    guideName: readName,
    dots: readCount,
    when: oneOf(['wounded', 'always']),
  }),
  count: OF_SORT,
  health: OF_SORT,
  dc: joined(OF_SIDE, { shrine: readId, from: readSetting, to: readSetting }),
  shrine: joined(OF_SIDE, {
    effects: list(
      record<ChosenEffect>({ effect: readId, effectName: readName, choice: nullable(readName) }),
      1000,
      1,
    ),
  }),
});

export const readStrategy: Reader<Strategy> = either(
  (value) => isRecord(value) && value['kind'] === 'combined',
  record<Extract<Strategy, { kind: 'combined' }>>({
    kind: oneOf(['combined']),
    side: readName,
    parts: list(readSingleStrategy, 10_000, 1),
  }),
  readSingleStrategy,
);
