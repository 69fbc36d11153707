import { flag, list, oneOf, optional, text } from '../core/read';
import { joined, variants } from '../core/shapes';
import { readId, readName } from '../core/values';

/**
 * An {@link Assumption} before it is worded.
 *
 * @group Forecast
 */
export type AssumptionFacts = {
  /** The creatures and shrines that it is about. */
  readonly ids: readonly string[];
} & (
  | {
      /** These act in the order in which they were added, after all who have initiative. */
      readonly kind: 'order';
      /** Whether nobody has initiative. */
      readonly nobody: boolean;
    }
  | {
      /** These are away and were left out, or are hidden and were taken as revealed. */
      readonly kind: 'away' | 'hidden';
    }
  | {
      /** These stand outside a shrine's area, or are taken to enter it as the fight begins. */
      readonly kind: 'outside' | 'place';
      readonly shrine: string;
    }
  | {
      /** These have or bring on something with no figures, which so changes nothing. */
      readonly kind: 'inert';
      readonly what: 'effect' | 'condition' | 'boon';
      readonly name: string;
      /** The id of the effect. */
      readonly effect?: string | undefined;
    }
);

/**
 * Something that the odds of a scene rest on. Later releases may add kinds.
 *
 * @group Forecast
 */
export type Assumption = AssumptionFacts & {
  /** In English. {@link describeAssumption} tells it in any language. */
  readonly message: string;
};

const ABOUT = { ids: list(readId, 20_000), message: text(100_000) };
const AT_SHRINE = joined(ABOUT, { shrine: readId });

export const readAssumption = variants<Assumption>({
  order: joined(ABOUT, { nobody: flag }),
  away: ABOUT,
  hidden: ABOUT,
  outside: AT_SHRINE,
  place: AT_SHRINE,
  inert: joined(ABOUT, {
    what: oneOf(['effect', 'condition', 'boon']),
    name: readName,
    effect: optional(readId),
  }),
});
