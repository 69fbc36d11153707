import { flag, oneOf } from '../../core/read';
import type { Shapes } from '../../core/shapes';
import { readFigure, readWords } from '../../core/told';
import { readId, storedOrNull } from '../../core/values';
import { DAMAGE_TYPES } from '../../shrines/state/events';
import { SOURCE_FIELDS } from '../../shrines/state/read-events';
import type { SeenEvent } from './seen-events';
import { readPoints } from '../../vocabulary/amounts';

export function seenEventShapes(): Shapes<SeenEvent> {
  const [creature, anyone] = [readId, storedOrNull(readId)];
  return {
    'harm-seen': { target: readId, by: anyone, type: oneOf(DAMAGE_TYPES) },
    'healing-seen': { creature, points: readPoints },
    'condition-seen': { creature, condition: readWords },
    'exhaustion-seen': { creature, change: readFigure },
    'rising-seen': { creature },
    'spread-seen': { adventurer: readId },
    'rolling-seen': { by: anyone },
    'spell-seen': { caster: readId, spell: readWords, target: anyone },
    'shrine-seen': {
      shrine: readId,
      change: oneOf(['worked-on', 'built', 'activated', 'expired']),
    },
    'timer-seen': { ...SOURCE_FIELDS, creature: anyone, fact: readWords, began: flag },
    'stirring-seen': { ...SOURCE_FIELDS, creature },
  };
}
