import Ajv from 'ajv/dist/2020';
import { moveSchemas } from 'hallowed-rules/schemas';
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import { chooser } from '../laws/calls';
import { damage } from '../laws/fuzz';
import { objectsIn } from '../laws/laws';
import { viaJson } from '../support/expect';
import { moveMakers } from '../support/random-moves';

const choose = chooser(3);
const makers = moveMakers(rules.createCampaign().campaign, choose);
const ajv = new Ajv({ allowUnionTypes: true });

/** Faults that lie between fields or inside dice notation. A schema checks shape. */
const isOfMeaning = ({ code, path, message }: rules.Problem) =>
  ['conflict', 'notation'].includes(code) ||
  /\.(choice|range|roll|damage|amount|health|stun)$|\.effects\[\d+\](\.id)?$/.test(path) ||
  /slot from|can roll|surrogate pair/.test(message);

it('there is a schema for every kind of move', () => {
  expect(Object.keys(moveSchemas).sort()).toEqual(Object.keys(makers).sort());
});

describe.each(Object.entries(moveSchemas))('the schema of %s', (kind, schema) => {
  const validate = ajv.compile(schema);
  const sample = () => viaJson({ kind, ...makers[kind as 'die']() });

  it('is a closed object at the root, with every field described and no reference', () => {
    expect(schema).toMatchObject({
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      type: 'object',
      description: expect.stringMatching(/\.$/),
      properties: { kind: { const: kind } },
    });
    expect(Object.keys(schema)).not.toContain('anyOf');
    expect(JSON.stringify(schema)).not.toMatch(/\$ref|\{@/);
    for (const part of objectsIn(schema).map(Object)) {
      if (part.type === 'integer' && !part.enum)
        expect(part).toMatchObject({ minimum: expect.any(Number), maximum: expect.any(Number) });
      // The conditions table has the user's own names for keys.
      if (part.type !== 'object' || part.maxProperties) continue;
      expect(part.additionalProperties).toBe(false);
      for (const field of Object.values(part.properties))
        expect(field).toHaveProperty('description');
    }
  });

  it('takes real moves, also with null for what is optional', () => {
    const nulls = Object.fromEntries(Object.keys(schema.properties).map((key) => [key, null]));
    for (let run = 0; run < 20; run++) {
      const move = sample();
      for (const each of [move, { ...nulls, ...move }])
        expect(validate(each) || validate.errors).toBe(true);
      expect(rules.parseMove({ ...nulls, ...move })).toEqual(rules.parseMove(move));
    }
  });

  it('takes nothing that parseMove refuses, faults of meaning aside', () => {
    for (let run = 0; run < 150; run++) {
      const move = damage(sample(), choose);
      const parsed = rules.parseMove(move);
      if (parsed.kind === 'refused' && !parsed.problems.every(isOfMeaning) && isJson(move))
        expect(validate(move), parsed.message).toBe(false);
    }
  });
});

function isJson(value: unknown) {
  try {
    expect(viaJson(value)).toStrictEqual(value);
    return true;
  } catch {
    return false;
  }
}
