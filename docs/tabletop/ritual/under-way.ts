import { answerRoll, seededDice, type Journal } from 'hallowed-rules';
import type { CheckOutcome, RulesEvent } from 'hallowed-rules';
import type { Ritual } from '../moves/magic';

export function contributionsIn(events: readonly RulesEvent[]): CheckOutcome[] {
  return events.flatMap((event) => (event.kind === 'contribution-made' ? event.check : []));
}

/** The events of the move that waits, with throwaway dice for the rolls that are still to come. */
function playedOut(journal: Journal): readonly RulesEvent[] {
  const dice = seededDice('rehearsal');
  let rest = journal;
  while (rest.pending) {
    const result = answerRoll(rest, { key: rest.pending.key, auto: true }, dice);
    if (result.kind !== 'needs-roll') return result.kind === 'played' ? result.events : [];
    rest = result.journal;
  }
  return [];
}

/** The ritual that waits for a roll, with a verdict for each contribution that has been rolled. */
export function ritualUnderWay(journal: Journal): Ritual | null {
  const { pending } = journal;
  if (pending?.move.kind !== 'resurrect') return null;
  const { performer, contributions = [] } = pending.move;
  const { purpose, who } = pending.request;
  const due =
    purpose === 'contribution' ? contributions.findIndex(({ by }) => by === who) : Infinity;
  const rolled = contributionsIn(playedOut(journal)).slice(0, due);
  return {
    performer,
    contributions: contributions.map((contribution, index) => {
      const outcome = rolled[index];
      return outcome ? { ...contribution, check: { passed: outcome.passed } } : contribution;
    }),
  };
}
