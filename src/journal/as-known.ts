/** What everyone shares, as a viewer knows it: without what was changed under `secret: 'all'`. */
import { namesOf } from '../campaign/sheet';
import type { Campaign } from '../campaign/state/campaign';
import type { Namer } from '../core/messages/words';
import { isWhole } from '../core/reader';
import type { PlayedEntry } from './journal';
import { changesIn } from './patch';

export function asKnown(
  campaign: Campaign,
  standing: readonly PlayedEntry[],
  gm: boolean,
): Pick<Campaign, 'seconds' | 'deedPool'> & { readonly names: Namer } {
  const current = namesOf(campaign);
  const announced = new Map<string, string>();
  const disguised = new Set<string>();
  let { seconds } = campaign;
  let lastHeard: number | undefined;

  for (const { move, secret, events, patch } of standing) {
    const hidden = !gm && secret === 'all';
    if (hidden)
      for (const event of events) if (event.kind === 'time-passed') seconds -= event.seconds;
    if (hidden) lastHeard ??= poolBefore(patch);
    else if (lastHeard !== undefined && events.some((event) => 'deedPool' in event))
      lastHeard = undefined;

    if (move.kind !== 'add-creature' && move.kind !== 'update-creature') continue;
    const { creature, name = move.kind === 'add-creature' ? creature : undefined } = move;
    if (name === undefined) continue;
    // One who came in secret is named only by open moves, which make their name known.
    if (!hidden) announced.set(creature, name);
    else if (move.kind === 'update-creature') disguised.add(creature);
  }

  return {
    seconds,
    deedPool: lastHeard ?? campaign.deedPool,
    names: (id) => announced.get(id) ?? (disguised.has(id) ? id : current(id)),
  };
}

function poolBefore(patch: string): number | undefined {
  const [, pool] = changesIn(patch).find(([[field]]) => field === 'deedPool') ?? [];
  return isWhole(pool, 0, Infinity) ? pool : undefined;
}
