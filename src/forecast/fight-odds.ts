import type { Assumption } from '../campaign/assumption';
import { joinFight } from '../campaign/fights/away';
import { hasFallen } from '../campaign/fights/outcome';
import { amendShrineSheet } from '../campaign/ledger/ledger';
import { openLedger } from '../campaign/ledger/open-ledger';
import type { Campaign } from '../campaign/state/campaign';
import { read } from '../core/reader';
import type { RulesRefusal } from '../core/refusal';
import type { Refusal } from '../core/refusal-facts';
import { rollerOf } from '../dice/roller';
import { forecastScript } from './forecast';
import { lastOf, type ForecastAnswer } from './plan/findings';
import { orRefusal } from './plan/mistakes';
import { readOptions, type ForecastOptions } from './plan/options';
import { outcomeScript, partyNamed } from './plan/outcome-script';
import { readFightPlan, type FightPlan } from './plan/plan';
import { campaignFor, type Query } from './plan/staging';

/**
 * The result of {@link fightOdds}.
 *
 * @group Forecast
 */
export type FightOddsResult =
  | {
      readonly kind: 'exact' | 'sampled';
      /** No foe is alive and in the fight, and no shrine of theirs is at work. */
      readonly win: ForecastAnswer;
      /** No member of the side is alive and in the fight. */
      readonly loss: ForecastAnswer;
      /** A member is dead by the end, or walks as a corpse. */
      readonly death: ForecastAnswer;
      /** The same three by the end of each round, from the first. Their margins may be wider than was asked. */
      readonly byRound: Readonly<Record<'win' | 'loss' | 'death', readonly ForecastAnswer[]>>;
      /** Each member's chance to be down, dead or lost at the end. Its margin may be wider than was asked. */
      readonly falls: readonly (ForecastAnswer & { readonly creature: string })[];
      /** What the answer rests on. */
      readonly assumed: readonly Assumption[];
      /** Set if `onProgress` stopped it, so that its margins are wider than was asked. */
      readonly stopped?: true;
    }
  | RulesRefusal;

/**
 * How deadly a fight is for one side. The scene plays itself by its creatures' tactics until it is won
 * or lost, which is judged at the end of each round (X24). Bad input of any sort is refused.
 *
 * @example
 * ```ts
 * const attacks = [{ name: 'Knife', kind: 'melee', toHit: '1d20', damage: 1, type: 'lethal' }] as const;
 * const sheet = { kind: 'add-creature', health: 1, hitDC: 11, attacks } as const;
 * const moves = [{ ...sheet, creature: 'ada', side: 'party' }, { ...sheet, creature: 'rat', side: 'foes' }];
 * const { campaign } = unwrap(playMoves(createCampaign().campaign, moves, seededDice(1)));
 * unwrap(fightOdds(campaign, { side: 'party', rounds: 2 })).win.fraction; // => '5/8'
 * ```
 * @group Forecast
 */
export function fightOdds(
  campaign: Campaign,
  plan: FightPlan,
  options?: ForecastOptions,
): FightOddsResult {
  return orRefusal<Exclude<FightOddsResult, Refusal>>(() => {
    const { side, rounds, withAway } = read(readFightPlan, plan, 'plan');
    const own = campaignFor(campaign, null);
    const start = withAway ? withEveryone(own) : own;
    const party = partyNamed(start, side);
    const script = outcomeScript(party, rounds);
    const fallen = party.members.map(
      (id): Query =>
        (ledger) =>
          hasFallen(ledger, id),
    );
    const found = forecastScript(
      start,
      { ...script, questions: [...script.questions, ...fallen] },
      read(readOptions, options, 'options'),
    );
    if (found.kind === 'refused') return found;
    const { kind, answers, assumed, stopped } = found;
    const [win = [], death = [], loss = [], ...falls] = answers;
    return {
      kind,
      win: lastOf(win),
      loss: lastOf(loss),
      death: lastOf(death),
      byRound: { win, loss, death },
      falls: party.members.map((creature, place) => ({ creature, ...lastOf(falls[place]) })),
      assumed,
      ...(stopped && { stopped }),
    };
  });
}

/** The campaign, once all who are away have come into the fight. */
function withEveryone(campaign: Campaign): Campaign {
  return openLedger(
    campaign,
    rollerOf(() => []),
  ).play((ledger) => {
    for (const { id } of campaign.shrineSheets) amendShrineSheet(ledger, id, { away: false });
    for (const { id } of campaign.creatures) joinFight(ledger, id);
  }).campaign;
}
