/** The shapes that get a schema. This module is bundled with the twin in place of `core/read.ts`. */
import { MOVE_READERS, readMove } from '../../src/campaign/moves/read-move';
import { readShrineWork, readStoredWork } from '../../src/campaign/state/task';
import { readStoredCampaign } from '../../src/campaign/state/load-campaign';
import { readEvent } from '../../src/campaign/events/read-events';
import { readFact } from '../../src/campaign/state/fact';
import { readTactic } from '../../src/campaign/state/tactic';
import {
  readAdvicePlan,
  readFightPlan,
  readPlan,
  readPlannedMove,
} from '../../src/forecast/plan/plan';
import { readBalancePlan, readDesignPlan } from '../../src/forecast/advice/plans';
import { readMeta } from '../../src/core/json';
import { readStoredAdventurer } from '../../src/curses/state/load-adventurer';
import { readNotationText } from '../../src/dice/notation';
import { readSavedDice } from '../../src/dice/sources/seeded-dice';
import { readCommand, readSentMove } from '../../src/journal/commands/command';
import { readStoredMove } from '../../src/journal/history/read-entry';
import { readStoredSoul } from '../../src/magic/resurrection/load-soul';
import { readEffectFile, readStoredShrine } from '../../src/shrines/state/load-shrine';
import { note, outlineOf } from './read';
import { readStoredJournal } from '../../src/journal/load-journal';

note(readMeta, () => ({ is: 'anything' }));
note(readStoredWork, () => outlineOf(readShrineWork));
note(readNotationText, () => ({ is: 'text' }));

note(readStoredMove, () => outlineOf(readMove));
note(readSentMove, () => outlineOf(readMove));
note(readEvent, () => ({ is: 'event' }));
// Spelt out, the moves would make a plan's schema too long for a language model's tool.
note(readPlannedMove, () => ({ is: 'move', kinds: Object.keys(MOVE_READERS) }));

/** By the name of its export: the documented type, and the outline of its reader. */
export const QUESTIONS = {
  forecastPlan: { type: 'ForecastPlan', outline: outlineOf(readPlan) },
  fightPlan: { type: 'FightPlan', outline: outlineOf(readFightPlan) },
  balancePlan: { type: 'BalancePlan', outline: outlineOf(readBalancePlan) },
  designPlan: { type: 'DesignPlan', outline: outlineOf(readDesignPlan) },
  advicePlan: { type: 'AdvicePlan', outline: outlineOf(readAdvicePlan) },
  fact: { type: 'Fact', outline: outlineOf(readFact) },
  tactic: { type: 'Tactic', outline: outlineOf(readTactic) },
};

export const MOVES = Object.entries(MOVE_READERS).map(([kind, reader]) => ({
  kind,
  outline: outlineOf(reader),
}));

/** By file name: the documented type, and the outline of its reader. */
export const STORED = {
  shrine: { type: 'Shrine', outline: outlineOf(readStoredShrine) },
  adventurer: { type: 'Adventurer', outline: outlineOf(readStoredAdventurer) },
  soul: { type: 'Soul', outline: outlineOf(readStoredSoul) },
  campaign: { type: 'Campaign', outline: outlineOf(readStoredCampaign) },
  journal: { type: 'Journal', outline: outlineOf(readStoredJournal) },
  command: { type: 'Command', outline: outlineOf(readCommand) },
  'saved-dice': { type: 'SavedDice', outline: outlineOf(readSavedDice) },
  'shrine-effect': { type: 'ShrineEffect', outline: outlineOf(readEffectFile) },
};
