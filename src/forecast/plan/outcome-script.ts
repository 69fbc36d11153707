/** The questions of a fight that is played until it is decided. */

import { hasDeath, outcomeFor, type Party, partyOf } from '../../campaign/fights/outcome';
import type { Ledger } from '../../campaign/ledger/ledger';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import { noMembers } from '../../campaign/messages/problems';
import type { Move } from '../../campaign/moves/move';
import { requireKnownSide } from '../../campaign/moves/rules/fights';
import { playMoves } from '../../campaign/play-moves';
import type { Campaign } from '../../campaign/state/campaign';
import { fail } from '../../core/errors';
import { seededDice } from '../../dice/sources/seeded-dice';
import type { Query, Script } from './staging';

/** The party of a side that a plan names. A side without members could only lose, so it is refused. */
export function partyNamed(campaign: Campaign, side: string): Party {
  const ledger = readingLedger(campaign);
  const party = partyOf(ledger, requireKnownSide(ledger, side, 'plan.side'));
  return party.members.length > 0 ? party : fail(noMembers(side), 'plan.side');
}

/** Its questions are a win, a death and a loss, in that order. */
export function outcomeScript(party: Party, rounds: number): Script {
  const outcome = (ledger: Ledger): ReturnType<typeof outcomeFor> => outcomeFor(ledger, party);
  const questions: Query[] = [
    (ledger) => ledger.ask(outcome) === 'win',
    (ledger) => hasDeath(ledger, party),
    (ledger) => ledger.ask(outcome) === 'loss',
  ];
  return {
    opening: [],
    round: undefined,
    rounds,
    until: (ledger) => ledger.ask(outcome) !== null,
    questions,
    headline: questions.length,
    healthOf: [],
    path: 'plan.side',
  };
}

/**
 * The fight for a win that follows some moves. Those whom they add to the side are members too. With
 * `questions` of 2 it asks about a death as well.
 */
export function winAfter(
  campaign: Campaign,
  side: string,
  rounds: number,
  questions = 1,
): (moves: readonly Move[]) => Script {
  const party = partyNamed(campaign, side);
  const usual = outcomeScript(party, rounds);
  return (opening) => {
    const after = opening.length > 0 ? playMoves(campaign, opening, seededDice(0)) : null;
    const later = after?.kind === 'played' ? partyOf(readingLedger(after.campaign), side) : party;
    const members = [...new Set([...party.members, ...later.members])];
    const script =
      members.length > party.members.length ? outcomeScript({ ...party, members }, rounds) : usual;
    return { ...script, opening, questions: script.questions.slice(0, questions), headline: 1 };
  };
}
