import { readTacticFact, type TacticFact } from '../campaign/state/fact';
import { readTactic, type Tactic } from '../campaign/state/tactic';
import { read } from '../core/reader';
import { sayFact, sayTactic } from './english/tactics';
import type { DescribeOptions } from './language';
import { readDescribeOptions } from './read-options';

/**
 * A tactic as one sentence, as a statblock would have it.
 *
 * @example
 * ```ts
 * describeTactic({ if: [{ healthAtMost: 5 }], kind: 'flee' });
 * // => 'Flees if it has at most 5 health points.'
 * ```
 * @group Sentences
 */
export function describeTactic(tactic: Tactic, options?: DescribeOptions): string {
  const { names, language } = read(readDescribeOptions, options, 'options');
  return (language?.tactic ?? sayTactic)(read(readTactic, tactic, 'tactic', 'stored'), names);
}

/**
 * A fact as a clause with no capital and no full stop, for a label or a sentence of your own.
 *
 * @example
 * ```ts
 * describeFact({ creature: 'ada', is: 'dead' }, { names: { ada: 'Ada' } }); // => 'Ada is dead'
 * ```
 * @group Sentences
 */
export function describeFact(fact: TacticFact, options?: DescribeOptions): string {
  const { names, language } = read(readDescribeOptions, options, 'options');
  return (language?.fact ?? sayFact)(read(readTacticFact, fact, 'fact', 'stored'), names);
}
