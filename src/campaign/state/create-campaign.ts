import { readOptionalMeta, type Json } from '../../core/json';
import { omissible, optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';
import type { Campaign } from './campaign';
import type { RulesEvent } from '../events/events';
import {
  defaultHouseRules,
  houseRulesWith,
  RULE_CHANGE_FIELDS,
  type CampaignHouseRuleChanges,
} from './house-rules';

/**
 * How a campaign begins. Creatures and shrines come in by moves.
 *
 * @group Campaign
 */
export interface CampaignDraft {
  /** The house rules that differ from the defaults. */
  readonly houseRules?: CampaignHouseRuleChanges | undefined;
  /** Anything of your own to store with it. */
  readonly meta?: Json | undefined;
}

const readDraft = omissible(
  record({
    houseRules: optional(record(RULE_CHANGE_FIELDS), {}),
    meta: readOptionalMeta,
  } satisfies Fields<CampaignDraft>),
  {},
);

/**
 * Starts an empty campaign, at dawn.
 *
 * @example
 * ```ts
 * const { campaign } = createCampaign({ houseRules: { ledger: { zeroHealth: 'down' } } });
 * campaign.seconds; // => 0
 * ```
 * @group Campaign
 */
export function createCampaign(draft?: CampaignDraft): {
  readonly kind: 'created';
  readonly campaign: Campaign;
  readonly events: readonly RulesEvent[];
} {
  const { houseRules: changes, meta } = read(readDraft, draft, 'draft');
  const houseRules = houseRulesWith(defaultHouseRules(), changes, 'draft.houseRules');
  return {
    kind: 'created',
    campaign: {
      type: 'campaign',
      format: 3,
      seconds: 0,
      round: 1,
      fight: null,
      deedPool: 0,
      overlaps: [],
      tasks: [],
      land: null,
      curses: [],
      creatures: [],
      shrines: [],
      shrineSheets: [],
      houseRules,
      meta,
    },
    events: [],
  };
}
