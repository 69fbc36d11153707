/** Casting and resurrection as moves. */
import { flag, optional } from '../../core/read';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import { readId } from '../../core/values';
import { CASTING_FIELDS, readOrigin } from '../../magic/casting/casting';
import { refuseMagic } from '../../magic/refuse';
import { playRitual } from '../../magic/resurrection/attempt-resurrection';
import { playFirstDeath } from '../../magic/resurrection/create-soul';
import { refuseRitual, RITUAL_FIELDS, type Ritual } from '../../magic/resurrection/ritual';
import type { Soul } from '../../magic/resurrection/soul';
import {
  playSoulUpdate,
  refuseSoulUpdate,
  SOUL_UPDATE_FIELDS,
} from '../../magic/resurrection/update-soul';
import { isStirring } from '../../shrines/actions/die-near-shrines';
import { readMagicTypes } from '../../shrines/questions/modifiers-for';
import { playCast, refuseCast } from '../engine/casting';
import { allShrines, creatureIn, houseRulesIn, type Ledger } from '../engine/ledger';
import { reclaimBody, releaseEverywhere, restoreSheet } from '../engine/life';
import {
  HELPLESS,
  refuseIf,
  refuseMove,
  refuseParticipants,
  refuseUnknownCreature,
} from '../engine/refusals';
import { eachActor, eachCreature } from './offers';
import { ON_CREATURE, readMoveMeta, rule, type MoveRules } from './rule';

const CAST_FIELDS = joined(joined({ by: readId }, CASTING_FIELDS), {
  origin: optional(readOrigin),
  prayer: optional(flag, false),
  magicTypes: readMagicTypes,
});

function refuseResurrection(
  ledger: Ledger,
  ritual: Ritual & { readonly creature: string },
): Refusal | null {
  const refusal = refuseIf(['lost', 'risen'], ledger, ritual.creature);
  if (refusal) return refusal;
  const { soul } = creatureIn(ledger, ritual.creature);
  if (!soul) return refuseMagic('not-dead', { soul: ritual.creature });
  const helpers = [ritual.performer.id, ...ritual.contributions.map(({ by }) => by)];
  return refuseRitual(soul, ritual) ?? refuseParticipants([...HELPLESS, 'risen'], ledger, helpers);
}

/** Those whom a ritual could call back. */
function eachDead(ledger: Ledger): { creature: string }[] {
  return eachCreature(ledger).filter(({ creature }) => {
    const { status, soul } = creatureIn(ledger, creature);
    return status === 'dead' && soul?.status === 'dead';
  });
}

function playResurrection(ledger: Ledger, ritual: Ritual & { readonly creature: string }): void {
  const { id: creature, soul } = creatureIn(ledger, ritual.creature);
  if (!soul) return;
  const result = playRitual(soul, ritual, ledger.roller);
  ledger.creatures.amend(creature, { soul: result.soul });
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
    exhaustion: exhaustion + toll.exhaustion,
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

/** A character with no record may have died and returned before the campaign began. */
function soulOf(ledger: Ledger, id: string): Soul {
  return (
    creatureIn(ledger, id).soul ?? {
      ...playFirstDeath({ id }, houseRulesIn(ledger).resurrection).soul,
      status: 'alive',
    }
  );
}

export const MAGIC_MOVES: MoveRules<'cast-spell' | 'resurrect' | 'lay-to-rest' | 'update-soul'> = {
  'cast-spell': rule(CAST_FIELDS, {
    players: {
      actor: 'by',
      mayGive: ['spell', 'targets', 'origin', 'prayer', 'magicTypes'],
      count: 'action',
      beginsTurn: true,
    },
    offers: { about: eachActor, needs: ['spell', 'targets'] },
    awaits: [],
    refuse: (ledger, cast) =>
      refuseIf(HELPLESS, ledger, cast.by) ??
      refuseParticipants(
        ['lost'],
        ledger,
        cast.targets.flatMap((target) => (target.kind === 'creature' ? target.id : [])),
      ) ??
      refuseCast(ledger, cast),
    play: playCast,
  }),

  resurrect: rule(joined(ON_CREATURE, RITUAL_FIELDS), {
    players: null,
    offers: { about: eachDead, needs: ['performer'] },
    awaits: ['not-dead'],
    refuse: refuseResurrection,
    play: playResurrection,
  }),

  'lay-to-rest': rule(ON_CREATURE, {
    players: null,
    offers: { about: eachCreature },
    awaits: ['not-stirring'],
    refuse: (ledger, { creature }) =>
      refuseUnknownCreature(ledger, creature) ??
      (isStirring(allShrines(ledger), creature) ? null : refuseMove('not-stirring', { creature })),
    play(ledger, { creature }) {
      releaseEverywhere(ledger, creature);
    },
  }),

  'update-soul': rule(joined(joined(ON_CREATURE, SOUL_UPDATE_FIELDS), { meta: readMoveMeta }), {
    players: null,
    offers: { about: eachCreature, mendedBy: { 'no-soul': 'previousResurrections' } },
    awaits: ['no-soul'],
    refuse(ledger, update) {
      const { creature } = update;
      const refusal = refuseUnknownCreature(ledger, creature);
      if (refusal) return refusal;
      return creatureIn(ledger, creature).soul || update.previousResurrections
        ? refuseSoulUpdate(soulOf(ledger, creature), update)
        : refuseMove('no-soul', { creature });
    },
    play(ledger, update) {
      const { soul, events } = playSoulUpdate(soulOf(ledger, update.creature), update);
      ledger.creatures.amend(update.creature, { soul });
      ledger.tell(events);
    },
  }),
};
