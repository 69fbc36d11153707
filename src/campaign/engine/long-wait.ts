/** X7: a wait rolls no dice for the turns in it. Gains come at their mean, and the rest is passed over. */
import {
  houseRulesIn,
  allCreatures,
  asSubject,
  shrineIn,
  shrineSheetIn,
  allShrines,
  type Ledger,
} from '../ledger/ledger';
import { isInPlay } from '../state/campaign';
import { meanAmount } from '../../odds/mean-amount';
import { readFormula } from '../../dice/notation';
import { shortGain, changePoints } from './life';
import type { CampaignEvent } from '../events/events';
import { sourceOf, mechanicsAtWork, reaches, type AtWork } from '../../shrines/engine/overlap';
import { spawnersOf } from '../../shrines/engine/spawn';
import { gainsOf } from './consequences';
import type { DueConsequence } from '../../shrines/engine/consequences';

/** Turns are counted on the campaign's clock, so that many short waits have as many as one long one. */
function turnsBetween(ledger: Ledger, from: number, to: number): number {
  const { turnSeconds } = houseRulesIn(ledger).shrines;
  return Math.max(0, Math.floor(to / turnSeconds) - Math.floor(from / turnSeconds));
}

/** How many turns of the next `seconds` a shrine is active for, and a creature awake for. */
function turnsIn(
  ledger: Ledger,
  seconds: number,
  secondsLeft: number | null,
  wakesAt: number | null = null,
): number {
  const now = ledger.world().seconds;
  return turnsBetween(
    ledger,
    Math.max(now, wakesAt ?? 0),
    now + Math.min(seconds, secondsLeft ?? seconds),
  );
}

/** What shrines and traits give over the next `seconds`, to be gained once they have passed. */
export function gainsInWait(ledger: Ledger, seconds: number): WaitGain[] {
  return allCreatures(ledger)
    .filter(isInPlay)
    .flatMap((creature) =>
      gainsOf(ledger, creature).map((due) => ({
        due,
        turns: turnsIn(
          ledger,
          seconds,
          due.source.origin ? null : shrineIn(ledger, due.source.shrine).secondsLeft,
          creature.wakesAt,
        ),
      })),
    );
}

interface WaitGain {
  readonly due: DueConsequence;
  readonly turns: number;
}

export function gainInWait(
  ledger: Ledger,
  { due: { creature, consequence, source }, turns }: WaitGain,
): void {
  if (consequence.kind !== 'heal') return;
  const { points = 'health', roll } = consequence;
  const each = meanAmount(readFormula(roll));
  const amount = shortGain(ledger, creature, points, each * turns).gained ?? each * turns;
  if (amount === 0) return;
  ledger.tell([
    {
      kind: 'points-gained',
      ...source,
      creature,
      points,
      amount,
      roll: { formula: roll, total: each, faces: [] },
    },
  ]);
  ledger.next(changePoints, { creature, points, change: amount, ruling: 'X1' });
}

export type Skipped = Extract<CampaignEvent, { kind: 'effect-skipped' }>;

/** The tests, spawn and bolts that the next `seconds` would have had. */
export function skippedInWait(ledger: Ledger, seconds: number): Skipped[] {
  const active = allShrines(ledger).filter(
    (shrine) => shrine.status === 'active' && turnsIn(ledger, seconds, shrine.secondsLeft) > 0,
  );
  return active.flatMap((shrine) => {
    const present = allCreatures(ledger).filter(
      (each) => isInPlay(each) && each.areas.includes(shrine.id),
    );
    const skipping = (
      work: AtWork<'test'> | AtWork<'spawn'> | AtWork<'strike'>,
      creatures: string[] = [],
    ): Skipped => ({
      kind: 'effect-skipped',
      ...sourceOf(work),
      skipped: work.mechanic.kind,
      creatures,
      ruling: 'X7',
    });
    const tests = mechanicsAtWork([shrine], 'test').flatMap((test) => {
      const tested = present.filter((each) => reaches(test, asSubject(ledger, each)));
      return tested.length > 0
        ? skipping(
            test,
            tested.map(({ id }) => id),
          )
        : [];
    });
    // X14: a shrine that is away would have taken no turn.
    if (shrineSheetIn(ledger, shrine.id).away) return tests;
    const turn = [...spawnersOf(shrine, 'turn'), ...mechanicsAtWork([shrine], 'strike')];
    return [...tests, ...turn.map((work) => skipping(work))];
  });
}
