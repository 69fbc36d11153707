import { parseMove, playMove, seededDice } from 'hallowed-rules';
import type { Campaign, Move, Problem, RulesEvent, RulesRefusal } from 'hallowed-rules';

export interface Rehearsal {
  /** What is wrong with the moves' fields. */
  readonly problems: readonly Problem[];
  /** Why the game forbids moves whose fields are sound. */
  readonly refusal: RulesRefusal | null;
  /** How the campaign would stand, or null if the moves cannot be played. */
  readonly campaign: Campaign | null;
  readonly events: readonly RulesEvent[];
}

const UNPLAYED = { problems: [], refusal: null, campaign: null, events: [] };

/** Plays moves with throwaway dice, to learn what the library would say to them. */
export function rehearse(start: Campaign, moves: readonly Move[]): Rehearsal {
  const problems = moves
    .map(parseMove)
    .flatMap((read) => ('problems' in read ? read.problems : []));
  if (problems.length > 0) return { ...UNPLAYED, problems };

  const dice = seededDice('rehearsal');
  const events: (readonly RulesEvent[])[] = [];
  let campaign = start;
  for (const move of moves) {
    const result = playMove(campaign, move, dice);
    if (result.kind === 'refused')
      return result.code === 'invalid-move'
        ? { ...UNPLAYED, problems: result.problems }
        : { ...UNPLAYED, refusal: result };
    campaign = result.campaign;
    events.push(result.events);
  }
  return { ...UNPLAYED, campaign, events: events.flat() };
}
