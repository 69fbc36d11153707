import type { Assumption } from '../../campaign/assumption';
import type { Move } from '../../campaign/moves/move';
import type { Strategy } from '../../campaign/strategy';
import { listed } from '../../core/refusal';
import type { RulesRefusal } from '../../core/refusal';
import { assumedIn } from '../assumed/assumed';
import type { ForecastAnswer } from '../plan/findings';
import { settingOf } from '../plan/staging';
import { Contest, Entry, type Option } from './contest';
import { compareEntries, distanceOf, type Wanted } from './race';

/** What `advise`, `balanceFight` and `designShrine` give. */

/**
 * One option, with the chance of the goal if it is taken.
 *
 * @group Forecast
 */
export interface AdvisedOption extends ForecastAnswer {
  readonly name: string;
  /** Play these to take the option. */
  readonly moves: readonly Move[];
  /** Set for an option that was made up. {@link describeOption} tells it. */
  readonly strategy?: Strategy;
}

/**
 * Options in their order.
 *
 * @group Forecast
 */
export interface Advice<Each extends AdvisedOption = AdvisedOption> {
  readonly kind: 'advised';
  /** The best first. */
  readonly options: readonly Each[];
  /** Whether the first leads every other by more than both their margins. */
  readonly clear: boolean;
  /** What was made up and could not be tried, with the reason, such as a figure that is missing. */
  readonly untried: readonly {
    readonly name: string;
    readonly strategy?: Strategy;
    readonly refusal: RulesRefusal;
  }[];
  /** What the chances rest on. */
  readonly assumed: readonly Assumption[];
  /** Set if `onProgress` stopped it, so that its margins are wider than was asked. */
  readonly stopped?: true;
}

/** A lower place shows no better chance than the winner. Its margin is widened to reach as far as before. */
function behind(winner: Entry, entry: Entry, wanted: Wanted): ForecastAnswer {
  const { probability, margin } = entry.chance;
  const excess = distanceOf(winner, wanted) - distanceOf(entry, wanted);
  if (excess <= 0 || entry.isExact) return entry.chance;
  const best = winner.chance.probability;
  return { probability: best, margin: margin + Math.abs(probability - best), fraction: null };
}

/** Ends a contest. `order` has the winner first. */
export function adviceOf<Of extends Option, More>(
  contest: Contest,
  order: readonly Entry<Of>[],
  more: (entry: Entry<Of>) => More,
  wanted: Wanted = 1,
): Advice<Of & ForecastAnswer & More> {
  const { pace, entries, terms } = contest;
  const { campaign, scriptAfter } = terms;
  const [winner, ...others] = order;
  const leads = (entry: Entry): boolean =>
    winner !== undefined &&
    compareEntries(entry, winner, wanted) > winner.chance.margin + entry.chance.margin;
  pace.finish();
  return {
    kind: 'advised',
    options: order
      .map((entry) => ({
        ...entry.option,
        ...behind(winner ?? entry, entry, wanted),
        ...more(entry),
      }))
      // Fresh samples may leave the winner behind an option that is exact.
      .sort((a, b) => Math.abs(a.probability - wanted) - Math.abs(b.probability - wanted)),
    clear: winner !== undefined && others.every(leads),
    untried: entries.flatMap(({ option: { name, strategy }, refusal }) =>
      refusal ? { name, ...(strategy && { strategy }), refusal: listed<never>(refusal) } : [],
    ),
    assumed: assumedIn(campaign, settingOf(campaign, scriptAfter([])).playsItself),
    ...(pace.stopped && { stopped: true }),
  };
}
