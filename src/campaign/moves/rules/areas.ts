/** Moves into and out of a shrine's area. The dead and the fallen can be carried. */
import { flag, optional } from '../../../core/read';
import type { Checked } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { readId } from '../../../core/values';
import { barring } from '../../../shrines/engine/barriers';
import { mechanicsAtWork } from '../../../shrines/engine/overlap';
import {
  requireRoomForTimers,
  startTimers,
  timersOnEntry,
  type TimerStart,
} from '../../../shrines/engine/timers';
import type { Shrine } from '../../../shrines/state/shrine';
import { arrive, leaveArea } from '../../fights/away';
import { secondsToMorning } from '../../engine/clock';
import { asSubject, creatureIn, shrineIn, type Ledger } from '../../ledger/ledger';
import { refuseIf, refuseMove, refuseUnknownShrine } from '../../ledger/refusals';
import { isInPlay, type Creature } from '../../state/campaign';
import { eachArea, eachCreature } from '../offers';
import { rule, type MoveRules } from '../rule';

const STEP_FIELDS = { creature: readId, shrine: readId };

function refuseStep(
  ledger: Ledger,
  { creature, shrine }: Checked<typeof STEP_FIELDS>,
): Refusal | null {
  return refuseIf(['lost'], ledger, creature) ?? refuseUnknownShrine(ledger, shrine);
}

function eachWalker(ledger: Ledger): { creature: string }[] {
  return eachCreature(ledger).filter(({ creature }) => !refuseIf(['lost'], ledger, creature));
}

function eachWayIn(ledger: Ledger): { creature: string }[] {
  const shrines = ledger.shrines.ids().length;
  return eachWalker(ledger).filter(
    ({ creature }) => creatureIn(ledger, creature).areas.length < shrines,
  );
}

function eachWayOut(ledger: Ledger): { creature: string }[] {
  return eachWalker(ledger).filter(({ creature }) => creatureIn(ledger, creature).areas.length > 0);
}

function timersOnArrival(ledger: Ledger, creature: Creature, shrine: Shrine): TimerStart[] {
  const starts =
    isInPlay(creature) && !creature.areas.includes(shrine.id)
      ? timersOnEntry(shrine, asSubject(ledger, creature))
      : [];
  if (starts.length > 0) ledger.withTimersChecked(shrine, creature.id);
  return starts;
}

export const AREA_MOVES: MoveRules<'enter' | 'leave'> = {
  enter: rule(joined(STEP_FIELDS, { intoBuilding: optional(flag, false) }), {
    players: {
      actor: 'creature',
      mayGive: ['shrine', 'intoBuilding'],
      uses: ['movement'],
      beginsTurn: true,
    },
    offers: { about: eachArea, briefly: { about: eachWayIn, needs: ['shrine'] } },
    refuse(ledger, move) {
      const refusal = refuseStep(ledger, move);
      if (refusal) return refusal;
      const [creature, shrine] = [creatureIn(ledger, move.creature), shrineIn(ledger, move.shrine)];
      requireRoomForTimers(shrine, timersOnArrival(ledger, creature, shrine));
      const goesFurther = move.intoBuilding && shrine.building;
      return creature.areas.includes(shrine.id) && !goesFurther
        ? refuseMove('already-inside', { creature: creature.id, shrine: shrine.id })
        : null;
    },
    play(ledger, move) {
      const [creature, shrine] = [creatureIn(ledger, move.creature), shrineIn(ledger, move.shrine)];
      const barred = barring(mechanicsAtWork([shrine], 'barrier'), creature, move.intoBuilding);
      ledger.tell(barred);
      if (barred.length > 0) return;
      ledger.creatures.amend(creature.id, { areas: [...new Set([...creature.areas, shrine.id])] });
      const inside = move.intoBuilding && shrine.building && ({ intoBuilding: true } as const);
      ledger.tell([{ kind: 'area-entered', creature: creature.id, shrine: shrine.id, ...inside }]);
      arrive(ledger, creature.id, shrine.id);
      const starts = timersOnArrival(ledger, creature, shrine);
      if (starts.length === 0) return;
      const { timers, events } = startTimers(
        shrine,
        starts,
        secondsToMorning(ledger),
        ledger.roller,
      );
      ledger.shrines.amend(shrine.id, { timers });
      ledger.tell(events);
    },
  }),

  leave: rule(STEP_FIELDS, {
    players: { actor: 'creature', mayGive: ['shrine'], uses: ['movement'], beginsTurn: true },
    offers: { about: eachArea, briefly: { about: eachWayOut, needs: ['shrine'] } },
    refuse: (ledger, { creature, shrine }) =>
      refuseStep(ledger, { creature, shrine }) ??
      (creatureIn(ledger, creature).areas.includes(shrine)
        ? null
        : refuseMove('not-inside', { creature, shrine })),
    play(ledger, { creature, shrine }) {
      ledger.tell([{ kind: 'area-left', creature, shrine }]);
      leaveArea(ledger, creature, shrine);
    },
  }),
};
