/** Creatures and shrines share one set of ids, and players know of both in the same way. */
import type { Move } from '../campaign/moves/move';
import type { Campaign } from '../campaign/state/campaign';
import type { Secrecy } from '../campaign/state/secrecy';
import { blankShrineSheet } from '../campaign/state/shrine-sheet';
import { isRecord, isText } from '../core/reader';
import type { Change } from './untold';

export interface Identity {
  readonly id: string;
  readonly name: string | null;
  readonly secret: Secrecy | null;
  readonly side?: string | null;
  readonly kinds?: readonly string[];
}

/** With the shrines that are still being built. */
export function identitiesIn(campaign: Campaign): Identity[] {
  const planned = campaign.tasks.flatMap(({ task, shrine: id, secret }) =>
    task.kind === 'build-shrine' ? { id, name: task.name ?? null, secret } : [],
  );
  return [...planned, ...presentIn(campaign)];
}

function presentIn({ creatures, shrines, shrineSheets }: Campaign): Identity[] {
  const sheets = new Map(shrineSheets.map((sheet) => [sheet.id, sheet]));
  return [...creatures, ...shrines.map(({ id }) => sheets.get(id) ?? blankShrineSheet(id))];
}

export function identityOf(campaign: Campaign, id: string): Identity | undefined {
  return presentIn(campaign).find((each) => each.id === id);
}

/** What a move is about, first of all the one that it happens to. */
export function idsOf(move: Move): string[] {
  const { creature, shrine, id, by, target, state, task }: Record<string, unknown> = { ...move };
  const inner = [state, task].flatMap((part) =>
    isRecord(part) ? [part['id'], part['shrine']] : [],
  );
  return [
    creature,
    shrine,
    id,
    move.kind !== 'begin-task' && by,
    move.kind === 'attack' && target,
    ...inner,
  ].filter(isText);
}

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
