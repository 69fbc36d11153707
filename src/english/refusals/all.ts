import type { Language } from '../../describe/language';
import { CAMPAIGN_REASONS } from './campaign';
import { CURSE_REASONS, NOT_PLAYING_REASONS } from './curses';
import { FACES_REASONS } from './faces';
import { FORECAST_REASONS } from './forecast';
import { JOURNAL_REASONS } from './journal';
import { INPUT_REASONS, LOAD_REASONS } from './loading';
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
    ...CAMPAIGN_REASONS,
    ...INPUT_REASONS,
    ...JOURNAL_REASONS,
    ...FORECAST_REASONS,
  };
}

export const REFUSAL_REASONS = allReasons();
