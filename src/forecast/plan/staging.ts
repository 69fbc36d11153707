/**
 * From a question to a fight. `plan.ts` reads the question, and this file compiles it to a `StagedFight`:
 * moves to play (`refused-moves.ts`) and facts to look at (`probes.ts`). The other files find the
 * asker's mistakes, some before the fight is played and some after.
 */
import { idsIn } from '../../campaign/ids';
import { amendShrineSheet, type Ledger } from '../../campaign/ledger/ledger';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import { firstRefusal } from '../../campaign/ledger/refusals';
import { quietDead, without } from '../../campaign/long-dead';
import type { Move } from '../../campaign/moves/move';
import type { Campaign } from '../../campaign/state/campaign';
import { ownCopy } from '../../campaign/state/load-campaign';
import { fail } from '../../core/errors';
import type { Refusal } from '../../core/refusal-facts';
import { Call } from '../memo/calls';
import type { Setting } from '../memo/cell-ledger';
import type { Question, StagedFight } from './fight';
import {
  missingFigure,
  refuseIfSideless,
  refuseSideless,
  refuseUnknownTarget,
} from './missing-figures';
import { refuseForecast } from './mistakes';
import type { ReadQuestion } from './plan';
import { possibleIn, type Possible } from './possible';
import { healthProbe, impossibleIn, Probe } from './probes';
import { PlannedMove } from './refused-moves';
import { isSettled } from './settled';
import { isPlacedIn, placing, unplacedAfter } from './spreads';

/** A question that no fact can put. */
export type Query = (ledger: Ledger) => boolean;

export interface Script {
  /** Played once, before the first round. */
  readonly opening: readonly Move[];
  readonly round: readonly Move[] | undefined;
  readonly rounds: number;
  readonly until?: ReadQuestion | Query | undefined;
  readonly questions: readonly (ReadQuestion | Query)[];
  /** See `StagedFight`. */
  readonly headline?: number;
  readonly healthOf: readonly string[];
  /** Where the questions stand in the plan. */
  readonly path: string;
}

export interface Staged {
  readonly fight: StagedFight;
  /** Once the fight has been played at all: a move of the opening that never could be. */
  readonly refusedOpening: () => Refusal | null;
  /** Once the fight has been played: a move that never could be, or a look that never found anything. */
  readonly mistake: () => Refusal | null;
}

const OWN_ROUND: readonly Move[] = [{ kind: 'play-round' }];

/** The values that a key has anywhere in some data. */
function valuesOf(wanted: string, data: unknown): unknown[] {
  const values: unknown[] = [];
  JSON.stringify(data, (key, part: unknown) => {
    if (key === wanted) values.push(part);
    return key === 'meta' ? undefined : part;
  });
  return values;
}

/** These moves pass time, or may change how long a turn is. */
const ON_THE_CLOCK: readonly Move['kind'][] = [
  'pass-time',
  'play-round',
  'end-round',
  'set-house-rules',
  'import-shrine',
];

/** The most seconds that can pass. It is known only where whole rounds are all that passes time. */
function horizonOf(
  campaign: Campaign,
  round: readonly Move[],
  rounds: number,
  before: unknown,
): number {
  const others = valuesOf('kind', [round.filter(({ kind }) => kind !== 'play-round'), before]);
  if (ON_THE_CLOCK.some((kind) => others.includes(kind))) return Infinity;
  const turns = rounds * round.filter(({ kind }) => kind === 'play-round').length;
  return turns * campaign.houseRules.shrines.turnSeconds;
}

/** `options` are the moves that may be played before the fight. */
export function settingOf(
  campaign: Campaign,
  { round = OWN_ROUND, ...plan }: Script,
  options: unknown = null,
): Omit<Setting, 'frozen'> {
  const unplayed = <Item extends object>(items: readonly Item[]): Item[] =>
    items.map((item) => ({ ...item, hadTurn: false, ...('acted' in item && { acted: false }) }));
  return {
    campaign: {
      ...campaign,
      creatures: unplayed(campaign.creatures),
      shrineSheets: unplayed(campaign.shrineSheets),
    },
    playsItself: playsItself(round),
    lastRoundAsked: valuesOf('roundAtMost', [campaign, round, plan, options]).reduce<number>(
      (last, each) => Math.max(last, Number(each)),
      0,
    ),
    horizon: horizonOf(campaign, round, plan.rounds, [plan.opening, options]),
  };
}

function playsItself(round: readonly Move[]): boolean {
  return round.some(({ kind }) => kind === 'play-round' || kind === 'act');
}

/** A forecast in mid-round goes on from there: those who have had their turns get no other in it. */
function turnsTakenIn({ creatures, shrineSheets }: Campaign): Call[] {
  const taken = { hadTurn: true };
  const resume = new Call((ledger) => {
    for (const { id, hadTurn, acted } of creatures)
      if (hadTurn || acted) ledger.creatures.amend(id, { hadTurn, acted });
    for (const { id, hadTurn } of shrineSheets) if (hadTurn) amendShrineSheet(ledger, id, taken);
  });
  return [resume];
}

function halting(refuse: (ledger: Ledger) => Refusal | null): Call {
  return new Call((ledger) => {
    const refusal = refuse(ledger);
    if (refusal) ledger.halt(refusal);
  });
}

function refuseScene(ledger: Ledger): Refusal | null {
  return refuseSideless(ledger) ?? missingFigure(ledger);
}

/** The campaign, checked whole, less the dead that neither it nor the plan has any more use for. */
export function campaignFor(campaign: Campaign, plan: unknown): Campaign {
  const dead = new Set(quietDead(campaign).map(({ id }) => id));
  if (dead.size < MANY_DEAD) return ownCopy(campaign);
  const { creatures, shrineSheets } = campaign;
  const tactics = creatures.flatMap((each) => (dead.has(each.id) ? [] : { tactics: each.tactics }));
  for (const id of idsIn([plan, tactics, shrineSheets])) dead.delete(id);
  // The last of each side stays, so that the side is still known.
  for (const { id } of new Map(creatures.map((each) => [each.side, each])).values())
    dead.delete(id);
  return ownCopy(without(campaign, dead));
}

const MANY_DEAD = 10;

function isWholeRound(move: Move): boolean {
  return move.kind === 'play-round' && !move.until?.length;
}

function beginRound(ledger: Ledger): void {
  ledger.beginRound();
}

function isOfFacts(question: ReadQuestion | Query): question is ReadQuestion {
  return typeof question !== 'function';
}

/** A question as calls, with the probes that look for its facts. It throws at a fact that can never hold. */
function compile(
  question: ReadQuestion | Query,
  moves: readonly Move[],
  possible: Possible,
  path: string,
): Question & { readonly probes: readonly Probe[] } {
  if (!isOfFacts(question)) return { facts: [new Call(question)], all: true, probes: [] };
  const probes = question.facts.map((fact) => {
    const fault = impossibleIn(fact, possible);
    return fault ? fail(fault, path) : new Probe(fact, moves);
  });
  return { facts: probes.map(({ call }) => call), all: question.all, probes };
}

function holds(ledger: Ledger, { facts, all }: Question): boolean {
  const answers = facts.map(({ run }) => run(ledger));
  return all ? answers.every(Boolean) : answers.some(Boolean);
}

/** It throws for a mistake that shows before any play. */
export function stage(campaign: Campaign, script: Script): Staged {
  const { opening, round = OWN_ROUND, rounds, questions, healthOf, headline, path } = script;
  const start = readingLedger(campaign);
  const moves = [...opening, ...round];
  const possible = possibleIn(campaign, moves);

  const openers = opening.map((move) => new PlannedMove(move));
  const planned = round.map((move) => new PlannedMove(move));
  const asked = questions.map((question) => compile(question, moves, possible, path));
  const until = script.until && compile(script.until, moves, possible, 'plan.until');
  const healths = healthOf.map(healthProbe);
  const factProbes = asked.flatMap(({ probes }) => probes);
  for (const probe of [...factProbes, ...healths, ...(until?.probes ?? [])]) probe.search(start);

  const waiting = new Set([
    ...campaign.creatures.flatMap(({ id, adventurer }) => (adventurer?.waiting.length ? id : [])),
    ...opening.flatMap((move) => ('spreadTo' in move ? move.creature : [])),
  ]);
  const playsAlone = round.length > 0 && round.every(isWholeRound);
  // The other moves of a round may complete the scene, so it is then checked as each round is played.
  const checksBefore = (move: Move): Call[] => {
    if (move.kind === 'play-round') return playsAlone ? [] : [halting(refuseScene)];
    if (move.kind !== 'act') return [];
    return [
      halting((ledger) => {
        const actor = ledger.creatures.find(move.creature);
        return actor ? refuseIfSideless(actor) : null;
      }),
    ];
  };
  const factual = questions.filter(isOfFacts);
  const canSettle =
    playsAlone &&
    factual.length === questions.length &&
    round.every((move) => move.kind === 'play-round' && !move.shrines?.length);
  const stops = (ledger: Ledger): boolean =>
    (until !== undefined && holds(ledger, until)) ||
    (canSettle && isSettled(ledger, factual, healthOf));
  const fight: StagedFight = {
    opening: [
      ...turnsTakenIn(campaign),
      ...openers.map(({ call }) => call),
      ...[...waiting].filter((creature) => !isPlacedIn(round, creature)).map(placing),
      ...(playsAlone ? [halting(refuseScene)] : []),
      ...(playsItself(round) ? [halting((ledger) => refuseUnknownTarget(ledger, possible))] : []),
    ],
    round: [
      ...planned.flatMap(({ call }, index) => {
        const creature = unplacedAfter(round, index);
        const checks = round.slice(index, index + 1).flatMap(checksBefore);
        return [...checks, call, ...(creature === undefined ? [] : [placing(creature)])];
      }),
      ...(round.slice(-1).some(isWholeRound) ? [] : [new Call(beginRound)]),
    ],
    rounds,
    questions: asked,
    headline,
    healths: healths.map(({ call }) => call),
    isScene: round.some(({ kind }) => kind === 'play-round'),
    settled: (until ?? canSettle) ? new Call(stops) : null,
  };

  const refusedOpening = (): Refusal | null =>
    firstRefusal(openers, ({ neverPlayed }) => neverPlayed ?? null);

  return {
    fight,
    refusedOpening,
    mistake: () =>
      refusedOpening() ??
      firstRefusal(planned, (move) => {
        const refusal = move.mistake(possible, round.length === 1);
        return refusal
          ? refuseForecast('never-playable', { index: planned.indexOf(move), refusal })
          : null;
      }) ??
      firstRefusal(factProbes, (probe) => probe.mistake(start, possible, path)) ??
      firstRefusal(until?.probes ?? [], (probe) => probe.mistake(start, possible, 'plan.until')) ??
      firstRefusal(healths, (probe) => probe.mistake(start, possible, 'plan.healthOf')),
  };
}
