/** A store for boardgame.io, whose own `FlatFile` overwrites a match in place. */
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Server, State, StorageAPI } from 'boardgame.io';
import { loadJournal, unwrap } from 'hallowed-rules';
import { writeWhole } from '../journal-file/whole-file';
import type { Table } from './boardgame-io';

interface Match extends StorageAPI.CreateMatchOpts {
  readonly state: State<Table>;
}

/** All that the lobby sets, without the time of the last move and who is connected. */
const lastingPartOf = (metadata: Server.MatchData): object => ({
  ...metadata,
  updatedAt: null,
  players: Object.values(metadata.players).map((player) => ({
    ...player,
    isConnected: null,
  })),
});

export class MatchFiles implements StorageAPI.Sync {
  private readonly matches = new Map<unknown, Match>();

  constructor(private readonly folder: string) {}

  private fileOf = (id: string) => join(this.folder, `${id}.json`);

  private save(id: string, match: Match) {
    writeWhole(this.fileOf(id), match);
    this.matches.set(id, match);
  }

  private matchOf(id: string): Match {
    const match = this.matches.get(id);
    if (!match) throw new Error(`There is no match ${id}.`);
    return match;
  }

  saveState(id: string, state: State<Table>): void {
    this.save(id, { ...this.matchOf(id), state });
  }

  /** Takes all of `next` but its journal, and writes nothing. */
  keepJournal(id: string, next: State<Table>): State<Table> {
    const match = this.matchOf(id);
    const state = { ...next, G: { ...next.G, journal: match.state.G.journal } };
    this.matches.set(id, { ...match, state });
    return state;
  }

  /** Opens every match that it can, and brings its journal up to today's format. */
  connect() {
    mkdirSync(this.folder, { recursive: true });
    for (const name of readdirSync(this.folder).filter((name) =>
      name.endsWith('.json'),
    ))
      try {
        const match = JSON.parse(readFileSync(join(this.folder, name), 'utf8'));
        const table = match.state.G;
        table.journal = unwrap(loadJournal(table.journal)).journal;
        if (
          !match.metadata?.players ||
          !match.initialState?.ctx ||
          !match.state.ctx ||
          !table.refusals
        )
          throw new Error('Part of the match is missing.');
        this.matches.set(name.slice(0, -'.json'.length), match);
      } catch (cause) {
        console.error(
          `${name} cannot be opened, and is left as it is. ${cause}`,
        );
      }
  }

  type = (): StorageAPI.Type => 0;
  has = (id: unknown) => this.matches.has(id);
  /** `saveThenSend` has stored it already. */
  setState = () => {};

  /** Only the lobby's changes are written, since only the lobby outlives an error here. */
  setMetadata(id: string, given: Server.MatchData): void {
    const before = this.matchOf(id);
    // The lobby tells anybody `updatedAt`, which would give the time of a secret step.
    const match = {
      ...before,
      metadata: { ...given, updatedAt: before.metadata.updatedAt },
    };
    if (isDeepStrictEqual(lastingPartOf(given), lastingPartOf(before.metadata)))
      this.matches.set(id, match);
    else this.save(id, match);
  }

  createMatch = (id: string, made: StorageAPI.CreateMatchOpts) =>
    this.save(id, { ...made, state: made.initialState });

  /** The framework's log is not kept, since the journal is the record. */
  fetch(id: string) {
    const match = this.matches.get(id);
    // The framework changes metadata in place, even if it then cannot be saved.
    const copy = match && {
      ...match,
      metadata: structuredClone(match.metadata),
    };
    return Object.assign({ log: [] }, copy);
  }

  /** Whoever has a match's id can watch it and take a free seat, so none is listed. */
  listMatches = () => [];

  wipe(id: string) {
    if (this.matches.delete(id)) rmSync(this.fileOf(id));
  }
}
