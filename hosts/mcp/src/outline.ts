/** The library's JSON Schemas in the manner of TypeScript, which takes far fewer tokens. */
import {
  balancePlanSchema,
  designPlanSchema,
  factSchema,
  moveSchemas,
  tacticSchema,
} from 'hallowed-rules/schemas';

interface Schema {
  readonly type?: unknown;
  readonly description?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
}

const SCHEMAS = new Map<string, Schema>(
  Object.entries({
    ...moveSchemas,
    fact: factSchema,
    tactic: tacticSchema,
    balance: balancePlanSchema,
    design: designPlanSchema,
  }),
);

/** A nested field that takes more characters is left out until it is asked for. */
const LONGEST_PART = 700;
const LEFT_OUT = '…';

/** The forms of a union share fields, so a description that is in `said` is not given again. */
function formOf(
  schema: Schema,
  longest: number,
  said = new Set<unknown>(),
): string {
  if (schema.enum)
    return schema.enum.map((word) => JSON.stringify(word)).join('|');
  if (schema.items) return `[${formOf(schema.items, longest, said)}]`;
  if (schema.anyOf)
    return schema.anyOf
      .filter(({ type }) => type !== 'null')
      .map((form) => formOf(form, longest, said))
      .join(' | ');
  if (!schema.properties) return String(schema.type ?? 'any');
  const fields = Object.entries(schema.properties).map(([key, field]) => {
    const { description } = field;
    const isNews =
      description && !said.has(description) && field.enum?.length !== 1;
    said.add(description);
    const form = formOf(field, longest, said);
    return `${keyOf(key, schema)}: ${form.length > longest ? LEFT_OUT : form}${isNews ? ` /* ${description} */` : ''}`;
  });
  return `{${fields.join(', ')}}`;
}

const keyOf = (key: string, { required = [] }: Schema) =>
  required.includes(key) ? key : `${key}?`;

export const everyKind = (): string[] =>
  [...SCHEMAS].map(([kind, { description }]) => `${kind}: ${description}`);

/** Of a kind, or of one field as in `build-shrine.brings`. */
export function outline(path: string): string[] {
  const [kind = '', key] = path.split('.');
  const whole = SCHEMAS.get(kind);
  const fields = new Map(Object.entries(whole?.properties ?? {}));
  const schema = key === undefined ? whole : fields.get(key);
  if (!schema)
    throw new Error(`There is no ${path}. An empty list gives every kind.`);
  const head = `${path}: ${schema.description}`;
  if (key !== undefined || fields.size === 0)
    return [head, formOf(schema, Infinity)];
  fields.delete('kind');
  const lines = [...fields].map(([name, field]) => {
    const form = formOf(field, LONGEST_PART);
    const more = form.includes(LEFT_OUT)
      ? ` For ${LEFT_OUT}, ask for "${kind}.${name}".`
      : '';
    return `- ${keyOf(name, schema)}: ${form} /* ${field.description}${more} */`;
  });
  return [head, ...lines];
}
