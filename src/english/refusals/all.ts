import type { Language } from '../../describe/language';
import { CURSE_REASONS, NOT_PLAYING_REASONS } from './curses';
import { FACES_REASONS } from './faces';
import { LOAD_REASONS } from './loading';
import { MAGIC_REASONS } from './magic';
import { SHRINE_REASONS } from './shrines';

// @__NO_SIDE_EFFECTS__
function allReasons(): Language['refusals'] {
  return {
    ...LOAD_REASONS,
    ...FACES_REASONS,
    ...SHRINE_REASONS,
    ...NOT_PLAYING_REASONS,
    ...CURSE_REASONS,
    ...MAGIC_REASONS,
  };
}

export const REFUSAL_REASONS = allReasons();
