/**
 * The first workshop had no ledger and no clock. It took those present as a list, in any order, and
 * each visitor's mornings fell a day apart from their own coming, where a campaign's fall at dawn
 * (X7). So its timers are run beside the campaign's, and the log is told from them.
 */
import { activateShrine, advanceShrine, enterShrineArea, parseDice, unwrap } from 'hallowed-rules';
import type { Campaign, Dice, Move, RollRequest, RulesEvent } from 'hallowed-rules';
import type { Shrine, ShrineTimer } from 'hallowed-rules';
import * as v from 'valibot';
import type { Table } from '../table/table';
import { checkedMove, noSuchCall, retold, type Call, type Press } from './calls';
import { diceFrom, inOrder, NotYetRolled, playRecalled, type Recollection } from './faces';

const person = v.looseObject({ id: v.string() });
const draftSchema = v.looseObject({
  id: v.string(),
  creator: person,
  helpers: v.optional(v.array(person), []),
  observers: v.optional(v.array(v.string()), []),
});
const spanSchema = v.record(v.string(), v.number());
const activationSchema = v.object({
  present: v.optional(v.array(v.string()), []),
  lasts: v.optional(spanSchema),
});

interface Translation {
  readonly moves: readonly Move[];
  /** The call as it was first played, if its events depend on the timers. */
  readonly original?: (dice: Dice) => { shrine: Shrine; events: readonly RulesEvent[] };
}

/** In a campaign, nobody may have the id of the shrine, or of something that it has yet to summon. */
function idsAt(shrine: string, { creatures }: Campaign): (name: string) => string {
  const isReserved = (name: string): boolean =>
    name === shrine || (name.startsWith(`${shrine}#`) && !creatures.some(({ id }) => id === name));
  return (name) => (isReserved(name) ? `${name} (creature)` : name);
}

function joining(campaign: Campaign, names: readonly string[], shrine: string): Move[] {
  const idOf = idsAt(shrine, campaign);
  return names
    .filter((name) => !campaign.creatures.some(({ id }) => id === idOf(name)))
    .map((name) => ({ kind: 'add-creature', creature: idOf(name), name }));
}

function building(campaign: Campaign, input: unknown): Move[] {
  const { id, creator, helpers, observers, ...rest } = v.parse(draftSchema, input);
  const idOf = idsAt(id, campaign);
  const names = [...[creator, ...helpers].map((builder) => builder.id), ...observers];
  return [
    ...joining(
      campaign,
      names.filter((name) => idOf(name) !== name),
      id,
    ),
    checkedMove({
      ...rest,
      kind: 'build-shrine',
      id,
      creator: { ...creator, id: idOf(creator.id) },
      helpers: helpers.map((helper) => ({ ...helper, id: idOf(helper.id) })),
      observers: observers.map(idOf),
    }),
  ];
}

function translate(call: Call, campaign: Campaign, state: Shrine): Translation {
  const shrine = state.id;
  const idOf = idsAt(shrine, campaign);
  const inside = campaign.creatures
    .filter(({ areas }) => areas.includes(shrine))
    .map(({ id }) => id);
  const steps = (kind: 'enter' | 'leave', ids: readonly string[]): Move[] =>
    ids.map((creature) => ({ kind, creature, shrine }));

  switch (call.rule) {
    case 'activateShrine': {
      const { present: names, lasts } = v.parse(activationSchema, call.input);
      const present = names.map(idOf);
      return {
        moves: [
          ...joining(campaign, names, shrine),
          ...steps(
            'leave',
            inside.filter((id) => !present.includes(id)),
          ),
          ...steps(
            'enter',
            present.filter((id) => !inside.includes(id)),
          ),
          { kind: 'activate-shrine', shrine, lasts },
        ],
        original: (dice) => unwrap(activateShrine(state, { present, lasts }, dice)),
      };
    }
    case 'enter': {
      const name = v.parse(v.string(), call.input['creature']);
      const creature = idOf(name);
      return {
        moves: [
          ...joining(campaign, [name], shrine),
          ...steps('leave', inside.includes(creature) ? [creature] : []),
          ...steps('enter', [creature]),
        ],
        original(dice) {
          const { shrines, events } = enterShrineArea([state], { creature }, dice);
          return { shrine: shrines[0] ?? state, events };
        },
      };
    }
    case 'advanceShrine': {
      const span = v.parse(spanSchema, call.input);
      return { moves: [{ kind: 'pass-time', span }], original: () => advanceShrine(state, span) };
    }
    case 'strike': {
      const damage = parseDice(v.parse(v.string(), call.input['damage']));
      return { moves: [checkedMove({ ...call.input, kind: 'strike-shrine', shrine, damage })] };
    }
    case 'deactivateShrine':
      return { moves: [{ kind: 'deactivate-shrine', shrine }] };
    case 'destroyShrine':
      return { moves: [{ kind: 'destroy-shrine', shrine }] };
    default:
      return noSuchCall(call);
  }
}

/** Runs the call as it first ran. The faces can then be recalled by whose they were, in any order. */
function runOriginal(
  original: NonNullable<Translation['original']>,
  { faces, waits }: Press,
): { result: ReturnType<typeof original> | null; recall: Recollection } {
  const keyOf = ({ who, label }: RollRequest): string => JSON.stringify([who, label]);
  const rolled = new Map<string, (readonly number[])[]>();
  const recall: Recollection = (request) => rolled.get(keyOf(request))?.shift();
  const next = diceFrom(inOrder(faces));
  try {
    const result = original((request) => {
      const own = next(request);
      rolled.set(keyOf(request), [...(rolled.get(keyOf(request)) ?? []), own]);
      return own;
    });
    return { result, recall };
  } catch (error) {
    if (waits && error instanceof NotYetRolled) return { result: null, recall };
    throw error;
  }
}

/** Holds each sleeper's exhaustion to the mornings that the log tells of. */
function wakings({ creatures, shrines }: Campaign, events: readonly RulesEvent[]): Move[] {
  const sleepers = shrines.flatMap(({ timers }) => timers.map(({ creature }) => creature));
  return creatures
    .filter(({ id }) => sleepers.includes(id))
    .map(({ id, exhaustion }) => ({
      kind: 'update-creature',
      creature: id,
      exhaustion: events.reduce(
        (sum, event) =>
          sum + (event.kind === 'exhaustion-gained' && event.creature === id ? event.amount : 0),
        exhaustion,
      ),
    }));
}

const CAMPAIGNS_OWN: readonly RulesEvent['kind'][] = [
  'creature-added',
  'area-entered',
  'area-left',
  'time-passed',
];

export function playWorkshop(start: Table, presses: readonly Press[]): Table {
  let timers: readonly ShrineTimer[] = [];
  return presses.reduce((table, press) => {
    const { campaign } = table.journal;
    const [[call], [shrine]] = [press.calls, campaign.shrines];
    if (!call) return table;
    const { moves, original }: Translation = shrine
      ? translate(call, campaign, { ...shrine, timers })
      : { moves: call.rule === 'create' ? building(campaign, call.input) : noSuchCall(call) };
    if (!original) return playRecalled(table, moves, inOrder(press.faces), press.waits);

    const { result, recall } = runOriginal(original, press);
    if (!result) return playRecalled(table, moves, recall, true);
    timers = result.shrine.timers;
    const main = moves.at(-1)?.kind;
    const all = main === 'pass-time' ? [...moves, ...wakings(campaign, result.events)] : moves;
    return retold(table, playRecalled(table, all, recall, false), ({ kind }, events) => [
      ...events.filter((event) => CAMPAIGNS_OWN.includes(event.kind)),
      ...(kind === main ? result.events : []),
    ]);
  }, start);
}
