import { readMeta } from '../../core/json';
import { oneOf, record, refined } from '../../core/read';
import { load, readFormat, requireAll, type LoadRefusal } from '../../core/state';
import { readId, readTally } from '../../core/values';
import { readStoredResurrectionHouseRules } from './house-rules';
import { historyInvariants, type Soul } from './soul';

const readSoul = refined(
  record<Soul>({
    type: oneOf(['soul']),
    format: readFormat,
    id: readId,
    status: oneOf(['dead', 'alive', 'gone']),
    previousResurrections: readTally,
    failedAttempts: readTally,
    failedContributions: readTally,
    houseRules: readStoredResurrectionHouseRules,
    meta: readMeta,
  }),
  (soul) => {
    requireAll(historyInvariants(soul, ''));
    return soul;
  },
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
  return load('soul', readSoul, data, (soul) => ({ kind: 'loaded', soul }));
}
