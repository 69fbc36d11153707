import { flag, oneOf, optional } from '../../core/read';
import { type Shapes, variants } from '../../core/shapes';
import { readFigure, readWords, several } from '../../core/told';
import { readCount, readId, readTally, storedOrNull } from '../../core/values';
import { readCheckOutcome, readRolledFaces } from '../../dice/read-outcomes';
import { readTraits } from '../../vocabulary/trait';
import { CURSE_SOURCES, type CurseEvent, type DrawnEffect } from './events';
import { readGuide } from './guide';

// @__NO_SIDE_EFFECTS__
export function curseEventShapes(): Shapes<CurseEvent> {
  const [adventurer, slot, guideName, dots] = [readId, readCount, readWords, readFigure];
  const cursed = { adventurer, curse: readId, curseName: readWords };
  return {
    'adventurer-created': { adventurer, guideNames: several(readWords) },
    'adventurer-updated': { adventurer, burden: readFigure, mastery: readFigure },
    'guide-changed': { adventurer, slot, guide: storedOrNull(readGuide) },
    'strength-gained': { adventurer, slot, guideName, dots, deedPool: readTally },
    'dots-spent': { adventurer, slot, guideName, dots },
    'strength-drawn': {
      adventurer,
      effect: variants<DrawnEffect>({
        bond: { name: readWords, hitPoints: readFigure, burdenRemoved: readFigure },
        boon: {
          name: readWords,
          gift: readWords,
          strength: readFigure,
          traits: optional(readTraits),
          turns: optional(readFigure),
        },
      }),
      gained: optional(readFigure),
      ruling: optional(oneOf(['C1'])),
    },
    'curse-stirred': {
      ...cursed,
      cause: oneOf([...CURSE_SOURCES, 'compulsion', 'doomed-effort', 'draw']),
      faces: readRolledFaces,
      advantage: readFigure,
      natural: storedOrNull(readFigure),
      bonus: readFigure,
      total: storedOrNull(readFigure),
      difficulty: readFigure,
      effort: storedOrNull(oneOf(['great', 'doomed'])),
      held: flag,
      check: optional(readCheckOutcome),
    },
    'spread-waiting': cursed,
    'curse-spread': {
      ...cursed,
      slot,
      guide: readGuide,
      how: oneOf(['kept', 'altered', 'filled']),
      ruling: optional(oneOf(['C4'])),
    },
    'curse-displaced': { ...cursed, slot, gone: flag, ruling: oneOf(['C4']) },
    'adventurer-lost': cursed,
    'no-room-for-dot': { ...cursed, ruling: oneOf(['C6']) },
    'curse-manifested': cursed,
    'manifestation-lapsed': cursed,
    'rite-failed': cursed,
    'slot-cleared': { ...cursed, slot, guide: storedOrNull(readGuide), stillCursed: flag },
    'curse-broken': { ...cursed, by: oneOf(['manifestation', 'rite', 'deed']) },
  };
}
