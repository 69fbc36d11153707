/** The tools that look ahead. They change nothing. */
import {
  describeFact,
  describeOption,
  namesOf,
  type DescribeOptions,
  type ForecastQuestion,
  type Move,
} from 'hallowed-rules';
import { z } from 'zod';
import { inWorker } from './in-worker';
import { errorFor } from './refusal';
import { optional, READS, tool, unlisted } from './tool';

/** Rounding never makes a certainty of a chance. */
function figureOf({ probability }: { probability: number }): string {
  const rounded = Number(probability.toPrecision(3));
  return rounded === 1 && probability < 1 ? '>0.999' : String(rounded);
}

function precisionOf(chances: readonly { margin: number }[]): string {
  const widest = chances.reduce(
    (most, { margin }) => Math.max(most, margin),
    0,
  );
  return widest > 0 ? `Sampled, within ${widest.toPrecision(1)}.` : 'Exact.';
}

function labelOf(question: ForecastQuestion, options: DescribeOptions): string {
  const [word, facts] =
    'all' in question ? ['and', question.all] : ['or', question.any];
  return facts.map((fact) => describeFact(fact, options)).join(` ${word} `);
}

const QUESTION = `A question's json is {"all":[facts]} or {"any":[facts]}, with facts \
such as {"side":"foes","aliveAtMost":0}, {"creature":"ada","is":"dead"} or \
{"shrine":"idol","is":"inactive"}. describe-moves gives every "fact".`;

const rounds = z.number().describe('How many rounds to look ahead.');

export const ODDS_TOOLS = {
  forecast: tool({
    title: 'Forecast a fight',
    description: `The chance of each question after each round, if the fight goes on from here. ${QUESTION}`,
    inputSchema: z.strictObject({
      rounds,
      questions: z.array(unlisted<ForecastQuestion>()),
      round: optional(
        z.array(unlisted<Move>()),
        "Each round's moves, as for play. By default everyone follows their tactics.",
      ),
      healthOf: optional(
        z.array(z.string()),
        'Ids of creatures whose mean health to give.',
      ),
    }),
    annotations: READS,
    async run(plan, call) {
      const { campaign } = call.store.read();
      const odds = await inWorker({ name: 'forecast', campaign, plan }, call);
      if (odds.kind === 'refused') throw errorFor(odds);
      const { answers, health } = odds;
      const names = namesOf(campaign);
      return [
        `${precisionOf(answers.flat())} One figure for each round.`,
        ...plan.questions.map(
          (question, index) =>
            `Chance that ${labelOf(question, { names })}: ${answers[index]?.map(figureOf).join(' ')}`,
        ),
        ...health.map(
          (means, index) =>
            `Health of ${plan.healthOf?.[index]}: ${means.map(({ mean }) => mean.toFixed(1)).join(' ')}`,
        ),
      ];
    },
  }),

  advise: tool({
    title: 'Advise on a fight',
    description: `Ranks options by the chance that the goal, a question, holds after the last round. Give a side or options. ${QUESTION}`,
    inputSchema: z.strictObject({
      goal: unlisted<ForecastQuestion>(),
      rounds,
      side: optional(z.string(), 'Compares sensible tactics for this side.'),
      options: optional(
        z.array(
          z.strictObject({
            name: z.string(),
            moves: z.array(unlisted<Move>()),
          }),
        ),
        "Your own choices. Each one's moves, as for play, come before the fight.",
      ),
    }),
    annotations: READS,
    async run({ options, ...asked }, call) {
      const { campaign } = call.store.read();
      const named = new Map(options?.map(({ name, moves }) => [name, moves]));
      if (options && named.size < options.length)
        throw new Error('Give each option a name of its own.');
      const own = named.size > 0 && { options: Object.fromEntries(named) };
      const plan = { ...asked, ...own };
      const advice = await inWorker({ name: 'advise', campaign, plan }, call);
      if (advice.kind === 'refused') throw errorFor(advice);
      const names = namesOf(campaign);
      return [
        `${precisionOf(advice.options)} Chance that ${labelOf(asked.goal, { names })}:`,
        ...advice.options.map(
          (option) =>
            `${figureOf(option)} ${describeOption(option, { names })}`,
        ),
        advice.clear ? 'The first is clearly best.' : 'None is clearly best.',
        `The moves of the first: ${JSON.stringify(advice.options[0]?.moves)}`,
      ];
    },
  }),
};
