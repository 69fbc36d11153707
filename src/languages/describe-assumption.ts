import { readAssumption, type Assumption } from '../campaign/assumption';
import { read } from '../core/reader';
import { sayAssumption } from './english/assumptions';
import type { DescribeOptions } from './language';
import { readDescribeOptions } from './read-options';

/**
 * Something that the odds of a scene rest on, as one sentence.
 *
 * @example
 * ```ts
 * const away = { kind: 'away', ids: ['ogre'], message: 'ogre is away.' } as const;
 * describeAssumption(away, { names: { ogre: 'Grub' } });
 * // => 'Grub is away, and left out of the fight.'
 * ```
 * @group Sentences
 */
export function describeAssumption(assumption: Assumption, options?: DescribeOptions): string {
  const checked = read(readAssumption, assumption, 'assumption', 'as-is');
  const { names, language } = read(readDescribeOptions, options, 'options');
  return (language?.assumption ?? sayAssumption)(checked, names);
}
