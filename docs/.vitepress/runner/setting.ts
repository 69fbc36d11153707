import type { Part } from '../../../scripts/docs/regions';
import type { Job } from './job';

/** What a block needs from outside itself in order to run. */
export interface Setting {
  readonly json?: Job['json'];
  /** For a region of a file: its name, and the whole file. */
  readonly within?: {
    readonly file: string;
    readonly region: string;
    readonly parts: readonly Part[];
  };
}

/** The reader's edits of the regions on this page, by file and region, for the regions after them. */
export const editedRegions = new Map<string, string>();
