import Ajv from 'ajv/dist/2020';
import {
  advicePlanSchema,
  factSchema,
  forecastPlanSchema,
  tacticSchema,
} from 'hallowed-rules/schemas';
import { expect, it } from 'vitest';
import { objectsIn } from '../laws/laws';
import { EVERY_FACT, EVERY_TACTIC } from '../support/facts';
import { CLEARED, crypt, raid } from '../support/fights';

const ajv = new Ajv({ allowUnionTypes: true });
const advice = { goal: CLEARED, rounds: 3 };

it.each<[string, object, unknown[], unknown[]]>([
  [
    'a fact',
    factSchema,
    EVERY_FACT,
    [
      { creature: 'ada' },
      { is: 'dead' },
      { creature: 'ada', soulIs: 'down' },
      { side: 'a', aliveAtMost: -1 },
    ],
  ],
  [
    'a tactic',
    tacticSchema,
    EVERY_TACTIC,
    [{ kind: 'attack' }, { kind: 'attack', target: 'nearest' }, { kind: 'flee', if: [{}] }],
  ],
  [
    "a forecast's plan",
    forecastPlanSchema,
    [
      crypt().plan,
      raid().plan,
      { rounds: 1, round: null, questions: [{ all: null, any: EVERY_FACT }] },
    ],
    [
      {},
      { rounds: 1001 },
      { rounds: 1, round: [{ kind: 'dance' }] },
      { rounds: 1, questions: [{ all: [] }] },
    ],
  ],
  [
    'a plan for advice',
    advicePlanSchema,
    [
      { ...advice, side: 'party' },
      { ...advice, options: { run: [{ kind: 'flee', creature: 'ada' }], stay: [] } },
    ],
    [
      { ...advice, side: 7 },
      { ...advice, options: {} },
      { ...advice, options: { run: {} } },
    ],
  ],
])(
  'the schema of %s takes what is right and no more, and describes every field',
  (_, schema, right, wrong) => {
    const validate = ajv.compile(schema);
    expect(right.filter((each) => !validate(each))).toEqual([]);
    expect(wrong.filter((each) => validate(each))).toEqual([]);
    expect(JSON.stringify(schema)).not.toMatch(/\$ref|\{@/);
    const fields = objectsIn(schema).flatMap((part) =>
      Object.entries<object>(Object(part).properties ?? {}),
    );
    expect(fields.filter(([, field]) => !('description' in field)).map(([key]) => key)).toEqual([]);
  },
);
