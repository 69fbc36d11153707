import { oneOf, optional, record } from '../../core/read';
import { read, type Fields } from '../../core/reader';

/**
 * How a region treats magic. `ordinary` is most places, which reject it as evil.
 *
 * @group Low magic
 */
export type MagicRegion =
  'ordinary' | 'prohibited' | 'restricted' | 'hunted' | 'hidden' | 'wonders';

/**
 * What a spell is for, as far as onlookers care.
 *
 * @group Low magic
 */
export type SpellPurpose = 'healing' | 'divination' | 'other';

/**
 * What a caster faces: being `rejected` as evil, `prosecuted`, `hunted` down and executed, having
 * to keep it `secret`, or being `revered` as a worker of wonders.
 *
 * @group Low magic
 */
export type MagicReaction = 'rejected' | 'prosecuted' | 'hunted' | 'secret' | 'revered';

const REACTIONS: Readonly<Record<MagicRegion, MagicReaction>> = {
  ordinary: 'rejected',
  prohibited: 'prosecuted',
  restricted: 'prosecuted',
  hunted: 'hunted',
  hidden: 'secret',
  wonders: 'revered',
};

/**
 * The six {@link MagicRegion | sorts of region}.
 *
 * @group Word lists
 */
export const MAGIC_REGIONS = [
  'ordinary',
  'prohibited',
  'restricted',
  'hunted',
  'hidden',
  'wonders',
] as const;

export const readRegion = oneOf(MAGIC_REGIONS);
export const readPurpose = optional(oneOf(['healing', 'divination', 'other']), 'other');

const readQuestion = record({ region: readRegion, purpose: readPurpose } satisfies Fields<
  Parameters<typeof reactionToMagic>[0]
>);

/**
 * How a region treats a casting. Only healing and divination count as wonders (M5).
 *
 * @example
 * ```ts
 * reactionToMagic({ region: 'wonders', purpose: 'healing' }); // => 'revered'
 * reactionToMagic({ region: 'wonders', purpose: 'other' }); // => 'rejected'
 * ```
 * @group Low magic
 */
export function reactionToMagic(input: {
  readonly region: MagicRegion;
  readonly purpose?: SpellPurpose | undefined;
}): MagicReaction {
  const { region, purpose } = read(readQuestion, input, 'input');
  return REACTIONS[region === 'wonders' && purpose === 'other' ? 'ordinary' : region];
}
