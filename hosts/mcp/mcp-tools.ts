/** What a model is told of each tool. Wherever a field may be absent, it may be null. */
import { CREATURE_STATUSES, parseMove, SHRINE_STATUSES } from 'hallowed-rules';
import { moveSchemas, type MoveSchema } from 'hallowed-rules/schemas';
import { z } from 'zod';

const optional = <Type extends z.ZodType>(type: Type, description: string) =>
  type
    .nullish()
    .describe(description)
    .transform((value) => value ?? undefined);

/** `meta` takes any JSON, but OpenAI's strict mode wants every field to have a type. */
const withTypedMeta = (key: string, part: unknown): unknown =>
  key === 'meta' ? { type: ['string', 'null'] } : part;

const withoutWords = (key: string, part: unknown): unknown =>
  key === 'description' && typeof part === 'string'
    ? undefined
    : withTypedMeta(key, part);

function formOf(
  { type, properties, required }: MoveSchema,
  edit: typeof withTypedMeta,
) {
  const edited: MoveSchema['properties'] = JSON.parse(
    JSON.stringify(properties, edit),
  );
  return { type, properties: edited, required, additionalProperties: false };
}

const byHand = optional(
  z.array(z.string()),
  'The ids of creatures whose players roll real dice. The move then waits for answer-roll.',
);

/** Each publishes the library's schema, and leaves the checking to the library. */
export const MOVE_TOOLS = Object.entries(moveSchemas).map(([kind, schema]) => {
  const form = formOf(schema, withTypedMeta);
  const fields = Object.entries(form.properties).filter(
    ([key]) => key !== 'kind',
  );
  const own = z.looseObject({ byHand });
  const inputSchema = own.meta({
    ...form,
    properties: {
      ...Object.fromEntries(fields),
      ...z.toJSONSchema(own, { io: 'input' }).properties,
    },
    required: form.required.filter((key) => key !== 'kind'),
  });
  return { kind, description: schema.description, inputSchema };
});

/** Any move is taken. The schema leaves out those that set a table up, to stay short. */
const move = z
  .unknown()
  .meta({
    anyOf: Object.entries(moveSchemas)
      .filter(
        ([kind]) => !/^(add|build|import|make|remove|set|update)-/.test(kind),
      )
      .map(([, schema]) => formOf(schema, withoutWords)),
  })
  .transform((data, context) => {
    const parsed = parseMove(data);
    if (parsed.kind === 'parsed') return parsed.move;
    context.addIssue(parsed.message);
    return z.NEVER;
  });

const about = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject({ creature: z.string(), ...shape });

const fact = z.union(
  [
    z.strictObject({ shrine: z.string(), is: z.enum(SHRINE_STATUSES) }),
    about({ is: z.enum(CREATURE_STATUSES) }),
    about({ healthAtMost: z.number() }),
    about({ stunAtMost: z.number() }),
    about({ exhaustionAtLeast: z.number() }),
    about({ resurrectionsAtLeast: z.number() }),
    about({ condition: z.string() }),
    about({
      curse: z.string(),
      slotsAtLeast: optional(z.number(), 'Default 1.'),
    }),
  ],
  'A fact says one thing of one creature or shrine, as in {"creature":"ada","is":"dead"}.',
);

const withoutNulls = (data: unknown): unknown =>
  data instanceof Object
    ? Object.fromEntries(
        Object.entries(data).filter(([, part]) => part !== null),
      )
    : data;

const facts = z.array(z.preprocess(withoutNulls, fact));

const question = z
  .strictObject({
    all: optional(facts, 'Yes if all of these hold.'),
    any: optional(facts, 'Yes if any of these holds. Give this or all.'),
  })
  .transform(({ all, any }) => (all ? { all, any } : { any: any ?? [] }));

const tool = <Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
) => ({
  description,
  inputSchema: z.strictObject(shape),
});

const query: typeof tool = (description, shape) => ({
  ...tool(description, shape),
  annotations: { readOnlyHint: true },
});

export const TOOLS = {
  answerRoll: tool(
    'Answers the roll that is due, with one of faces, total, text and auto.',
    {
      key: z.string().describe('The key that came with the request.'),
      faces: optional(
        z.array(z.number()),
        'One for each die, without any bonus.',
      ),
      total: optional(z.number(), 'What the roll came to, bonus included.'),
      text: optional(
        z.string(),
        'What the player typed: "4 17" or "total 19".',
      ),
      auto: optional(z.boolean(), 'Has the server roll it after all.'),
    },
  ),
  cancel: tool('Drops the move that waits for a roll.', {}),
  undo: tool('Takes back the last move.', {}),
  redo: tool('Restores the move last undone, with the same rolls.', {}),
  readTable: query(
    'The clock, every sheet and shrine, the log, and any roll that is due.',
    {
      last: optional(z.number(), 'How many entries of the log. Default 10.'),
    },
  ),
  legalMoves: query(
    'The moves allowed now, with the fields that each still needs.',
    {
      by: optional(
        z.string(),
        'Only the moves that this creature makes itself.',
      ),
    },
  ),
  forecast: query(
    'The odds if a round is played over and over, as answers[question][round - 1]. It changes nothing.',
    {
      round: z
        .array(move)
        .describe(
          "The moves of one round, in order. Each is a tool's fields, with its name as kind.",
        ),
      rounds: z.number().describe('How often the round is played.'),
      questions: z.array(question).describe('What to ask after each round.'),
      healthOf: optional(
        z.array(z.string()),
        'Creatures whose mean health to follow.',
      ),
      method: optional(
        z.enum(['exact', 'sampled']),
        'By default, exact if that is quick.',
      ),
      seed: optional(
        z.union([z.string(), z.number()]),
        'For a sampled forecast.',
      ),
    },
  ),
};
