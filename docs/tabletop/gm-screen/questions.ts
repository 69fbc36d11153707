/** What the GM screen asks of a fight, in the library's facts. */
import { shrineSheetOf, targetsOf } from 'hallowed-rules';
import type { Campaign, Fact, ForecastQuestion } from 'hallowed-rules';
import { livingIn } from '../moves/action';
import { isParty, PARTY } from '../table/party';

/** The side still stands, no foe fights on, and their shrines are out. Null if it has nothing to fight. */
export function victoryOf(campaign: Campaign, side: string): ForecastQuestion | null {
  const { creatures, shrines } = targetsOf(campaign, { side });
  const foes = new Set(creatures);
  const sides = new Set([
    ...campaign.creatures.filter(({ id }) => foes.has(id)).map((foe) => foe.side),
    ...shrines.map((shrine) => shrineSheetOf(campaign, { shrine }).side),
  ]);
  const beaten: Fact[] = [
    ...[...sides].flatMap((other) => (other === null ? [] : { side: other, fightingAtMost: 0 })),
    ...shrines.map((shrine) => ({ shrine, is: 'inactive' }) as const),
  ];
  return beaten.length > 0 ? { all: [{ side, aliveAtLeast: 1 }, ...beaten] } : null;
}

export interface Outcome {
  readonly words: string;
  readonly question: ForecastQuestion;
}

/** None unless the party stands and has something to fight. */
export function outcomesOf(campaign: Campaign): Outcome[] {
  const party = livingIn(campaign).filter(({ side }) => isParty(side));
  const standing = party.filter(({ status }) => status === 'alive');
  const victory = victoryOf(campaign, PARTY);
  if (standing.length === 0 || !victory) return [];

  const mortal = party.filter(({ health }) => health !== null);
  const anyoneIs = (is: 'dead' | 'down', among: typeof party): Fact[] =>
    among.map(({ id }) => ({ creature: id, is }));
  const sturdy = standing.filter(
    ({ health, zeroHealth }) =>
      health !== null && (zeroHealth ?? campaign.houseRules.ledger.zeroHealth) === 'down',
  );
  const dangers: Outcome[] = [
    { words: 'a character is down', question: { any: anyoneIs('down', sturdy) } },
    { words: 'a character has died', question: { any: anyoneIs('dead', mortal) } },
  ];
  return [
    { words: 'the party has won', question: victory },
    ...dangers.filter(({ question }) => 'any' in question && question.any.length > 0),
    { words: 'the party is wiped out', question: { all: [{ side: PARTY, aliveAtMost: 0 }] } },
  ];
}
