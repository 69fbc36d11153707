import { asStored, flag, oneOf, optional } from '../../core/read';
import { variants, type Shapes } from '../../core/shapes';
import { load, type LoadRefusal } from '../../core/state';
import { readFigure, readMark, readWords, several } from '../../core/told';
import { readId, readTally, storedOrNull } from '../../core/values';
import { curseEventShapes } from '../../curses/state/read-events';
import {
  readCheckOutcome,
  readRolledFaces,
  readRolledFormula,
  readRollsMade,
  readRecordedRoll,
} from '../../dice/read-outcomes';
import { readRegion } from '../../magic/casting/regions';
import { magicEventShapes } from '../../magic/read-events';
import { readSources, shrineEventShapes, SOURCE_FIELDS } from '../../shrines/state/read-events';
import type { CampaignEvent, RulesEvent } from './events';
import { seenEventShapes } from './read-seen-events';
import { CREATURE_STATUSES } from '../state/status';
import { AIMS } from '../state/tactic';
import { TASK_ENDINGS, WORK_KINDS } from '../state/task';
import { readPoints } from '../../vocabulary/amounts';

/**
 * Every event as data. The compiler holds each layer's table to the type in its `events.ts`. The
 * tables are functions so that they may use spreads, and still stay out of a bundle that reads no event.
 */
function campaignEventShapes(): Shapes<CampaignEvent> {
  const [creature, shrine, target] = [readId, readId, readId];
  const by = storedOrNull(readId);
  const modifiedBy = readSources;
  const task = { task: oneOf(WORK_KINDS), shrine, by: several(readId), ruling: oneOf(['S6']) };
  return {
    'creature-added': { creature },
    'creature-updated': { creature },
    'creature-removed': { creature },
    'shrine-removed': { shrine },
    'state-imported': { type: oneOf(['shrine', 'adventurer', 'soul']), id: readId },
    'house-rules-set': {},
    'contribution-offered': {
      creature,
      by: readId,
      description: readWords,
      skill: storedOrNull(readWords),
    },
    'contribution-declined': { creature, by: readId },
    'land-set': {
      name: storedOrNull(readWords),
      curseName: storedOrNull(readWords),
      region: storedOrNull(readRegion),
      ruling: oneOf(['X17']),
    },
    revealed: { id: readId, keep: optional(oneOf(['figures'])) },
    'area-entered': { creature, shrine, intoBuilding: readMark },
    'area-left': { creature, shrine, intoBuilding: readMark },
    'fact-noted': { ...SOURCE_FIELDS, subject: readWords, fact: readWords, ruling: oneOf(['S24']) },
    'attack-declared': { by: readId, target, with: readWords },
    'aid-given': { by: readId, target, with: readWords },
    'recharge-rolled': { creature, with: readWords, check: readCheckOutcome },
    'spell-miscast': { by: readId, target, ruling: oneOf(['X23']) },
    'boon-ended': { adventurer: readId, guideName: readWords },
    'tactic-chosen': {
      creature,
      tactic: storedOrNull(readTally),
      choice: variants<Extract<CampaignEvent, { kind: 'tactic-chosen' }>['choice']>({
        attack: { target, with: readWords, aim: oneOf([...AIMS, 'named']) },
        aid: { target, with: readWords },
        draw: {},
        flee: {},
        wait: {},
        nothing: {},
      }),
      ruling: oneOf(['X12']),
    },
    'creature-fled': { creature, ruling: oneOf(['X14']) },
    'fight-joined': { id: readId, ruling: oneOf(['X14', 'X22']) },
    'fight-begun': { ruling: oneOf(['X20']) },
    'initiative-rolled': { creature, roll: readRecordedRoll, ruling: oneOf(['X20']) },
    'fight-ended': { ruling: oneOf(['X22']) },
    'fight-left': { id: readId, ruling: oneOf(['X22']) },
    'attack-made': {
      by,
      target,
      check: readCheckOutcome,
      natural: optional(oneOf([1, 20])),
      modifiedBy,
      ruling: optional(oneOf(['X9'])),
    },
    'attack-strayed': { ...SOURCE_FIELDS, by: optional(readId), target, ruling: oneOf(['S22']) },
    'amount-rolled': {
      by,
      target,
      purpose: oneOf(['damage', 'healing']),
      formula: readRolledFormula,
      rolls: readRollsMade,
      amount: readFigure,
      modifiedBy,
      ruling: optional(oneOf(['X9'])),
    },
    'creature-healed': {
      creature,
      points: readPoints,
      amount: readFigure,
      gained: optional(readFigure),
      modifiedBy,
    },
    'creature-rested': { creature, exhaustion: readFigure },
    'points-changed': {
      creature,
      points: readPoints,
      change: readFigure,
      left: readFigure,
      ruling: oneOf(['X1', 'X4', 'X5', 'X6']),
    },
    'status-changed': {
      creature,
      status: oneOf(CREATURE_STATUSES),
      ruling: oneOf(['X2', 'X3', 'X4', 'X6']),
    },
    'condition-ended': { creature, condition: readWords, ruling: oneOf(['X8']) },
    'casting-modified': {
      by: readId,
      advantage: readFigure,
      disadvantage: readFigure,
      alwaysMiscasts: flag,
      modifiedBy,
      ruling: oneOf(['X5']),
    },
    'task-begun': { ...task, seconds: readFigure },
    'task-done': { ...task, after: readFigure },
    'task-ended': { ...task, because: oneOf(TASK_ENDINGS), creature: optional(readId) },
    'effect-skipped': {
      ...SOURCE_FIELDS,
      skipped: oneOf(['test', 'spawn', 'strike']),
      creatures: several(readId),
      ruling: oneOf(['X7']),
    },
    'curse-revealed': { curse: readId, curseName: readWords },
    'time-passed': { seconds: readTally, ruling: oneOf(['X7']) },
    'deeds-spent': { by, deeds: readTally, deedPool: readTally, ruling: oneOf(['X6']) },
    'deeds-reset': { deedPool: readTally, ruling: oneOf(['X6']) },
    'move-undone': {},
    'move-redone': {},
    'move-cancelled': { rolls: readTally, outdated: readMark },
    'stir-seen': { adventurer: readId, curse: readId, curseName: readWords, held: flag },
    'roll-seen': { by: readId, faces: readRolledFaces, total: readFigure },
  };
}

// @__NO_SIDE_EFFECTS__
function eventShapes(): Shapes<RulesEvent> {
  return {
    ...shrineEventShapes(),
    ...curseEventShapes(),
    ...magicEventShapes(),
    ...seenEventShapes(),
    ...campaignEventShapes(),
  };
}

export const readEvent = asStored(variants<RulesEvent>(eventShapes()));

/**
 * Checks one event that comes back from a store or a socket, field by field. {@link loadJournal}
 * does the same for those in a journal.
 *
 * @example
 * ```ts
 * loadEvent({ kind: 'deeds-reset', deedPool: 3, ruling: 'X6' }).kind; // => 'loaded'
 * loadEvent({ kind: 'deeds-reset', deedPool: 'many', ruling: 'X6' }).kind; // => 'refused'
 * ```
 * @group Saving
 */
export function loadEvent(
  data: unknown,
): { readonly kind: 'loaded'; readonly event: RulesEvent } | LoadRefusal {
  const kind = { type: 'event', migrations: [] };
  return load(kind, readEvent, data, (event) => ({ kind: 'loaded', event }));
}
