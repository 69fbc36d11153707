/**
 * What a tool is made of. The schemas suit strict clients too: OpenAI's strict mode sends `null`
 * for what it leaves out, and Claude's takes 16 such fields in all the tools together.
 */
import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { JournalFile } from '../../journal-file/journal-file';

/** What a tool has to work with in one call. */
export interface Call {
  readonly store: JournalFile;
  /** Aborts when the client cancels. */
  readonly signal: AbortSignal;
  /** Takes the share that is done, from 0 to 1. */
  tellProgress(done: number): void;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  readonly title: string;
  readonly description: string;
  readonly inputSchema: Input;
  readonly annotations: ToolAnnotations;
  /** Gives the lines of its answer, and throws a refusal. One that only reads does so before it awaits. */
  run(input: z.output<Input>, call: Call): string[] | Promise<string[]>;
}

export const tool = <Input extends z.ZodObject>(made: Tool<Input>): Tool =>
  made;

export const READS = { readOnlyHint: true, openWorldHint: false };
export const WRITES = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: false,
};

/** Zod would give a bare type and `null` as a list of types, which Gemini does not take. */
export const optional = <Type extends z.ZodType>(
  type: Type,
  description: string,
) =>
  type
    .describe(description)
    .nullish()
    .transform((value) => value ?? undefined);

function fieldsIn(json: string, context: z.RefinementCtx): object {
  try {
    return z.looseObject({}).parse(JSON.parse(json || '{}'));
  } catch {
    context.addIssue('json must be the text of one JSON object.');
    return z.NEVER;
  }
}

const JSON_FIELD = z
  .string()
  .describe('Its fields, as the text of a JSON object.');

function closedSchemaOf(listed: z.ZodRawShape): object {
  const { properties, required } = z.toJSONSchema(
    z.object({ ...listed, json: JSON_FIELD }),
  );
  return { properties, required, additionalProperties: false };
}

/**
 * An object of the library's, which checks it where it is used. Its schema would be too long to
 * publish, and Claude's strict mode takes only closed objects, so its fields are published as the
 * one text `json`. They are also taken as they are.
 */
export const unlisted = <Checked>(listed: z.ZodRawShape = {}) =>
  z
    .looseObject({ ...listed, json: JSON_FIELD.nullish() })
    .meta({ ...closedSchemaOf(listed) })
    .transform(({ json, ...fields }, context): unknown => ({
      ...fields,
      ...fieldsIn(json ?? '', context),
    }))
    .pipe(z.custom<Checked>());
