import { oneOf } from '../core/read';
import { variants } from '../core/shapes';
import { readId, readName } from '../core/values';

/**
 * A way for a whole side to fight, as {@link advise} makes it up. Later releases may add kinds.
 *
 * @group Forecast
 */
export type Strategy = { readonly side: string } & (
  | { readonly kind: 'as-they-stand' | 'never-flee' }
  | { readonly kind: 'foes-first'; readonly which: 'weakest' | 'strongest' }
  | { readonly kind: 'creature-first'; readonly creature: string }
  | { readonly kind: 'shrine-first'; readonly shrine: string }
  | { readonly kind: 'flee'; readonly at: 'half' | 'quarter' }
);

export const readStrategy = variants<Strategy>({
  'as-they-stand': { side: readName },
  'never-flee': { side: readName },
  'foes-first': { side: readName, which: oneOf(['weakest', 'strongest']) },
  'creature-first': { side: readName, creature: readId },
  'shrine-first': { side: readName, shrine: readId },
  flee: { side: readName, at: oneOf(['half', 'quarter']) },
});
