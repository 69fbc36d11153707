/**
 * Exact odds, by counting every way in which the dice can fall. The fight is split into independent
 * groups (`groups.ts`). Each group is explored as a graph of states (`graph.ts`), and the ways to
 * reach each state are then summed in `BigInt`s. `allowance.ts` says when to give up.
 */
import { chance } from '../../odds/chance';
import { lcm, shareOf } from '../../odds/fractions';
import { weightOf } from '../../odds/limits';
import type { Tally } from '../../odds/tally';
import type { Call } from '../memo/calls';
import type { StagedFight } from '../plan/fight';
import type { Findings, HealthForecast } from '../plan/findings';
import { graphOf, type Graph } from './graph';
import type { Node } from './node';
import { areSameGroups, groupsOf } from './groups';
import type { Memory } from '../memo/memory';
import { TooLarge } from '../memo/meter';
import { Sampler } from '../sampling/sampler';

/** The work of finding a fight's graph, and then the sums of the arithmetic on it. */
export interface Allowance {
  readonly exploring: number;
  readonly sums: number;
}

/** For "all", the ways in which all the facts hold. For "any", those in which none does. */
interface Ways {
  ways: bigint;
  total: bigint;
  base: bigint;
}

/** A part of the fight that is worked out by itself. */
interface Part {
  readonly graph: Graph;
  /** The facts and healths that are found in it. */
  readonly probes: readonly Call[];
  /** What each of those gives, for each state at the end of a round. */
  readonly readings: Map<Node, readonly number[]>;
}

const PILOT_SAMPLES = 3;
const PILOT_ROUNDS = 10;

/** A fight that can stop does so for everyone at once, so it cannot be split. */
export function isOneGroup({ settled }: StagedFight): boolean {
  return settled !== null;
}

/** Hears of work as it is done. It may throw `TooLarge` to end it. */
export type OnWork = (work: number) => void;

/** Unless the fight is one group, the memory must be one that notes what each call uses. */
export function workOut(
  memory: Memory,
  fight: StagedFight,
  allowance: Allowance,
  onWork: OnWork = () => undefined,
): Findings {
  memory.meter.limit = memory.meter.work + allowance.exploring;
  const questions = fight.questions.map((question) => ({ ...question, sofar: new Array<Ways>() }));
  const healths = fight.healths.map((probe) => ({ probe, moments: new Array<HealthForecast>() }));

  for (const { probes, graph, readings } of explore(memory, fight, allowance.sums, onWork)) {
    if (probes.length === 0) continue;
    const placesOf = (calls: readonly Call[]): number[] =>
      calls.map((call) => probes.indexOf(call)).filter((place) => place >= 0);
    let round = 0;
    graph.weigh(({ nodes, ways, total, base }) => {
      const rows = nodes.map((node, place) => ({
        ways: ways[place] ?? 0n,
        seen: readings.get(node) ?? [],
      }));
      for (const { facts, all, sofar } of questions) {
        const places = placesOf(facts);
        if (places.length === 0) continue;
        const part = (sofar[round] ??= { ways: 1n, total: 1n, base: 1n });
        part.ways *= rows.reduce(
          (sum, { ways, seen }) =>
            places.every((place) => (seen[place] === 1) === all) ? sum + ways : sum,
          0n,
        );
        part.total *= total;
        part.base = lcm(part.base, base);
      }
      for (const { probe, moments } of healths)
        for (const place of placesOf([probe])) {
          const outcomes = rows.map(({ ways, seen }) => ({ value: seen[place] ?? 0, ways }));
          moments.push(momentsOf(outcomes, total));
        }
      round++;
    }, onWork);
  }

  const answers = questions.map(({ all, sofar }) =>
    sofar.map(({ ways, total, base }) => {
      const { probability, fraction } = chance(all ? ways : total - ways, total, base);
      return { probability, margin: 0, fraction };
    }),
  );
  return { answers, health: healths.map(({ moments }) => moments) };
}

/**
 * A few samples suggest the groups. Exploring them may show a step to read or change more than the
 * samples did, and then the groups are drawn again.
 */
function explore(memory: Memory, fight: StagedFight, allowed: number, onWork: OnWork): Part[] {
  const { meter } = memory;
  let told = meter.work;
  const { opening, round, rounds, questions, healths, settled } = fight;
  const moves = [...opening, ...round];
  const allProbes = [...questions.flatMap(({ facts }) => facts), ...healths];
  const pilot = new Sampler(memory, { ...fight, rounds: Math.min(rounds, PILOT_ROUNDS) }, 'pilot');
  while (pilot.samples < PILOT_SAMPLES) pilot.sample();

  const graphs = new Map<string, Graph>();
  const draw = (): ReadonlySet<Call>[] =>
    isOneGroup(fight)
      ? [new Set([...moves, ...allProbes])]
      : groupsOf([...moves, ...allProbes], meter);
  for (let groups = draw(); ;) {
    let sums = 0;
    const spend = (more: number): void => {
      // Counting the arithmetic is itself a little work.
      meter.spend(more / 4);
      if ((sums += more) > allowed) throw new TooLarge();
      onWork(meter.work - told);
      told = meter.work;
    };
    const parts = groups.map((group): Part => {
      const own = (calls: readonly Call[]): Call[] => calls.filter((call) => group.has(call));
      const probes = own(allProbes);
      const key = moves.map((call) => Number(group.has(call))).join('');
      const graph =
        graphs.get(key) ??
        graphOf(
          memory,
          {
            opening: own(opening),
            round: own(round),
            rounds,
            settled,
          },
          probes,
        );
      graphs.set(key, graph);
      const readings = new Map<Node, readonly number[]>();
      graph.explore(({ nodes, total }) => {
        const size = weightOf(total);
        spend(probes.length * (2 * nodes.length * size + 60 * (size * groups.length) ** 1.5));
        for (const node of probes.length > 0 ? nodes : []) {
          if (readings.has(node)) continue;
          graph.load(node);
          meter.hold(10 + probes.length);
          readings.set(
            node,
            probes.map((probe) => Number(memory.look(probe) ?? 0)),
          );
        }
      }, spend);
      return { graph, probes, readings };
    });
    const known = groups;
    groups = draw();
    if (!areSameGroups(groups, known)) continue;
    meter.limit = Infinity;
    return parts;
  }
}

function momentsOf(outcomes: Tally<number>['outcomes'], total: bigint): HealthForecast {
  const share = shareOf(total);
  const average = (figure: (health: number) => number): number =>
    outcomes.reduce((sum, { value, ways }) => sum + share(ways) * figure(value), 0);
  // Measuring from one outcome keeps a health that is certain exact.
  const from = outcomes[0]?.value ?? 0;
  const mean = from + average((health) => health - from);
  return { mean, spread: Math.sqrt(average((health) => (health - mean) ** 2)), margin: 0 };
}
