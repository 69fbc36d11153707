import { fightersIn } from '../../campaign/fights/beginning';
import type { Ledger } from '../../campaign/ledger/ledger';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import { disagrees } from '../../campaign/messages/problems';
import type { Move } from '../../campaign/moves/move';
import { playMoves } from '../../campaign/play-moves';
import type { Campaign } from '../../campaign/state/campaign';
import { sameSide } from '../../campaign/state/side';
import { fail } from '../../core/errors';
import { notBetween } from '../../core/messages/input';
import { read } from '../../core/reader';
import type { RulesRefusal } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { seededDice } from '../../dice/sources/seeded-dice';
import { capacityOf } from '../../shrines/building/crew';
import {
  costOf,
  levelOf,
  readOpenEffects,
  refuseEffects,
  type ShrineEffectInput,
} from '../../shrines/building/draft';
import { buildTime, type ShrineBuildTime, type ShrineCost } from '../../shrines/building/tables';
import { SHRINE_EFFECTS } from '../../shrines/effects/catalogue';
import { findShrineEffect } from '../../shrines/effects/find-shrine-effect';
import { sameKind } from '../../shrines/effects/spelling';
import { sortsBroughtBy, sortsSpawnedBy } from '../../shrines/engine/spawn';
import type { ChosenShrineEffect } from '../../shrines/state/shrine';
import type { ForecastAnswer } from '../plan/findings';
import { halt, orRefusal } from '../plan/mistakes';
import { type ForecastOptions, readOptions } from '../plan/options';
import { winAfter } from '../plan/outcome-script';
import { campaignFor } from '../plan/staging';
import { Contest, Entry, FIRST_SAMPLES, type Option } from './contest';
import { type DesignPlan, readDesignPlan, readShrineToDesign } from './plans';
import { final, race, ranked } from './race';
import { type Advice, adviceOf, type AdvisedOption } from './result';
import { groupedBy } from './sorts';
import { type ShrineToDesign, usefulEffects } from './useful-effects';

/**
 * A shrine, with the chance of a win once it stands.
 *
 * @group Forecast
 */
export interface DesignedOption extends AdvisedOption {
  /** As `build-shrine` takes them. */
  readonly effects: readonly ShrineEffectInput[];
  readonly level: number;
  readonly cost: ShrineCost;
  readonly buildTime: ShrineBuildTime;
}

/**
 * The result of {@link designShrine}. Its `options` are empty if no effect could matter.
 *
 * @group Forecast
 */
export type DesignResult =
  | (Advice<DesignedOption> & {
      /** The chance of a win with no such shrine. */
      readonly without: ForecastAnswer;
    })
  | RulesRefusal;

type Design = Option & Omit<DesignedOption, keyof AdvisedOption>;

const EXACT_WORK = 100_000_000;
const OPTIONS_GIVEN = 10;
/** All pairs are tried, up to so many. Of each larger size, so many are, built on the best of the size before. */
const MOST_PAIRS = 600;
const MOST_OF_A_SIZE = 120;

/**
 * Finds the effects that give a side its best chance of a win, the best first and of equals the
 * cheaper. An option's moves build the shrine on that side, light it, and put everyone in its area.
 *
 * @example
 * ```ts
 * const attacks = [{ name: 'Knife', kind: 'melee', toHit: '1d20', damage: 1, type: 'lethal' }] as const;
 * const sheet = { kind: 'add-creature', hitDC: 11, health: 2, attacks } as const;
 * const { campaign } = unwrap(playMoves(createCampaign().campaign, [
 *   { ...sheet, creature: 'ada', side: 'party' },
 *   { ...sheet, creature: 'rat', side: 'foes' },
 * ], seededDice(1)));
 * const shrine = { id: 'cairn', creator: { id: 'ada', training: 3 } };
 * const from = ['fertility', 'universal-precision'];
 * unwrap(designShrine(campaign, { side: 'party', shrine, from })).options.map(({ effects }) => effects);
 * // => [['universal-precision']]
 * ```
 * @group Forecast
 */
export function designShrine(
  campaign: Campaign,
  plan: DesignPlan,
  options?: ForecastOptions,
): DesignResult {
  return orRefusal<Exclude<DesignResult, Refusal>>(() => {
    const { side, rounds, shrine, level = Infinity, from } = read(readDesignPlan, plan, 'plan');
    const draft = read(readShrineToDesign, shrine, 'plan.shrine');
    const start = campaignFor(campaign, { kind: 'build-shrine', ...shrine });
    const ledger = readingLedger(start);
    const contest = new Contest({
      campaign: start,
      scriptAfter: winAfter(start, side, rounds),
      options: shrine,
      exactWork: EXACT_WORK,
      how: read(readOptions, options, 'options'),
    });
    const designOf = (effects: readonly ChosenShrineEffect[]): Design =>
      design(ledger, side, shrine, draft, effects);
    if (draft.side !== undefined && !sameSide(side, draft.side))
      fail(disagrees(draft.side, 'side'), 'plan.shrine.side');
    if (level <= draft.durationBoost)
      fail(notBetween(draft.durationBoost + 1, 1_000_000, level), 'plan.level');
    // What keeps the crew from building the least shrine keeps it from building any.
    const least = playMoves(
      start,
      designOf(read(readOpenEffects, ['fertility'], '')).moves.slice(0, 1),
      seededDice(0),
    );
    if (least.kind === 'refused') halt(least);

    const effects = usefulEffects(
      ledger,
      side,
      draft,
      from ??
        read(
          readOpenEffects,
          SHRINE_EFFECTS.map(({ id }) => id),
          '',
        ),
    );
    const { full, pace } = contest;
    pace.expect(5 * full);
    const without = contest.enter({ name: 'no shrine', moves: [] });
    const entries = search(
      contest,
      effects,
      Math.min(level, capacityOf(draft).level),
      draft.durationBoost,
      designOf,
    );
    const [winner, ...rest] = final(contest, entries, { breadth: 1.5 });
    const others = rest.slice(0, OPTIONS_GIVEN - 1);
    for (const entry of [without, ...others]) contest.measure(entry, Math.ceil(full / 16));
    contest.proofread(without);
    const order = winner
      ? [winner, ...ranked(entries.filter((entry) => others.includes(entry)))]
      : [];
    return { ...adviceOf(contest, order, () => ({})), without: without.chance };
  });
}

/** Tries the effects alone, then in pairs, and so on. It gives all that it tried, the cheapest first. */
function search(
  contest: Contest,
  effects: readonly ChosenShrineEffect[],
  level: number,
  durationBoost: number,
  designOf: (effects: readonly ChosenShrineEffect[]) => Design,
): Entry<Design>[] {
  const { full, pace, terms } = contest;
  const heat = {
    upTo: Math.min(full, Math.max(4 * FIRST_SAMPLES, Math.ceil(full / 16))),
    breadth: 1,
  };

  const effectsOf = new Map<Entry<Design>, readonly ChosenShrineEffect[]>();
  const tried = (): Entry<Design>[] =>
    [...effectsOf.keys()].sort((a, b) => a.option.level - b.option.level);
  let usable = effects;
  let parents: (readonly ChosenShrineEffect[])[] = [[]];
  let highest = level;
  for (let size = 1; parents.length > 0 && (size === 1 || !pace.stopped); size++) {
    const fits = (all: readonly ChosenShrineEffect[]): boolean =>
      levelOf({ effects: all, durationBoost }) <= highest &&
      !refuseEffects({ id: '', effects: all });
    const grown = parents.flatMap((parent) =>
      usable
        .filter((effect) => !parent.includes(effect))
        .map((added) => usable.filter((effect) => effect === added || parent.includes(effect))),
    );
    const distinct = groupedBy(grown.filter(fits), (all) =>
      all.map((effect) => effects.indexOf(effect)).join(),
    );
    const entries = distinct.slice(0, size <= 2 ? MOST_PAIRS : MOST_OF_A_SIZE).map(([all = []]) => {
      const entry = contest.enter(designOf(all));
      effectsOf.set(entry, all);
      return entry;
    });
    const [leader] = race(contest, tried(), heat);
    parents = ranked(entries).map((entry) => effectsOf.get(entry) ?? []);
    if (size === 1) usable = effects.filter((effect) => parents.some(([own]) => own === effect));
    // Nothing dearer can beat a sure win, and beyond three effects a size that brings no gain is the last.
    if (leader?.chance.probability === 1 && leader.chance.margin <= terms.how.margin)
      highest = leader.option.level - 1;
    if (size >= 3 && !entries.some((entry) => entry === leader) && distinct.length > MOST_OF_A_SIZE)
      break;
  }
  return tried();
}

function design(
  ledger: Ledger,
  side: string,
  { brings, spawns, ...shrine }: DesignPlan['shrine'],
  draft: ShrineToDesign,
  chosen: readonly ChosenShrineEffect[],
): Design {
  const effects = chosen.map(({ choice, ...row }): ShrineEffectInput => {
    if (!findShrineEffect(row.id)) return { ...row, ...(choice !== null && { choice }) };
    return choice === null ? row.id : { id: row.id, choice };
  });
  // A statblock for a sort that these effects do not bring would be refused as a slip.
  const isAmong = (sorts: readonly string[], sort: string | undefined): boolean =>
    sorts.some((each) => sort === undefined || sameKind(each, sort));
  const blocks = [brings ?? []]
    .flat()
    .filter(({ sort }) => isAmong(sortsBroughtBy({ effects: chosen }), sort));
  const built = { ...draft, effects: [...chosen] };
  const level = levelOf(built);
  return {
    name: chosen.map(({ id, choice }) => (choice === null ? id : `${id} (${choice})`)).join(' + '),
    moves: [
      {
        kind: 'build-shrine',
        ...shrine,
        side,
        effects,
        ...(blocks.length > 0 && { brings: blocks }),
        ...(spawns !== undefined && isAmong(sortsSpawnedBy(built), spawns) && { spawns }),
      },
      { kind: 'activate-shrine', shrine: shrine.id },
      ...fightersIn(ledger).map(({ id }): Move => ({
        kind: 'enter',
        creature: id,
        shrine: shrine.id,
      })),
    ],
    strategy: {
      kind: 'shrine',
      side,
      effects: chosen.map(({ id, name, choice }) => ({ effect: id, effectName: name, choice })),
    },
    effects,
    level,
    cost: costOf(built),
    buildTime: buildTime(level),
  };
}
