/** Damaged input to the campaign, the journal and the forecast. Inputs are frozen, so none can be changed. */
import assert from 'node:assert/strict';
import * as rules from '../../src';
import type { Journal, Move } from '../../src';
import { de } from '../../src/de';
import { randomMove } from '../support/random-moves';
import { reordered, viaFirebase } from '../support/stores';
import { chooser, type Chooser } from './calls';
import { attempt, damage } from './fuzz';
import { assertPlainJson, deepFreeze } from './laws';

const damaged = <T>(value: T, choose: Chooser) => deepFreeze(damage(value, choose)) as T;

/** Holds a result to what every one must be, and says whether it was accepted. */
function accepted<Result extends { kind: string }>(
  result: Result,
): result is Exclude<Result, { kind: 'refused' }> {
  if (result.kind !== 'refused') return true;
  assertPlainJson(result);
  for (const language of [undefined, de])
    assert.doesNotMatch(rules.describeRefusal(result as never, { language }), /undefined|\[object/);
  return false;
}

function assertLoads(campaign: rules.Campaign) {
  assert.deepStrictEqual(rules.loadCampaign(reordered(campaign)), { kind: 'loaded', campaign });
}

function assertWhole(value: unknown) {
  assert.ok(!leavesOf(value).some((leaf) => leaf === undefined || Number.isNaN(leaf)));
}

function leavesOf(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(leavesOf)
    : [value];
}

/** What is taken must not lose a figure on the way, which a silent default would. */
function assertKeepsFigures(given: unknown, taken: unknown) {
  const figures = (value: unknown) =>
    leavesOf(value)
      .filter((leaf) => typeof leaf === 'number' || typeof leaf === 'boolean')
      .map(String);
  const kept = new Set(figures(taken));
  assert.deepStrictEqual(
    figures(given).filter((figure) => !kept.has(figure)),
    [],
  );
}

function answerTo({ request, key }: rules.PendingMove, choose: Chooser): rules.JournalAnswer {
  const faces = rules.seededDice(choose.upTo(999))(request);
  const forms = [{ faces }, { text: faces.join(' ') }, { total: choose.upTo(20) }, { auto: true }];
  return { key, ...choose.oneOf<object>(...forms) };
}

function submissionFor({ campaign }: Journal, choose: Chooser): rules.MoveSubmission {
  return {
    move: randomMove(campaign, choose),
    ...(choose.flip() && { id: `${choose.upTo(1e6)}` }),
    ...choose.oneOf<object>(
      {},
      {},
      {},

      { secret: 'all' },
      { secret: 'figures' },
      { byHand: ['ada'] },
    ),
  };
}

/** One call on a journal, whose second argument goes through `change`. */
function callOn(journal: Journal, choose: Chooser, change: <T>(input: T) => T = (input) => input) {
  const dice = choose.upTo(3) ? rules.seededDice(choose.upTo(999)) : undefined;
  const revise = choose.oneOf(rules.undoMove, rules.redoMove, rules.cancelMove);
  if (choose.upTo(7) === 0) return revise(journal);
  if (choose.upTo(3) === 0) {
    const command = journal.pending
      ? { kind: 'answer', ...answerTo(journal.pending, choose) }
      : {
          kind: 'play',
          moves: [0, 1].map(() => randomMove(journal.campaign, choose)).slice(choose.upTo(1)),
        };
    const sender = choose.oneOf<rules.Sender>({ gm: true }, { creatures: ['ada', 'bo'] });
    return rules.sendCommand(journal, sender, change(command), dice);
  }
  if (choose.upTo(9) === 0) return rules.trimJournal(journal, change({ keep: 2 }));
  return journal.pending
    ? rules.answerRoll(journal, change(answerTo(journal.pending, choose)), dice)
    : rules.submitMove(journal, change(submissionFor(journal, choose)), dice);
}

function planFor({ campaign }: Journal, choose: Chooser): rules.ForecastPlan {
  const creature = campaign.creatures[0]?.id ?? 'ada';
  const round: Move[] = [
    choose.oneOf<Move>(
      { kind: 'harm', creature, damage: '1d4', type: 'lethal' },
      { kind: 'end-round' },
      randomMove(campaign, choose),
    ),
  ];
  const fact = choose.oneOf<rules.Fact>(
    { creature, is: 'dead' },
    { creature, healthAtMost: 3 },
    { creature, exhaustionAtLeast: 1 },
    { shrine: 's', is: 'active' },
  );
  return { round, rounds: 1, questions: [choose.flip() ? { all: [fact] } : { any: [fact] }] };
}

/** Each target tries one case, and says whether the library accepted it. */
export const CAMPAIGN_TARGETS: Record<string, (choose: Chooser, journal: Journal) => boolean> = {
  moves(choose, { campaign }) {
    const move = damaged(randomMove(campaign, choose), choose);
    const parsed = rules.parseMove(move);
    const result = rules.playMove(campaign, move, rules.seededDice(1));
    if (!accepted(parsed)) {
      assert.deepStrictEqual(result, parsed);
      return false;
    }
    assertPlainJson(parsed);
    assertKeepsFigures(move, parsed.move);
    assert.deepStrictEqual(rules.playMove(campaign, parsed.move, rules.seededDice(1)), result);
    if (accepted(result)) assertLoads(result.campaign);
    return true;
  },
  'journal calls'(choose, journal) {
    const result = callOn(journal, choose, (input) => damaged(input, choose));
    if (!accepted(result)) return false;
    assertPlainJson(result);
    assert.equal(rules.loadJournal(result.journal).kind, 'loaded');
    return true;
  },
  forecasts(choose, journal) {
    const given = {
      plan: planFor(journal, choose),
      options: { seed: 1, margin: 0.3, method: choose.oneOf('exact' as const, 'sampled' as const) },
    };
    const part = choose.oneOf('plan' as const, 'plan' as const, 'options' as const);
    const { plan, options } = { ...given, [part]: damaged(given[part], choose) };
    const result = rules.forecast(journal.campaign, plan, options);
    if (!accepted(result)) return false;
    assertPlainJson(result);
    for (const answers of result.answers) {
      assert.equal(answers.length, plan.rounds);
      assert.ok(answers.every(({ probability }) => probability >= 0 && probability <= 1));
    }
    return true;
  },
  'stored campaigns'(choose, { campaign }) {
    const stored = damaged(choose.oneOf(reordered, viaFirebase)(campaign), choose);
    const loaded = rules.loadCampaign(stored);
    if (!accepted(loaded)) return false;
    assertLoads(loaded.campaign);
    const result = rules.playMove(
      loaded.campaign,
      randomMove(campaign, choose),
      rules.seededDice(1),
    );
    if (accepted(result)) assertLoads(result.campaign);
    return true;
  },
  'stored journals'(choose, journal) {
    const loaded = rules.loadJournal(damaged(journal, choose));
    if (!accepted(loaded)) return false;
    assertPlainJson(rules.viewFor(loaded.journal, { creatures: ['ada'] }));
    assertPlainJson(rules.viewFor(loaded.journal, { gm: true, language: de }));
    const result = callOn(loaded.journal, choose);
    if (accepted(result)) assertLoads(result.journal.campaign);
    return true;
  },
  'unloaded journals'(choose, journal) {
    const stored = damaged(journal, choose);
    const view = attempt(() => rules.viewFor(stored, { gm: true }));
    assertWhole(view ?? null);
    const sent = submissionFor(journal, choose);
    const result = journal.pending
      ? rules.answerRoll(stored, answerTo(journal.pending, choose), rules.seededDice(1))
      : choose.upTo(3)
        ? rules.submitMove(stored, sent, rules.seededDice(1))
        : rules.undoMove(stored);
    if (!accepted(result)) return false;
    assertWhole('events' in result ? result.events : result.request);
    return true;
  },
};

/** Runs one target while a table plays on beside it, and counts the cases accepted. */
export function fuzzCampaign(target: string, seed: number, cases: number): number {
  const choose = chooser(seed);
  const start = rules.openJournal(rules.createCampaign().campaign);
  let [journal, count] = [start, 0];
  for (let index = 0; index < cases; index++) {
    if (index % 2 === 0) {
      const result = callOn(journal, choose);
      if (result.kind !== 'refused') journal = deepFreeze(result.journal);
      if (journal.campaign.creatures.length > 8 || index % 2000 === 0) journal = start;
    }
    try {
      if (CAMPAIGN_TARGETS[target]?.(choose, journal)) count++;
    } catch (cause) {
      throw new Error(`Fuzzing ${target}: seed ${seed}, case ${index}`, { cause });
    }
  }
  return count;
}
