/** What a secret step brings into the campaign is secret too. */
import type { Campaign } from '../../../campaign/state/campaign';
import { presentIn, type Identity } from '../../../campaign/identities';
import type { Change } from './beliefs';
import type { Secrecy } from '../../../campaign/state/secrecy';
import { blankShrineSheet } from '../../../campaign/state/shrine-sheet';

/** The ids that one campaign has and an earlier one had not. */
export function newcomers(before: Campaign, after: Campaign): string[] {
  const old = new Set(presentIn(before).map(({ id }) => id));
  return presentIn(after).flatMap(({ id }) => (old.has(id) ? [] : id));
}

/** What a secret move brings in is as secret as the move. A shrine that a task builds goes by its task. */
export function withArrivalsConcealed({ before, after, move, secret, events }: Change): Campaign {
  if (!secret) return after;
  const built = events.flatMap((event) => (event.kind === 'task-done' ? event.shrine : []));
  const ids = newcomers(before, after).filter((id) => !built.includes(id));
  const campaign = concealed(after, new Set(ids), secret);
  const begun = move.kind === 'begin-task' ? campaign.tasks.at(-1) : undefined;
  return begun && begun.secret !== 'all'
    ? { ...campaign, tasks: [...campaign.tasks.slice(0, -1), { ...begun, secret }] }
    : campaign;
}

/** Makes these at least so secret. */
export function concealed(campaign: Campaign, ids: ReadonlySet<string>, secret: Secrecy): Campaign {
  if (ids.size === 0) return campaign;
  const hide = <Each extends Identity>(each: Each): Each =>
    ids.has(each.id) && each.secret !== 'all' ? { ...each, secret } : each;
  const { creatures, shrines, shrineSheets } = campaign;
  const blanks = shrines
    .filter(({ id }) => ids.has(id) && !shrineSheets.some((sheet) => sheet.id === id))
    .map(({ id }) => blankShrineSheet(id));
  return {
    ...campaign,
    creatures: creatures.map(hide),
    shrineSheets: [...shrineSheets, ...blanks].map(hide),
  };
}
