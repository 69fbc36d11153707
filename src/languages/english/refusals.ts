import { CAMPAIGN_REASONS } from '../../campaign/messages/refusals';
import { INPUT_REASONS, LOAD_REASONS } from '../../core/messages/refusals';
import { CURSE_REASONS, STIR_REASONS } from '../../curses/messages/refusals';
import { FACES_REASONS } from '../../dice/messages/refusals';
import { MAGIC_REASONS } from '../../magic/messages/refusals';
import { SHRINE_REASONS } from '../../shrines/messages/refusals';
import type { WholeLanguage } from '../language';
import { FORECAST_REASONS, JOURNAL_REASONS } from './table-refusals';

// @__NO_SIDE_EFFECTS__
function allReasons(): WholeLanguage['refusals'] {
  return {
    ...LOAD_REASONS,
    ...FACES_REASONS,
    ...SHRINE_REASONS,
    ...STIR_REASONS,
    ...CURSE_REASONS,
    ...MAGIC_REASONS,
    ...CAMPAIGN_REASONS,
    ...INPUT_REASONS,
    ...JOURNAL_REASONS,
    ...FORECAST_REASONS,
  };
}

export const REFUSAL_REASONS = allReasons();
