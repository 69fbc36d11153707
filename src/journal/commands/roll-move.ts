/**
 * One move, played with the rolls that are to hand. Nothing is suspended while it waits: it is played
 * again from its start, with the rolls so far, until it asks for one that nobody has made.
 */
import { openLedger } from '../../campaign/ledger/open-ledger';
import type { Move } from '../../campaign/moves/move';
import { playRead, readOrRefuse } from '../../campaign/play-move';
import type { Campaign } from '../../campaign/state/campaign';
import type { RulesEvent } from '../../campaign/events/events';
import { isWhole } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { readRequest, rollFaces, type Dice, type RollRequest } from '../../dice/dice';
import { rollerOf } from '../../dice/roller';
import { refuseJournal, type JournalRoll } from '../journal';
import { refuseTotal } from './totals';
import { withHiddenDice } from './hidden-dice';

/** How far the move has got, with the rolls and the events up to there. */
export interface Reached {
  readonly kind: 'reached';
  readonly rolls: readonly JournalRoll[];
  readonly events: readonly RulesEvent[];
  /** While the move waits, this is the campaign as far as it has got. */
  readonly campaign: Campaign;
  readonly request: RollRequest | null;
}

class Interruption extends Error {
  /** With no request, it means that the stored rolls do not fit the move. */
  constructor(readonly request?: RollRequest) {
    super();
  }
}

function hasItsFaces({ count, sides, faces }: JournalRoll): boolean {
  return faces.length === count && faces.every((face) => isWhole(face, 1, sides));
}

/** `diceFor` gives the dice that may make a roll, or none if it must wait. `isByHand` says whose rolls people make. */
export function rollMove(
  campaign: Campaign,
  move: Move,
  sofar: readonly JournalRoll[],
  diceFor: (request: RollRequest) => Dice | undefined,
  isByHand: (who: string | undefined) => boolean,
): Reached | Refusal {
  const checked = readOrRefuse(move, 'stored');
  if ('kind' in checked) return checked;
  const rolls = [...sofar];
  let used = 0;
  const made = ({ count, sides }: RollRequest): JournalRoll | undefined => {
    const roll = rolls[used];
    if (roll && (roll.count !== count || roll.sides !== sides)) throw new Interruption();
    return roll;
  };
  const faces: Dice = (request) => {
    let roll = made(request);
    if (roll && !hasItsFaces(roll)) throw new Interruption();
    if (!roll) {
      const { count, sides } = request;
      const dice = diceFor(request);
      if (!dice) throw new Interruption(request);
      rolls.push((roll = { count, sides, faces: rollFaces(dice, request), total: null }));
    }
    used++;
    return roll.faces;
  };
  const calledOut = (request: RollRequest): number | undefined => {
    const total = made(request)?.total ?? undefined;
    if (total === undefined) return total;
    if (refuseTotal(request, total)) throw new Interruption();
    used++;
    return total;
  };

  const ledger = openLedger(campaign, withHiddenDice(rollerOf(faces, calledOut), isByHand));
  try {
    const result = playRead(ledger, checked);
    if (result.kind === 'refused') return result;
    if (used < rolls.length) throw new Interruption();
    return { ...result, kind: 'reached', rolls, request: null };
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    if (!error.request) return refuseJournal('cannot-resume', {});
    const request = readRequest(error.request);
    return { kind: 'reached', rolls, ...ledger.soFar(), request };
  }
}
