import { oneOf, optional, read, record } from '../../core/read';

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

export const readRegion = oneOf([
  'ordinary',
  'prohibited',
  'restricted',
  'hunted',
  'hidden',
  'wonders',
]);
export const readPurpose = optional(oneOf(['healing', 'divination', 'other']), 'other');

const readQuestion = record({ region: readRegion, purpose: readPurpose });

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
  readonly purpose?: SpellPurpose;
}): MagicReaction {
  const { region, purpose } = read(readQuestion, input, 'input');
  return REACTIONS[region === 'wonders' && purpose === 'other' ? 'ordinary' : region];
}
