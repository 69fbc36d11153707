/**
 * Shrines, curses and low magic as pure functions. Each rule is written once, and that one
 * definition plays, waits for hand-rolled dice, explains itself and gives exact odds.
 *
 * @packageDocumentation
 */

// Results, errors and time
export { RulesError } from './core/errors';
export type { Json } from './core/json';
export type { RulesErrorCode, Problem, ProblemFacts } from './core/problem';
export type { SomeOf } from './core/reader';
export { unwrap, type RefusalDetails, type RulesRefusal } from './core/refusal';
export type { Refusal, RefusalFacts } from './core/refusal-facts';
export type { LoadRefusal } from './core/state';
export type { Calendar, TimeSpan } from './core/time';

// Dice
export type {
  Check,
  CheckOutcome,
  CheckRoll,
  OpenCheck,
  RollUnder,
  RuleCheck,
  Verdict,
} from './dice/check';
export type { RollRequest, RollFacts, RollPurpose, Dice } from './dice/dice';
export type { DiceTerm, DiceFormula } from './dice/formula';
export { parseDice, formatDice } from './dice/notation';
export { roll, type Roll, type RecordedRoll } from './dice/roll';
export { diceFromRandom } from './dice/sources/dice-from-random';
export { scriptedDice } from './dice/sources/scripted-dice';
export {
  seededDice,
  restoreDice,
  type SavedDice,
  type SeededDice,
} from './dice/sources/seeded-dice';
export { parseFaces, type ParseFacesResult } from './dice/waiting/parse-faces';
export {
  withAnswers,
  type RollAnswer,
  type AnswersResult,
  type AnswersOptions,
} from './dice/waiting/with-answers';
export { withAsyncDice } from './dice/waiting/with-async-dice';

// Odds of one rule
export { chanceOf, type Chance } from './odds/chance';
export type { OddsLimits } from './odds/limits';
export { odds, type OddsOutcome, type Odds } from './odds/odds';
export { oddsAfter } from './odds/odds-after';
export { rollOdds } from './odds/roll-odds';
export { simulate, type Simulation, type SamplingOptions } from './odds/simulate';

// The vocabulary that shrines, creatures, conditions and Boons share
export type { Consequence, TestStakes, Trial } from './vocabulary/consequence';
export type { Trait } from './vocabulary/trait';
export type { Boon } from './curses/state/guide';
export type { Aid } from './campaign/state/attack';
export type { Reaching } from './shrines/effects/mechanics';

// Shrines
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
export { layToRest, type LayToRestResult } from './shrines/actions/lay-to-rest';
export {
  resolveTest,
  type ShrineChanges,
  type ResolveTestResult,
} from './shrines/actions/resolve-test';
export { setRole, type SetRoleResult } from './shrines/actions/set-role';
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
export {
  updateShrine,
  type ShrineUpdate,
  type UpdateShrineResult,
} from './shrines/actions/update-shrine';
export { createShrine, type CreateShrineResult } from './shrines/building/create-shrine';
export {
  buildCapacity,
  type ShrineBuilder,
  type ShrineCrew,
  type ShrineCapacity,
} from './shrines/building/crew';
export type { ShrineEffectInput, ShrineDraft, ShrineDraftRefusal } from './shrines/building/draft';
export { planShrine, type ShrinePlan } from './shrines/building/plan-shrine';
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
export type { ShrineWarning } from './shrines/building/warnings';
export { SHRINE_EFFECTS, type ShrineEffectId } from './shrines/effects/catalogue';
export { findShrineEffect } from './shrines/effects/find-shrine-effect';
export type {
  ShrineReach,
  ShrineSpawnOption,
  ShrineMechanic,
  ShrineEffectQuestion,
  ShrineEffect,
} from './shrines/effects/mechanics';
export type { ShrineHarmType } from './vocabulary/consequence';
export type { ShrineStat } from './vocabulary/trait';
export type { ShrineTestCheck } from './shrines/engine/pair-checks';
export type { ShrineCastingModifiers, ShrineFigure } from './shrines/engine/standing';
export type { DueShrineTest } from './shrines/engine/tests';
export type { LingeringShrineEffect } from './shrines/engine/timers';
export type { WarningFacts } from './shrines/messages/warnings';
export { figuresNeeded } from './shrines/questions/figures-needed';
export { inShrineArea } from './shrines/questions/in-shrine-area';
export { lingeringEffects } from './shrines/questions/lingering-effects';
export { modifiersFor, type ShrineModifiers } from './shrines/questions/modifiers-for';
export { roleOf } from './shrines/questions/role-of';
export { siegeOdds, type ShrineSiege } from './shrines/questions/siege-odds';
export { testsDue } from './shrines/questions/tests-due';
export type { ShrineCreature } from './shrines/state/creature';
export {
  DAMAGE_TYPES,
  type ShrineSource,
  type ShrineMultiplier,
  type ShrineDamageType,
  type ShrineEvent,
} from './shrines/state/events';
export type { ShrineHouseRules } from './shrines/state/house-rules';
export { loadShrine, loadShrineEffect } from './shrines/state/load-shrine';
export {
  SHRINE_ROLES,
  SHRINE_STATUSES,
  type ShrineRole,
  type ChosenShrineEffect,
  type ShrineTimer,
  type ShrineCorpse,
  type ShrineBase,
  type ActiveShrine,
  type InactiveShrine,
  type DestroyedShrine,
  type Shrine,
} from './shrines/state/shrine';

// Curses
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
export {
  drawStrength,
  type StrengthDraw,
  type DrawStrengthResult,
} from './curses/actions/draw-strength';
export { gainStrength, type GainStrengthResult } from './curses/actions/gain-strength';
export {
  placeCurse,
  type IllegalSlotRefusal,
  type PlaceCurseResult,
} from './curses/actions/place-curse';
export { stirCurse, type CurseExposure, type StirCurseResult } from './curses/actions/stir-curse';
export {
  updateAdventurer,
  type AdventurerUpdate,
  type UpdateAdventurerResult,
} from './curses/actions/update-adventurer';
export type { StirOutcome, Stirred } from './curses/engine/spread';
export type { StirOptions } from './curses/engine/stir';
export { curseOdds } from './curses/questions/curse-odds';
export {
  legalSlots,
  cursesOf,
  slotsOf,
  burdenDifficulty,
  type BorneCurse,
  type GuideSlotView,
} from './curses/questions/sheet';
export type {
  GuideSlot,
  CurseMark,
  AdventurerBase,
  Adventurer,
  AdventurerRefusal,
} from './curses/state/adventurer';
export {
  CURSE_SOURCES,
  type CurseSource,
  type CurseCompulsionCause,
  type DrawnEffect,
  type CurseEvent,
} from './curses/state/events';
export type { Guide, GuideEffect, Curse } from './curses/state/guide';
export type { CurseHouseRules } from './curses/state/house-rules';
export { loadAdventurer } from './curses/state/load-adventurer';

// Low magic and resurrection
export { castSpell, type CastSpellResult } from './magic/casting/cast-spell';
export type {
  MagicOrigin,
  SpellCaster,
  Spell,
  SpellTarget,
  SpellCasting,
  MagicHouseRules,
} from './magic/casting/casting';
export { effectiveRange } from './magic/casting/effective-range';
export {
  reactionToMagic,
  MAGIC_REGIONS,
  type MagicRegion,
  type SpellPurpose,
  type MagicReaction,
} from './magic/casting/regions';
export type { MagicEvent } from './magic/events';
export {
  attemptResurrection,
  type AttemptResurrectionResult,
} from './magic/resurrection/attempt-resurrection';
export { bestContributions, type BestContributions } from './magic/resurrection/best-contributions';
export {
  createSoul,
  dieAgain,
  type SoulDraft,
  type CreateSoulResult,
  type DieAgainResult,
} from './magic/resurrection/create-soul';
export type { ResurrectionHouseRules } from './magic/resurrection/house-rules';
export { loadSoul } from './magic/resurrection/load-soul';
export {
  resurrectionDC,
  type ResurrectionFactors,
  type ResurrectionDCItem,
} from './magic/resurrection/resurrection-dc';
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
export type { Soul } from './magic/resurrection/soul';
export {
  updateSoul,
  type SoulUpdate,
  type UpdateSoulResult,
} from './magic/resurrection/update-soul';

// The campaign and its fights
export type { RulesEvent, CampaignEvent } from './campaign/events/events';
export { loadEvent } from './campaign/events/read-events';
export type { SeenEvent } from './campaign/events/seen-events';
export { isPlayable, legalMoves, type LegalMove } from './campaign/legal-moves';
export type { CreatureFigures, Move, MoveFields } from './campaign/moves/move';
export { playMove, parseMove, type PlayMoveResult } from './campaign/play-move';
export { playMoves, type PlayMovesResult } from './campaign/play-moves';
export { ritualOf, type RitualSoFar } from './campaign/ritual-of';
export { fightOf, outcomeOf, shrineSheetOf, targetsOf } from './campaign/scene';
export type { FightSoFar } from './campaign/fights/order';
export type { Fight } from './campaign/state/fight';
export { sheetOf, namesOf, type CreatureSheet } from './campaign/sheet';
export type { Attack } from './campaign/state/attack';
export type { Campaign, Contribution, Creature, Life } from './campaign/state/campaign';
export { createCampaign, type CampaignDraft } from './campaign/state/create-campaign';
export type { CreatureFact, Fact, SceneFact, TacticFact } from './campaign/state/fact';
export type { Figures, GivenFigures, SheetFigures } from './campaign/state/figures';
export type {
  CampaignHouseRules,
  CampaignHouseRuleChanges,
  LedgerHouseRules,
} from './campaign/state/house-rules';
export type { Land } from './campaign/state/land';
export { loadCampaign } from './campaign/state/load-campaign';
export type { Secrecy } from './campaign/state/secrecy';
export type { Bolt, ShrineFigures, ShrineSheet, Statblock } from './campaign/state/shrine-sheet';
export { CREATURE_STATUSES, type CreatureStatus } from './campaign/state/status';
export type { Tactic } from './campaign/state/tactic';
export {
  TASK_ENDINGS,
  type ShrineWork,
  type ShrineWorkFields,
  type Task,
  type TaskEnding,
} from './campaign/state/task';
export type { UsualCheck } from './campaign/state/usual-check';
export type { SingleStrategy, Strategy } from './campaign/strategy';
export type { Assumption, AssumptionFacts } from './campaign/assumption';

// The journal
export { answerRoll, type JournalAnswer } from './journal/commands/answer-roll';
export type { Command } from './journal/commands/command';
export { sendCommand, type SendCommandResult } from './journal/commands/send-command';
export type { Sender } from './journal/commands/sender';
export {
  submitMove,
  type MoveSubmission,
  type SubmitMoveResult,
} from './journal/commands/submit-move';
export { loadJournal } from './journal/load-journal';
export {
  cancelMove,
  undoMove,
  redoMove,
  trimJournal,
  type ReviseJournalResult,
} from './journal/history/revise';
export { stepsOf, type JournalStep } from './journal/history/steps';
export {
  openJournal,
  type Journal,
  type JournalEntry,
  type JournalMove,
  type JournalRoll,
  type PendingMove,
  type PlayedEntry,
} from './journal/journal';
export type { Beliefs } from './journal/secrets/believed/beliefs';
export type { ViewEntry } from './journal/view/log';
export type {
  JournalView,
  SeenCreature,
  SeenOffer,
  SeenSheet,
  SeenShrine,
  SeenTask,
} from './journal/view/view';
export { viewFor, type Viewer } from './journal/view/view-for';

// Odds of a fight
export { advise, type AdviceResult } from './forecast/advice/advise';
export {
  balanceFight,
  type BalancedOption,
  type BalanceResult,
} from './forecast/advice/balance-fight';
export {
  designShrine,
  type DesignedOption,
  type DesignResult,
} from './forecast/advice/design-shrine';
export type { BalancePlan, DesignPlan, Vary } from './forecast/advice/plans';
export type { Advice, AdvisedOption } from './forecast/advice/result';
export { fightOdds, type FightOddsResult } from './forecast/fight-odds';
export { forecast, type ForecastResult } from './forecast/forecast';
export type { ForecastAnswer, HealthForecast } from './forecast/plan/findings';
export type { ForecastOptions, ForecastProgress } from './forecast/plan/options';
export type { AdvicePlan, FightPlan, ForecastPlan, ForecastQuestion } from './forecast/plan/plan';

// Sentences
export {
  describeRequest,
  describeEvent,
  describeRefusal,
  describeWarning,
} from './languages/describe';
export { describeAssumption } from './languages/describe-assumption';
export { describeOption } from './languages/describe-option';
export { describeFact, describeTactic } from './languages/describe-tactic';
export { formatTimeSpan, spanOf, formatShrineTime, formatShrineCost } from './languages/format';
export type { DescribeOptions, WithOptional, Language, WholeLanguage } from './languages/language';
