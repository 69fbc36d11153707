/**
 * The JSON Schemas of moves, plans, facts and tactics, as an entry of its own.
 *
 * @packageDocumentation
 */
import type { MoveFields } from './index';

/**
 * The JSON Schema (draft 2020-12) of one kind of move, or of a plan: a closed object, with no references.
 * @group JSON Schemas
 */
export interface MoveSchema {
  readonly [keyword: string]: unknown;
  readonly $schema: string;
  readonly type: 'object';
  /** What it is for. */
  readonly description: string;
  /** Each field, `kind` included. One that is optional also takes `null`, which means absent. */
  readonly properties: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly required: readonly string[];
  readonly additionalProperties: false;
}

/** The build makes these from the readers of the moves, and writes them in here. */
declare const BUILT_MOVE_SCHEMAS: Readonly<Record<keyof MoveFields, MoveSchema>>;

/**
 * One schema for each kind of move, for forms, slash commands and the tools of language models.
 * @group JSON Schemas
 */
export const moveSchemas: Readonly<Record<keyof MoveFields, MoveSchema>> = BUILT_MOVE_SCHEMAS;

/**
 * The JSON Schema (draft 2020-12) of something that has several forms, each a closed object.
 * @group JSON Schemas
 */
export interface UnionSchema {
  readonly [keyword: string]: unknown;
  readonly $schema: string;
  readonly description: string;
  readonly anyOf: readonly Readonly<Record<string, unknown>>[];
}

declare const BUILT_SCHEMAS: Readonly<
  Record<'forecastPlan' | 'fightPlan' | 'advicePlan' | 'balancePlan' | 'designPlan', MoveSchema> &
    Record<'fact' | 'tactic', UnionSchema>
>;

/**
 * The plan of a forecast. Of a move in it, only the `kind` is checked: `moveSchemas` has the rest.
 * @group JSON Schemas
 */
export const forecastPlanSchema: MoveSchema = BUILT_SCHEMAS.forecastPlan;

/**
 * The plan of `fightOdds`.
 * @group JSON Schemas
 */
export const fightPlanSchema: MoveSchema = BUILT_SCHEMAS.fightPlan;

/**
 * The plan of `advise`. Its moves are as in {@link forecastPlanSchema}.
 * @group JSON Schemas
 */
export const advicePlanSchema: MoveSchema = BUILT_SCHEMAS.advicePlan;

/**
 * The plan of `balanceFight`.
 * @group JSON Schemas
 */
export const balancePlanSchema: MoveSchema = BUILT_SCHEMAS.balancePlan;

/**
 * The plan of `designShrine`.
 * @group JSON Schemas
 */
export const designPlanSchema: MoveSchema = BUILT_SCHEMAS.designPlan;

/**
 * A fact, as a forecast asks about it.
 * @group JSON Schemas
 */
export const factSchema: UnionSchema = BUILT_SCHEMAS.fact;

/**
 * One of a creature's tactics.
 * @group JSON Schemas
 */
export const tacticSchema: UnionSchema = BUILT_SCHEMAS.tactic;
