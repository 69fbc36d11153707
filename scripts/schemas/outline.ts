/** What a reader takes, as a tree. Both dialects of JSON Schema are written from this. */
export type Outline =
  | { is: 'integer' | 'number'; min: number; max: number }
  | { is: 'text'; longest?: number }
  | { is: 'flag' | 'anything' | 'event' | 'absent' }
  | { is: 'words'; options: readonly (string | number | boolean)[]; aliases: string[] }
  | { is: 'optional' | 'omissible'; inner: Outline; fallback: unknown }
  | { is: 'nullable'; inner: Outline }
  | { is: 'union'; forms: Outline[] }
  | { is: 'list'; item: Outline; least: number; most: number }
  | { is: 'dictionary'; value: Outline; most: number }
  | { is: 'move'; kinds: string[] }
  | { is: 'record'; fields: Record<string, Outline> };
