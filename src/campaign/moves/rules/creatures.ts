/** Moves that add, correct and remove creatures. */
import { fail } from '../../../core/errors';
import { notBetween } from '../../../core/messages/input';
import { flag, list, oneOf, optional, whole } from '../../../core/read';
import { read, type Checked } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { fold } from '../../../core/spelling';
import { readCount, readId, readMeasure, readName } from '../../../core/values';
import type { Curse } from '../../../curses/state/guide';
import { sameWord } from '../../../shrines/effects/spelling';
import { readKinds } from '../../../shrines/state/creature';
import { cursesCarriedBy, cursesNamed, keepCurses, stirsOf } from '../../engine/known-curses';
import { ownSheet, settleHealth, strikeOutDeath } from '../../engine/life';
import { renumberSpawn } from '../../engine/spawning';
import { removeCreatures } from '../../fights/forgetting';
import { stillSpent } from '../../fights/uses';
import { creatureIn, shrineSheetIn, type Ledger } from '../../ledger/ledger';
import { numbered } from '../../ledger/names';
import {
  firstRefusal,
  outsidersOfShrines,
  refuseIf,
  refuseMove,
  refuseTakenId,
  refuseUnknownCreature,
  requireWithin,
} from '../../ledger/refusals';
import { goesWith } from '../../messages/problems';
import {
  AWAY,
  conditionsIf,
  isInPlay,
  MOST_CREATURES,
  newCreature,
  type Creature,
} from '../../state/campaign';
import { FIGURE_FIELDS, figuresOf } from '../../state/figures';
import { MOST_CONDITIONS } from '../../state/read-campaign';
import { readSecrecy } from '../../state/secrecy';
import { readMaximum } from '../../state/shrine-sheet';
import { cleared } from '../clearing';
import { eachCreature, once } from '../offers';
import {
  requireChecksForTrials,
  requireKnownAbilities,
  requireSoundTactics,
  withWholeCurses,
} from '../proofreading';
import { ON_CREATURE, readMoveMeta, rule, type MoveRules } from '../rule';

const SHEET_FIELDS = joined(
  {
    creature: readId,
    name: optional(readName),
    kinds: optional(readKinds),
    maxHealth: readMaximum,
    maxStun: optional(readCount),
    side: optional(readName),
  },
  FIGURE_FIELDS,
  { away: optional(flag), secret: optional(readSecrecy), meta: readMoveMeta },
);

const ADD_FIELDS = joined(SHEET_FIELDS, {
  health: optional(readCount),
  stun: optional(readCount),
  count: optional(whole(1, 1000)),
});

const UPDATE_FIELDS = joined(SHEET_FIELDS, {
  status: optional(oneOf(['alive'])),
  health: optional(readMeasure),
  stun: optional(readMeasure),
  exhaustion: optional(readCount),
  conditions: optional(list(readName, MOST_CONDITIONS)),
  clear: optional(list(oneOf(['name', 'side', 'hitDC', 'initiative', 'zeroHealth']), 5), []),
});

type Update = Partial<Checked<typeof UPDATE_FIELDS>>;

type Addition = Checked<typeof ADD_FIELDS>;

/**
 * One move for each creature that an `add-creature` brings. Numbers pass over the ids that are taken.
 * A gap would tell players of something secret, so such an id stays in the list, and is refused.
 */
function oneByOne(ledger: Ledger, move: Addition): Addition[] {
  const { count, name, secret } = move;
  if (count === undefined) return [move];
  const moves: Addition[] = [];
  for (let number = 1; moves.length < count; number++) {
    const creature = read(readId, `${move.creature} ${number}`, 'move.creature', 'stored');
    const holder =
      ledger.creatures.find(creature) ??
      (ledger.shrines.find(creature) && shrineSheetIn(ledger, creature));
    if (!holder || (holder.secret === 'all' && secret !== 'all'))
      moves.push({ ...move, creature, name: name && numbered(name, number) });
  }
  return moves;
}

export function refuseNewCreature(ledger: Ledger, id: string, count = 1): Refusal | null {
  requireWithin(ledger.creatures.ids().length + count, MOST_CREATURES, 'creatures');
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

/** A pool after a correction. One that was untracked starts full, and none stays above its maximum. */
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
    side = creature.side,
    secret = creature.secret,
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
  // A condition that it has keeps its spelling.
  const spelt = (name: string, all: readonly string[]): string =>
    all.find((each) => sameWord(each, name)) ?? name;
  const given = update.conditions?.map((name, _, all) =>
    spelt(spelt(name, all), creature.conditions),
  );
  const named = [...new Set(given ?? creature.conditions)];
  const conditions = update.away === undefined ? named : conditionsIf(update.away, named);
  const fleeting = creature.fleeting.filter(({ condition }) => conditions.includes(condition));
  const after: Creature = {
    ...creature,
    name,
    kinds,
    side,
    secret,
    ...figuresOf(creature, withWholeCurses(ledger, update, 'move')),
    meta,
    exhaustion,
    health: creature.status === 'dead' && health ? 0 : health,
    maxHealth,
    stun,
    maxStun,
    conditions,
    fleeting,
    fled:
      creature.fled && update.away === undefined && conditions.some((each) => sameWord(each, AWAY)),
  };
  if (update.tactics) requireSoundTactics(ledger, after, after.tactics, 'move.tactics');
  else requireKnownAbilities(after, after.tactics, 'move.tactics');
  if (update.attacks) requireChecksForTrials(ledger, after, 'move.attacks');
  cursesStirredBy(ledger, after);
  return { ...after, spent: stillSpent(after) };
}

/** The Curses that a creature's consequences name by id. It throws at one that nobody knows. */
function cursesStirredBy(ledger: Ledger, creature: Creature): Curse[] {
  const own = cursesCarriedBy(creature);
  return (['attacks', 'aids'] as const).flatMap((field) =>
    cursesNamed(ledger, stirsOf({ [field]: creature[field] }), own, `move.${field}`),
  );
}

/** Taking back a death gives the character's own sheet back, before the rest of the move changes it. */
function asCorrected(creature: Creature, { status }: Update): Creature {
  return status ? { ...creature, ...ownSheet(creature) } : creature;
}

export const CREATURE_MOVES: MoveRules<'add-creature' | 'update-creature' | 'remove-creature'> = {
  'add-creature': rule(ADD_FIELDS, {
    setsSheet: true,

    offers: { about: once, needs: ['creature'] },
    refuse: (ledger, all) =>
      firstRefusal(oneByOne(ledger, all), (move) => {
        const refusal =
          refuseNewCreature(ledger, move.creature, move.count) ??
          refuseRespelt(ledger, move.creature, move.name);
        if (!refusal) corrected(ledger, newCreature(move.creature, {}), move);
        return refusal;
      }),
    play(ledger, all) {
      for (const move of oneByOne(ledger, all)) {
        const creature = corrected(ledger, newCreature(move.creature, {}), move);
        keepCurses(ledger, cursesStirredBy(ledger, creature));
        ledger.creatures.add(creature);
        ledger.tell([{ kind: 'creature-added', creature: move.creature }]);
        if (move.health === 0) settleHealth(ledger, move.creature);
      }
    },
  }),

  'update-creature': rule(UPDATE_FIELDS, {
    setsSheet: true,
    offers: { about: eachCreature },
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
      const after = corrected(ledger, creature, update);
      keepCurses(ledger, cursesStirredBy(ledger, after));
      ledger.creatures.amend(creature.id, after);
      ledger.tell([{ kind: 'creature-updated', creature: creature.id }]);
      if (isInPlay(creature) && (update.health !== undefined || update.zeroHealth))
        settleHealth(ledger, creature.id);
    },
  }),

  'remove-creature': rule(ON_CREATURE, {
    offers: { about: eachCreature },
    refuse: (ledger, { creature }) => refuseUnknownCreature(ledger, creature),
    play(ledger, { creature }) {
      removeCreatures(ledger, [creature]);
    },
  }),
};
