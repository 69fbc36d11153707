import {
  parseMove,
  playMoves,
  seededDice,
  type Campaign,
  type Dice,
  type Move,
  type Problem,
  type RulesEvent,
  type RulesRefusal,
} from 'hallowed-rules';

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
export function rehearse(
  start: Campaign,
  moves: readonly Move[],
  dice: Dice = seededDice('rehearsal'),
): Rehearsal {
  const problems = moves
    .map(parseMove)
    .flatMap((read) => ('problems' in read ? read.problems : []));
  if (problems.length > 0) return { ...UNPLAYED, problems };
  const result = playMoves(start, moves, dice);
  if (result.kind === 'played')
    return { ...UNPLAYED, campaign: result.campaign, events: result.events };
  return result.code === 'invalid-move'
    ? { ...UNPLAYED, problems: result.problems }
    : { ...UNPLAYED, refusal: result };
}
