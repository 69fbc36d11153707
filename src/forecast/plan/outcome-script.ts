/** The questions of a fight that is played until it is decided. */

import { hasDeath, outcomeFor, partyOf, type Party } from '../../campaign/fights/outcome';
import type { Ledger } from '../../campaign/ledger/ledger';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import { noMembers } from '../../campaign/messages/problems';
import { requireKnownSide } from '../../campaign/moves/rules/fights';
import type { Campaign } from '../../campaign/state/campaign';
import { fail } from '../../core/errors';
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
