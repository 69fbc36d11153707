import { isAtWork } from '../../campaign/fights/beginning';
import { foesOf } from '../../campaign/fights/sides';
import {
  allCreatures,
  allShrines,
  creatureIn,
  type Ledger,
  shrineSheetIn,
} from '../../campaign/ledger/ledger';
import { nameIn, numbered } from '../../campaign/ledger/names';
import {
  figureNeeded,
  refuseTakenId,
  refuseUnknownCreature,
  refuseUnknownShrine,
} from '../../campaign/ledger/refusals';
import { untracked } from '../../campaign/messages/problems';
import type { Move } from '../../campaign/moves/move';
import { type Creature, isAway, isInPlay } from '../../campaign/state/campaign';
import { figuresOf } from '../../campaign/state/figures';
import { sameSide } from '../../campaign/state/side';
import { fail } from '../../core/errors';
import { isList } from '../../core/reader';
import { hasTests } from '../../shrines/questions/figures-needed';
import { halt } from '../plan/mistakes';
import type { Option } from './contest';
import type { ReadVary } from './plans';
import { bySort } from './sorts';

/** The figures that `balanceFight` can change, and the moves that set them. */

/** A figure of the scene, which is a whole number from `least` to `most`. */
export interface Figure {
  readonly now: number;
  readonly least: number;
  readonly most: number;
  readonly optionAt: (setting: number) => Option;
}

const MOST_OF_A_SORT = 50;
const MOST_TIMES_THE_HEALTH = 10;
const DC_EITHER_WAY = 10;

/** Each figure of every sort of foe, and the DC of each shrine that tests the side. */
export function usualVary(ledger: Ledger, side: string): ReadVary[] {
  const foes = foesOf(ledger, side).map((id) => creatureIn(ledger, id));

  const shrines = allShrines(ledger).filter((shrine) => {
    const sheet = shrineSheetIn(ledger, shrine.id);
    const isAgainst = !sameSide(side, sheet.side) && !sheet.away && isAtWork(ledger, shrine);
    return isAgainst && sheet.dc !== null && hasTests(shrine);
  });
  return [
    ...bySort(foes)
      .flatMap((sort) => sort.slice(0, 1))
      .flatMap(({ id, maxHealth }): ReadVary[] => [
        { kind: 'count', id },
        ...(maxHealth === null ? [] : [{ kind: 'health', id } as const]),
      ]),
    ...shrines.map(({ id }): ReadVary => ({ kind: 'dc', id })),
  ];
}

/** It throws or halts at a figure that is not there to change. */
export function figureFor(ledger: Ledger, side: string, { kind, id }: ReadVary): Figure {
  if (kind === 'dc') return dcOf(ledger, side, id);
  halt(refuseUnknownCreature(ledger, id));
  const model = creatureIn(ledger, id);
  const peers = allCreatures(ledger).filter(
    (each) => isInPlay(each) && isAway(each) === isAway(model),
  );
  // The model is the first of its sort, so that it is the last to be removed.
  const [sort = []] = bySort([model, ...peers.filter((each) => each.id !== id)]);
  const living = sort.filter(isInPlay);
  return kind === 'count' ? countOf(ledger, side, model, living) : healthOf(side, model, living);
}

function countOf(ledger: Ledger, side: string, model: Creature, sort: readonly Creature[]): Figure {
  const now = sort.length;
  return {
    now,
    least: 0,
    most: Math.max(now, MOST_OF_A_SORT),
    optionAt: (to) => ({
      name: `${to} like ${model.id}`,
      moves: [
        ...sort.slice(to).map(({ id }): Move => ({ kind: 'remove-creature', creature: id })),
        ...copiesOf(ledger, model, to - now),
      ],
      strategy: { kind: 'count', side, creature: model.id, from: now, to },
    }),
  };
}

/** Fresh creatures like this one, where it stands. They take the free numbers: "Rat2" is followed by "Rat3". */
function copiesOf(ledger: Ledger, model: Creature, count: number): Move[] {
  const { kinds, side, secret, maxHealth, maxStun, areas, tactics } = model;
  const withNumber = (word: string, number: number): string =>
    /[^\s#\d]\d+$/.test(word)
      ? word.replace(/\d+$/, `${number}`)
      : numbered(word.replace(/[\s#]\d+$/, ''), number);
  const names = new Set(allCreatures(ledger).map((each) => nameIn(ledger, each)));
  const sheet = givenOnly({
    ...figuresOf(model, { tactics: tactics.filter(({ kind }) => kind !== 'draw') }),
    kinds,
    side,
    secret,
    health: maxHealth,
    stun: maxStun,
    away: isAway(model) || null,
  });
  const moves: Move[] = [];
  for (let number = 2, made = 0; made < count; number++) {
    const creature = withNumber(model.id, number);
    const name = withNumber(nameIn(ledger, model), number);
    if (refuseTakenId(ledger, creature) || names.has(name)) continue;
    made++;
    moves.push({ kind: 'add-creature', creature, ...(name !== creature && { name }), ...sheet });
    for (const shrine of areas) moves.push({ kind: 'enter', creature, shrine });
  }
  return moves;
}

/** The fields that hold something, as a move gives them. */
function givenOnly<Sheet extends object>(
  sheet: Sheet,
): { [Key in keyof Sheet]?: NonNullable<Sheet[Key]> } {
  const given = {};
  for (const [key, value] of Object.entries(sheet))
    if (value !== null && !(isList(value) && value.length === 0)) Reflect.set(given, key, value);
  return given;
}

/** The wounded keep their share of it. */
function healthOf(
  side: string,
  { id: creature, maxHealth }: Creature,
  sort: readonly Creature[],
): Figure {
  const now = maxHealth ?? fail(untracked(creature, 'health'), 'plan.vary');
  return {
    now,
    least: 1,
    most: MOST_TIMES_THE_HEALTH * now,
    optionAt: (to) => ({
      name: `${creature} with ${to} health`,
      moves: sort.map(({ id, health }) => ({
        kind: 'update-creature',
        creature: id,
        maxHealth: to,
        ...(health && { health: Math.max(1, Math.round((health * to) / now)) }),
      })),
      strategy: { kind: 'health', side, creature, from: now, to },
    }),
  };
}

function dcOf(ledger: Ledger, side: string, shrine: string): Figure {
  halt(refuseUnknownShrine(ledger, shrine));
  const now = shrineSheetIn(ledger, shrine).dc ?? ledger.halt(figureNeeded(shrine, 'dc'));
  return {
    now,
    least: now - DC_EITHER_WAY,
    most: now + DC_EITHER_WAY,
    optionAt: (to) => ({
      name: `${shrine} with DC ${to}`,
      moves: [{ kind: 'update-shrine', shrine, dc: to }],
      strategy: { kind: 'dc', side, shrine, from: now, to },
    }),
  };
}
