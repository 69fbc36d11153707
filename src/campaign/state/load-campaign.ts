import { refined } from '../../core/read';
import { read } from '../../core/reader';
import {
  load,
  migrating,
  noRepeat,
  requireAll,
  requireState,
  type Claim,
  type LoadRefusal,
} from '../../core/state';
import { campaignFull, disagrees, notInCampaign } from '../messages/problems';
import { mechanicsIn } from '../../shrines/engine/read-shrines';
import { MOST_CAMPAIGN_MECHANICS, type Campaign } from './campaign';
import { calendarOf } from './house-rules';
import { CAMPAIGN_KIND, readCampaignFields } from './read-campaign';

function claimsOf({
  creatures,
  shrines,
  shrineSheets,
  overlaps,
  tasks,
  fight,
  houseRules,
}: Campaign): Claim[] {
  const shrineIds = shrines.map(({ id }) => id);
  const known = new Set(shrineIds);
  const isShrine = (id: string, path: string): Claim =>
    known.has(id) || [path, notInCampaign('shrine', id, [])];
  const calendar = JSON.stringify(calendarOf(houseRules.shrines));
  return [
    noRepeat(shrineIds, '.shrines'),
    noRepeat(fight?.order ?? [], '.fight.order'),
    noRepeat([...known, ...creatures.map(({ id }) => id)], '.creatures'),
    mechanicsIn(shrines) <= MOST_CAMPAIGN_MECHANICS || [
      '.shrines',
      campaignFull(MOST_CAMPAIGN_MECHANICS, 'mechanics'),
    ],
    ...shrines.map(
      ({ houseRules: own }, index): Claim =>
        JSON.stringify(calendarOf(own)) === calendar || [
          `.shrines[${index}].houseRules`,
          disagrees(own, "campaign's calendar"),
        ],
    ),
    noRepeat(
      shrineSheets.map(({ id }) => id),
      '.shrineSheets',
    ),
    ...shrineSheets.map(({ id }, index) => isShrine(id, `.shrineSheets[${index}].id`)),
    noRepeat(
      tasks.flatMap(({ by }) => by),
      '.tasks',
    ),
    ...tasks.flatMap(({ by }, index) =>
      by.map(
        (id): Claim =>
          creatures.some((creature) => creature.id === id) || [
            `.tasks[${index}].by`,
            notInCampaign('creature', id, []),
          ],
      ),
    ),
    ...overlaps.flatMap(({ shrine, within }, index) =>
      [shrine, within].map((id) => isShrine(id, `.overlaps[${index}]`)),
    ),
    ...creatures.flatMap(({ areas, conditions, fleeting }, index): Claim[] => {
      const path = `.creatures[${index}]`;
      return [
        noRepeat(areas, `${path}.areas`),
        noRepeat(conditions, `${path}.conditions`),
        ...areas.map((id) => isShrine(id, `${path}.areas`)),
        fleeting.every(({ condition }) => conditions.includes(condition)) || [
          `${path}.conditions`,
          disagrees(conditions, 'fleeting'),
        ],
      ];
    }),
  ];
}

export const readStoredCampaign = migrating(
  CAMPAIGN_KIND,
  refined(readCampaignFields, (campaign) => {
    requireAll(claimsOf(campaign));
    return campaign;
  }),
);

/**
 * Opens a stored campaign from parsed JSON, checking its meaning as well as its shape.
 *
 * @example
 * ```ts
 * const { campaign } = createCampaign();
 * loadCampaign(JSON.parse(JSON.stringify(campaign))); // => { kind: 'loaded', campaign }
 * ```
 * @group Saving
 */
export function loadCampaign(
  data: unknown,
): { readonly kind: 'loaded'; readonly campaign: Campaign } | LoadRefusal {
  return load(CAMPAIGN_KIND, readStoredCampaign, data, (campaign) => ({
    kind: 'loaded',
    campaign,
  }));
}

/** A campaign that was passed in, checked whole and shared with nobody. */
export function ownCopy(campaign: Campaign): Campaign {
  requireState(campaign, CAMPAIGN_KIND, 'campaign');
  return read(readStoredCampaign, campaign, 'campaign');
}
