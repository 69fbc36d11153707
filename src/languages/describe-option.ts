import { readStrategy, type Strategy } from '../campaign/strategy';
import { optional, record, text } from '../core/read';
import { read } from '../core/reader';
import { sayStrategy } from './english/strategies';
import type { DescribeOptions } from './language';
import { readDescribeOptions } from './read-options';

interface Named {
  readonly name: string;
  readonly strategy?: Strategy | undefined;
}

const readNamed = record<Named>({ name: text(1_000_000), strategy: optional(readStrategy) });

/**
 * An option that {@link advise}, {@link balanceFight} or {@link designShrine} made up, in a sentence for
 * each thing that it does. One of your own is told by its name.
 *
 * @example
 * ```ts
 * const strategy = { kind: 'shrine-first', side: 'party', shrine: 'nest' } as const;
 * describeOption({ name: 'nest first', strategy }, { names: { nest: 'the Nest' } });
 * // => 'Knock out the Nest first.'
 * ```
 * @group Sentences
 */
export function describeOption(
  option: { readonly name: string; readonly strategy?: Strategy | undefined },
  options?: DescribeOptions,
): string {
  const { name, strategy } = read(readNamed, option, 'option', 'as-is');
  const { names, language } = read(readDescribeOptions, options, 'options');
  if (!strategy) return name;
  return (strategy.kind === 'combined' ? strategy.parts : [strategy])
    .map((part) => language?.strategy?.(part, names) ?? sayStrategy(part, names))
    .join(' ');
}
