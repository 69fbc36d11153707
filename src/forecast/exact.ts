/** A forecast that counts every way in which the dice can fall. */
import { chance } from '../odds/chance';
import { lcm, shareOf } from '../odds/fractions';
import { weightOf } from '../odds/limits';
import type { Tally } from '../odds/tally';
import type { State } from './cells';
import type { Fight } from './fight';
import type { Findings, HealthForecast } from './findings';
import { graphOf, type Graph, type Node } from './graph';
import { groupsOf, type Group } from './groups';
import { TooLarge, type Memory, type Piece } from './memory';
import { samplerOf } from './sampled';

/** The work of finding a fight's graph, and then that of the arithmetic on it. */
export interface Allowance {
  readonly exploring: number;
  readonly arithmetic: number;
}

/** For "all", the ways in which all the facts hold. For "any", those in which none does. */
interface Ways {
  ways: bigint;
  total: bigint;
  base: bigint;
}

const PILOT_SAMPLES = 3;
const PILOT_ROUNDS = 10;

export function workOut(memory: Memory, fight: Fight, allowance: Allowance): Findings {
  memory.limit = memory.work + allowance.exploring;
  const questions = fight.questions.map((question) => ({ ...question, sofar: new Array<Ways>() }));
  const healths = fight.healths.map((piece) => ({ piece, moments: new Array<HealthForecast>() }));
  const reading = (piece: Piece, { state }: Node): number =>
    memory.follow(piece, state, []).reading;

  for (const { probes, graph } of explore(memory, fight, allowance.arithmetic)) {
    if (probes.length === 0) continue;
    const asked = questions
      .map(({ pieces, ...rest }) => ({
        ...rest,
        pieces: pieces.filter((piece) => probes.includes(piece)),
      }))
      .filter(({ pieces }) => pieces.length > 0);
    const followed = healths.filter(({ piece }) => probes.includes(piece));
    let round = 0;
    graph.weigh(({ nodes, total, base }) => {
      for (const { pieces, all, sofar } of asked) {
        const part = (sofar[round] ??= { ways: 1n, total: 1n, base: 1n });
        part.ways *= nodes.reduce(
          (sum, node) =>
            pieces.every((piece) => reading(piece, node) > 0 === all) ? sum + node.ways : sum,
          0n,
        );
        part.total *= total;
        part.base = lcm(part.base, base);
      }
      for (const { piece, moments } of followed) {
        const outcomes = nodes.map((node) => ({ value: reading(piece, node), ways: node.ways }));
        moments.push(momentsOf(outcomes, total));
      }
      round++;
    });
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
function explore(
  memory: Memory,
  { moves, rounds, questions, healths }: Fight,
  allowed: number,
): (Group & { graph: Graph })[] {
  const probes = [...questions.flatMap(({ pieces }) => pieces), ...healths];
  const play = samplerOf(memory, 'pilot');
  for (let count = 0; count < PILOT_SAMPLES; count++) {
    const state: State = [];
    for (let round = 0; round < Math.min(rounds, PILOT_ROUNDS); round++)
      for (const piece of [...moves, ...probes]) play(piece, state);
  }

  const graphs = new Map<string, Graph>();
  const sizeOf = (groups: Group[]): string =>
    groups.map((group) => group.moves.length + group.probes.length).join();
  for (let groups = groupsOf(moves, probes, memory); ;) {
    let arithmetic = 0;
    const spend = (work: number): void => {
      // Counting the arithmetic is itself a little work.
      memory.spend(work / 40);
      if ((arithmetic += work) > allowed) throw new TooLarge();
    };
    const explored = groups.map((group) => {
      const key = group.moves.map((move) => moves.indexOf(move)).join();
      const graph = graphs.get(key) ?? graphOf(memory, group.moves, rounds);
      graphs.set(key, graph);
      graph.explore(({ nodes, total }) => {
        const size = weightOf(total);
        spend(group.probes.length * (2 * nodes.length * size + 60 * (size * groups.length) ** 1.5));
        for (const piece of group.probes)
          for (const { state } of nodes) memory.follow(piece, state, []);
      }, spend);
      return { ...group, graph };
    });
    const known = groups;
    groups = groupsOf(moves, probes, memory);
    if (sizeOf(groups) !== sizeOf(known)) continue;
    // Nothing new is left to run, though a tree that was felled on the way may have to grow again.
    memory.limit = Infinity;
    return explored;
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
