import { refusing } from '../core/refusal';
import { MAGIC_REASONS } from './messages/refusals';

export const refuseMagic = refusing(MAGIC_REASONS);
