/** The forecast's oracle. It shares no code with the forecast, not even the meaning of a fact. */
import * as rules from '../../src';
import type { Campaign, Creature, Fact, ForecastPlan, Move } from '../../src';

function stateOf({ status, risen }: Creature) {
  if (!risen) return [status];
  return status === 'alive' || status === 'down' ? ['dead', 'risen'] : ['dead'];
}

export function holds({ creatures, shrines, round }: Campaign, fact: Fact): boolean {
  if ('roundAtMost' in fact) return round <= fact.roundAtMost;
  if ('shrine' in fact) return shrines.find(({ id }) => id === fact.shrine)?.status === fact.is;
  if ('side' in fact) {
    const alive = creatures.filter(({ side, status }) => side === fact.side && status === 'alive');
    if ('aliveAtMost' in fact) return alive.length <= fact.aliveAtMost;
    if ('aliveAtLeast' in fact) return alive.length >= fact.aliveAtLeast;
    const here = alive.filter(({ conditions }) => !conditions.includes('away'));
    if ('fightingAtMost' in fact) return here.length <= fact.fightingAtMost;
  }
  const creature = creatures.find(({ id }) => id === fact.creature);
  const of = (test: (found: Creature) => boolean) => creature !== undefined && test(creature);
  if ('is' in fact) return of((found) => stateOf(found).includes(fact.is));
  if ('healthAtMost' in fact) return of(({ health }) => (health ?? NaN) <= fact.healthAtMost);
  if ('stunAtMost' in fact) return of(({ stun }) => (stun ?? NaN) <= fact.stunAtMost);
  if ('exhaustionAtLeast' in fact) return of((found) => found.exhaustion >= fact.exhaustionAtLeast);
  if ('condition' in fact) return of(({ conditions }) => conditions.includes(fact.condition));
  if ('curse' in fact)
    return of(({ adventurer }) => {
      const marks = adventurer?.marks.filter(({ curse }) => curse === fact.curse) ?? [];
      return new Set(marks.map(({ slot }) => slot)).size >= (fact.slotsAtLeast ?? 1);
    });
  throw new Error(`The oracle does not know the fact ${JSON.stringify(fact)}.`);
}

/** Each repeat of a plan's round is a new round. */
const inNewRound = (campaign: Campaign): Campaign => ({
  ...campaign,
  creatures: campaign.creatures.map((creature) => ({ ...creature, hadTurn: false, acted: false })),
  shrineSheets: campaign.shrineSheets.map((sheet) => ({ ...sheet, hadTurn: false })),
});

/** Whole campaigns, and every face of every die. */
export function slowly(campaign: Campaign, plan: ForecastPlan, runs = 1000) {
  const { round = [{ kind: 'play-round' }], rounds, questions = [] } = plan;
  const after = rules.oddsAfter(
    { state: campaign, at: 0 },
    rounds * round.length,
    ({ state, at }, dice) => {
      const result = rules.playMove(state, round[at] as Move, dice);
      const next = result.kind === 'played' ? result.campaign : state;
      return at + 1 < round.length
        ? { state: next, at: at + 1 }
        : { state: inNewRound(next), at: 0 };
    },
    { runs },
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
