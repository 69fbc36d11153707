import { joined } from '../../core/shapes';
import type { WholeLanguage } from '../language';
import { CAMPAIGN_SENTENCES } from './campaign';
import { CURSE_SENTENCES } from './curses';
import { MAGIC_SENTENCES } from './magic';
import { SEEN_SENTENCES } from './seen';
import { SHRINE_SENTENCES } from './shrines';

export const EVENT_SENTENCES: WholeLanguage['events'] = joined(
  SHRINE_SENTENCES,
  CURSE_SENTENCES,
  MAGIC_SENTENCES,
  CAMPAIGN_SENTENCES,
  SEEN_SENTENCES,
);
