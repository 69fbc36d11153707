/**
 * Shrines, curses and low magic as pure functions. Each rule is written once, and that one
 * definition plays, waits for hand-rolled dice, explains itself and gives exact odds.
 *
 * @packageDocumentation
 */

export { RulesError } from './core/errors';
export { type RulesErrorCode, type Problem, type ProblemFacts } from './core/problem';
export type { Json } from './core/json';
export { unwrap, type RulesRefusal } from './core/refusal';
export { type Refusal } from './core/refusal-facts';
export type { RefusalFacts } from './core/refusal-facts';
export type { SomeOf } from './core/reader';
export type { LoadRefusal } from './core/state';
export { formatTimeSpan, spanOf } from './languages/format';
export type { Calendar, TimeSpan } from './core/time';
export type { DescribeOptions, WithOptional } from './languages/language';

export type { Check, CheckOutcome } from './dice/check';
export { diceFromRandom } from './dice/sources/dice-from-random';
export type { RollRequest, RollFacts, RollPurpose, Dice } from './dice/dice';
export type { DiceTerm, DiceFormula } from './dice/formula';
export { parseDice, formatDice } from './dice/notation';
export { parseFaces, type ParseFacesResult } from './dice/waiting/parse-faces';
export { roll, type Roll, type RecordedRoll } from './dice/roll';
export { scriptedDice } from './dice/sources/scripted-dice';
export {
  seededDice,
  restoreDice,
  type SavedDice,
  type SeededDice,
} from './dice/sources/seeded-dice';
export { describeRequest } from './languages/describe';
export {
  withAnswers,
  type RollAnswer,
  type AnswersResult,
  type AnswersOptions,
} from './dice/waiting/with-answers';
export { withAsyncDice } from './dice/waiting/with-async-dice';

export { chanceOf, type Chance } from './odds/chance';
export type { OddsLimits } from './odds/limits';
export { oddsAfter } from './odds/odds-after';
export { odds, type OddsOutcome, type Odds } from './odds/odds';
export { simulate, type Simulation, type SamplingOptions } from './odds/simulate';
export { rollOdds } from './odds/roll-odds';

export {
  activateShrine,
  type ShrineActivation,
  type ActivateShrineResult,
} from './shrines/actions/activate-shrine';
export { advanceShrine, type AdvanceShrineResult } from './shrines/actions/advance-shrine';
export {
  applyDamage,
  type ShrineHit,
  type ApplyDamageResult,
} from './shrines/actions/apply-damage';
export { SHRINE_EFFECTS, type ShrineEffectId } from './shrines/effects/catalogue';
export { createShrine, type CreateShrineResult } from './shrines/building/create-shrine';
export type { ShrineCreature } from './shrines/state/creature';
export {
  buildCapacity,
  type ShrineBuilder,
  type ShrineCrew,
  type ShrineCapacity,
} from './shrines/building/crew';
export {
  damageCreature,
  type ShrineHarm,
  type DamageCreatureResult,
} from './shrines/actions/damage-creature';
export {
  dieNearShrines,
  type ShrineDeath,
  type DieNearShrinesResult,
} from './shrines/actions/die-near-shrines';
export type { ShrineEffectInput, ShrineDraft, ShrineDraftRefusal } from './shrines/building/draft';
export {
  deactivateShrine,
  destroyShrine,
  type DeactivateShrineResult,
  type DestroyShrineResult,
} from './shrines/actions/end-shrine';
export {
  enterShrineArea,
  type ShrineEntry,
  type EnterShrineAreaResult,
} from './shrines/actions/enter-shrine-area';
export type {
  ShrineSource,
  ShrineMultiplier,
  ShrineDamageType,
  ShrineEvent,
} from './shrines/state/events';
export { findShrineEffect } from './shrines/effects/find-shrine-effect';
export { formatShrineTime, formatShrineCost } from './languages/format';
export type { ShrineHouseRules } from './shrines/state/house-rules';
export { inShrineArea } from './shrines/questions/in-shrine-area';
export { loadShrine, loadShrineEffect } from './shrines/state/load-shrine';
export type {
  ShrineReach,
  ShrineHarmType,
  ShrineStat,
  ShrineConsequence,
  ShrineSpawnOption,
  ShrineMechanic,
  ShrineEffectQuestion,
  ShrineEffect,
} from './shrines/effects/mechanics';
export { modifiersFor, type ShrineModifiers } from './shrines/questions/modifiers-for';
export { type ShrineCastingModifiers } from './shrines/engine/standing';
export type { ShrineTestCheck } from './shrines/engine/pair-checks';
export { planShrine, type ShrinePlan } from './shrines/building/plan-shrine';
export {
  resolveTest,
  type ShrineChanges,
  type ResolveTestResult,
} from './shrines/actions/resolve-test';
export { roleOf } from './shrines/questions/role-of';
export { setRole, type SetRoleResult } from './shrines/actions/set-role';
export type {
  ShrineRole,
  ChosenShrineEffect,
  ShrineTimer,
  ShrineCorpse,
  ShrineBase,
  ActiveShrine,
  InactiveShrine,
  DestroyedShrine,
  Shrine,
} from './shrines/state/shrine';
export { siegeOdds, type ShrineSiege } from './shrines/questions/siege-odds';
export type { ShrineFigure } from './shrines/engine/standing';
export {
  typicalShrineForms,
  buildTime,
  buildCost,
  activationTime,
  deactivationThreshold,
  destructionTime,
  shrineDuration,
  type ShrineTime,
  type ShrineTimeUnit,
  type ShrineBuildTime,
  type ShrineCost,
} from './shrines/building/tables';
export {
  takeShrineTurn,
  type ShrineTurn,
  type TakeShrineTurnResult,
} from './shrines/actions/take-shrine-turn';
export {
  takeTurn,
  type ShrineCreatureTurn,
  type TakeTurnResult,
} from './shrines/actions/take-turn';
export { testsDue } from './shrines/questions/tests-due';
export type { DueShrineTest } from './shrines/engine/tests';
export { lingeringEffects } from './shrines/questions/lingering-effects';
export type { LingeringShrineEffect } from './shrines/engine/timers';
export { layToRest, type LayToRestResult } from './shrines/actions/lay-to-rest';
export {
  updateShrine,
  type ShrineUpdate,
  type UpdateShrineResult,
} from './shrines/actions/update-shrine';
export { DAMAGE_TYPES } from './shrines/state/events';
export { SHRINE_ROLES, SHRINE_STATUSES } from './shrines/state/shrine';
export { type ShrineWarning } from './shrines/building/warnings';
export { type WarningFacts } from './shrines/messages/warnings';

export type {
  GuideSlot,
  CurseMark,
  AdventurerBase,
  Adventurer,
  AdventurerRefusal,
} from './curses/state/adventurer';
export {
  performRite,
  performDeed,
  manifestCurse,
  endManifestation,
  type BreakCurseResult,
} from './curses/actions/break-curse';
export { changeGuide, type ChangeGuideResult } from './curses/actions/change-guide';
export {
  compelCurse,
  type CurseCompulsion,
  type CompelCurseResult,
} from './curses/actions/compel-curse';
export {
  createAdventurer,
  type StartingGuide,
  type AdventurerDraft,
  type CreateAdventurerResult,
} from './curses/actions/create-adventurer';
export { curseOdds } from './curses/questions/curse-odds';
export {
  drawStrength,
  type StrengthDraw,
  type DrawStrengthResult,
} from './curses/actions/draw-strength';
export type {
  CurseSource,
  CurseCompulsionCause,
  DrawnEffect,
  CurseEvent,
} from './curses/state/events';
export { gainStrength, type GainStrengthResult } from './curses/actions/gain-strength';
export type { Guide, GuideEffect, Curse } from './curses/state/guide';
export type { CurseHouseRules } from './curses/state/house-rules';
export { loadAdventurer } from './curses/state/load-adventurer';
export {
  placeCurse,
  type IllegalSlotRefusal,
  type PlaceCurseResult,
} from './curses/actions/place-curse';
export {
  legalSlots,
  cursesOf,
  slotsOf,
  burdenDifficulty,
  type BorneCurse,
  type GuideSlotView,
} from './curses/questions/sheet';
export type { StirOutcome, Stirred } from './curses/engine/spread';
export { stirCurse, type CurseExposure, type StirCurseResult } from './curses/actions/stir-curse';
export type { StirOptions } from './curses/engine/stir';
export {
  updateAdventurer,
  type AdventurerUpdate,
  type UpdateAdventurerResult,
} from './curses/actions/update-adventurer';

export {
  attemptResurrection,
  type AttemptResurrectionResult,
} from './magic/resurrection/attempt-resurrection';
export { castSpell, type CastSpellResult } from './magic/casting/cast-spell';
export type {
  MagicOrigin,
  SpellCaster,
  Spell,
  SpellTarget,
  SpellCasting,
  MagicHouseRules,
} from './magic/casting/casting';
export { bestContributions, type BestContributions } from './magic/resurrection/best-contributions';
export { effectiveRange } from './magic/casting/effective-range';
export type { MagicEvent } from './magic/events';
export { loadSoul } from './magic/resurrection/load-soul';
export {
  reactionToMagic,
  type MagicRegion,
  type SpellPurpose,
  type MagicReaction,
} from './magic/casting/regions';
export {
  resurrectionDC,
  type ResurrectionFactors,
  type ResurrectionDCItem,
} from './magic/resurrection/resurrection-dc';
export type { ResurrectionHouseRules } from './magic/resurrection/house-rules';
export {
  resurrectionOdds,
  contributionOdds,
  type ContributionOdds,
} from './magic/resurrection/resurrection-odds';
export {
  explainResurrectionDC,
  type ResurrectionContribution,
  type ResurrectionRitual,
  type ResurrectionRefusal,
} from './magic/resurrection/ritual';
export {
  createSoul,
  dieAgain,
  type SoulDraft,
  type CreateSoulResult,
  type DieAgainResult,
} from './magic/resurrection/create-soul';
export type { Soul } from './magic/resurrection/soul';

export {
  updateSoul,
  type SoulUpdate,
  type UpdateSoulResult,
} from './magic/resurrection/update-soul';
export { CURSE_SOURCES } from './curses/state/events';
export { MAGIC_REGIONS } from './magic/casting/regions';

export { describeEvent, describeRefusal, describeWarning } from './languages/describe';
export type { Language, WholeLanguage } from './languages/language';
export { type RulesEvent } from './campaign/state/events';

export { createCampaign, type CampaignDraft } from './campaign/state/create-campaign';
export { playMove, parseMove, type PlayMoveResult } from './campaign/play-move';
export { isPlayable, legalMoves, type LegalMove } from './campaign/legal-moves';
export { loadCampaign } from './campaign/state/load-campaign';
export { loadEvent } from './campaign/state/read-events';
export { sheetOf, namesOf, type CreatureSheet } from './campaign/sheet';
export { shrineSheetOf, targetsOf } from './campaign/scene';
export { figuresNeeded } from './shrines/questions/figures-needed';
export {
  type Campaign,
  type Contribution,
  type Creature,
  type Life,
} from './campaign/state/campaign';
export { CREATURE_STATUSES, type CreatureStatus } from './campaign/state/status';
export type { Attack } from './campaign/state/attack';
export type { ShrineWork, ShrineWorkFields, Task, TaskEnding } from './campaign/state/task';
export { TASK_ENDINGS } from './campaign/state/task';
export type { Land } from './campaign/state/land';
export { ritualOf, type RitualSoFar } from './campaign/ritual-of';
export type { Tactic } from './campaign/state/tactic';
export type { CreatureFact, Fact, SceneFact, TacticFact } from './campaign/state/fact';
export type { Secrecy } from './campaign/state/secrecy';
export type { Bolt, ShrineFigures, ShrineSheet, Statblock } from './campaign/state/shrine-sheet';
export type { UsualCheck } from './campaign/state/usual-check';
export type { OpenCheck } from './dice/check';
export type { CampaignEvent } from './campaign/state/events';
export type { SeenEvent } from './campaign/state/seen-events';
export type {
  CampaignHouseRules,
  CampaignHouseRuleChanges,
  LedgerHouseRules,
} from './campaign/state/house-rules';
export type { CreatureFigures, Move, MoveFields } from './campaign/moves/move';

export {
  openJournal,
  type Journal,
  type JournalEntry,
  type JournalMove,
  type JournalRoll,
  type PendingMove,
  type PlayedEntry,
} from './journal/journal';
export { sendCommand, type SendCommandResult } from './journal/send-command';
export type { Sender } from './journal/sender';
export type { Command } from './journal/command';
export { stepsOf, type JournalStep } from './journal/steps';
export { submitMove, type MoveSubmission, type SubmitMoveResult } from './journal/submit-move';
export { answerRoll, type JournalAnswer } from './journal/answer-roll';
export {
  cancelMove,
  undoMove,
  redoMove,
  trimJournal,
  type ReviseJournalResult,
} from './journal/revise';
export { viewFor, type Viewer } from './journal/view-for';
export type {
  JournalView,
  SeenCreature,
  SeenOffer,
  SeenSheet,
  SeenShrine,
  SeenTask,
} from './journal/view';
export type { ViewEntry } from './journal/view-log';
export type { Knowledge, Mention, SecretTask } from './journal/knowledge';
export type { LogIndex } from './journal/log-index';
export type { KeyCounts } from './journal/roll-keys';
export type { Alias, Disguise, SecretCurse, Looks, Untold, UntoldOffer } from './journal/untold';
export { loadJournal } from './journal/read-journal';

export { forecast, type ForecastResult } from './forecast/forecast';
export { advise, type AdviceResult, type AdvisedOption } from './forecast/advise';
export type { ForecastOptions, ForecastProgress } from './forecast/options';
export type { Strategy } from './campaign/strategy';
export { describeFact, describeTactic } from './languages/describe-tactic';
export { describeOption } from './languages/describe-option';
export { type ForecastAnswer, type HealthForecast } from './forecast/findings';
export type { AdvicePlan, ForecastPlan, ForecastQuestion } from './forecast/plan';
