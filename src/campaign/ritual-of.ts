import { copyOf } from '../core/json';
import { optional, record } from '../core/read';
import { read, type Fields, type SomeOf } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import { readId } from '../core/values';
import { dcFrom, type ResurrectionDCItem } from '../magic/resurrection/resurrection-dc';
import { waysToReturn } from '../magic/resurrection/resurrection-odds';
import {
  itemsAfter,
  readContributions,
  readPerformer,
  refuseRitual,
  type ResurrectionRitual,
  type Ritual,
} from '../magic/resurrection/ritual';
import type { Chance } from '../odds/chance';
import { openCheckOdds } from '../odds/check-odds';
import { openBudget } from '../odds/limits';
import { creatureNamed } from './ledger/ledger';
import { readingLedger } from './ledger/open-ledger';
import { judgedFor, soulAway, withJudged, helpedPerformer } from './engine/ritual';
import type { Campaign, Contribution } from './state/campaign';

/**
 * Where a resurrection stands.
 *
 * @group Campaign
 */
export interface RitualSoFar {
  readonly kind: 'ritual';
  /** The DC of the final check, with the contributions that have been judged. */
  readonly dc: number;
  /** The lines that add up to it. */
  readonly items: readonly ResurrectionDCItem[];
  /** Every offer, judged or not. */
  readonly contributions: readonly Contribution[];
  /** The chance that `resurrect` succeeds if it is played now. */
  readonly chance: Chance;
}

const readQuestion = record({
  creature: readId,
  performer: optional(readPerformer),
  contributions: readContributions,
} satisfies Fields<Parameters<typeof ritualOf>[1]>);

/** No id is blank, so this performer is nobody in the campaign. */
const ANYONE: Ritual['performer'] = {
  id: '',
  bonus: 0,
  advantage: 0,
  check: undefined,
};

/**
 * The DC so far and the chance of a dead character's resurrection. Give the `performer` and any
 * further `contributions` as you would to `resurrect`. Without a performer, the roll is a bare d20.
 *
 * @example
 * ```ts
 * const dice = seededDice(1);
 * const moves: Move[] = [
 *   { kind: 'add-creature', creature: 'cy' },
 *   { kind: 'die', creature: 'cy' },
 *   { kind: 'offer-contribution', creature: 'cy', by: 'bo', description: 'I sing her song.' },
 *   { kind: 'judge-contribution', creature: 'cy', by: 'bo', check: { passed: true } },
 * ];
 * const campaign = moves.reduce((sofar, move) => unwrap(playMove(sofar, move, dice)).campaign, createCampaign().campaign);
 * const { dc, chance } = unwrap(ritualOf(campaign, { creature: 'cy' }));
 * [dc, chance.fraction]; // => [7, '7/10']
 * ```
 * @group Campaign
 */
export function ritualOf(
  campaign: Campaign,
  input: { readonly creature: string } & SomeOf<ResurrectionRitual>,
): RitualSoFar | Refusal {
  const ledger = readingLedger(campaign);
  const asked = read(readQuestion, input, 'input', 'stored');
  const { id, contributions } = creatureNamed(ledger, asked.creature, 'input.creature');
  const soul = soulAway(ledger, id);
  if ('kind' in soul) return soul;
  const [performer] = helpedPerformer(ledger, asked.performer ?? ANYONE);
  const ritual = withJudged(ledger, { ...asked, performer });
  const refusal = refuseRitual(soul, ritual);
  if (refusal) return refusal;
  const items = itemsAfter(soul, judgedFor(ledger, id));
  const checks = openCheckOdds(openBudget('dice'));
  const chance = checks.chance(...waysToReturn(soul, ritual, checks));
  return { kind: 'ritual', dc: dcFrom(items), items, contributions: copyOf(contributions), chance };
}
