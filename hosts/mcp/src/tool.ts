/**
 * What a tool is made of. The schemas suit strict clients too: OpenAI's strict mode sends `null`
 * for what it leaves out, and Claude's takes 16 such fields in all the tools together.
 */
import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { JournalFile } from '../../journal-file/journal-file';

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  readonly title: string;
  readonly description: string;
  readonly inputSchema: Input;
  readonly annotations: ToolAnnotations;
  /** Gives the lines of its answer, and throws a refusal. */
  run(input: z.output<Input>, store: JournalFile): string[] | Promise<string[]>;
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

export const optional = <Type extends z.ZodType>(
  type: Type,
  description: string,
) =>
  type
    .nullish()
    .describe(description)
    .transform((value) => value ?? undefined);

function fieldsIn(json: string, context: z.RefinementCtx): object {
  try {
    return z.looseObject({}).parse(JSON.parse(json || '{}'));
  } catch {
    context.addIssue('json must be the text of one JSON object.');
    return z.NEVER;
  }
}

/**
 * An object of the library's, which checks it where it is used. Its schema would be too long to
 * publish, and a strict client sends no field that is not published, so it can send them in `json`.
 */
export const unlisted = <Checked>(listed: z.ZodRawShape = {}) =>
  z
    .looseObject({
      ...listed,
      json: optional(
        z.string(),
        'Only if you cannot add unlisted fields here: those fields, as JSON text.',
      ),
    })
    .meta({ additionalProperties: undefined })
    .transform(({ json = '', ...fields }, context): unknown => ({
      ...fields,
      ...fieldsIn(json, context),
    }))
    .pipe(z.custom<Checked>());
