/** The forms of the first release, as the drafts of today's. */
import * as v from 'valibot';
import type { Draft, Table } from '../table/table';
import { withTotalsApart } from '../table/totals';
import { wholeIn } from '../words/figures';
import { namesIn } from '../words/names';

const text = v.string();
const under = (prefix: string, draft: Draft): Draft =>
  Object.fromEntries(Object.entries(draft).map(([key, value]) => [`${prefix}.${key}`, value]));
const merged = (drafts: readonly Draft[]): Draft =>
  Object.fromEntries(drafts.flatMap((draft) => Object.entries(draft)));
const asId = (label: string): string => label.toLowerCase().replaceAll(' ', '-');

const workshopSchema = v.object({
  ...v.entriesFromList(
    [
      'name',
      'creator',
      'training',
      'helpers',
      'crowd',
      'discount',
      'observers',
      'present',

      'newcomer',
      'damage',
      'hit',
    ],
    text,
  ),
  effects: v.array(v.object({ id: text, choice: text })),
  durationBoost: v.number(),
  hits: v.number(),
});

export function workshopDrafts(data: unknown): Table['drafts'] {
  const form = v.parse(workshopSchema, data);
  const effects = form.effects.map(({ id, choice }, index) => ({ row: `${id}#${index}`, choice }));
  // One field took both names and counts.
  const isCount = (part: string): boolean => /^\d+$/.test(part);
  const helpers = namesIn(form.helpers);
  return {
    'build-shrine': {
      id: form.name,
      effects: effects.map(({ row }) => row).join(' '),
      ...merged(effects.map(({ row, choice }) => under(`effects.${row}`, { choice }))),
      durationBoost: `${form.durationBoost}`,
      discountPercent: form.discount.replace(/%\s*$/, ''),
      'creator.id': form.creator,
      'creator.training': form.training,
      helpers: `${helpers.reduce((sum, part) => sum + (isCount(part) ? Number(part) : 1), 0)}`,
      helperNames: helpers.filter((part) => !isCount(part)).join(', '),
      crowd: form.crowd,
      observers: form.observers,
    },
    visitors: { creature: form.newcomer || form.present },

    siege: { damage: form.damage, type: asId(form.hit) },

    chart: { steps: `${form.hits}` },
  };
}

const curseSchema = v.object({ name: text, compulsion: text, gift: text });
const trackerSchema = v.object({
  ...v.entriesFromList(
    [
      'name',
      'burden',
      'mastery',
      'stirring',
      'source',
      'bonus',
      'advantage',
      'fate',
      'alteredName',
      'alteredGift',
    ],
    text,
  ),
  guides: v.array(v.object({ ...curseSchema.entries, kind: text, dots: text })),
  fresh: curseSchema,
  stirs: v.number(),
});

export function trackerDrafts(data: unknown): Table['drafts'] {
  const form = v.parse(trackerSchema, data);
  const slots = form.guides.map(({ kind, dots, ...curse }, slot) =>
    under(`guides[${slot}]`, { kind: asId(kind), dots, ...curse, ...under('curse', curse) }),
  );
  return {
    adventurer: {
      creature: form.name,
      burden: form.burden,
      mastery: form.mastery,
      ...merged(slots),
    },
    stir: {
      curse: form.stirring,
      ...under('curse', form.fresh),
      source: form.source,
      bonus: form.bonus,
      advantage: `${wholeIn(form.advantage) || 0}`,
    },
    spread: under('alterTo', {
      kind: { 'Alter it to a Bond': 'bond', 'Alter it to a Boon': 'boon' }[form.fate] ?? 'kept',
      name: form.alteredName,
      gift: form.alteredGift,
    }),
    chart: { steps: `${form.stirs}` },
  };
}

const ritualSchema = v.object({
  ...v.entriesFromList(
    ['name', 'previousResurrections', 'failedAttempts', 'performer', 'bonus'],
    text,
  ),
  contributions: v.array(v.object({ by: text, skill: text, roll: text, dc: text })),
});

export function ritualDrafts(data: unknown): Table['drafts'] {
  const { name, previousResurrections, failedAttempts, ...form } = v.parse(ritualSchema, data);
  const rows = form.contributions.map(({ by, skill, ...check }, row) =>
    under(`contributions.${row}`, { by, skill, ...under('check', check) }),
  );
  return {
    death: { creature: name, previousResurrections, failedAttempts },
    ritual: {
      'performer.id': form.performer,
      'performer.bonus': form.bonus,
      contributions: [...rows.keys()].join(' '),
      ...withTotalsApart(merged(rows)),
    },
  };
}
