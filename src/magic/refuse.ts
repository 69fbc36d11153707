import { refusing } from '../core/refusal';
import { MAGIC_REASONS } from '../english/refusals/magic';

export const refuseMagic = refusing(MAGIC_REASONS);
