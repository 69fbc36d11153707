/** Opens a stored journal of any format. Its history is not played again, so no later rule can change what happened. */
import { migrating, load, type StateKind, type LoadRefusal } from '../core/state';
import { fromFormat1 } from './format-1/upgrade';
import { withTypedTexts } from './format-2/typed-texts';
import { fromFormat2 } from './format-2/upgrade';
import { readWholeJournal } from './history/read-journal';
import type { Journal } from './journal';

const STORED_KIND: StateKind = {
  type: 'journal',
  migrations: [
    fromFormat1,
    (data) => {
      const stored = readWholeJournal({ ...data, format: 3 }, 'stored');
      return { ...fromFormat2(withTypedTexts(stored)) };
    },
  ],
};

export const readStoredJournal = migrating(STORED_KIND, readWholeJournal);

/**
 * Opens a stored journal from parsed JSON, with its history and any step that waits.
 *
 * @example
 * ```ts
 * const journal = openJournal(createCampaign().campaign);
 * loadJournal(JSON.parse(JSON.stringify(journal))); // => { kind: 'loaded', journal }
 * ```
 * @group Saving
 */
export function loadJournal(
  data: unknown,
): { readonly kind: 'loaded'; readonly journal: Journal } | LoadRefusal {
  return load(STORED_KIND, readStoredJournal, data, (journal) => ({ kind: 'loaded', journal }));
}
