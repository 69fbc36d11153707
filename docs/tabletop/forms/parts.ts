/** What a form is drawn from. */
import type { ShrineEffect } from 'hallowed-rules';

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

export type TextSort = 'words' | 'lines' | 'whole' | 'signed';

export type Control =
  | {
      readonly kind: 'text';
      readonly sort: TextSort;
      readonly placeholder?: string | undefined;
      readonly suggestions?: readonly string[] | undefined;
    }
  | { readonly kind: 'flag' }
  | { readonly kind: 'choice'; readonly options: Options<string> }
  | { readonly kind: 'picks'; readonly options: Options<string>; readonly picked: string[] };

export type Field = Control & {
  /** Where its text is in the draft. */
  readonly key: string;
  /** The paths by which the library's problems name it. */
  readonly paths: readonly string[];
  readonly label: string;
  readonly hint: string | undefined;
  readonly wide: boolean;
  readonly text: string;
};

export interface Row {
  readonly id: string;
  /** Its place among the rows that count, or null if it was removed and can be brought back. */
  readonly index: number | null;
  readonly title: string;
  readonly parts: readonly Part[];
}

export interface Rows {
  readonly kind: 'rows';
  readonly key: string;
  readonly adding: string;
  readonly full: boolean;
  readonly rows: readonly Row[];
}

export interface Effects {
  readonly kind: 'effects';
  readonly key: string;
  readonly chosen: readonly { id: string; effect: ShrineEffect; parts: readonly Part[] }[];
}

export interface Group {
  readonly kind: 'group';
  readonly key: string;
  readonly title: string;
  readonly look: 'titled' | 'folded' | 'bare';
  readonly parts: readonly Part[];
}

export interface Note {
  readonly kind: 'note';
  readonly key: string;
  readonly text: string;
}

export type Part = Field | Rows | Effects | Group | Note;

export function fieldsIn(parts: readonly Part[]): Field[] {
  return parts.flatMap((part) => {
    if (part.kind === 'note') return [];
    if (part.kind === 'group') return fieldsIn(part.parts);
    if (part.kind === 'rows') return part.rows.flatMap((row) => fieldsIn(row.parts));
    return part.kind === 'effects' ? part.chosen.flatMap((each) => fieldsIn(each.parts)) : part;
  });
}

/** In a draft, a list of rows is their ids with spaces between. A removed one has this before it. */
export const REMOVED = '-';

export function idsIn(text: string): string[] {
  return [...new Set(text.split(' ').filter(Boolean))];
}

export function labelled<Word extends string>(
  words: readonly Word[],
  labels: Readonly<Record<Word, string>>,
): Options<Word> {
  return words.map((word) => [word, labels[word]]);
}
