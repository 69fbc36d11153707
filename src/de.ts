/**
 * German, as an entry of its own, so that nobody pays for it who does not import it.
 *
 * @packageDocumentation
 */
import { GERMAN } from './languages/german/german';
import { begriff, EFFECT_NAMES } from './languages/german/terms';
import { kosten, schreinzeit, zeitspanne } from './languages/german/words';
import type {
  WholeLanguage,
  ShrineBuildTime,
  ShrineCost,
  ShrineEffectId,
  ShrineTime,
  TimeSpan,
} from './index';

/**
 * German, for the `language` of `describeEvent` and its kin. It is model-written, and no native
 * speaker has reviewed it.
 * @group Sentences
 */
export const de: WholeLanguage & {
  /** The names of the built-in effects, by id. */
  readonly effects: Readonly<Record<ShrineEffectId, string>>;
  /** As `formatTimeSpan`. */
  readonly timeSpan: (span: TimeSpan) => string;
  /** As `formatShrineTime`. */
  readonly shrineTime: (time: ShrineTime | ShrineBuildTime) => string;
  /** As `formatShrineCost`. */
  readonly shrineCost: (cost: ShrineCost & { readonly level?: number | undefined }) => string;
  /** A word of the rules, such as a status, a role or a built-in condition. Any other stays as it is. */
  readonly term: (word: string) => string;
} = {
  ...GERMAN,
  effects: EFFECT_NAMES,
  timeSpan: (span) => zeitspanne(span),
  shrineTime: (time) => schreinzeit(time),
  shrineCost: kosten,
  term: begriff,
};
