/** The tools that look ahead. They change nothing. */
import {
  namesOf,
  unwrap,
  type Campaign,
  type ForecastQuestion,
  type Move,
} from 'hallowed-rules';
import { z } from 'zod';
import { inWorker } from './in-worker';
import {
  adviceLines,
  clearLine,
  fightLines,
  forecastLines,
  labelOf,
  withoutLine,
} from './odds-lines';
import type { Calls } from './odds-worker';
import { errorFor } from './refusal';
import { optional, READS, tool, unlisted, type Call } from './tool';

/** The library checks the plan, so a field that belongs to another question is refused by name. */
async function ask<Name extends keyof Calls>(
  name: Name,
  campaign: Campaign,
  given: object,
  call: Call,
) {
  const plan = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  const result = await inWorker({ name, campaign, plan }, call);
  const outcome: ReturnType<Calls[keyof Calls]> = result;
  if (outcome.kind === 'refused') throw errorFor(outcome);
  return unwrap(result);
}

const QUESTION = `A question's json is {"all":[facts]} or {"any":[facts]}, with facts \
such as {"side":"foes","aliveAtMost":0}, {"creature":"ada","is":"dead"} or \
{"shrine":"idol","is":"inactive"}. describe-moves gives every "fact".`;

const rounds = z
  .number()
  .describe('How many rounds to look ahead. Give 30 for a whole fight.');

export const ODDS_TOOLS = {
  forecast: tool({
    title: 'Forecast a fight',
    description: `How deadly a fight is, from here on. Give a side for its chances of a win, a loss \
and a death. Or give questions, for the chance of each after each round. ${QUESTION}`,
    inputSchema: z.strictObject({
      rounds,
      side: optional(
        z.string(),
        'Whose fight it is. It stops once it is decided.',
      ),
      withAway: optional(z.boolean(), 'With a side: all who are away join in.'),
      questions: optional(
        z.array(unlisted<ForecastQuestion>()),
        'In place of a side.',
      ),
      round: optional(
        z.array(unlisted<Move>()),
        "With questions: each round's moves, as for play. By default everyone follows their tactics.",
      ),
      healthOf: optional(
        z.array(z.string()),
        'With questions: ids of creatures whose mean health to give.',
      ),
    }),
    annotations: READS,
    async run(plan, call) {
      const { campaign } = call.store.read();
      const naming = { names: namesOf(campaign) };
      if (!(plan.side ?? plan.questions ?? plan.healthOf))
        throw new Error('Give a side, or questions.');
      return plan.side === undefined
        ? forecastLines(
            await ask('forecast', campaign, plan, call),
            plan,
            naming,
          )
        : fightLines(
            await ask('fightOdds', campaign, plan, call),
            plan.side,
            naming,
          );
    },
  }),

  advise: tool({
    title: 'Advise on a fight, balance it, or design a shrine',
    description: `Ranks options. With a goal, which is a question, and a side or options: by the \
chance that it holds after the last round. With a side and balance: changes to the foes that make \
the fight fair. With a side and design: the best effects for a new shrine. ${QUESTION}`,
    inputSchema: z.strictObject({
      rounds,
      goal: optional(
        unlisted<ForecastQuestion>(),
        'What is wanted. Default that the side wins.',
      ),
      side: optional(
        z.string(),
        'Whom to advise. With a goal, it compares sensible tactics for them.',
      ),
      options: optional(
        z.array(
          z.strictObject({
            name: z.string(),
            moves: z.array(unlisted<Move>()),
          }),
        ),
        "Your own choices. Each one's moves, as for play, come before the fight.",
      ),
      balance: optional(
        unlisted<object>(),
        'Its json is as {"win":0.7}, the chance that is wanted. describe-moves gives all of "balance".',
      ),
      design: optional(
        unlisted<object>(),
        'Its json is as {"shrine":{"id":"cairn","dc":12,"creator":{"id":"ada","training":3}}}. describe-moves gives all of "design".',
      ),
    }),
    annotations: READS,
    async run({ options, balance, design, ...asked }, call) {
      const { campaign } = call.store.read();
      const naming = { names: namesOf(campaign) };
      const { goal, side } = asked;
      if ([goal, balance, design].filter(Boolean).length > 1)
        throw new Error('Give only one of goal, balance and design.');
      const named = new Map(options?.map(({ name, moves }) => [name, moves]));
      if (options && named.size < options.length)
        throw new Error('Give each option a name of its own.');
      const own = named.size > 0 && { options: Object.fromEntries(named) };
      const plan = { ...asked, ...own, ...balance, ...design };

      if (!balance && !design) {
        const advice = await ask('advise', campaign, plan, call);
        const label = goal ? labelOf(goal, naming) : `${side} wins`;
        return adviceLines(advice, label, [clearLine(advice)], naming);
      }
      if (design) {
        const designs = await ask('designShrine', campaign, plan, call);
        return adviceLines(
          designs,
          `${side} wins`,
          [withoutLine(designs), clearLine(designs)],
          naming,
        );
      }
      const changes = await ask('balanceFight', campaign, plan, call);
      const verdict = `${changes.near ? 'The first' : 'None'} is near the chance that is wanted.`;
      return adviceLines(changes, `${side} wins`, [verdict], naming);
    },
  }),
};
