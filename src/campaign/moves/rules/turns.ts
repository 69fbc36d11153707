/** Moves of a creature's turn. */
import { joined } from '../../../core/shapes';
import { flee } from '../../fights/away';
import { foreseeActs } from '../../fights/foresight';
import { creatureIn } from '../../ledger/ledger';
import { HELPLESS, refuseIf, refuseMove } from '../../ledger/refusals';
import { act } from '../../fights/tactics';
import { beginTurn, NO_TURN, refuseTurn, spendAction } from '../../engine/turn';
import { isAway } from '../../state/campaign';
import { eachCreature } from '../offers';
import { ON_CREATURE, readMoveChecks, rule, type MoveRules } from '../rule';

export const TURN_MOVES: MoveRules<'take-turn' | 'flee' | 'act'> = {
  'take-turn': rule(joined(ON_CREATURE, { checks: readMoveChecks }), {
    players: { actor: 'creature', mayGive: [], uses: ['turn'] },
    offers: {
      about: eachCreature,
      mendedBy: { 'check-needed': ['checks'], 'figure-needed': ['checks'] },
    },
    refuse: (ledger, { creature, checks }) =>
      refuseIf(NO_TURN, ledger, creature) ??
      refuseTurn(ledger, creatureIn(ledger, creature), checks),
    play(ledger, { creature, checks }) {
      beginTurn(ledger, creature, checks);
    },
  }),

  flee: rule(ON_CREATURE, {
    players: {
      actor: 'creature',
      mayGive: [],
      uses: ['action', 'movement'],
      beginsTurn: true,
      activities: () => ['flee'],
    },
    offers: { about: eachCreature },
    awaits: ['out-of-reach'],
    refuse(ledger, { creature: id }) {
      const refusal = refuseIf(HELPLESS, ledger, id);
      if (refusal) return refusal;
      const creature = creatureIn(ledger, id);
      return isAway(creature) && creature.areas.length === 0
        ? refuseMove('out-of-reach', { id })
        : null;
    },
    play(ledger, { creature }) {
      spendAction(ledger, creature);
      flee(ledger, creature);
    },
  }),

  act: rule(ON_CREATURE, {
    offers: { about: eachCreature },
    refuse: (ledger, { creature }) => refuseIf(NO_TURN, ledger, creature),
    foresee: (ledger, { creature }) => foreseeActs(ledger, [creature]),
    play(ledger, { creature }) {
      act(ledger, creature);
    },
  }),
};
