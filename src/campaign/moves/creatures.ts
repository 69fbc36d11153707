/** Moves that keep the ledger: who is in it, and their healing and deaths. */
import { fail } from '../../core/errors';
import { notBetween } from '../../core/messages/input';
import { list, oneOf, optional, whole } from '../../core/read';
import type { Checked } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import { fold } from '../../core/spelling';
import { readCount, readId, readMeasure, readName } from '../../core/values';
import type { DiceFormula } from '../../dice/formula';
import { readPoints } from '../../shrines/effects/read-mechanic';
import { modifiersOn, onStat, productOf, type ShrineFigure } from '../../shrines/engine/standing';
import { readKinds } from '../../shrines/state/creature';
import { rollPoints } from '../engine/attack';
import { creatureIn, shrinesNamed, type Ledger } from '../engine/ledger';
import {
  changePoints,
  die,
  forgetRising,
  reclaimBody,
  settleHealth,
  shortGain,
  strikeOutDeath,
} from '../engine/life';
import {
  GONE,
  refuseIf,
  refuseMove,
  refuseTakenId,
  refuseUnknownCreature,
  requireWithin,
} from '../engine/refusals';
import { goesWith } from '../messages/problems';
import { isInPlay, MOST_CREATURES, newCreature, type Creature } from '../state/campaign';
import { MOST_CONDITIONS, readUsualChecks } from '../state/read-campaign';
import { eachCreature, once } from './offers';
import { ON_CREATURE, readMoveMeta, readPointsRoll, rule, type MoveRules } from './rule';

const readMaximum = optional(whole(1, 1_000_000));

const SHEET_FIELDS = {
  creature: readId,
  name: optional(readName),
  kinds: optional(readKinds),
  checks: optional(readUsualChecks),
  meta: readMoveMeta,
};

const UPDATE_FIELDS = joined(SHEET_FIELDS, {
  status: optional(oneOf(['alive'])),
  health: optional(readMeasure),
  maxHealth: readMaximum,
  stun: optional(readMeasure),
  maxStun: optional(readCount),
  exhaustion: optional(readCount),
  conditions: optional(list(readName, MOST_CONDITIONS)),
});

type Update = Checked<typeof UPDATE_FIELDS>;

export function refuseNewCreature(ledger: Ledger, id: string): Refusal | null {
  requireWithin(ledger.creatures.ids().length + 1, MOST_CREATURES, 'creatures');
  return refuseTakenId(ledger, id) ?? refuseRespelt(ledger, id);
}

/** A shrine that knows "Ada" would take a newcomer "ada" for an opponent. */
function refuseRespelt(ledger: Ledger, id: string): Refusal | null {
  const named = shrinesNamed(ledger, ledger.shrines.ids()).flatMap(({ roles }) => roles);
  const typed = fold(id);
  const known = named.find(
    ({ creature }) =>
      creature !== id && fold(creature) === typed && !ledger.creatures.find(creature),
  );
  return known ? refuseMove('known-as', { id, suggestion: known.creature }) : null;
}

/** A pool that was untracked starts full, and a lower maximum takes the points above it. */
function poolAfter(
  left: number | null,
  most: number | null,
  newLeft: number | undefined,
  newMost: number | undefined,
  path: string,
): [left: number | null, most: number | null] {
  const maximum = newMost ?? most ?? newLeft ?? null;
  if (maximum === null) return [null, null];
  if (newLeft !== undefined && newLeft > maximum) fail(notBetween(0, maximum, newLeft), path);
  return [newLeft ?? Math.min(left ?? maximum, maximum), maximum];
}

function corrected(creature: Creature, update: Update): Partial<Creature> {
  const {
    name = creature.name,
    kinds = creature.kinds,
    checks = creature.checks,
    meta = creature.meta,
    exhaustion = creature.exhaustion,
  } = update;
  const [health, maxHealth] = poolAfter(
    creature.health,
    creature.maxHealth,
    update.health,
    update.maxHealth,
    'move.health',
  );
  const [stun, maxStun] = poolAfter(
    creature.stun,
    creature.maxStun,
    update.stun,
    update.maxStun,
    'move.stun',
  );
  if (maxHealth === 0) fail(goesWith('maxHealth'), 'move.health');
  const conditions = [...new Set(update.conditions ?? creature.conditions)];
  const fleeting = creature.fleeting.filter(({ condition }) => conditions.includes(condition));
  return {
    name,
    kinds,
    checks,
    meta,
    exhaustion,
    health: creature.status === 'dead' && health ? 0 : health,
    maxHealth,
    stun,
    maxStun,
    conditions,
    fleeting,
  };
}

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
  const rolled = rollPoints(ledger, amount, {
    purpose: 'healing',
    who: creature,
    facts: { target: creature, type: points },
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

export const CREATURE_MOVES: MoveRules<
  'add-creature' | 'update-creature' | 'remove-creature' | 'heal' | 'rest' | 'die'
> = {
  'add-creature': rule(joined(SHEET_FIELDS, { health: readMaximum, stun: optional(readCount) }), {
    players: null,
    offers: { about: once, needs: ['creature'] },
    awaits: [],
    refuse: (ledger, { creature }) => refuseNewCreature(ledger, creature),
    play(
      ledger,
      { creature, name = null, kinds = [], checks = [], meta = null, health = null, stun = null },
    ) {
      ledger.creatures.add(
        newCreature(creature, {
          name,
          kinds,
          checks,
          meta,
          health,
          maxHealth: health,
          stun,
          maxStun: stun,
        }),
      );
      ledger.tell([{ kind: 'creature-added', creature }]);
    },
  }),

  'update-creature': rule(UPDATE_FIELDS, {
    players: null,
    offers: { about: eachCreature },
    awaits: [],
    refuse(ledger, update) {
      // Health alone is more likely a slip than a wish to raise the dead.
      const refusal = refuseIf(
        update.status ? ['lost'] : update.health ? ['dead'] : [],
        ledger,
        update.creature,
      );
      if (!refusal) corrected(creatureIn(ledger, update.creature), update);
      return refusal;
    },
    play(ledger, update) {
      if (update.status) strikeOutDeath(ledger, update.creature);
      const creature = creatureIn(ledger, update.creature);
      ledger.creatures.amend(creature.id, corrected(creature, update));
      ledger.tell([{ kind: 'creature-updated', creature: creature.id }]);
      if (isInPlay(creature) && update.health !== undefined) settleHealth(ledger, creature.id);
    },
  }),

  'remove-creature': rule(ON_CREATURE, {
    players: null,
    offers: { about: eachCreature },
    awaits: [],
    refuse: (ledger, { creature }) => refuseUnknownCreature(ledger, creature),
    play(ledger, { creature }) {
      // Whoever next has this id has never risen.
      reclaimBody(ledger, creature);
      forgetRising(ledger, creature);
      ledger.creatures.remove(creature);
      ledger.tell([{ kind: 'creature-removed', creature }]);
    },
  }),

  heal: rule(
    { creature: readId, amount: readPointsRoll, points: optional(readPoints, 'health') },
    {
      players: null,
      offers: { about: eachCreature, needs: ['amount'], least: { amount: 0 } },
      awaits: [],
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
      players: null,
      offers: { about: eachCreature },
      awaits: [],
      refuse: (ledger, { creature }) => refuseIf(GONE, ledger, creature),
      play(ledger, rest) {
        const sleeper = creatureIn(ledger, rest.creature);
        const creature = sleeper.id;
        const exhaustion = Math.min(rest.exhaustion, sleeper.exhaustion);
        ledger.creatures.amend(creature, { exhaustion: sleeper.exhaustion - exhaustion });
        ledger.tell([{ kind: 'creature-rested', creature, exhaustion }]);
        const factor = productOf(
          onStat(modifiersOn(shrinesNamed(ledger, sleeper.areas), sleeper), 'rest-healing'),
        );
        for (const points of ['health', 'stun'] as const) {
          const amount = rest[points];
          if (amount) ledger.next(heal, { creature, points, amount, factor });
        }
      },
    },
  ),

  die: rule(ON_CREATURE, {
    players: null,
    offers: { about: eachCreature },
    awaits: [],
    refuse: (ledger, { creature }) => refuseIf(GONE, ledger, creature),
    play(ledger, { creature }) {
      die(ledger, { creature, ruling: 'X3' });
    },
  }),
};
