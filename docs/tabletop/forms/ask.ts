/**
 * A form is a function that builds its moves, and asks for each value on the way:
 *
 *     (ask) => ({ kind: 'heal', creature, amount: ask.text('amount', 'Amount') })
 *
 * It runs again at every keystroke. Each question gives what the draft holds and notes the field to
 * draw, so one typed expression is both the layout and the move. A field is named by its path in the
 * move, which is how a problem of the library's finds it.
 */
import { findShrineEffect, type Problem, type ShrineEffect } from 'hallowed-rules';
import * as v from 'valibot';
import type { Draft } from '../table/table';
import { wholeIn } from '../words/figures';
import { namesIn } from '../words/names';
import { marksOf, MOVE_IN_PATH } from './marks';
import {
  fieldsIn,
  idsIn,
  REMOVED,
  type Control,
  type Group,
  type Options,
  type Part,
  type Row,
  type TextSort,
} from './parts';

interface Details {
  readonly hint?: string | undefined;
  readonly wide?: boolean;
  /** The paths in the move, where they are not the field's name. */
  readonly at?: readonly string[];
}

interface TextDetails extends Details {
  readonly initial?: string | number | null | undefined;
  readonly placeholder?: string | undefined;
  readonly suggestions?: readonly string[];
  readonly sort?: TextSort;
}

interface RowDetails {
  readonly noun: string;
  readonly adding: string;
  readonly initial?: number;
  readonly most?: number;
}

const picksSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.string())), []);

export class Ask {
  constructor(
    private readonly draft: Draft,
    readonly parts: Part[] = [],
    /** What is wrong in ways that the library cannot see, by the key of the field. */
    readonly complaints = new Map<string, string>(),
    private readonly keyPrefix = '',
    private readonly pathPrefix = '',
  ) {}

  /** What has been typed for a field, if anything has. */
  typed(name: string): string | undefined {
    return this.draft[this.keyPrefix + name];
  }

  complain(name: string, sentence: string): void {
    this.complaints.set(this.keyPrefix + name, sentence);
  }

  /** Marks the fields of moves that the form does not rehearse itself. */
  complainOf(problems: readonly Problem[]): void {
    const own = problems.map((problem) => ({
      ...problem,
      path: this.pathPrefix + problem.path.replace(MOVE_IN_PATH, ''),
    }));
    for (const [key, sentence] of marksOf(own, fieldsIn(this.parts)).marks)
      this.complaints.set(key, sentence);
  }

  private add(name: string, label: string, text: string, details: Details, control: Control): void {
    const { at = [name], hint, wide = false } = details;
    const paths = at.map((path) => (this.pathPrefix + path).replace(/\.$/, ''));
    this.parts.push({ ...control, key: this.keyPrefix + name, paths, label, hint, wide, text });
  }

  private nested(parts: Part[], key = '', path = key): Ask {
    return new Ask(
      this.draft,
      parts,
      this.complaints,
      this.keyPrefix + key,
      this.pathPrefix + path,
    );
  }

  text(name: string, label: string, details: TextDetails = {}): string {
    const { initial, sort = 'words', placeholder, suggestions } = details;
    const text = this.typed(name) ?? `${initial ?? ''}`;
    this.add(name, label, text, details, { kind: 'text', sort, placeholder, suggestions });
    return text.trim();
  }

  optionalText(name: string, label: string, details?: TextDetails): string | undefined {
    return this.text(name, label, details) || undefined;
  }

  names(name: string, label: string, details?: TextDetails): string[] {
    return namesIn(this.text(name, label, details));
  }

  /** Unlike names, these may have an "and" in them. */
  phrases(name: string, label: string, details?: TextDetails): string[] {
    return this.text(name, label, details)
      .split(',')
      .map((phrase) => phrase.trim())
      .filter(Boolean);
  }

  whole(name: string, label: string, details?: TextDetails): number {
    return this.optionalWhole(name, label, details) ?? NaN;
  }

  optionalWhole(name: string, label: string, details?: TextDetails): number | undefined {
    const text = this.text(name, label, { sort: 'whole', ...details });
    return text ? wholeIn(text) : undefined;
  }

  flag(name: string, label: string, initial = false, details: Details = {}): boolean {
    const text = this.typed(name) ?? `${initial}`;
    this.add(name, label, text, details, { kind: 'flag' });
    return text === 'true';
  }

  /** A choice that is no longer on offer gives way to `initial`, or else to the first. */
  choice<const Value extends string | number>(
    name: string,
    label: string,
    options: Options<Value>,
    details: Details & {
      readonly initial?: NoInfer<Value> | undefined;
    } = {},
  ): Value {
    const [value] =
      options.find(([each]) => `${each}` === this.typed(name)) ??
      options.find(([each]) => each === details.initial) ??
      options[0] ??
      [];
    if (value === undefined) throw new Error(`${label} has no options.`);
    const shown = options.map(([each, words]) => [`${each}`, words] as const);
    this.add(name, label, `${value}`, details, {
      kind: 'choice',
      options: shown,
    });
    return value;
  }

  picks(
    name: string,
    label: string,
    options: Options<string>,
    initial: readonly string[] = [],
  ): string[] {
    const typed = this.typed(name);
    const wanted = new Set(typed === undefined ? initial : v.parse(picksSchema, typed));
    const picked = options.map(([value]) => value).filter((value) => wanted.has(value));
    if (options.length > 0)
      this.add(name, label, '', { wide: true }, { kind: 'picks', options, picked });
    return picked;
  }

  /** Says what the answers so far come to. */
  note(name: string, text: string): void {
    this.parts.push({ kind: 'note', key: this.keyPrefix + name, text });
  }

  /** Asks for the fields of an object in the move. */
  within(name: string, path = name): Ask {
    return this.nested(this.parts, `${name}.`, path && `${path}.`);
  }

  /** Sets some fields apart from the others. */
  group<Value>(title: string, look: Group['look'], ask: (ask: Ask) => Value): Value {
    const parts: Part[] = [];
    const value = ask(this.nested(parts));
    if (parts.length > 0)
      this.parts.push({ kind: 'group', key: `group:${title}`, title, look, parts });
    return value;
  }

  /** A list that the reader can add to and remove from. A row keeps its id while others come and go. */
  rows<Value>(name: string, details: RowDetails, ask: (ask: Ask, id: number) => Value): Value[] {
    const { noun, adding, initial = 0, most = Infinity } = details;
    const ids = idsIn(this.typed(name) ?? [...Array(initial).keys()].join(' '));
    const values: Value[] = [];
    const rows = ids.map((id): Row => {
      const own = id.replace(REMOVED, '');
      const parts: Part[] = [];
      const value = ask(
        this.nested(parts, `${name}.${own}.`, `${name}[${values.length}].`),
        Number(own),
      );
      if (id === own)
        return { id, index: values.push(value) - 1, title: `${noun} ${values.length}`, parts };
      const [first] = parts;
      return {
        id,
        index: null,
        title: (first?.kind === 'text' && first.text.trim()) || noun,
        parts: [],
      };
    });
    this.parts.push({
      kind: 'rows',
      key: this.keyPrefix + name,
      adding,
      full: values.length >= most,
      rows,
    });
    return values;
  }

  /** A list of built-in effects. The id of a row is the effect's, and a number after `#`. */
  effects<Value>(name: string, ask: (ask: Ask, effect: ShrineEffect) => Value): Value[] {
    const known = idsIn(this.typed(name) ?? '').flatMap((id) => {
      const effect = findShrineEffect(id.replace(/#.*/, ''));
      const parts: Part[] = [];
      return effect ? [{ id, effect, parts }] : [];
    });
    this.parts.push({ kind: 'effects', key: this.keyPrefix + name, chosen: known });
    return known.map(({ id, effect, parts }, index) =>
      ask(this.nested(parts, `${name}.${id}.`, `${name}[${index}].`), effect),
    );
  }
}
