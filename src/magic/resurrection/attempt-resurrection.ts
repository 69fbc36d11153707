import { read } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { resolveCheck } from '../../dice/check';
import type { Dice } from '../../dice/dice';
import { rollerOf, type Roller } from '../../dice/roller';
import type { MagicEvent } from '../events';
import { dcFrom, type ResurrectionDCItem } from './resurrection-dc';
import {
  contribute,
  finalCheck,
  itemsAfter,
  readRitual,
  refuseRitual,
  type ResurrectionRefusal,
  type ResurrectionRitual,
  type Ritual,
} from './ritual';
import { afterRitual, requireSoul, type Soul } from './soul';

/**
 * The result of {@link attemptResurrection}.
 *
 * @group Resurrection
 */
export type AttemptResurrectionResult =
  | ((
      | {
          readonly kind: 'resurrected';
          readonly unconsciousMinutes: number;
          readonly exhaustion: number;
        }
      | { readonly kind: 'failed' }
    ) & {
      readonly soul: Soul;
      readonly dc: number;
      /** The lines that add up to the DC. */
      readonly items: readonly ResurrectionDCItem[];
      readonly events: readonly MagicEvent[];
    })
  | ResurrectionRefusal;

const TOLL = { unconsciousMinutes: 10, exhaustion: 1 };

/**
 * Holds the ritual: each contribution in order, and then the performer's check. If it is a spell,
 * call {@link castSpell} too, for the touch and the blood deed (R6).
 *
 * @example
 * ```ts
 * const { soul } = createSoul({ id: 'cy' });
 * const ritual = {
 *   performer: { id: 'ada', bonus: 2 },
 *   contributions: [{ by: 'bo', check: { roll: '1d20+3', dc: 15 } }],
 * };
 * attemptResurrection(soul, ritual, scriptedDice([12, 5])).kind; // => 'resurrected'
 * ```
 * @group Resurrection
 */
export function attemptResurrection(
  soul: Soul,
  ritual: ResurrectionRitual,
  dice: Dice,
): AttemptResurrectionResult {
  requireSoul(soul);
  const plan = read(readRitual, ritual, 'ritual');
  const roller = rollerOf(dice);
  return refuseRitual(soul, plan) ?? playRitual(soul, plan, roller);
}

export function playRitual(
  soul: Soul,
  plan: Ritual,
  roller: Roller,
  judged: readonly { readonly passed: boolean }[] = [],
): Exclude<AttemptResurrectionResult, Refusal> {
  const made = plan.contributions.map((contribution) => contribute(soul.id, contribution, roller));
  const events: MagicEvent[] = [...made];
  const verdicts = [...judged, ...made.map(({ check }) => check)];
  const failed = verdicts.filter(({ passed }) => !passed).length;
  const items = itemsAfter(soul, verdicts);
  const dc = dcFrom(items);
  const performer = plan.performer.id;
  const check = resolveCheck(finalCheck(soul, plan, dc), roller, {
    purpose: 'resurrection',
    who: performer,
    facts: { soul: soul.id },
  });
  const carried = soul.failedAttempts + soul.failedContributions > 0;
  events.push({
    kind: 'resurrection-attempted',
    soul: soul.id,
    performer,
    items,
    check,
    ...(carried && { ruling: 'R2' }),
  });

  const next = afterRitual(soul, check.passed, failed);
  if (next.status === 'gone') events.push({ kind: 'soul-departed', soul: soul.id, ruling: 'R3' });
  if (!check.passed) return { kind: 'failed', soul: next, dc, items, events };
  const { unconsciousMinutes, exhaustion } = TOLL;
  events.push({ kind: 'soul-returned', soul: soul.id, unconsciousMinutes, exhaustion });
  return { kind: 'resurrected', soul: next, dc, items, unconsciousMinutes, exhaustion, events };
}
