/** What is left of a secret move for a player: its outcome, and their own dice. */
import { refuseMove } from '../campaign/engine/refusals';
import type { RulesEvent } from '../campaign/state/events';
import { isRecord, isText } from '../core/reader';
import type { Refusal } from '../core/refusal-facts';
import type { CheckOutcome } from '../dice/check';
import { readRequest, type RollRequest } from '../dice/dice';
import type { PendingMove } from './journal';

type Plays = (creature: string | null | undefined) => boolean;

/** A check of any sort is shown as a bare verdict, since even its sort would say who set it. */
function checkSeen(
  event: Extract<RulesEvent, { check: CheckOutcome }>,
  by: string | null,
  plays: Plays,
): RulesEvent[] {
  const { check } = event;
  const verdict: RulesEvent = { ...event, check: { kind: 'verdict', passed: check.passed } };
  if (by === null || !plays(by) || check.kind === 'verdict') return [verdict];
  const faces = check.kind === 'rolled' ? check.rolls.flatMap((roll) => roll.faces) : [];
  return [{ kind: 'roll-seen', by, faces, total: check.total }, verdict];
}

/** `secret: 'figures'`. An amount is an outcome and stays, without the faces that made it. */
export function withoutFigures(event: RulesEvent, plays: Plays): RulesEvent[] {
  if (event.kind === 'curse-stirred') {
    const { adventurer, curse, curseName, held, faces, total } = event;
    const seen = { kind: 'stir-seen', adventurer, curse, curseName, held } as const;
    return plays(adventurer) ? [{ kind: 'roll-seen', by: adventurer, faces, total }, seen] : [seen];
  }
  if (event.kind === 'resurrection-attempted') {
    const { kind, soul, performer, check } = event;
    return checkSeen({ kind, soul, performer, items: [], check }, performer, plays);
  }
  if ('check' in event)
    return checkSeen(event, event.kind === 'test-made' ? event.creature : event.by, plays);
  if (event.kind === 'amount-rolled') return [plays(event.by) ? event : { ...event, rolls: [] }];
  if (plays('creature' in event ? event.creature : null)) return [event];
  if (event.kind === 'creature-damaged' && event.from)
    return [{ ...event, from: { ...event.from, roll: { ...event.from.roll, faces: [] } } }];
  return ['roll' in event ? { ...event, roll: { ...event.roll, faces: [] } } : event];
}

/** Under `secret: 'all'`, only the roller learns of a roll, and then only which dice to take. */
export function requestSeen({ request, secret }: PendingMove, plays: Plays): RollRequest | null {
  if (secret === 'all' && !plays(request.who)) return null;
  // The whole formula is the roller's own, and they need it to call out a total.
  const { formula, group } = request.facts ?? {};
  const bare = { purpose: 'roll', label: formula, facts: formula && { formula, group } };
  return readRequest({
    ...request,
    ...(secret && { dc: undefined }),
    ...(secret === 'all' && bare),
  });
}

/** A player's typo must not bring out the id of something that came in secret. */
export function withoutSuggestion(refusal: Refusal): Refusal {
  const { creature, shrine } = isRecord(refusal.facts) ? refusal.facts : {};
  if (refusal.code === 'unknown-creature' && isText(creature))
    return refuseMove(refusal.code, { creature });
  return refusal.code === 'unknown-shrine' && isText(shrine)
    ? refuseMove(refusal.code, { shrine })
    : refusal;
}
