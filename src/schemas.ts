/**
 * The JSON Schemas of moves, as an entry of its own.
 *
 * @packageDocumentation
 */
import type { MoveFields } from './index';

/** The JSON Schema (draft 2020-12) of one kind of move: a closed object, with no references. */
export interface MoveSchema {
  readonly [keyword: string]: unknown;
  readonly $schema: string;
  readonly type: 'object';
  /** What the move does. */
  readonly description: string;
  /** Each field, `kind` included. One that is optional also takes `null`, which means absent. */
  readonly properties: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly required: readonly string[];
  readonly additionalProperties: false;
}

/** The build makes these from the readers of the moves, and writes them in here. */
declare const BUILT_MOVE_SCHEMAS: Readonly<Record<keyof MoveFields, MoveSchema>>;

/** One schema for each kind of move, for forms, slash commands and the tools of language models. */
export const moveSchemas: Readonly<Record<keyof MoveFields, MoveSchema>> = BUILT_MOVE_SCHEMAS;
