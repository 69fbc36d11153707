/**
 * Finds the best of several fights by sampling. The best of many figures is likely to have been lucky,
 * so the samples that pick the winner are thrown away, and its figure comes from fresh ones.
 */
import { samplesFor } from '../../odds/estimate';
import type { StagedFight } from '../plan/fight';
import type { ForecastAnswer } from '../plan/findings';
import type { Memory } from '../memo/memory';
import type { ReadOptions } from '../plan/options';
import { Pace } from '../sampling/pace';
import { Sampler } from '../sampling/sampler';

export interface Ranking<Entrant> {
  /** The best first. */
  readonly places: readonly { readonly entrant: Entrant; readonly answer: ForecastAnswer }[];
  readonly clear: boolean;
  readonly stopped: boolean;
}

/** A heat brings those who are left up to one in so many of the samples, and then so many go on at most. */
type Heat = readonly [oneIn: number, goOn: number];

const ALL_THE_WAY: readonly Heat[] = [[1, 1]];
const KNOCKOUT: readonly Heat[] = [
  [32, 16],
  [16, 8],
  [8, 5],
  [4, 3],
  [2, 2],
  [1, 1],
];

/** Fewer samples than this say too little to drop anyone by. */
const LEAST_IN_A_HEAT = 200;

/** Entrants are sampled in batches, so that all have about as many samples if the host stops them. */
const BATCH = 50;

function answerOf(sampler: Sampler): ForecastAnswer {
  return sampler.findings().answers[0]?.at(-1) ?? { probability: 0, margin: 1, fraction: null };
}

function leads(one: ForecastAnswer, other: ForecastAnswer): boolean {
  return one.probability - one.margin > other.probability + other.margin;
}

/** A lower place shows no higher chance than the winner. Its margin is widened to reach as far up as before. */
function behind(winner: ForecastAnswer, answer: ForecastAnswer): ForecastAnswer {
  const excess = answer.probability - winner.probability;
  return excess > 0 ? { ...winner, margin: answer.margin + excess } : answer;
}

export interface Runner<Entrant> {
  readonly entrant: Entrant;
  readonly fight: StagedFight;
  /** Runs a piece of work on its fight, so that a mistake can be laid to this entrant. */
  readonly attend: (work: () => void) => void;
}

/** With `knockout`, those that fall behind are dropped, and keep the wider margins of the samples that they had. */
export function race<Entrant>(
  memory: Memory,
  entrants: readonly Runner<Entrant>[],
  knockout: boolean,
  { seed, margin, onProgress }: ReadOptions,
): Ranking<Entrant> {
  const full = samplesFor(margin);
  const heats = (entrants.length === 1 ? [] : knockout ? KNOCKOUT : ALL_THE_WAY).map(
    ([oneIn, goOn]) => ({
      samples: Math.min(full, Math.max(LEAST_IN_A_HEAT, Math.ceil(full / oneIn))),
      goOn,
    }),
  );
  const runners = entrants.map((runner) => ({
    ...runner,
    sampler: new Sampler(memory, runner.fight, `${seed} heats`),
  }));

  /** The most samples that are still to come, with so many in the heat that is due. */
  const toCome = (heat: number, field: number): number => {
    const due = heats[heat];
    if (!due || field === 1) return full;
    const more = due.samples - (heats[heat - 1]?.samples ?? 0);
    return field * more + toCome(heat + 1, Math.min(field, due.goOn));
  };

  const pace = new Pace(memory, toCome(0, runners.length), onProgress);
  let field = runners;
  for (const [heat, { samples, goOn }] of heats.entries()) {
    if (field.length === 1) break;
    for (let upTo = heats[heat - 1]?.samples ?? 0; upTo < samples;) {
      upTo = Math.min(samples, upTo + BATCH);
      for (const { sampler, attend } of field)
        attend(() => {
          pace.fill(sampler, upTo);
        });
    }
    const ranked = field
      .map((runner) => ({ runner, answer: answerOf(runner.sampler) }))
      .sort((a, b) => b.answer.probability - a.answer.probability);
    field = ranked
      .filter(({ answer }) => !ranked.some((other) => leads(other.answer, answer)))
      .slice(0, goOn)
      .map(({ runner }) => runner);
    pace.expect(toCome(heat + 1, field.length));
  }

  const [winner] = field;
  if (!winner) return { places: [], clear: false, stopped: false };
  const fresh = new Sampler(memory, winner.fight, `${seed}`);
  // Even when the host has stopped it, the winner needs some, and a tenth more work can be borne.
  const taken = runners.reduce((sum, { sampler }) => sum + sampler.samples, 0);
  winner.attend(() => {
    pace.fill(fresh, full, Math.min(full, Math.ceil(taken / 10)));
  });
  pace.finish();
  const best = answerOf(fresh);
  const others = runners
    .filter((runner) => runner !== winner)
    .map(({ entrant, sampler }) => ({ entrant, answer: answerOf(sampler) }))
    .sort((a, b) => b.answer.probability - a.answer.probability);
  return {
    places: [
      { entrant: winner.entrant, answer: best },
      ...others.map(({ entrant, answer }) => ({ entrant, answer: behind(best, answer) })),
    ],
    clear: others.every(({ answer }) => leads(best, answer)),
    stopped: pace.stopped,
  };
}
