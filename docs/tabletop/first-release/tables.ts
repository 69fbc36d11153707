/** Tables as the first release wrote them, into links and into local storage. They have no version. */
import * as v from 'valibot';
import { emptyTable, type Table } from '../table/table';
import { callsSchema, type Press } from './calls';
import { ritualDrafts, trackerDrafts, workshopDrafts } from './drafts';
import { playRitual } from './ritual';
import { playTracker } from './tracker';
import { playWorkshop } from './workshop';

export const GAMES = {
  shrine: { tool: 'workshop', draftsOf: workshopDrafts, play: playWorkshop },
  adventurer: { tool: 'curse-tracker', draftsOf: trackerDrafts, play: playTracker },
  soul: { tool: 'ritual', draftsOf: ritualDrafts, play: playRitual },
} as const;

const gameSchema = v.object({ game: v.picklist(['shrine', 'adventurer', 'soul']) });

const tableSchema = v.object({
  ...gameSchema.entries,
  form: v.unknown(),
  moves: v.pipe(
    v.array(v.object({ calls: callsSchema, faces: v.array(v.number()) })),
    v.maxLength(2000),
  ),
});

export function isOfFirstRelease(data: unknown): boolean {
  return v.is(gameSchema, data);
}

/** Throws unless the whole of it can be played. `waiting` is a last press that was half rolled. */
export function fromFirstRelease(data: unknown, waiting?: Press): Table {
  const { game, form, moves } = v.parse(tableSchema, data);
  const { tool, draftsOf, play } = GAMES[game];
  const presses = moves.map((move) => ({ ...move, waits: false }));
  return play(emptyTable(tool, draftsOf(form)), waiting ? [...presses, waiting] : presses);
}
