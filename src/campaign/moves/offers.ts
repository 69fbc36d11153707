/** What moves are about, for the `offers` of their rules. */
import { creatureIn, type Ledger } from '../ledger/ledger';
import { HELPLESS, refuseIf } from '../ledger/refusals';

/** One offer, for a move that is about nothing in the campaign. */
export function once(): [Record<string, never>] {
  return [{}];
}

export function eachCreature(ledger: Ledger, only?: string): { creature: string }[] {
  return (only === undefined ? ledger.creatures.ids() : [only]).map((creature) => ({ creature }));
}

/** Those who are in a state to act. */
export function eachActor(ledger: Ledger, only?: string): { by: string }[] {
  return eachCreature(ledger, only).flatMap(({ creature: by }) =>
    refuseIf(HELPLESS, ledger, by) ? [] : { by },
  );
}

export function eachShrine(ledger: Ledger): { shrine: string }[] {
  return ledger.shrines.ids().map((shrine) => ({ shrine }));
}

export function eachArea(ledger: Ledger, only?: string): { creature: string; shrine: string }[] {
  return eachCreature(ledger, only).flatMap(({ creature }) =>
    ledger.shrines.ids().map((shrine) => ({ creature, shrine })),
  );
}

export function eachSlot(ledger: Ledger, only?: string): { creature: string; slot: number }[] {
  return eachCreature(ledger, only).flatMap(
    ({ creature }) =>
      creatureIn(ledger, creature).adventurer?.slots.map((_, slot) => ({ creature, slot })) ?? [],
  );
}

export function eachCurse(ledger: Ledger): { creature: string; curse: string }[] {
  return eachCreature(ledger).flatMap(
    ({ creature }) =>
      creatureIn(ledger, creature).adventurer?.curses.map(({ id }) => ({ creature, curse: id })) ??
      [],
  );
}
