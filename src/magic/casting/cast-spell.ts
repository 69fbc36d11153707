import { fail } from '../../core/errors';
import { read, type SomeOf } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { requireDistinct } from '../../core/values';
import type { MagicEvent } from '../events';
import { levelNeeded } from '../messages/problems';
import { refuseMagic } from '../refuse';
import {
  readCaster,
  readCasting,
  readMagicHouseRules,
  type Casting,
  type MagicHouseRules,
  type SpellCaster,
  type SpellCasting,
  type SpellTarget,
} from './casting';
import { reactionToMagic, type MagicReaction } from './regions';

/**
 * The result of {@link castSpell}.
 *
 * @group Low magic
 */
export type CastSpellResult =
  | {
      readonly kind: 'cast';
      readonly caster: SpellCaster;
      /** A payment, not damage: nothing reduces it (M2). */
      readonly bloodPaid: number;
      /** `null` when no region was given. */
      readonly reaction: MagicReaction | null;
      readonly events: readonly MagicEvent[];
    }
  | (Refusal<'not-touching'> & { readonly targets: readonly string[] })
  | (Refusal<'too-little-health'> & { readonly required: number; readonly available: number })
  | Refusal<'self-only' | 'spell-too-high'>;

/**
 * Casts a spell under low magic: on oneself for free, or on what one touches for a blood deed of 1
 * health each. What the spell then does is the host game's business.
 *
 * @example
 * ```ts
 * const cast = castSpell(
 *   { id: 'ada', health: 7 },
 *   { spell: { name: 'Mend', range: '30 feet' }, targets: [{ kind: 'creature', id: 'bo', touching: true }] },
 * );
 * unwrap(cast).caster.health; // => 6
 * ```
 * @group Low magic
 */
export function castSpell(
  caster: SpellCaster,
  input: SpellCasting,
  houseRules?: SomeOf<MagicHouseRules>,
): CastSpellResult {
  const self = read(readCaster, caster, 'caster');
  const casting = read(readCasting, input, 'input');
  const rules = read(readMagicHouseRules, houseRules, 'houseRules');
  return refuseCasting(self, casting, rules) ?? playCasting(self, casting, rules);
}

interface Reach {
  /** Every target but the caster. */
  readonly others: readonly Exclude<SpellTarget, { kind: 'self' }>[];
  /** The spell fills an area around the caster (M3). */
  readonly selfArea: boolean;
  /** That area reaches all in it untouched, by a house rule. */
  readonly sweeps: boolean;
  readonly bloodDeed: number;
}

function reachOf(caster: SpellCaster, { spell, targets }: Casting, rules: MagicHouseRules): Reach {
  const others = targets.flatMap((target) =>
    target.kind === 'self' || (target.kind === 'creature' && target.id === caster.id)
      ? []
      : [target],
  );
  const selfArea = spell.range.reach === 'self' && (spell.area ?? spell.range.area);
  const sweeps = selfArea && rules.areaReachesUntouched;
  const bloodDeed =
    sweeps || rules.bloodDeed === 'per-spell' ? Math.min(1, others.length) : others.length;
  return { others, selfArea, sweeps, bloodDeed };
}

export function refuseCasting(
  caster: SpellCaster,
  casting: Casting,
  rules: MagicHouseRules,
): Extract<CastSpellResult, Refusal> | null {
  const { name: spell, level, range } = casting.spell;
  const { others, selfArea, sweeps, bloodDeed: required } = reachOf(caster, casting, rules);
  requireDistinct(
    others.map(({ kind, id }) => `${kind} ${id}`),
    'input.targets',
  );
  const highest = rules.maxSpellLevel;
  if (highest !== null) {
    if (level === undefined) fail(levelNeeded(highest), 'input.spell.level');
    if (level > highest) return refuseMagic('spell-too-high', { spell, level, highest });
  }
  if (range.reach === 'self' && !selfArea && others.length > 0)
    return refuseMagic('self-only', { spell });
  const targets = others.filter(({ touching }) => !touching).map(({ id }) => id);
  if (targets.length > 0 && !sweeps)
    return { ...refuseMagic('not-touching', { spell, targets }), targets };
  const available = rules.payLastPoint ? caster.health : Math.max(0, Math.ceil(caster.health) - 1);
  if (required <= available) return null;
  return {
    ...refuseMagic('too-little-health', { caster: caster.id, required, available }),
    required,
    available,
  };
}

export function playCasting(
  caster: SpellCaster,
  casting: Casting,
  rules: MagicHouseRules,
): Exclude<CastSpellResult, Refusal> {
  const { spell, targets, region } = casting;
  const { others, selfArea, bloodDeed: bloodPaid } = reachOf(caster, casting, rules);
  const health = caster.health - bloodPaid;
  const ruling = others.length > 0 && selfArea ? 'M3' : others.length > 1 && 'M1';
  const events: MagicEvent[] = [
    {
      kind: 'spell-cast',
      caster: caster.id,
      origin: caster.origin ?? null,
      spell: spell.name,
      onSelf: others.length < targets.length,
      targets: others.map(({ id }) => id),
      bloodPaid,
      health,
      ...(ruling && { ruling }),
    },
  ];
  const reaction = region ? reactionToMagic({ region, purpose: spell.purpose }) : null;
  if (region && reaction) {
    const spurned = region === 'wonders' && reaction === 'rejected';
    events.push({
      kind: 'magic-witnessed',
      caster: caster.id,
      region,
      reaction,
      ...(spurned && { ruling: 'M5' }),
    });
  }
  return { kind: 'cast', caster: { ...caster, health }, bloodPaid, reaction, events };
}
