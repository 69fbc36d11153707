/** Entering a shrine's area. The move `enter`, the start of a fight and closing in all come here. */
import { asSubject, creatureIn, shrineIn, type Ledger } from '../ledger/ledger';
import { isInPlay, type Creature } from '../state/campaign';
import type { Shrine } from '../../shrines/state/shrine';
import {
  timersOnEntry,
  requireRoomForTimers,
  startTimers,
  type TimerStart,
} from '../../shrines/engine/timers';
import { barring } from '../../shrines/engine/barriers';
import { mechanicsAtWork } from '../../shrines/engine/overlap';
import { arrive } from './away';
import { secondsToMorning } from '../engine/clock';

export interface Entering {
  readonly creature: string;
  readonly shrine: string;
  readonly intoBuilding?: boolean;
}

export function timersOnArrival(ledger: Ledger, creature: Creature, shrine: Shrine): TimerStart[] {
  const starts =
    isInPlay(creature) && !creature.areas.includes(shrine.id)
      ? timersOnEntry(shrine, asSubject(ledger, creature))
      : [];
  if (starts.length > 0) ledger.withTimersChecked(shrine, creature.id);
  return starts;
}

export function enterArea(ledger: Ledger, { intoBuilding = false, ...ids }: Entering): void {
  const [creature, shrine] = [creatureIn(ledger, ids.creature), shrineIn(ledger, ids.shrine)];
  const barred = barring(mechanicsAtWork([shrine], 'barrier'), creature, intoBuilding);
  ledger.tell(barred);
  if (barred.length > 0) return;
  ledger.creatures.amend(creature.id, { areas: [...new Set([...creature.areas, shrine.id])] });
  const inside = intoBuilding && shrine.building && ({ intoBuilding: true } as const);
  ledger.tell([{ kind: 'area-entered', creature: creature.id, shrine: shrine.id, ...inside }]);
  arrive(ledger, creature.id, shrine.id);

  const starts = timersOnArrival(ledger, creature, shrine);
  if (starts.length === 0) return;
  requireRoomForTimers(shrine, starts);
  const { timers, events } = startTimers(shrine, starts, secondsToMorning(ledger), ledger.roller);
  ledger.shrines.amend(shrine.id, { timers });
  ledger.tell(events);
}
