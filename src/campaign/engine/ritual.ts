/** X18: a resurrection in the campaign, which counts the contributions that have been judged. */
import { tallyOf } from '../../core/values';
import type { Refusal } from '../../core/refusal-facts';
import type { Roller } from '../../dice/roller';
import { refuseMagic } from '../../magic/refuse';
import { playRitual } from '../../magic/resurrection/attempt-resurrection';
import { refuseRitual, refuseUnlessDead, type Ritual } from '../../magic/resurrection/ritual';
import type { Soul } from '../../magic/resurrection/soul';
import { creatureIn, houseRulesIn, type Ledger } from '../ledger/ledger';
import { helpWithTest, modifiersOver } from '../ledger/modifiers';
import { refuseIf, refuseMisspelt, refuseParticipants } from '../ledger/refusals';
import { usualCheckFor } from '../state/usual-check';
import { reclaimBody, restoreSheet } from './life';

/** Whoever performs or helps must be able to act, in their own body. */
export const UNFIT = ['dead', 'lost', 'down', 'unconscious', 'risen'] as const;

export type DeadRitual = Ritual & { readonly creature: string };

/** The soul that a ritual would call back, or why there is none. */
export function soulAway(ledger: Ledger, creature: string): Soul | Refusal {
  const refusal = refuseIf(['lost', 'risen'], ledger, creature);
  if (refusal) return refusal;
  const { soul } = creatureIn(ledger, creature);
  if (!soul) return refuseMagic('not-dead', { soul: creature });
  return refuseUnlessDead(soul) ?? soul;
}

export function judgedFor(ledger: Ledger, creature: string): { by: string; passed: boolean }[] {
  return creatureIn(ledger, creature).contributions.flatMap(({ by, passed }) =>
    passed === null ? [] : { by, passed },
  );
}

/** A ritual with the verdicts so far, before the contributions that it gives whole. */
export function withJudged(
  ledger: Ledger,
  { creature, performer, contributions }: DeadRitual,
): Ritual {
  const judged = judgedFor(ledger, creature).map(({ by, passed }) => ({
    by,
    check: { passed },
    skill: undefined,
    description: undefined,
  }));
  return { performer, contributions: [...judged, ...contributions] };
}

/** The performer with their usual check and their `test-bonus` for `resurrection`, and the roller to roll with. */
export function helpedPerformer(
  ledger: Ledger,
  performer: Ritual['performer'],
): [Ritual['performer'], Roller] {
  const creature = ledger.creatures.find(performer.id);
  if (!creature) return [performer, ledger.roller];
  const check = performer.check ?? usualCheckFor(creature.checks, 'resurrection');
  const modifiers = check && 'passed' in check ? [] : modifiersOver(ledger, creature);
  const [help, roller] = helpWithTest(ledger, creature.id, 'resurrection', modifiers);
  return [{ ...performer, check, bonus: performer.bonus + help }, roller];
}

export function refuseResurrection(ledger: Ledger, ritual: DeadRitual): Refusal | null {
  const soul = soulAway(ledger, ritual.creature);
  if ('kind' in soul) return soul;
  const helpers = [ritual.performer.id, ...ritual.contributions.map(({ by }) => by)];
  return (
    refuseRitual(soul, withJudged(ledger, ritual)) ??
    refuseMisspelt(ledger, [
      ...judgedFor(ledger, ritual.creature).map(({ by }) => by),
      ...helpers,
    ]) ??
    refuseParticipants(UNFIT, ledger, helpers)
  );
}

export function playResurrection(ledger: Ledger, ritual: DeadRitual): void {
  const { id: creature, soul, contributions } = creatureIn(ledger, ritual.creature);
  if (!soul) return;
  const [performer, roller] = helpedPerformer(ledger, ritual.performer);
  const result = playRitual(soul, { ...ritual, performer }, roller, judgedFor(ledger, creature));
  const open = contributions.filter(
    ({ by, passed }) => passed === null && !ritual.contributions.some((made) => made.by === by),
  );
  ledger.creatures.amend(creature, {
    soul: result.soul,
    contributions: result.soul.status === 'dead' ? open : [],
  });
  ledger.tell(result.events);
  if (result.kind === 'resurrected')
    ledger.next(comeBack, {
      creature,
      minutes: result.unconsciousMinutes,
      exhaustion: result.exhaustion,
    });
}

/** X4. One who had risen is again what they were in life. */
function comeBack(
  ledger: Ledger,
  toll: { readonly creature: string; readonly minutes: number; readonly exhaustion: number },
): void {
  restoreSheet(ledger, toll.creature);
  const { id, maxHealth, exhaustion } = creatureIn(ledger, toll.creature);
  const { returnHealth, returnsUnconscious } = houseRulesIn(ledger).ledger;
  const health = maxHealth === null ? null : Math.min(maxHealth, returnHealth);
  const wakesAt = returnsUnconscious ? ledger.world().seconds + toll.minutes * 60 : null;
  ledger.creatures.amend(id, {
    status: 'alive',
    health,
    exhaustion: tallyOf(exhaustion + toll.exhaustion),
    wakesAt,
  });
  if (health !== null)
    ledger.tell([
      {
        kind: 'points-changed',
        creature: id,
        points: 'health',
        change: health,
        left: health,
        ruling: 'X4',
      },
    ]);
  reclaimBody(ledger, id);
}
