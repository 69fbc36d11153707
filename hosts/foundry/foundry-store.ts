/** The journal, in a world setting. */
import * as rules from 'hallowed-rules';

export const MODULE = 'hallowed-table';
const EMPTY = rules.openJournal(rules.createCampaign().campaign);

export interface Table {
  readonly journal: rules.Journal;
  /** The world time at which the campaign's clock stood at 0. */
  readonly epoch: number;
}

export function registerTable(): void {
  game.settings.register(MODULE, 'table', {
    scope: 'world',
    config: false,
    type: String,
    default: '',
  });
}

/** In a world with none yet, a campaign begins at `worldTime`. */
export function loadTable(worldTime: number): Table {
  const text = game.settings.get(MODULE, 'table');
  if (!text) return { journal: EMPTY, epoch: worldTime };
  try {
    const { journal, epoch }: Record<string, unknown> = JSON.parse(text);
    if (typeof epoch !== 'number') throw new Error('It has no epoch.');
    return { journal: rules.unwrap(rules.loadJournal(journal)).journal, epoch };
  } catch (cause) {
    const problem = 'The saved table cannot be opened, and is left as it is.';
    throw new Error(`${problem} ${cause}`, { cause });
  }
}

/** As text, in which no dot or `-=` can be taken for an instruction. */
export async function saveTable({ journal, epoch }: Table): Promise<void> {
  const recent = rules.unwrap(rules.trimJournal(journal, { keep: 200 }));
  const text = JSON.stringify({ journal: recent.journal, epoch });
  await game.settings.set(MODULE, 'table', text);
}
