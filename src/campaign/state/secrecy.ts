import { oneOf } from '../../core/read';

/**
 * What players are not told of a creature or a shrine: its figures, or that it is there at all.
 *
 * @group Campaign
 */
export type Secrecy = 'all' | 'figures';

export const readSecrecy = oneOf(['all', 'figures']);
