/** The forecast's oracle. */
import * as rules from '../../src';
import type { Campaign, Fact, ForecastPlan, Move } from '../../src';

function holds({ creatures, shrines }: Campaign, fact: Fact): boolean {
  if ('shrine' in fact) return shrines.find(({ id }) => id === fact.shrine)?.status === fact.is;
  const creature = creatures.find(({ id }) => id === fact.creature);
  if (!creature) return false;
  if ('is' in fact) return creature.status === fact.is;
  if ('healthAtMost' in fact) return (creature.health ?? 99) <= fact.healthAtMost;
  if ('stunAtMost' in fact) return (creature.stun ?? 99) <= fact.stunAtMost;
  if ('exhaustionAtLeast' in fact) return creature.exhaustion >= fact.exhaustionAtLeast;
  if ('condition' in fact) return creature.conditions.includes(fact.condition);
  return creature.adventurer?.marks.some(({ curse }) => curse === 'rot') ?? false;
}

/** Whole campaigns, and every face of every die. */
export function slowly(campaign: Campaign, { round, rounds, questions = [] }: ForecastPlan) {
  const after = rules.oddsAfter(
    { state: campaign, at: 0 },
    rounds * round.length,
    ({ state, at }, dice) => {
      const result = rules.playMove(state, round[at] as Move, dice);
      return {
        state: result.kind === 'played' ? result.campaign : state,
        at: (at + 1) % round.length,
      };
    },
    { runs: 1000 },
  );
  return questions.map(
    (question) =>
      rules.chanceOf(after, ({ state }) =>
        'all' in question
          ? question.all.every((fact) => holds(state, fact))
          : question.any.some((fact) => holds(state, fact)),
      ).fraction,
  );
}
