import { refined } from '../../core/read';
import { load, migrating, requireAll, type LoadRefusal } from '../../core/state';
import { historyClaims, readSoulFields, SOUL_KIND, type Soul } from './soul';

export const readStoredSoul = migrating(
  SOUL_KIND,
  refined(readSoulFields, (soul) => {
    requireAll(historyClaims(soul, ''));
    return soul;
  }),
);

/**
 * Opens a stored soul from parsed JSON, checking its meaning as well as its shape.
 *
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy' });
 * loadSoul(JSON.parse(JSON.stringify(soul))); // => { kind: 'loaded', soul }
 * ```
 * @group Saving
 */
export function loadSoul(
  data: unknown,
): { readonly kind: 'loaded'; readonly soul: Soul } | LoadRefusal {
  return load(SOUL_KIND, readStoredSoul, data, (soul) => ({ kind: 'loaded', soul }));
}
