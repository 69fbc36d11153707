/** What every move obeys, written once. */
import assert from 'node:assert/strict';
import * as rules from '../../src';
import type { Campaign, Move } from '../../src';
import { de } from '../../src/de';
import { randomMove } from '../support/random-moves';
import { reordered, viaFirebase, viaMongo } from '../support/stores';
import { chooser, type Chooser } from './calls';
import { assertPlainJson, deepFreeze, merged, objectsIn } from './laws';

type Played = Extract<rules.PlayMoveResult, { kind: 'played' }>;

const SENTENCE = /^(?!.*(undefined|null|NaN|\[object| {2})).+[.?]$/;

function poolsStayInBounds({ creatures, houseRules }: Campaign) {
  for (const { health, maxHealth, stun, maxStun, status } of creatures) {
    assert.ok(
      (health ?? 0) >= 0 &&
        (health ?? 0) <= (maxHealth ?? 0) &&
        (stun ?? 0) >= 0 &&
        (stun ?? 0) <= (maxStun ?? 0),
      'pools stay in bounds',
    );
    assert.ok(
      health !== 0 || status !== 'alive',
      `nobody is up at 0 health under ${houseRules.ledger.zeroHealth}`,
    );
  }
}

function theDeadDoNothing(before: Campaign, move: Move, { campaign, events }: Played) {
  if (/^(update|remove|import|set)-/.test(move.kind)) return;
  const dead = new Set(
    before.creatures
      .filter(({ status }) => status === 'dead' || status === 'lost')
      .map(({ id }) => id),
  );
  const acts =
    /^(test-made|points-|condition-gained|exhaustion-|timer-started|attack-made|spell-cast|curse-stirred|creature-damaged|contribution-made|tactic-|creature-fled)/;
  for (const event of events) {
    const { creature, by, caster, adventurer, soul } = Object(event);
    if (event.kind === 'corpse-rose' || event.kind === 'soul-returned')
      dead.delete(creature ?? soul);
    if (acts.test(event.kind))
      assert.ok(
        ![creature, by, caster, adventurer].some((id) => dead.has(id)),
        `the dead have no ${event.kind}`,
      );
    if (event.kind === 'status-changed' && event.status === 'dead') dead.add(creature);
  }
  for (const { timers } of campaign.shrines)
    assert.ok(
      !timers.some(({ creature }) => creature !== null && dead.has(creature)),
      'the dead bear no timer',
    );
}

/** Each wait tells its own length, its gains and what it skipped. Any other event comes once. */
const countOf = (events: readonly rules.RulesEvent[]) =>
  events.filter(({ kind }) => !/^(time-passed|effect-skipped|points-(gained|changed))$/.test(kind))
    .length;

function timeCanBeCutAnywhere(
  before: Campaign,
  { campaign, events }: Played,
  choose: Chooser,
  dice: rules.Dice,
) {
  let [stepped, count] = [before, 0];
  for (let left = campaign.seconds - before.seconds; left > 0;) {
    const seconds = Math.min(left, 1 + choose.upTo(choose.oneOf(left, left, 8)));
    const step = rules.unwrap(
      rules.playMove(stepped, { kind: 'pass-time', span: { seconds } }, dice),
    );
    [stepped, count, left] = [step.campaign, count + countOf(step.events), left - seconds];
  }
  if (stepped !== before)
    assert.deepStrictEqual(
      [stepped, count],
      [campaign, countOf(events)],
      'one long span equals many short ones',
    );
}

function aRoundIsItsActs(
  before: Campaign,
  move: Move<'play-round'>,
  round: Played,
  dice: rules.Dice,
) {
  if (!before.fight) return;
  let [campaign, events] = [before, [] as rules.RulesEvent[]];
  const play = (step: Move) => {
    const result = rules.playMove(campaign, step, dice);
    if (result.kind === 'refused') assert.equal(result.code, 'creature-unable');
    else [campaign, events] = [result.campaign, [...events, ...result.events]];
  };
  const order = new Set([...before.fight.order, ...before.creatures.map(({ id }) => id)]);
  const stopped = [...order].some((id) => {
    const { hadTurn, acted, side, away, status, unconsciousFor } = {
      ...rules.sheetOf(campaign, { creature: id }),
      ...campaign.creatures.find((creature) => creature.id === id),
    };
    if (hadTurn) return false;
    const isDue = side && !away && !unconsciousFor && (status === 'alive' || status === 'down');
    if (isDue && move.until?.includes(id)) return true;
    play({ kind: acted ? 'take-turn' : 'act', creature: id });
    return false;
  });
  if (!stopped) play({ kind: 'end-round', shrines: move.shrines });
  assert.deepStrictEqual(
    { kind: 'played', campaign, events },
    round,
    'a round is its acts and its end',
  );
  assert.ok(
    stopped ||
      (campaign.round === before.round + 1 && campaign.creatures.every(({ hadTurn }) => !hadTurn)),
  );
}

/** Stopping for someone, and then going on by their tactics, changes nothing. */
function aRoundCanBeStopped(before: Campaign, round: Played, choose: Chooser, dice: rules.Dice) {
  const until = choose.some(before.creatures.map(({ id }) => id));
  const begun = rules.unwrap(rules.playMove(before, { kind: 'play-round', until }, dice));
  const rest =
    begun.campaign.round > before.round
      ? null
      : rules.unwrap(rules.playMove(begun.campaign, { kind: 'play-round' }, dice));
  assert.deepStrictEqual(
    [(rest ?? begun).campaign, [...begun.events, ...(rest?.events ?? [])]],
    [round.campaign, round.events],
    'a round in two parts is the round whole',
  );
}

/** The GM may have to give a bolt its figures, and then the round ends. */
function noTableIsStuck(campaign: Campaign, dice: rules.Dice) {
  const [{ id: target } = { id: undefined }] = campaign.creatures;
  const shrines = campaign.shrines.map(({ id: shrine }) => ({
    shrine,
    ...(target && { target, damage: 0 }),
  }));
  assert.equal(
    rules.unwrap(rules.playMove(campaign, { kind: 'end-round', shrines }, dice)).campaign.round,
    campaign.round + 1,
  );
}

/** Worked out from the events alone: a use goes with an action, and comes back by a rest or a d6. */
function usesAreCounted(before: Campaign, move: Move, { campaign, events }: Played) {
  if (!/^(attack|aid|act|play-round)$/.test(move.kind)) return;
  for (const { id } of before.creatures) {
    const own = events.map(Object).filter((event) => (event.by ?? event.creature) === id);
    const isGone = !campaign.creatures.some((each) => each.id === id);
    if (isGone || own.some(({ kind }) => kind === 'corpse-rose')) continue;
    const [had, has] = [before, campaign].map((each) => rules.sheetOf(each, { creature: id }).uses);
    const expected = had?.map((use) => {
      const about = own.filter((event) => (event.choice ?? event).with === use.name);
      const isBack = about.some(({ kind, check }) => kind === 'recharge-rolled' && check.passed);
      const isUsed = about.some(({ kind }) => kind !== 'recharge-rolled');
      return { ...use, left: use.left + Number(isBack) - Number(isUsed) };
    });
    assert.deepStrictEqual(has, expected, 'uses are counted');
  }
}

function tacticsObeyCannot(before: Campaign, { events }: Played) {
  for (const event of events) {
    if (event.kind !== 'tactic-chosen' || /wait|nothing/.test(event.choice.kind)) continue;
    const { traits = [] } = before.creatures.find(({ id }) => id === event.creature) ?? {};
    const bans = traits.map(Object).filter(({ stat }) => stat === 'cannot');
    assert.ok(!bans.some(({ of }) => of === 'act' || of === event.choice.kind), 'tactics obey');
  }
}

function onlyTheAbleWork({ creatures, tasks }: Campaign) {
  for (const id of tasks.flatMap(({ by }) => by))
    assert.equal(creatures.find((creature) => creature.id === id)?.status, 'alive');
}

/** The call that a host would have made for a move, for those moves that are one of the single rules. */
function singleCall(
  campaign: Campaign,
  move: Move,
  dice: rules.Dice,
): { kind: string; events?: readonly rules.RulesEvent[] } | undefined {
  const { creature: id, shrine: shrineId, ...fields } = Object(move);
  delete fields.kind;
  const creature = campaign.creatures.find((each) => each.id === id);
  const shrine = campaign.shrines.find((each) => each.id === shrineId) as rules.Shrine;
  const [adventurer, soul] = [
    creature?.adventurer as rules.Adventurer,
    creature?.soul as rules.Soul,
  ];
  const over = campaign.shrines.filter((each) => creature?.areas.includes(each.id));
  const who = { id, kinds: creature?.kinds };
  const { deedPool } = campaign;
  // The single rules know nothing of sheets.
  const sheet = rules.shrineSheetOf;
  const hasSheet = ({ id }: rules.Shrine) => {
    const { side, dc } = sheet(campaign, { shrine: id });
    return side !== null || dc !== null;
  };
  if (
    /^(activate-shrine|take-turn|harm)$/.test(move.kind) &&
    (campaign.shrines.some(hasSheet) || fields.curse)
  )
    return;
  if (creature?.contributions.length && move.kind === 'resurrect') return;
  // Nor do they know of a creature's traits, conditions, Boons and recharges.
  const hasMore =
    creature && (creature.traits || creature.conditions || creature.boons || creature.spent);
  if (hasMore && /^(take-turn|harm|resurrect|draw-strength|(stir|compel)-curse)$/.test(move.kind))
    return;
  // Nor do they know that the spawn of an earlier shrine with this id have taken the next ids.
  const isAhead = ({ id }: rules.Creature) =>
    id.startsWith(`${shrineId}#`) && Number(id.split('#').at(-1)) > shrine.spawned;
  if (move.kind === 'activate-shrine' && campaign.creatures.some(isAhead)) return;
  const { id: shrineName, effects, durationBoost, creator, building, meta } = fields;
  const calls: Partial<Record<Move['kind'], () => ReturnType<typeof singleCall>>> = {
    'build-shrine': () =>
      rules.createShrine(
        { id: shrineName, effects, durationBoost, creator, building, meta },
        campaign.houseRules.shrines,
      ),
    'activate-shrine': () =>
      rules.activateShrine(
        shrine,
        {
          present: campaign.creatures
            .filter((each) => each.areas.includes(shrineId) && /alive|down/.test(each.status))
            .map(({ id, kinds }) => ({ id, kinds })),
        },
        dice,
      ),
    'deactivate-shrine': () => rules.deactivateShrine(shrine),
    'destroy-shrine': () => rules.destroyShrine(shrine),
    'set-role': () => rules.setRole(shrine, { creature: id, ...fields }),
    'take-turn': () =>
      fields.checks || creature?.checks.some(({ check }) => check.roll && check.dc === undefined)
        ? undefined
        : rules.takeTurn(
            over,
            { creature: who, checks: creature?.checks as rules.ShrineTestCheck[] },
            dice,
          ),
    harm: () =>
      fields.by || fields.toHit || fields.melee === false || typeof fields.damage !== 'number'
        ? undefined
        : rules.damageCreature(over, { creature: who, type: fields.type, amount: fields.damage }),
    'make-adventurer': () => rules.createAdventurer({ id, ...fields }, campaign.houseRules.curses),
    'update-adventurer': () => rules.updateAdventurer(adventurer, fields),
    'stir-curse': () => rules.stirCurse(adventurer, fields, dice),
    'place-curse': () => rules.placeCurse(adventurer, fields),
    'compel-curse': () => rules.compelCurse(adventurer, { ...fields, deedPool }, dice),
    'gain-strength': () => rules.gainStrength(adventurer, { ...fields, deedPool }),
    'draw-strength': () => rules.drawStrength(adventurer, fields, dice),
    'change-guide': () => rules.changeGuide(adventurer, fields),
    'perform-rite': () => rules.performRite(adventurer, fields),
    'perform-deed': () => rules.performDeed(adventurer, fields),
    'manifest-curse': () => rules.manifestCurse(adventurer, fields),
    'end-manifestation': () => rules.endManifestation(adventurer, fields),
    resurrect: () => rules.attemptResurrection(soul, fields, dice),
    'update-soul': () => rules.updateSoul(soul, fields),
    'lay-to-rest': () => rules.layToRest(campaign.shrines, { creature: id }),
  };
  return calls[move.kind]?.();
}

function theSingleRuleAgrees(before: Campaign, move: Move, { events }: Played, dice: rules.Dice) {
  const single = singleCall(before, move, dice);
  if (!single) return;
  const own = events.filter(
    ({ kind }) =>
      !/^(points-changed|condition-ended|fact-noted|task-ended)$/.test(kind) &&
      (move.kind !== 'resurrect' || kind !== 'corpse-laid-to-rest'),
  );
  // The single rules know of no deaths, so they agree as far as one.
  const death = own.findIndex(
    (event) => event.kind === 'status-changed' && /dead|lost/.test(event.status),
  );
  const shared = (death < 0 ? own : own.slice(0, death)).filter(
    ({ kind }) => kind !== 'status-changed',
  );
  // Nor do they know how much room a pool has.
  const told = shared.map((event) =>
    Object.fromEntries(Object.entries(event).filter(([key]) => key !== 'gained')),
  );
  assert.deepStrictEqual(told, death < 0 ? single.events : single.events?.slice(0, shared.length));
}

/** What is not secret is not offered to reveal, outsiders are not offered as helpers, and picks may stand in for figures. */
const NEVER_ALL_OFFERED = /^(reveal|offer-contribution|take-shrine-turn|end-round|play-round)$/;

const NEEDED: Record<string, unknown> = {
  creature: 'newcomer',
  id: 'new shrine',
  effects: ['blight'],
  creator: { id: 'x', training: 1 },
  damage: '1d4',
  type: 'lethal',
  amount: 1,
  role: 'creator',
  span: { days: 1 },
  guides: [],
  curse: { id: 'ash', name: 'Ash', compulsion: 'Fire', grants: { kind: 'bond' } },
  source: 'fare',
  cause: 'doomed-effort',
  dots: 1,
  guide: null,
  succeeded: false,
  drivenOff: false,
  deeds: 1,
  previousResurrections: 1,
  spell: { name: 'Glow', range: 'self', level: 0 },
  targets: [{ kind: 'self' }],
  performer: { id: 'x' },
  checks: [{ check: { passed: true } }],
  check: { roll: 'd20', dc: 10 },
  description: 'I pray',
  task: {
    kind: 'build-shrine',
    id: 'new shrine',
    effects: ['blight'],
    creator: { id: 'x', training: 1 },
  },
};

/** An offer may spell out what a move leaves to a default, and names one target of several. */
const fits = (given: unknown, offered: unknown) =>
  given === undefined || [given].flat().includes(offered);

function legalMovesAgree(campaign: Campaign, move: Move, played: boolean) {
  const offers = rules.legalMoves(campaign);
  const offered = offers.some((offer) =>
    Object.entries(offer.move).every(([key, value]) => fits(Reflect.get(move, key), value)),
  );
  // Entering again is a move only with intoBuilding, which is no field that a move needs.
  assert.ok(
    offered || !played || Reflect.get(move, 'intoBuilding') || NEVER_ALL_OFFERED.test(move.kind),
    'what can be played is offered',
  );
  for (const { move: offer, needs } of offers.filter((each) => !each.needs.includes('state'))) {
    const whole = {
      ...offer,
      ...Object.fromEntries(needs.map((key) => [key, NEEDED[key]])),
    } as Move;
    assert.equal(
      rules.playMove(campaign, whole, rules.seededDice(1)).kind,
      'played',
      `what is offered can be played: ${JSON.stringify(whole)}`,
    );
  }
}

/** Random moves under the laws, with a save and a load between them. */
export function randomCampaign(
  seed: number,
  steps: number,
  watch: (move: Move, result: rules.PlayMoveResult) => void = () => undefined,
) {
  const choose = chooser(seed);
  const dice = rules.seededDice(seed);
  let { campaign } = rules.createCampaign();
  for (let step = 0; step < steps; step++) {
    const move = deepFreeze(randomMove(campaign, choose));
    try {
      const saved = dice.save();
      const result = rules.playMove(deepFreeze(campaign), move, dice);
      assertPlainJson(result);
      assert.deepStrictEqual(
        rules.playMove(
          campaign,
          rules.unwrap(rules.parseMove(reordered(move))).move,
          rules.restoreDice(saved),
        ),
        result,
        'a parsed move plays the same',
      );
      if (step % 20 === 0) legalMovesAgree(campaign, move, result.kind === 'played');
      watch(move, result);
      if (result.kind === 'refused') {
        assert.deepStrictEqual(dice.save(), saved, 'a refusal rolls nothing');
        assert.equal(rules.describeRefusal(result), result.message);
        assert.notEqual(rules.describeRefusal(result, { language: de }), result.message);
        continue;
      }
      for (const event of result.events)
        for (const language of [undefined, de])
          assert.match(rules.describeEvent(event, { language }), SENTENCE);
      const given = new Set(objectsIn([campaign, move]));
      assert.ok(
        !objectsIn(result.events).some((part) => given.has(part)),
        'events share no object with the input',
      );
      poolsStayInBounds(result.campaign);
      theDeadDoNothing(campaign, move, result);
      usesAreCounted(campaign, move, result);
      tacticsObeyCannot(campaign, result);
      theSingleRuleAgrees(campaign, move, result, rules.restoreDice(saved));
      if (move.kind === 'pass-time')
        timeCanBeCutAnywhere(campaign, result, choose, rules.restoreDice(saved));
      if (move.kind === 'play-round')
        aRoundIsItsActs(campaign, move, result, rules.restoreDice(saved));
      if (move.kind === 'play-round' && !move.until && !move.shrines)
        aRoundCanBeStopped(campaign, result, choose, rules.restoreDice(saved));
      noTableIsStuck(result.campaign, rules.restoreDice(saved));
      onlyTheAbleWork(result.campaign);
      const store = choose.oneOf(reordered, viaFirebase, viaMongo, (state: unknown) =>
        merged(campaign, reordered(state)),
      );
      campaign = rules.unwrap(rules.loadCampaign(store(result.campaign))).campaign;
      assert.deepStrictEqual(campaign, result.campaign, 'it loads back equal');
      // Spawn would crowd out everything else.
      if (campaign.creatures.length > 12) campaign = rules.createCampaign().campaign;
    } catch (cause) {
      throw new Error(`Seed ${seed}, step ${step}: ${JSON.stringify(move)}`, { cause });
    }
  }
}
