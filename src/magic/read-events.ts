import { flag, oneOf, optional, record } from '../core/read';
import type { Shapes } from '../core/shapes';
import { readFigure, readMark, readWords, several } from '../core/told';
import { readId, readTally, storedOrNull } from '../core/values';
import { readCheckOutcome } from '../dice/read-outcomes';
import { readOrigin } from './casting/casting';
import { readRegion } from './casting/regions';
import type { MagicEvent } from './events';
import type { ResurrectionDCItem } from './resurrection/resurrection-dc';

// @__NO_SIDE_EFFECTS__
export function magicEventShapes(): Shapes<MagicEvent> {
  const [caster, soul, check] = [readId, readId, readCheckOutcome];
  const item = record<ResurrectionDCItem>({
    reason: oneOf([
      'base',
      'successfulContributions',
      'failedContributions',
      'failedAttempts',
      'previousResurrections',
    ]),
    label: readWords,
    count: readTally,
    each: readFigure,
    amount: readFigure,
  });
  return {
    'spell-cast': {
      caster,
      origin: storedOrNull(readOrigin),
      spell: readWords,
      onSelf: flag,
      targets: several(readWords),
      bloodPaid: readFigure,
      health: readFigure,
      untracked: readMark,
      ruling: optional(oneOf(['M1', 'M3'])),
    },
    'magic-witnessed': {
      caster,
      region: readRegion,
      reaction: oneOf(['rejected', 'prosecuted', 'hunted', 'secret', 'revered']),
      ruling: optional(oneOf(['M5'])),
    },
    'character-died': { soul, previousResurrections: readTally },
    'contribution-made': {
      soul,
      by: readId,
      skill: storedOrNull(readWords),
      description: storedOrNull(readWords),
      check,
    },
    'resurrection-attempted': {
      soul,
      performer: readId,
      items: several(item),
      check,
      ruling: optional(oneOf(['R2'])),
    },
    'soul-returned': { soul, unconsciousMinutes: readFigure, exhaustion: readFigure },
    'soul-updated': { soul, previousResurrections: readTally, failedAttempts: readTally },
    'soul-departed': { soul, ruling: oneOf(['R3']) },
  };
}
