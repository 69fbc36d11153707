/** What the curse rules do to a creature of the ledger (X6), and the Stirs that come unasked (X16). */
import { isText } from '../../core/reader';
import { playDraw, type StrengthDraw } from '../../curses/actions/draw-strength';
import { placeWaiting } from '../../curses/engine/spread';
import { type Attempt, stir, UNASKED } from '../../curses/engine/stir';
import { type Adventurer, borneCurse, cursesOn, resolveCurse } from '../../curses/state/adventurer';
import type { CurseEvent, CurseSource, DrawnEffect } from '../../curses/state/events';
import type { Curse } from '../../curses/state/guide';
import type { Roller } from '../../dice/roller';
import { creatureIn, type Ledger } from '../ledger/ledger';
import { helpWithTest, modifiersOver } from '../ledger/modifiers';
import { isHindered } from '../ledger/refusals';
import { usualCheckFor } from '../state/usual-check';
import { gainBoon } from './conditions';
import { checkedCurse } from './known-curses';
import { changePoints, leavePlay, shortGain } from './life';

export interface CursePlayed {
  readonly adventurer: Adventurer;
  readonly events: readonly CurseEvent[];
  readonly deedPool?: number;
  readonly effect?: DrawnEffect;
}

/** A Curse cannot affect a character who is in one of these states. */
export const BEFALLS = ['dead', 'lost', 'risen'] as const;

/** A character cannot use their Guides in any of these states. */
export const DOES = ['dead', 'lost', 'risen', 'down', 'unconscious'] as const;

export function enterResult(
  ledger: Ledger,
  { adventurer, events, deedPool, effect }: CursePlayed,
): void {
  const creature = adventurer.id;
  ledger.creatures.amend(creature, { adventurer });
  ledger.tell(
    events.map((event) =>
      event.kind === 'strength-drawn' && event.effect.kind === 'bond'
        ? {
            ...event,
            ...(adventurer.status === 'lost'
              ? { gained: 0 }
              : shortGain(ledger, creature, 'health', event.effect.hitPoints)),
          }
        : event,
    ),
  );
  if (deedPool !== undefined) ledger.amend({ deedPool });
  if (adventurer.status === 'lost') leavePlay(ledger, creature);
  else if (effect?.kind === 'boon') gainBoon(ledger, creature, effect);
  else if (effect?.kind === 'bond')
    ledger.next(changePoints, {
      creature,
      points: 'health',
      change: effect.hitPoints,
      ruling: 'X6',
    });
}

/** Tells of any `test-bonus` on a Burden Test, and gives the attempt and the roller to make it with. */
export function helpedStir<Given extends Attempt>(
  ledger: Ledger,
  id: string,
  attempt: Given,
): [attempt: Given, roller: Roller] {
  const creature = creatureIn(ledger, id);
  const check = attempt.check ?? usualCheckFor(creature.checks, 'burden');
  const modifiers = check && 'passed' in check ? [] : modifiersOver(ledger, creature);
  const [help, roller] = helpWithTest(ledger, id, 'burden', modifiers);
  return [{ ...attempt, check, help }, roller];
}

/** A Draw makes a Burden Test only if a Curse marks its slot. */
export function drawFrom(
  ledger: Ledger,
  adventurer: Adventurer,
  draw: Attempt & Pick<StrengthDraw, 'from' | 'dots'>,
): CursePlayed {
  const isCursed = cursesOn(adventurer, draw.from).length > 0;
  return playDraw(
    adventurer,
    ...(isCursed ? helpedStir(ledger, adventurer.id, draw) : ([draw, ledger.roller] as const)),
  );
}

export function placeWaitingSpreads(ledger: Ledger, creature: string): void {
  const { adventurer } = creatureIn(ledger, creature);
  if (adventurer?.status === 'needs-slot') enterResult(ledger, placeWaiting(adventurer));
}

/** X16: it goes by the creature's own figures and slots, and passes over anyone who is no adventurer. */
export function expose(
  ledger: Ledger,
  {
    creature,
    curse,
    source,
  }: { readonly creature: string; readonly curse: Curse | string; readonly source: CurseSource },
): void {
  if (!creatureIn(ledger, creature).adventurer || isHindered(BEFALLS, ledger, creature)) return;
  placeWaitingSpreads(ledger, creature);
  const { adventurer } = creatureIn(ledger, creature);
  if (!adventurer) return;
  const kept = isText(curse) ? ledger.world().curses.find(({ id }) => id === curse) : curse;
  const given = kept ?? checkedCurse(ledger, curse, 'move.curse');
  const own = borneCurse(adventurer, given.id) ?? resolveCurse(adventurer, given, 'move.curse');
  enterResult(ledger, stir(adventurer, own, source, ...helpedStir(ledger, creature, UNASKED)));
}
