import { expected } from '../../core/errors';
import { read } from '../../core/read';
import { refuse, type Refusal } from '../../core/refusal';
import { requireDistinct } from '../../core/values';
import type { MagicEvent } from '../events';
import {
  readCaster,
  readCasting,
  readMagicHouseRules,
  type MagicHouseRules,
  type SpellCaster,
  type SpellCasting,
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
  houseRules?: Partial<MagicHouseRules>,
): CastSpellResult {
  const self = read(readCaster, caster, 'caster');
  const { spell, targets, region } = read(readCasting, input, 'input');
  const rules = read(readMagicHouseRules, houseRules, 'houseRules');
  const others = targets.flatMap((target) =>
    target.kind === 'self' || (target.kind === 'creature' && target.id === self.id) ? [] : [target],
  );
  requireDistinct(
    others.map(({ kind, id }) => `${kind} ${id}`),
    'input.targets',
  );

  if (rules.maxSpellLevel !== null) {
    const level =
      spell.level ??
      expected('a level, since maxSpellLevel is set', spell.level, 'input.spell.level');
    if (level > rules.maxSpellLevel) {
      return refuse(
        'spell-too-high',
        `${spell.name} is of level ${level}, and no spell here is above ${rules.maxSpellLevel}.`,
      );
    }
  }

  const selfRange = spell.range.reach === 'self';
  const selfArea = selfRange && (spell.area ?? spell.range.area);
  if (selfRange && !selfArea && others.length > 0)
    return refuse('self-only', `${spell.name} can only be cast on oneself.`);
  const sweeps = selfArea && rules.areaReachesUntouched;
  const untouched = others.filter(({ touching }) => !touching).map(({ id }) => id);
  if (untouched.length > 0 && !sweeps) {
    return {
      ...refuse('not-touching', `${spell.name} reaches only what the caster touches.`),
      targets: untouched,
    };
  }

  const bloodPaid =
    sweeps || rules.bloodDeed === 'per-spell' ? Math.min(1, others.length) : others.length;
  const available = rules.payLastPoint ? self.health : Math.max(0, self.health - 1);
  if (bloodPaid > available) {
    const message = `The blood deed costs ${bloodPaid} health, and the caster can pay ${available}.`;
    return { ...refuse('too-little-health', message), required: bloodPaid, available };
  }

  const health = self.health - bloodPaid;
  const ruling = others.length > 0 && selfArea ? 'M3' : others.length > 1 && 'M1';
  const events: MagicEvent[] = [
    {
      kind: 'spell-cast',
      caster: self.id,
      origin: self.origin ?? null,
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
      caster: self.id,
      region,
      reaction,
      ...(spurned && { ruling: 'M5' }),
    });
  }
  return { kind: 'cast', caster: { ...self, health }, bloodPaid, reaction, events };
}
