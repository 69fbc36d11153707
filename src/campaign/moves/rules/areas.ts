/** Moves into and out of a shrine's area. The dead and the fallen can be carried. */
import { flag, optional } from '../../../core/read';
import type { Checked } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { readId } from '../../../core/values';
import { requireRoomForTimers } from '../../../shrines/engine/timers';
import { walkOut } from '../../fights/away';
import { creatureIn, shrineIn, type Ledger } from '../../ledger/ledger';
import { refuseIf, refuseMove, refuseUnknownShrine } from '../../ledger/refusals';
import { eachArea, eachCreature } from '../offers';
import { rule, type MoveRules } from '../rule';
import { timersOnArrival, enterArea } from '../../fights/entering';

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

export const AREA_MOVES: MoveRules<'enter' | 'leave'> = {
  enter: rule(joined(STEP_FIELDS, { intoBuilding: optional(flag, false) }), {
    players: {
      actor: 'creature',
      mayGive: ['shrine', 'intoBuilding'],
      uses: ['movement'],
      beginsTurn: true,
      activities: () => [],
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
    play: enterArea,
  }),

  leave: rule(STEP_FIELDS, {
    players: {
      actor: 'creature',
      mayGive: ['shrine'],
      uses: ['movement'],
      beginsTurn: true,
      activities: () => [],
    },
    offers: { about: eachArea, briefly: { about: eachWayOut, needs: ['shrine'] } },
    refuse: (ledger, { creature, shrine }) =>
      refuseStep(ledger, { creature, shrine }) ??
      (creatureIn(ledger, creature).areas.includes(shrine)
        ? null
        : refuseMove('not-inside', { creature, shrine })),
    play(ledger, { creature, shrine }) {
      walkOut(ledger, creature, shrine);
    },
  }),
};
