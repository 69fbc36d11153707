/** The one gate for tables from storage, files and links, in every form that the site has written. */
import { loadJournal, type Journal } from 'hallowed-rules';
import * as v from 'valibot';
import { fromFirstRelease, isOfFirstRelease } from '../first-release/tables';
import { completed, format1Schema } from './format-1';
import { emptyTable, TABLE_FORMAT, TOOL_IDS, UnreadableTable, type Table } from './table';
import { mapDrafts, withTotalsApart } from './totals';

const DAMAGED = 'It is damaged, or is not a table.';
const NEWER = 'It was made by a newer version of this site. Reload the page, and try again.';

const tableSchema = v.object({
  type: v.literal('table'),
  format: v.picklist([1, 2, 3, TABLE_FORMAT]),
  tool: v.picklist(TOOL_IDS),
  name: v.string(),
  journal: v.unknown(),

  drafts: v.record(v.string(), v.record(v.string(), v.string())),
  byHand: v.array(v.string()),
  everyRollByHand: v.boolean(),
  selfPlaying: v.optional(v.array(v.string()), []),
  secret: v.nullable(v.picklist(['figures', 'all'])),
  language: v.picklist(['en', 'de']),
});

const newerSchema = v.object({
  type: v.literal('table'),
  format: v.pipe(v.number(), v.gtValue(TABLE_FORMAT)),
});
const journalSchema = v.object({ type: v.literal('journal') });

function journalIn(data: unknown): Journal {
  const result = loadJournal(data);
  if (result.kind === 'loaded') return result.journal;
  throw new UnreadableTable(result.code === 'newer-format' ? NEWER : DAMAGED);
}

function tableIn(data: unknown): Table {
  if (isOfFirstRelease(data)) return fromFirstRelease(data);
  // A journal that another host of the library has stored.
  if (v.is(journalSchema, data)) return { ...emptyTable('gm-screen'), journal: journalIn(data) };
  if (v.is(newerSchema, data)) throw new UnreadableTable(NEWER);
  const table = v.parse(tableSchema, data);
  const loaded = journalIn(table.journal);
  const journal = table.format === 1 ? completed(loaded, v.parse(format1Schema, data)) : loaded;
  const current: Table = { ...table, format: TABLE_FORMAT, journal };
  return table.format < 4 ? mapDrafts(current, withTotalsApart) : current;
}

/** @throws {UnreadableTable} */
export function readTable(text: string): Table {
  try {
    return tableIn(JSON.parse(text));
  } catch (cause) {
    throw cause instanceof UnreadableTable ? cause : new UnreadableTable(DAMAGED, { cause });
  }
}
