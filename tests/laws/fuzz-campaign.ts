/** Damaged input to the campaign, the journal and the forecast. Inputs are frozen, so none can be changed. */
import assert from 'node:assert/strict';
import * as rules from '../../src';
import type { Journal, Move } from '../../src';
import { de } from '../../src/de';
import released from '../fixtures/released-journals-1.json';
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

/** A stored state's `format` is left out, since opening the state raises it. */
function leavesOf(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, part]) => (key === 'format' ? [] : leavesOf(part)))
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
    { side: 'party', aliveAtMost: 0 },
  );
  return {
    ...(choose.upTo(2) && { round }),
    rounds: 1,
    questions: [choose.flip() ? { all: [fact] } : { any: [fact] }],
  };
}

/** Mostly what the table offers, since few random moves are a player's. */
function commandFrom(journal: Journal, sender: rules.Sender, choose: Chooser) {
  if (journal.pending) return { kind: 'answer', ...answerTo(journal.pending, choose) };
  const offers = rules.viewFor(journal, { ...sender, last: 0 }).moves.filter(rules.isPlayable);
  const move = () =>
    offers.length > 0 && choose.upTo(3)
      ? choose.oneOf(...offers).move
      : randomMove(journal.campaign, choose);
  return {
    kind: 'play',
    moves: choose.flip() ? [move()] : [move(), move()],
    id: `${choose.upTo(1e6)}`,
  };
}

function assertUndoesToItsStart(from: Journal) {
  let journal = from;
  for (let step = rules.undoMove(journal); accepted(step); step = rules.undoMove(journal))
    ({ journal } = step);
  assertLoads(journal.campaign);
}

/** Of format 1. The largest is left out, for speed. */
const OLD_JOURNALS = Object.values(released)
  .slice(1)
  .map(({ journal }) => journal);

const ROUGHLY = { seed: 1, margin: 0.3, method: 'sampled' } as const;

const fighter = (creature: string, side: string): Move => ({
  kind: 'add-creature',
  creature,
  side,
  health: 4,
  hitDC: 12,
  attacks: [{ name: 'Club', kind: 'melee', toHit: '1d20', damage: '1d6', type: 'lethal' }],
  checks: [{ check: { roll: '1d20' } }],
});

/** Few random tables have two sides that can fight, so most of these cases begin with a duel. */
function withFighters(campaign: rules.Campaign, choose: Chooser): rules.Campaign {
  if (choose.upTo(3) === 0) return campaign;
  const moves = [fighter('hero', 'party'), fighter('brute', 'foes')];
  const start = choose.flip() ? campaign : rules.createCampaign().campaign;
  const result = rules.playMoves(start, moves, rules.seededDice(1));
  return deepFreeze(result.kind === 'played' ? result.campaign : campaign);
}

function assertChances(...chances: rules.ForecastAnswer[]) {
  for (const { probability, margin } of chances)
    assert.ok(probability >= 0 && probability <= 1 && margin >= 0);
}

function assertWorded(describe: (options: rules.DescribeOptions) => string) {
  for (const language of [undefined, de])
    assert.doesNotMatch(describe({ language }), /^$|undefined|NaN|\[object/);
}

function assertSoundAdvice(campaign: rules.Campaign, advice: rules.Advice) {
  assertPlainJson(advice);
  assertChances(...advice.options);
  for (const option of advice.options) {
    assertWorded((how) => rules.describeOption(option, how));
    if (option.strategy) rules.unwrap(rules.playMoves(campaign, option.moves, rules.seededDice(1)));
  }
}

const ASSUMPTIONS: rules.AssumptionFacts[] = [
  { kind: 'order', ids: ['ada', 'bo'], nobody: false },
  { kind: 'away', ids: ['ada'] },
  { kind: 'hidden', ids: ['ada', 's'] },
  { kind: 'outside', ids: ['ada'], shrine: 's' },
  { kind: 'place', ids: ['ada', 'bo'], shrine: 's' },
  { kind: 'inert', ids: ['s'], what: 'effect', name: 'Blight', effect: 'blight' },
];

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
  'lists of moves'(choose, { campaign }) {
    const given = [randomMove(campaign, choose), randomMove(campaign, choose)];
    const moves = choose.flip() ? given : damaged(given, choose);
    const result = rules.playMoves(campaign, moves, rules.seededDice(1));
    if (!accepted(result)) {
      assert.equal(result.index === null, !Array.isArray(moves));
      return false;
    }
    const dice = rules.seededDice(1);
    const oneByOne = moves.reduce(
      (sofar, move) => rules.unwrap(rules.playMove(sofar, move, dice)).campaign,
      campaign,
    );
    assert.deepStrictEqual(result.campaign, oneByOne);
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
  commands(choose, journal) {
    const creatures = choose.some(journal.campaign.creatures).map(({ id }) => id);
    const given = choose.oneOf<rules.Sender>(
      { gm: true },
      { creatures },
      { creatures, byHand: true },
    );
    const command = commandFrom(journal, given, choose);
    const part = choose.upTo(5);
    const sender = part === 0 ? damaged(given, choose) : given;
    const result = rules.sendCommand(
      journal,
      sender,
      part < 2 ? command : damaged(command, choose),
      rules.seededDice(1),
    );
    if (!accepted(result)) return false;
    assert.ok(result.journal.revision > journal.revision);
    assert.deepStrictEqual(rules.loadJournal(reordered(result.journal)), {
      kind: 'loaded',
      journal: result.journal,
    });
    assertPlainJson(rules.viewFor(result.journal, { creatures, last: 2, language: de }));
    return true;
  },

  advice(choose, journal) {
    const { campaign } = journal;
    const { round, rounds, questions: [goal] = [] } = planFor(journal, choose);
    const options = { stay: [], change: [randomMove(campaign, choose)] };
    const given = { goal, round, rounds, ...(choose.flip() ? { side: 'party' } : { options }) };
    const plan = choose.flip() ? given : damaged(given, choose);
    const result = rules.advise(campaign, plan as rules.AdvicePlan, ROUGHLY);
    if (!accepted(result)) return false;
    assertSoundAdvice(campaign, result);
    return true;
  },
  'fight odds'(choose, journal) {
    const campaign = withFighters(journal.campaign, choose);
    const given = { plan: { side: 'party', rounds: 2, withAway: choose.flip() }, options: ROUGHLY };
    const part = choose.oneOf('plan' as const, 'options' as const, null);
    const { plan, options } = part ? { ...given, [part]: damaged(given[part], choose) } : given;
    const result = rules.fightOdds(campaign, plan, options);
    if (!accepted(result)) return false;
    assertPlainJson(result);
    assertChances(result.win, result.loss, result.death, ...result.falls);
    assert.ok(result.win.probability + result.loss.probability < 1 + 1e-9);
    const names = rules.namesOf(campaign);
    for (const each of result.assumed)
      assert.equal(rules.describeAssumption(each, { names }), each.message);
    return true;
  },
  balancing(choose, journal) {
    const campaign = withFighters(journal.campaign, choose);
    const vary = choose.oneOf<rules.Vary>({ count: 'brute' }, { health: 'brute' }, { dc: 's' });
    const given = { side: 'party', win: 0.5, rounds: 1, vary: choose.flip() ? vary : [vary] };
    const plan = choose.upTo(5) ? damaged(given, choose) : given;
    const result = rules.balanceFight(campaign, plan, ROUGHLY);
    if (!accepted(result)) return false;
    assertSoundAdvice(campaign, result);
    assertChances(...result.options.map(({ death }) => death));
    return true;
  },
  designs(choose, journal) {
    const campaign = withFighters(journal.campaign, choose);
    const shrine = { id: 'cairn', dc: 12, creator: { id: 'hero', training: 4 } };
    const from = ['fear', { id: 'damage-immunity', choice: 'lethal' }, 'healing'];
    const given = { side: 'party', shrine, level: 4, from: choose.some(from), rounds: 1 };
    const plan = choose.upTo(5) ? damaged(given, choose) : given;
    const result = rules.designShrine(campaign, plan, ROUGHLY);
    if (!accepted(result)) return false;
    assertSoundAdvice(campaign, result);
    assertChances(result.without);
    return true;
  },
  assumptions(choose) {
    const given = damaged({ ...choose.oneOf(...ASSUMPTIONS), message: 'As worded.' }, choose);
    if (attempt(() => rules.describeAssumption(given)) === undefined) return false;
    assertWorded((how) => rules.describeAssumption(given, how));
    return true;
  },

  questions(choose, { campaign }) {
    const creature = campaign.creatures.find(({ status }) => status === 'dead')?.id ?? 'ada';
    const [ask, input] = choose.oneOf<
      [(campaign: rules.Campaign, input: never) => unknown, object]
    >(
      [
        rules.ritualOf,
        {
          creature,
          performer: { id: 'x', bonus: 2 },
          contributions: [{ by: 'y', check: { roll: 'd20', dc: 9 } }],
        },
      ],
      [rules.sheetOf, { creature }],
      [rules.shrineSheetOf, { shrine: 's' }],
      [rules.targetsOf, { side: 'party' }],
      [rules.outcomeOf, { side: 'party' }],
      [rules.fightOf, undefined],
      [rules.legalMoves, { by: creature }],
    );
    const answer = attempt(() =>
      ask(campaign, (choose.flip() ? input : damaged(input, choose)) as never),
    );
    if (answer) assertPlainJson(answer);
    return Boolean(answer);
  },

  migrations(choose) {
    const old = choose.oneOf(...OLD_JOURNALS);
    if (choose.upTo(3)) {
      const loaded = rules.loadCampaign(damaged(old.campaign, choose));
      if (!accepted(loaded)) return false;
      assertLoads(loaded.campaign);
      return true;
    }
    const loaded = rules.loadJournal(damaged(old, choose));
    if (!accepted(loaded)) return false;
    assert.deepStrictEqual(rules.loadJournal(reordered(loaded.journal)), loaded);
    assertPlainJson(rules.viewFor(loaded.journal, { creatures: ['ada'] }));
    assertUndoesToItsStart(loaded.journal);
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
