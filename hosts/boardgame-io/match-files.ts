/** A store for boardgame.io, whose own `FlatFile` overwrites a match in place. */
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Server, State, StorageAPI } from 'boardgame.io';
import { loadJournal, unwrap } from 'hallowed-rules';
import { writeWhole } from '../journal-file/whole-file';
import type { Table } from './boardgame-io';

interface Match extends StorageAPI.CreateMatchOpts {
  readonly state: State<Table>;
}

export class MatchFiles implements StorageAPI.Sync {
  private readonly matches = new Map<unknown, Match>();

  constructor(private readonly folder: string) {}

  private fileOf = (id: string) => join(this.folder, `${id}.json`);

  private save(id: string, match: Match) {
    writeWhole(this.fileOf(id), match);
    this.matches.set(id, match);
  }

  private change(id: string, changes: Partial<Match>) {
    const match = this.matches.get(id);
    if (match) this.save(id, { ...match, ...changes });
  }

  /** Opens every match, and brings its journal up to today's format. */
  connect() {
    mkdirSync(this.folder, { recursive: true });
    for (const name of readdirSync(this.folder).filter((name) =>
      name.endsWith('.json'),
    ))
      try {
        const match = JSON.parse(readFileSync(join(this.folder, name), 'utf8'));
        const table = match.state.G;
        table.journal = unwrap(loadJournal(table.journal)).journal;
        this.matches.set(name.slice(0, -'.json'.length), match);
      } catch (cause) {
        throw new Error(`${name} cannot be opened. ${cause}`, { cause });
      }
  }

  type = (): StorageAPI.Type => 0;
  has = (id: unknown) => this.matches.has(id);
  setState = (id: string, state: State) => this.change(id, { state });
  /** The lobby tells anybody `updatedAt`, which would give the time of a secret step. */
  setMetadata = (id: string, metadata: Server.MatchData) =>
    this.change(id, {
      metadata: { ...metadata, updatedAt: metadata.createdAt },
    });
  createMatch = (id: string, made: StorageAPI.CreateMatchOpts) =>
    this.save(id, { ...made, state: made.initialState });

  /** The framework's log is not kept, since the journal is the record. */
  fetch = (id: string) => Object.assign({ log: [] }, this.matches.get(id));

  /** Whoever has a match's id can watch it and take a free seat, so none is listed. */
  listMatches = () => [];

  wipe(id: string) {
    if (this.matches.delete(id)) rmSync(this.fileOf(id));
  }
}
