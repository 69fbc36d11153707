/**
 * An outline as JSON Schema, for one of two readerships. A schema of `stored` data takes all that a
 * loader forgives. One of a `move` is for forms and language models, so it has each word once.
 */
import { STORE_KEYS } from '../../src/core/read';
import type { Documented } from './documentation';
import type { Outline } from './outline';

export type Schema = Record<string, unknown>;

type Audience = 'stored' | 'move';

const BLANK = { type: 'string', pattern: '^\\s*$' };

/** The keys that a store may add to any object. */
const STORES_OWN = { patternProperties: { [`^(${STORE_KEYS.join('|')})$`]: {} } };

export function schemaOf(outline: Outline, docs: Documented, audience: Audience): Schema {
  const inner = (part: Outline): Schema => schemaOf(part, docs, audience);
  switch (outline.is) {
    case 'integer':
    case 'number':
      return {
        type: outline.is,
        ...(outline.min > -1e300 && { minimum: outline.min }),
        ...(outline.max < 1e300 && { maximum: outline.max }),
      };
    case 'text':
      return {
        type: 'string',
        minLength: 1,
        ...(outline.longest && { maxLength: outline.longest }),
        pattern: '\\S',
      };
    case 'flag':
      return { type: 'boolean' };
    case 'anything':
      return {};
    case 'event':
      return { type: 'object', properties: { kind: { type: 'string' } }, required: ['kind'] };
    case 'absent':
      return { type: 'null' };
    case 'words':
      return wordsSchema([...outline.options, ...outline.aliases], audience);
    case 'nullable':
      return anyOf([inner(outline.inner), { type: 'null' }]);
    case 'optional':
      return anyOf([
        inner(outline.inner),
        { type: 'null' },
        ...(audience === 'stored' ? [BLANK] : []),
      ]);
    case 'omissible':
      return audience === 'move'
        ? anyOf([inner(outline.inner), { type: 'null' }])
        : inner(outline.inner);
    case 'union':
      // Nobody fills in a parsed formula, so a move's schema offers dice as text alone.
      return anyOf(
        outline.forms
          .filter(
            (form) => audience === 'stored' || !(form.is === 'record' && 'terms' in form.fields),
          )
          .map(inner),
      );
    case 'list': {
      const items = schemaOf(outline.item, docs.item(), audience);
      return {
        type: 'array',
        items,
        ...(outline.least > 0 && { minItems: outline.least }),
        maxItems: outline.most,
      };
    }
    case 'dictionary':
      return {
        type: 'object',
        additionalProperties: schemaOf(outline.value, docs.entry(), audience),
        ...(audience === 'stored' ? STORES_OWN : { minProperties: 1 }),
        maxProperties: outline.most,
      };
    case 'move':
      return {
        type: 'object',
        description: 'A move, with the fields that the schema of its kind gives.',
        properties: {
          kind: { description: 'Which move it is.', type: 'string', enum: outline.kinds },
        },
        required: ['kind'],
      };
    case 'record':
      return recordSchema(outline.fields, docs, audience);
  }
}

function recordSchema(
  fields: Record<string, Outline>,
  docs: Documented,
  audience: Audience,
): Schema {
  const shown = Object.entries(fields).filter(
    ([, { is }]) => is !== 'absent' || audience === 'stored',
  );
  const properties = shown.map(([key, field]) => {
    const own = docs.field(key, fields);
    const description = own.description || (key === 'kind' ? 'Which of the forms this is.' : '');
    return [
      key,
      {
        ...(description && { description }),
        ...schemaOf(field, own, audience),
        ...defaultOf(field),
      },
    ];
  });
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: shown
      .filter(([, { is }]) => !['optional', 'omissible', 'absent'].includes(is))
      .map(([key]) => key),
    ...(audience === 'stored' && STORES_OWN),
    additionalProperties: false,
  };
}

function defaultOf(field: Outline): Schema {
  return field.is === 'optional' &&
    field.fallback !== undefined &&
    typeof field.fallback !== 'object'
    ? { default: field.fallback }
    : {};
}

function wordsSchema(words: readonly (string | number | boolean)[], audience: Audience): Schema {
  const type = typeof words[0] === 'number' ? 'integer' : typeof words[0];
  const clean = { type, enum: words, ...(words.length === 1 && { const: words[0] }) };
  if (type !== 'string' || audience === 'move') return clean;
  const gap = '[\\s_\\u2010-\\u2015-]*';
  const spellings = words.map((word) =>
    String(word).replace(/./g, (letter) =>
      /[a-z]/i.test(letter)
        ? `[${letter.toLowerCase()}${letter.toUpperCase()}]`
        : letter === '-'
          ? gap
          : letter.replace('*', '\\*'),
    ),
  );
  return anyOf([clean, { type, pattern: `^\\s*(${spellings.join('|')})\\s*$` }]);
}

/** Flat, with each form once. A form that takes anything stands for all. */
function anyOf(forms: Schema[]): Schema {
  const flat = forms.flatMap((form): unknown[] =>
    Array.isArray(form['anyOf']) ? form['anyOf'] : [form],
  );
  const distinct = new Map(flat.map((form) => [JSON.stringify(form), form]));
  if (distinct.has('{}')) return {};
  return distinct.size === 1 ? { ...Object(flat[0]) } : { anyOf: [...distinct.values()] };
}

/** Writes each large part that occurs more than once into `definitions`, so that a journal's moves are there once. */
export function withSharedParts(schema: Schema): Schema {
  const counts = new Map<string, number>();
  const isPart = (key: string, part: unknown): boolean =>
    key !== 'properties' && typeof part === 'object' && part !== null && !Array.isArray(part);
  JSON.stringify(schema, (key, part: unknown) => {
    const text = isPart(key, part) ? JSON.stringify(part) : '';
    if (text.length < 400) return key === 'properties' || Array.isArray(part) ? part : undefined;
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return counts.get(text) === 1 ? part : undefined;
  });
  const shared = [...counts].flatMap(([text, count]) => (count > 1 ? text : []));
  const referring = (whole: unknown): Schema =>
    JSON.parse(
      JSON.stringify(whole, (key, part: unknown) => {
        const index = key !== '' && isPart(key, part) ? shared.indexOf(JSON.stringify(part)) : -1;
        return index < 0 ? part : { $ref: `#/definitions/part${index + 1}` };
      }),
    );
  const definitions = shared.map((text, index) => [
    `part${index + 1}`,
    referring(JSON.parse(text)),
  ]);
  return {
    ...referring(schema),
    ...(shared.length > 0 && { definitions: Object.fromEntries(definitions) }),
  };
}
