/**
 * The figures that a creature fights by, listed once. Creatures, moves, statblocks, sheets and secrets
 * all go by this list, so a new figure needs only its field and its row here, and then its rule.
 */
import { readAttacks, readAids, type Attack, type Aid } from './attack';
import { readUsualChecks, type UsualCheck } from './usual-check';
import { readTactics, type Tactic } from './tactic';
import { isList, type Reader, type Shape } from '../../core/reader';
import {
  oneOf,
  optional,
  unlessUnchanged,
  omissible,
  either,
  refined,
  tidied,
} from '../../core/read';
import { readBonus, unlessEmpty, storedOrNull } from '../../core/values';
import { mapValues, keysOf, picked } from '../../core/shapes';
import type { DiceFormula } from '../../dice/formula';
import { readRoll } from '../../dice/read-check';
import { readTraits, type Trait } from '../../vocabulary/trait';

/**
 * The figures that a creature's player sees on its sheet.
 *
 * @group Fights
 */
export interface SheetFigures {
  /** What an attack on it must reach. */
  readonly hitDC: number | null;
  /** A number, or dice such as `1d20+2`. The highest goes first in a fight (X20). */
  readonly initiative: number | string | DiceFormula | null;
  /** All of its attacks, the usual one first. */
  readonly attacks: readonly Attack[];
  /** All of its ways to help. */
  readonly aids: readonly Aid[];
  /** What holds for it by its nature, such as a resistance or regeneration. */
  readonly traits: readonly Trait[];
}

/**
 * The figures that a creature and a statblock have in common.
 *
 * @group Fights
 */
export interface Figures extends SheetFigures {
  /** How it makes its tests when a move does not say. One whose `test` is `to-hit` serves `harm`. */
  readonly checks: readonly UsualCheck[];
  /** What it does when it plays itself, in order of priority, before the usual tactics (X12). */
  readonly tactics: readonly Tactic[];
  /** What becomes of it at 0 health (X2). With none, it goes by the house rule. */
  readonly zeroHealth: 'dies' | 'down' | null;
}

/**
 * Some {@link Figures}, as a move or a statblock gives them.
 *
 * @group Fights
 */
export type GivenFigures = {
  readonly [Key in keyof Figures]?: NonNullable<Figures[Key]> | undefined;
};

interface Row<Key extends keyof Figures> {
  readonly read: Reader<NonNullable<Figures[Key]>>;
  /** What a sheet holds where it was never given. */
  readonly blank: Figures[Key];
  /** Its player sees it on the sheet, players see it in the creature's rolls, or only the GM sees it. */
  readonly seen: Key extends keyof SheetFigures ? 'on the sheet' : 'in rolls' | 'never';
}

export const readZeroHealth = oneOf(['dies', 'down']);

export const readInitiativeRoll = either(
  (value) => typeof value === 'number',
  refined(readBonus, (modifier): DiceFormula => ({ terms: [], modifier })),
  readRoll,
);

const readInitiative = tidied(readInitiativeRoll);

const FIGURES: { readonly [Key in keyof Figures]: Row<Key> } = {
  checks: { read: readUsualChecks, blank: [], seen: 'in rolls' },
  hitDC: { read: readBonus, blank: null, seen: 'on the sheet' },
  initiative: { read: readInitiative, blank: null, seen: 'on the sheet' },
  attacks: { read: readAttacks, blank: [], seen: 'on the sheet' },
  aids: { read: readAids, blank: [], seen: 'on the sheet' },
  traits: { read: readTraits, blank: [], seen: 'on the sheet' },
  tactics: { read: readTactics, blank: [], seen: 'never' },
  zeroHealth: { read: readZeroHealth, blank: null, seen: 'never' },
};

type AnyRow = { readonly read: Reader<unknown, never>; readonly blank: unknown };

/** One value for each figure. The compiler cannot follow a loop over the rows, so the caller names the type. */
// @__NO_SIDE_EFFECTS__
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
function forEachFigure<Table extends Readonly<Record<keyof Figures, unknown>>>(
  make: (row: AnyRow) => unknown,
): Table {
  return mapValues<AnyRow, unknown>(FIGURES, make) as Table;
}

export const FIGURE_KEYS = keysOf(FIGURES);

export function blankFigures(): Figures {
  return forEachFigure<Figures>(({ blank }) => (isList(blank) ? [] : blank));
}

export const FIGURE_FIELDS = forEachFigure<Shape<GivenFigures>>(({ read }) => optional(read));

/** A statblock is stored with no empty list, which a store might drop. */
export const STATBLOCK_FIGURE_FIELDS = forEachFigure<Shape<GivenFigures>>(({ read }) =>
  unlessEmpty(read),
);

export const STORED_FIGURE_FIELDS = forEachFigure<Shape<Figures>>(({ read, blank }) =>
  blank === null ? storedOrNull(read) : unlessUnchanged(omissible(read as Reader<unknown>, blank)),
);

/** The figures of a sheet, with those that are given in their place. */
export function figuresOf(sheet: Figures, given: GivenFigures = {}): Figures {
  const figures = picked(sheet, FIGURE_KEYS);
  for (const key of FIGURE_KEYS)
    if (given[key] !== undefined) Reflect.set(figures, key, given[key]);
  return figures;
}

export function sheetFiguresOf(sheet: SheetFigures): SheetFigures {
  return picked(
    sheet,
    FIGURE_KEYS.filter((key): key is keyof SheetFigures => FIGURES[key].seen === 'on the sheet'),
  );
}

/** Whether a field of a move is a figure that players would learn from a sheet or a roll. */
export function isVisibleFigure(field: string): boolean {
  return FIGURE_KEYS.some((key) => key === field && FIGURES[key].seen !== 'never');
}
