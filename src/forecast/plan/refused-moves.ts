/**
 * A planned move may be refused because of how the fight has gone, or because of the asker's
 * mistake. This file tells which.
 */
import { Halted, type Ledger } from '../../campaign/ledger/ledger';
import { placeWaitingSpreads } from '../../campaign/engine/cursing';
import type { Move } from '../../campaign/moves/move';
import { readMove } from '../../campaign/moves/read-move';
import { refusalOf } from '../../campaign/moves/refusal-of';
import type { ReadMove } from '../../campaign/moves/rule';
import { isRecord } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { Call } from '../memo/calls';
import type { Possible } from './possible';

/** No luck can mend these, so each is a mistake in whichever round it shows. */
const ALWAYS_MISTAKES = ['check-needed', 'figure-needed', 'invalid-move'];

/** These say that someone or something is out of the fight, perhaps from before the forecast. */
const OUT_OF_THE_FIGHT = ['creature-unable', 'adventurer-lost', 'soul-gone', 'already-destroyed'];

function factOf({ facts }: Refusal, key: string): string {
  return isRecord(facts) ? String(facts[key]) : '';
}

/** A move of a plan. Until it has been played once, it notes each refusal that it meets. */
export class PlannedMove {
  readonly call = new Call((ledger) => {
    this.play(ledger);
  });
  private readonly rule: ReadMove;
  /** The refusals so far, by their messages. `null` once it has been played. */
  private refusals: Map<string, Refusal> | null = new Map();

  constructor(move: Move) {
    this.rule = readMove(move, 'stored');
  }

  /** A refusal that it met, if it was never played. */
  get neverPlayed(): Refusal | undefined {
    return [...(this.refusals?.values() ?? [])][0];
  }

  /**
   * A refusal that it met and that the course of the fight cannot explain. `alone` is true if the
   * round has no other move.
   */
  mistake(possible: Possible, alone: boolean): Refusal | undefined {
    return [...(this.refusals?.values() ?? [])].find(
      (refusal) => !this.isExcused(refusal, possible, alone),
    );
  }

  private isExcused(refusal: Refusal, possible: Possible, alone: boolean): boolean {
    const { code } = refusal;
    if (OUT_OF_THE_FIGHT.includes(code)) return true;
    if (alone) return false;
    if (code === 'unknown-creature') return possible.hasCreature(factOf(refusal, 'creature'));
    if (code === 'unknown-shrine') return possible.hasShrine(factOf(refusal, 'shrine'));
    if (code === 'curse-not-borne') return possible.curses.includes(factOf(refusal, 'curse'));
    return code === 'not-active' || this.rule.awaits.some((awaited) => awaited === code);
  }

  private play(ledger: Ledger): void {
    let refusal = refusalOf(ledger, this.rule);
    if (refusal?.code === 'spread-waiting') {
      placeWaitingSpreads(ledger, factOf(refusal, 'adventurer'));
      refusal = refusalOf(ledger, this.rule);
    }
    if (!refusal) {
      this.refusals = null;
      this.rule.play(ledger);
    } else if (ALWAYS_MISTAKES.includes(refusal.code)) throw new Halted(refusal);
    else if (this.refusals && this.refusals.size < 100) this.refusals.set(refusal.message, refusal);
  }
}
