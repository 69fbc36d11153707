/**
 * The campaign at each point of an old history. The old patches are applied to the old form, and the
 * campaign's own loader upgrades each result, so a new field of the campaign needs no code here.
 */
import type { Campaign, Creature } from '../../campaign/state/campaign';
import { readStoredCampaign } from '../../campaign/state/load-campaign';
import { RulesError } from '../../core/errors';
import { isList, isRecord, read } from '../../core/reader';
import { patched } from '../history/patch';
import type { OldJournal } from './read-format-1';

/** A creature that a patch left alone is the very same object, and is upgraded only once. */
function upgrader(): (stored: unknown) => Campaign {
  const upgraded = new Map<unknown, Creature>();
  return (stored) => {
    if (!isRecord(stored) || !isList(stored['creatures']))
      return read(readStoredCampaign, stored, '.campaign');
    const all = stored['creatures'];
    const changed = all.filter((creature) => !upgraded.has(creature));
    const campaign = read(readStoredCampaign, { ...stored, creatures: changed }, '.campaign');
    campaign.creatures.forEach((creature, index) => upgraded.set(changed[index], creature));
    return { ...campaign, creatures: all.flatMap((creature) => upgraded.get(creature) ?? []) };
  };
}

export interface Rewound {
  /** The campaign before each entry, and then as it stands. */
  readonly campaigns: readonly Campaign[];
  /** How many of the first entries lie behind a patch that does not fit, and cannot be undone. */
  readonly lost: number;
}

export function rewind({ campaign, entries }: OldJournal): Rewound {
  const upgrade = upgrader();
  let [stored, latest, lost] = [campaign, upgrade(campaign), 0];
  const campaigns = [latest];
  for (const [index, entry] of [...entries.entries()].reverse()) {
    try {
      if (lost === 0 && entry.kind !== 'cancelled') {
        stored = patched(stored, entry.patch);
        latest = sharing(upgrade(stored), latest);
      }
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      lost = index + 1;
    }
    campaigns.push(latest);
  }
  return { campaigns: campaigns.reverse(), lost };
}

/** Keeps one copy of the shrines that did not change, of which a long history would hold thousands. */
function sharing(campaign: Campaign, next: Campaign): Campaign {
  const same = new Map(next.shrines.map((shrine) => [JSON.stringify(shrine), shrine]));
  const shrines = campaign.shrines.map((shrine) => same.get(JSON.stringify(shrine)) ?? shrine);
  return { ...campaign, shrines };
}
