/** A total that was rolled at the table holds for one move, so a draft keeps it apart from its dice. */
import { wholeIn } from '../words/figures';
import type { Draft, Table } from './table';

/** The name of every field that takes a total. */
export const TOTAL = 'total';

export const VERDICTS = new Map([
  ['pass', true],
  ['fail', false],
]);

export function withoutTotals(draft: Draft): Draft {
  return Object.fromEntries(Object.entries(draft).filter(([key]) => !key.endsWith(`.${TOTAL}`)));
}

/** Before format 4, a total or a verdict was typed over the dice. */
export function withTotalsApart(draft: Draft): Draft {
  return Object.fromEntries(
    Object.entries(draft).map(([key, text]) => {
      const isOutcome = VERDICTS.has(text.trim().toLowerCase()) || !Number.isNaN(wholeIn(text));
      return [isOutcome ? key.replace(/\.roll$/, `.${TOTAL}`) : key, text];
    }),
  );
}

export function mapDrafts(table: Table, change: (draft: Draft) => Draft): Table {
  const drafts = Object.entries(table.drafts).map(
    ([form, draft]) => [form, change(draft)] as const,
  );
  return { ...table, drafts: Object.fromEntries(drafts) };
}
