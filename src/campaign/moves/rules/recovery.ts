/** Moves that heal a creature, or end its life. */
import { optional } from '../../../core/read';
import { readCount, readId } from '../../../core/values';
import type { DiceFormula } from '../../../dice/formula';
import { onStat, productOf, type ShrineFigure } from '../../../shrines/engine/standing';
import { rollPoints } from '../../fights/attacks/blow';
import { expose } from '../../engine/cursing';
import { creatureIn, type Ledger } from '../../ledger/ledger';
import { changePoints, die, shortGain } from '../../engine/life';
import { GONE, refuseIf } from '../../ledger/refusals';
import { readPointsRoll } from '../../state/attack';
import { eachCreature } from '../offers';
import { ON_CREATURE, rule, type MoveRules } from '../rule';
import { readPoints } from '../../../vocabulary/amounts';
import { modifiersOver } from '../../ledger/modifiers';

function heal(
  ledger: Ledger,
  {
    creature,
    points,
    amount,
    factor,
  }: {
    readonly creature: string;
    readonly points: 'health' | 'stun';
    readonly amount: DiceFormula;
    readonly factor: ShrineFigure<number>;
  },
): void {
  const rolled = rollPoints(ledger, {
    formula: amount,
    prompt: {
      purpose: 'healing',
      who: creature,
      facts: { target: creature, type: points },
    },
  });
  const change = Math.floor(rolled * factor.value);
  ledger.tell([
    {
      kind: 'creature-healed',
      creature,
      points,
      amount: change,
      modifiedBy: factor.sources,
      ...shortGain(ledger, creature, points, change),
    },
  ]);
  ledger.next(changePoints, { creature, points, change, ruling: 'X1' });
}

export const RECOVERY_MOVES: MoveRules<'heal' | 'rest' | 'die'> = {
  heal: rule(
    { creature: readId, amount: readPointsRoll, points: optional(readPoints, 'health') },
    {
      offers: { about: eachCreature, needs: ['amount'], least: { amount: 0 } },
      refuse: (ledger, { creature }) => refuseIf(GONE, ledger, creature),
      play(ledger, { creature, points, amount }) {
        heal(ledger, { creature, points, amount, factor: productOf([]) });
      },
    },
  ),

  rest: rule(
    {
      creature: readId,
      health: optional(readPointsRoll),
      stun: optional(readPointsRoll),
      exhaustion: optional(readCount, 0),
    },
    {
      offers: { about: eachCreature },
      refuse: (ledger, { creature }) => refuseIf(GONE, ledger, creature),
      play(ledger, rest) {
        const sleeper = creatureIn(ledger, rest.creature);
        const creature = sleeper.id;
        const exhaustion = Math.min(rest.exhaustion, sleeper.exhaustion);
        ledger.creatures.amend(creature, {
          exhaustion: sleeper.exhaustion - exhaustion,
          spent: [],
        });
        ledger.tell([{ kind: 'creature-rested', creature, exhaustion }]);
        const factor = productOf(onStat(modifiersOver(ledger, sleeper), 'rest-healing'));
        for (const points of ['health', 'stun'] as const) {
          const amount = rest[points];
          if (amount) ledger.next(heal, { creature, points, amount, factor });
        }
        for (const curse of ledger.world().land?.curses ?? [])
          ledger.next(expose, { creature, curse, source: 'land' });
      },
    },
  ),

  die: rule(ON_CREATURE, {
    offers: { about: eachCreature },
    refuse: (ledger, { creature }) => refuseIf(GONE, ledger, creature),
    play(ledger, { creature }) {
      die(ledger, { creature, ruling: 'X3' });
    },
  }),
};
