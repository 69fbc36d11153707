/** The form for house rules is drawn from the library's schema, so it has every rule that there is. */
import {
  createCampaign,
  parseMove,
  type Campaign,
  type CampaignHouseRules,
  type Trait,
} from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';
import * as v from 'valibot';
import type { Ask } from '../forms/ask';
import { askTraits } from '../sheets/traits';
import { rehearse } from '../table/rehearse';
import { capitalised } from '../words/names';
import { sayProblem } from '../words/problems';
import { sayTrait } from '../words/sheets';
import type { Action } from './action';

const GROUPS: readonly (readonly [keyof CampaignHouseRules, string])[] = [
  ['ledger', 'Health, death and the clock'],
  ['shrines', 'Shrines and the calendar'],
  ['curses', 'Curses'],
  ['casting', 'Casting'],
  ['resurrection', 'Resurrection'],
];

/** An optional field's schema lists its own form first, and then null. */
const ruleSchema = v.object({
  description: v.string(),
  anyOf: v.looseTuple([
    v.object({
      type: v.optional(v.string()),
      enum: v.optional(v.array(v.string())),
      minimum: v.optional(v.number()),
    }),
  ]),
});
const groupSchema = v.object({
  anyOf: v.looseTuple([v.object({ properties: v.record(v.string(), ruleSchema) })]),
});

const inWords = (name: string): string =>
  capitalised(
    name
      .replace(/-/g, ' ')
      .replace(/(?<=[a-z])[A-Z]+/g, (part) => ` ${part.length > 1 ? part : part.toLowerCase()}`),
  );

function askRule(
  ask: Ask,
  name: string,
  schema: v.InferOutput<typeof ruleSchema>,
  now: unknown,
): unknown {
  const [label, [{ type, enum: words, minimum = 0 }]] = [inWords(name), schema.anyOf];
  const details = { hint: schema.description.replace(/[`']/g, ''), wide: true };
  if (type === 'boolean') return ask.flag(name, label, now === true, details);
  if (type === 'integer')
    return (
      ask.optionalWhole(name, label, {
        ...details,
        initial: `${now}`,
        sort: minimum < 0 ? 'signed' : 'whole',
      }) ?? now
    );
  if (words && words.length > 1)
    return ask.choice(
      name,
      label,
      words.map((word) => [word, inWords(word)] as const),
      { ...details, initial: `${now}` },
    );
  // A limit that may be lifted.
  const limit = ask.optionalWhole(name, label, {
    ...details,
    initial: `${now ?? ''}`,
    placeholder: 'None',
  });
  return limit ?? (now === null ? null : 'none');
}

function askChanges(ask: Ask, group: keyof CampaignHouseRules, { houseRules }: Campaign): object {
  const [{ properties }] = v.parse(
    groupSchema,
    moveSchemas['set-house-rules'].properties[group],
  ).anyOf;
  const current = new Map<string, unknown>(Object.entries(houseRules[group]));
  const answers = Object.entries(properties)
    .filter(([name]) => name !== 'conditions')
    .map(([name, schema]) => [name, askRule(ask, name, schema, current.get(name))] as const);
  return Object.fromEntries(answers.filter(([name, answer]) => answer !== current.get(name)));
}

/** What each condition brings. A move names only those that change, and one that is removed brings nothing. */
function askConditions(ask: Ask, { houseRules }: Campaign): object {
  const now = houseRules.ledger.conditions;
  const details = { noun: 'Condition', adding: 'Add a condition', initial: now.length };
  const rows = ask.rows('conditions', details, (row, index) => {
    const name = row.text('name', 'Condition', { initial: now[index]?.name, wide: true });
    if (!name) row.complain('name', 'Fill this in.');
    const traits = askTraits(row, now[index]?.traits);
    const { problems } = rehearse(createCampaign().campaign, [
      { kind: 'add-creature', creature: 'bearer', traits },
    ]);
    row.complainOf(problems);
    return [name, traits] as const;
  });
  const was = new Map(now.map(({ name, traits }) => [name, traits.map(sayTrait).join()]));
  const changed = [
    ...new Map<string, readonly Trait[]>([...now.map(({ name }) => [name, []] as const), ...rows]),
  ].filter(([name, traits]) => name && traits.map(sayTrait).join() !== was.get(name));
  return changed.length > 0 ? { conditions: Object.fromEntries(changed) } : {};
}

export function setHouseRules(campaign: Campaign): Action {
  return {
    label: 'House rules…',
    title: 'House rules',
    verb: 'Change the rules',

    allowed: true,
    moves(ask) {
      const groups = GROUPS.map(
        ([group, title]) =>
          [
            group,
            ask.group(title, 'folded', (own) => askChanges(own.within(group), group, campaign)),
          ] as const,
      );
      const conditions = ask.group('What conditions do', 'folded', (own) =>
        askConditions(own, campaign),
      );
      const changes = groups
        .map(
          ([group, changed]) =>
            [group, { ...changed, ...(group === 'ledger' && conditions) }] as const,
        )
        .filter(([, changed]) => Object.keys(changed).length > 0);
      const result = parseMove({ kind: 'set-house-rules', ...Object.fromEntries(changes) });
      if (result.kind === 'parsed') return changes.length > 0 ? [result.move] : [];
      for (const problem of result.problems)
        ask.complain(problem.path.replace('move.', ''), sayProblem(problem));
      return [];
    },
  };
}
