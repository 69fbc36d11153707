/** What the page and the worker that runs an example say to each other. */

/** What an example may import, beside the JSON files next to it. */
export const MODULES = ['hallowed-rules', 'hallowed-rules/de', 'hallowed-rules/schemas'] as const;

export interface Job {
  /** The body of an async function, with `require` in place of imports. */
  readonly script: string;
  /** The text of each JSON file that it imports, by its specifier. */
  readonly json: Readonly<Record<string, string>>;
}

export type Report =
  | { readonly kind: 'line' | 'error'; readonly text: string }
  /** The last report of a run. */
  | { readonly kind: 'end' };

/** The functions that a compiled script calls: to print a `// =>` value, and to hide or show what it prints. */
export const SHOW = '__show';
export const MUTE = '__mute';
