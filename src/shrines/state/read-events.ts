import { flag, oneOf, optional, record } from '../../core/read';
import type { Shape } from '../../core/reader';
import { variants, type Shapes } from '../../core/shapes';
import { readFigure, readMark, readWords, several } from '../../core/told';
import { readCount, readId, storedOrNull } from '../../core/values';
import { readCheckOutcome, readRecordedRoll } from '../../dice/read-outcomes';
import type { RecordedRoll } from '../../dice/roll';
import { COST_FIELDS, readBuildTime } from '../building/read-price';
import { readLevel, UNITS, type ShrineCost, type ShrineTime } from '../building/tables';
import {
  DAMAGE_TYPES,
  type ShrineEvent,
  type ShrineEventOf,
  type ShrineMultiplier,
  type ShrineSource,
} from './events';
import { SHRINE_ROLES } from './shrine';
import { readHarmType } from '../../vocabulary/consequence';
import { readPoints } from '../../vocabulary/amounts';

export const SOURCE_FIELDS: Shape<ShrineSource> = {
  shrine: readId,
  effect: readId,
  effectName: readWords,
  origin: optional(oneOf(['attack', 'aid', 'trait', 'condition', 'boon'])),
};

export const readSources = several(record<ShrineSource>(SOURCE_FIELDS));

// @__NO_SIDE_EFFECTS__
export function shrineEventShapes(): Shapes<ShrineEvent> {
  const [shrine, creature, fact, after, roll] = [
    readId,
    readId,
    readWords,
    readFigure,
    readRecordedRoll,
  ];
  const from = SOURCE_FIELDS;
  const unit = oneOf(UNITS);
  const time = variants<ShrineTime>({ exact: { amount: readCount, unit }, vague: { unit } });
  const multipliers = several(record<ShrineMultiplier>({ ...from, factor: readFigure }));
  return {
    'shrine-built': {
      shrine,
      creator: readId,
      level: readLevel,
      effectNames: several(readWords),
      effects: optional(
        several(
          record<NonNullable<ShrineEventOf<'shrine-built'>['effects']>[number]>({
            effect: readId,
            effectName: readWords,
            choice: storedOrNull(readWords),
          }),
        ),
      ),
      time: readBuildTime,
      cost: record<ShrineCost>(COST_FIELDS),
      ruling: optional(oneOf(['S1'])),
    },
    'shrine-activated': { shrine, time, seconds: storedOrNull(readFigure) },
    'shrine-damaged': {
      shrine,
      type: oneOf(DAMAGE_TYPES),
      opposing: flag,
      by: optional(readId),
      amount: readFigure,
      factor: readFigure,
      multipliers,
      dealt: readFigure,
      damage: readFigure,
      threshold: readFigure,
      ruling: optional(oneOf(['S8', 'S18'])),
    },
    'shrine-deactivated': { shrine, cause: oneOf(['damage', 'gm']) },
    'shrine-updated': { shrine },
    'shrine-expired': { shrine, after },
    'shrine-destroyed': { shrine, time },
    'role-set': { shrine, creature, role: oneOf(SHRINE_ROLES) },
    'creature-damaged': {
      creature,
      type: readHarmType,
      tags: optional(several(readWords)),
      amount: readFigure,
      from: storedOrNull(record<ShrineSource & { roll: RecordedRoll }>({ ...from, roll })),
      by: optional(readId),
      immunity: readSources,
      multipliers,
      reduction: readFigure,
      reducedBy: readSources,
      taken: readFigure,
      ruling: optional(oneOf(['S8', 'S17', 'S18', 'S19'])),
    },
    'test-due': { ...from, creature, test: readWords },
    'test-made': { ...from, creature, test: readWords, check: readCheckOutcome },
    'condition-gained': { ...from, creature, condition: readWords, turns: optional(readFigure) },
    'stir-due': { ...from, creature, curse: readId },
    'test-modified': { creature, test: readWords, bonus: readFigure, modifiedBy: readSources },
    'points-gained': {
      ...from,
      creature,
      points: readPoints,
      amount: readFigure,
      gained: optional(readFigure),
      roll,
    },
    'creatures-spawned': { ...from, sort: readWords, creatures: several(readId), roll },
    'strike-due': {
      ...from,
      spell: readWords,
      target: storedOrNull(readId),
      idle: readMark,
      bonus: readFigure,
      advantage: readFigure,
      disadvantage: readFigure,
      modifiedBy: readSources,
      ruling: optional(oneOf(['S15'])),
    },
    'creature-barred': { ...from, creature, against: readWords },
    'timer-started': {
      ...from,
      fact,
      creature: storedOrNull(readId),
      roll,
      seconds: readFigure,
      ruling: optional(oneOf(['S21'])),
    },
    'timer-ended': { ...from, fact, creature: storedOrNull(readId), after },
    'exhaustion-gained': { ...from, creature, fact, amount: readFigure, after },
    'corpse-stirred': { ...from, creature, roll, ruling: optional(oneOf(['S20'])) },
    'corpse-rested': {
      ...from,
      creature,
      reason: oneOf(['prevented', 'rose-before']),
      ruling: oneOf(['S20']),
    },
    'corpse-laid-to-rest': { ...from, creature },
    'corpse-rose': { ...from, creature, risesAs: storedOrNull(readWords), after },
  };
}
