/** Moves of low magic: casting, and the GM's care of corpses and souls. */
import { flag, optional } from '../../../core/read';
import { joined } from '../../../core/shapes';
import { readId } from '../../../core/values';
import { CASTING_FIELDS, readOrigin } from '../../../magic/casting/casting';
import { playFirstDeath } from '../../../magic/resurrection/create-soul';
import type { Soul } from '../../../magic/resurrection/soul';
import {
  playSoulUpdate,
  refuseSoulUpdate,
  SOUL_UPDATE_FIELDS,
} from '../../../magic/resurrection/update-soul';
import { isStirring } from '../../../shrines/actions/die-near-shrines';
import { readMagicTypes } from '../../../shrines/questions/modifiers-for';
import { playCast, refuseCast } from '../../engine/casting';
import { allShrines, creatureIn, houseRulesIn, type Ledger } from '../../ledger/ledger';
import { releaseEverywhere } from '../../engine/life';
import {
  HELPLESS,
  refuseIf,
  refuseMove,
  refuseParticipants,
  refuseUnknownCreature,
  firstRefusal,
  refuseIfAway,
} from '../../ledger/refusals';
import { eachActor, eachCreature } from '../offers';
import { ON_CREATURE, readMoveMeta, rule, type MoveRules } from '../rule';

const CAST_FIELDS = joined({ by: readId }, CASTING_FIELDS, {
  origin: optional(readOrigin),
  prayer: optional(flag, false),
  magicTypes: readMagicTypes,
});

/** A character with no record may have died and returned before the campaign began. */
function soulOf(ledger: Ledger, id: string): Soul {
  return (
    creatureIn(ledger, id).soul ?? {
      ...playFirstDeath({ id }, houseRulesIn(ledger).resurrection).soul,
      status: 'alive',
    }
  );
}

export const MAGIC_MOVES: MoveRules<'cast-spell' | 'lay-to-rest' | 'update-soul'> = {
  'cast-spell': rule(CAST_FIELDS, {
    players: {
      actor: 'by',
      mayGive: ['spell', 'targets', 'origin'],
      uses: ['action'],
      beginsTurn: true,
      activities: () => ['cast'],
    },
    offers: { about: eachActor, needs: ['spell', 'targets'] },
    awaits: ['out-of-reach'],
    refuse: (ledger, cast) =>
      refuseIf(HELPLESS, ledger, cast.by) ??
      refuseParticipants(
        ['lost'],
        ledger,
        cast.targets.flatMap((target) => (target.kind === 'creature' ? target.id : [])),
      ) ??
      firstRefusal(cast.targets, (target) =>
        target.kind === 'self' || target.id === cast.by ? null : refuseIfAway(ledger, target.id),
      ) ??
      refuseCast(ledger, cast),
    play: playCast,
  }),

  'lay-to-rest': rule(ON_CREATURE, {
    offers: { about: eachCreature },
    awaits: ['not-stirring'],
    refuse: (ledger, { creature }) =>
      refuseUnknownCreature(ledger, creature) ??
      (isStirring(allShrines(ledger), creature) ? null : refuseMove('not-stirring', { creature })),
    play(ledger, { creature }) {
      releaseEverywhere(ledger, creature);
    },
  }),

  'update-soul': rule(joined(ON_CREATURE, SOUL_UPDATE_FIELDS, { meta: readMoveMeta }), {
    setsSheet: true,
    offers: { about: eachCreature, mendedBy: { 'no-soul': ['previousResurrections'] } },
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
