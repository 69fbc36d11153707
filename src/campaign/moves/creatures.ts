/** Moves that keep the ledger: who is in it, and what their sheets say. */
import { fail } from '../../core/errors';
import { notBetween } from '../../core/messages/input';
import { flag, list, oneOf, optional } from '../../core/read';
import type { Checked } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import { fold } from '../../core/spelling';
import { readBonus, readCount, readId, readMeasure, readName } from '../../core/values';
import { readKinds } from '../../shrines/state/creature';
import { creatureIn, type Ledger } from '../engine/ledger';
import { forgetRising, ownSheet, reclaimBody, settleHealth, strikeOutDeath } from '../engine/life';
import {
  outsidersOfShrines,
  refuseIf,
  refuseMove,
  refuseTakenId,
  refuseUnknownCreature,
  requireWithin,
} from '../engine/refusals';
import { renumberSpawn } from '../engine/spawning';
import { breakOffWork } from '../engine/tasks';
import { goesWith } from '../messages/problems';
import { readAttacks } from '../state/attack';
import {
  conditionsIf,
  isInPlay,
  MOST_CREATURES,
  newCreature,
  type Creature,
} from '../state/campaign';
import { MOST_CONDITIONS } from '../state/read-campaign';
import { readSecrecy } from '../state/secrecy';
import { readMaximum, readZeroHealth } from '../state/shrine-sheet';
import { readTactics } from '../state/tactic';
import { readUsualChecks } from '../state/usual-check';
import { cleared } from './clearing';
import { eachCreature, once } from './offers';
import { requireKnownAttacks, requireSoundTactics, withWholeCurses } from './proofreading';
import { ON_CREATURE, readMoveMeta, rule, type MoveRules } from './rule';
import { forgetTacticsNaming } from '../engine/forgetting';

const SHEET_FIELDS = {
  creature: readId,
  name: optional(readName),
  kinds: optional(readKinds),
  maxHealth: readMaximum,

  maxStun: optional(readCount),
  checks: optional(readUsualChecks),
  side: optional(readName),
  hitDC: optional(readBonus),
  attacks: optional(readAttacks),
  tactics: optional(readTactics),
  zeroHealth: optional(readZeroHealth),
  away: optional(flag),
  secret: optional(readSecrecy),
  meta: readMoveMeta,
};

const ADD_FIELDS = joined(SHEET_FIELDS, { health: optional(readCount), stun: optional(readCount) });

const UPDATE_FIELDS = joined(SHEET_FIELDS, {
  status: optional(oneOf(['alive'])),
  health: optional(readMeasure),
  stun: optional(readMeasure),
  exhaustion: optional(readCount),
  conditions: optional(list(readName, MOST_CONDITIONS)),
  clear: optional(list(oneOf(['name', 'side', 'hitDC', 'zeroHealth']), 4), []),
});

type Update = Partial<Checked<typeof UPDATE_FIELDS>>;

export function refuseNewCreature(ledger: Ledger, id: string): Refusal | null {
  requireWithin(ledger.creatures.ids().length + 1, MOST_CREATURES, 'creatures');
  return refuseTakenId(ledger, id) ?? refuseRespelt(ledger, id, id);
}

/** A shrine that knows an outsider "Ada" would take a creature "ada", or one named Ada, for an opponent. */
function refuseRespelt(ledger: Ledger, id: string, word: string | undefined): Refusal | null {
  if (word === undefined) return null;
  const typed = fold(word);
  const suggestion = outsidersOfShrines(ledger).find(
    (known) => known !== id && fold(known) === typed,
  );
  return suggestion === undefined ? null : refuseMove('known-as', { id: word, suggestion });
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

/** The creature as a move leaves it. It throws at a field that does not fit the creature or the campaign. */
function corrected(ledger: Ledger, before: Creature, update: Update): Creature {
  const creature = cleared(before, newCreature(before.id, {}), update);
  const {
    name = creature.name,
    kinds = creature.kinds,
    checks = creature.checks,
    side = creature.side,
    hitDC = creature.hitDC,
    tactics = creature.tactics,
    zeroHealth = creature.zeroHealth,
    secret = creature.secret,
    meta = creature.meta,
    exhaustion = creature.exhaustion,
  } = update;
  const attacks = update.attacks
    ? withWholeCurses(ledger, update.attacks, 'move.attacks')
    : creature.attacks;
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
  const named = [...new Set(update.conditions ?? creature.conditions)];
  const conditions = update.away === undefined ? named : conditionsIf(update.away, named);
  const fleeting = creature.fleeting.filter(({ condition }) => conditions.includes(condition));
  const after: Creature = {
    ...creature,
    name,
    kinds,
    checks,
    side,
    hitDC,
    attacks,
    tactics,
    zeroHealth,
    secret,
    meta,
    exhaustion,
    health: creature.status === 'dead' && health ? 0 : health,
    maxHealth,
    stun,
    maxStun,
    conditions,
    fleeting,
  };
  if (update.tactics) requireSoundTactics(ledger, after, tactics, 'move.tactics');
  else requireKnownAttacks(attacks, tactics, 'move.tactics');
  return after;
}

/** Taking back a death gives the character's own sheet back, before the rest of the move changes it. */
function asCorrected(creature: Creature, { status }: Update): Creature {
  return status ? { ...creature, ...ownSheet(creature) } : creature;
}

export const CREATURE_MOVES: MoveRules<'add-creature' | 'update-creature' | 'remove-creature'> = {
  'add-creature': rule(ADD_FIELDS, {
    players: null,
    offers: { about: once, needs: ['creature'] },
    awaits: [],
    refuse(ledger, move) {
      const refusal =
        refuseNewCreature(ledger, move.creature) ?? refuseRespelt(ledger, move.creature, move.name);
      if (!refusal) corrected(ledger, newCreature(move.creature, {}), move);
      return refusal;
    },
    play(ledger, move) {
      ledger.creatures.add(corrected(ledger, newCreature(move.creature, {}), move));
      ledger.tell([{ kind: 'creature-added', creature: move.creature }]);
      if (move.health === 0) settleHealth(ledger, move.creature);
    },
  }),

  'update-creature': rule(UPDATE_FIELDS, {
    players: null,
    offers: { about: eachCreature },
    awaits: [],
    refuse(ledger, update) {
      // Health alone is more likely a slip than a wish to raise the dead.
      const refusal =
        refuseIf(
          update.status ? ['lost'] : update.health ? ['dead'] : [],
          ledger,
          update.creature,
        ) ?? refuseRespelt(ledger, update.creature, update.name);
      if (!refusal)
        corrected(ledger, asCorrected(creatureIn(ledger, update.creature), update), update);
      return refusal;
    },
    play(ledger, update) {
      if (update.status) strikeOutDeath(ledger, update.creature);
      if (update.secret === 'figures') renumberSpawn(ledger, update.creature);
      const creature = creatureIn(ledger, update.creature);
      ledger.creatures.amend(creature.id, corrected(ledger, creature, update));
      ledger.tell([{ kind: 'creature-updated', creature: creature.id }]);
      if (isInPlay(creature) && (update.health !== undefined || update.zeroHealth))
        settleHealth(ledger, creature.id);
    },
  }),

  'remove-creature': rule(ON_CREATURE, {
    players: null,
    offers: { about: eachCreature },
    awaits: [],
    refuse: (ledger, { creature }) => refuseUnknownCreature(ledger, creature),
    play(ledger, { creature }) {
      breakOffWork(ledger, creature, 'removed');
      // Whoever next has this id has never risen.
      reclaimBody(ledger, creature);
      forgetRising(ledger, creature);
      ledger.creatures.remove(creature);
      forgetTacticsNaming(ledger, creature);
      ledger.tell([{ kind: 'creature-removed', creature }]);
    },
  }),
};
