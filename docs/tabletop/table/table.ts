/**
 * A table is all that a tool keeps: the library's journal, and the little that a journal lacks. The
 * same JSON goes into the browser's storage, into a file and into a link.
 */
import { createCampaign, openJournal, type Journal } from 'hallowed-rules';

export const TOOL_IDS = ['gm-screen', 'workshop', 'curse-tracker', 'ritual'] as const;
export type ToolId = (typeof TOOL_IDS)[number];

export const TOOL_NAMES: Readonly<Record<ToolId, string>> = {
  'gm-screen': 'GM screen',
  workshop: 'shrine workshop',
  'curse-tracker': 'curse tracker',
  ritual: 'resurrection ritual',
};

export const TABLE_FORMAT = 4;

/** What has been typed into one form, by field. A field that is left out has its default. */
export type Draft = Readonly<Record<string, string>>;

/** How one group of dice fell, or the total that was called out for it. */
export type MadeRoll = { readonly faces: readonly number[] } | { readonly total: number };

export interface Table {
  readonly type: 'table';
  readonly format: typeof TABLE_FORMAT;
  readonly tool: ToolId;
  /** Blank until the reader gives one. */
  readonly name: string;
  readonly journal: Journal;
  /** By form, for the forms that stand on a page. A dialog has none. */
  readonly drafts: Readonly<Record<string, Draft>>;

  /** The creatures whose rolls are typed in. */
  readonly byHand: readonly string[];
  readonly everyRollByHand: boolean;
  /** The characters who follow their tactics. A fight waits for each of the others. */
  readonly selfPlaying: readonly string[];
  /** What the players do not see of the moves from now on. */
  readonly secret: 'figures' | 'all' | null;
  /** That of the log. */
  readonly language: 'en' | 'de';
}

/** Its message is fit to show the reader. */
export class UnreadableTable extends Error {}

export function emptyTable(tool: ToolId, drafts: Table['drafts'] = {}): Table {
  return {
    type: 'table',
    format: TABLE_FORMAT,
    tool,
    name: '',
    journal: openJournal(createCampaign().campaign),
    drafts,
    byHand: [],
    everyRollByHand: false,
    selfPlaying: [],
    secret: null,
    language: 'en',
  };
}

/** A table with no name of its own goes by what it is about. */
export function titleOf({ name, tool, journal: { campaign }, drafts }: Table): string {
  const creatures = campaign.creatures
    .filter(({ secret }) => secret !== 'all')
    .slice(0, 3)
    .map((each) => each.name ?? each.id);
  const subjects: Record<ToolId, string | undefined> = {
    'gm-screen': creatures.join(', '),
    workshop: campaign.shrines[0]?.id ?? drafts['build-shrine']?.['id'],
    'curse-tracker': creatures[0] ?? drafts['adventurer']?.['creature'],
    ritual: creatures[0] ?? drafts['death']?.['creature'],
  };
  return name.trim() || subjects[tool]?.trim() || 'An empty table';
}

/** A list with this member put in or taken out. */
export function toggled<Id>(ids: readonly Id[], id: Id): Id[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}
