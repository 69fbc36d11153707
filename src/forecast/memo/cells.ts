/**
 * A campaign cut into cells: one for each field of each creature and shrine, one for whether each is
 * there at all, and one for each roster. A cell's values are numbered, with 0 for how it began, and a
 * state is just those numbers. Most fields, such as a creature's attacks, never change for anyone, and
 * take no room in it.
 */
import { isList } from '../../core/reader';
import type { Meter } from './meter';

/** A state holds one number for each cell's slot. Slots past its end hold 0. */
export type State = number[];

/** A call that rests on what it has read. */
export interface Dependent {
  readonly number: number;
  doubt(): void;
}

/** What the cells of one name have in common, such as the health of every creature. */
export interface Field {
  /** Whether any of its cells has ever changed. */
  varies: boolean;
  /** Until then, the calls that have read or written it, and the latest of them. */
  readonly users: Set<Dependent>;
  lastUser: Dependent | null;
  wasRead: boolean;
  /** The slots of those of its cells that have one. */
  readonly slots: number[];
}

/** Some values by their numbers, and their numbers by their keys. */
export class Values {
  readonly values: unknown[] = [undefined];
  numbers: Map<unknown, number> | null = null;
  /** The same for lists and objects, by their text. */
  numbersOfTexts: Map<unknown, number> | null = null;
  /**
   * Goes up when a list or an object recurs, and down when it is new. At 0, such values are no
   * longer interned.
   */
  credit = 1000;
  /** The latest value that was not interned. Its number is below 0, and no tree may branch on it. */
  uninterned: unknown = undefined;

  at(number: number): unknown {
    return number < 0 ? this.uninterned : this.values[number];
  }
}

export class Cell extends Values {
  /** Its place in a state, or -1 for as long as it needs none. */
  slot = -1;
  /** The queries that have read it. */
  readonly readers: Dependent[] = [];

  constructor(readonly field: Field) {
    super();
  }
}

/** Is told of each cell that one run of a step reads or writes. */
export interface Watcher {
  read(cell: Cell, number: number): void;
  wrote(part: Cell | Field): void;
}

/** What one step did to the state. */
export interface Changes {
  /** Pairs of a slot and its new number. */
  readonly pairs: number[];
  /** Whether a new round begins, in which nobody has had a turn. */
  endsTurns: boolean;
}

export class Cells {
  /** The state that steps are reading. */
  readonly state: State = [];
  /** The cell of each slot. */
  readonly inSlots: Cell[] = [];
  watcher: Watcher | null = null;
  /** The fields that the latest step was the first to change. */
  readonly newlyVarying: Field[] = [];
  /** How many values that are not interned have been met. */
  uninternedMet = 0;
  private passed = 0;
  private readonly fields = new Map<string, Field>();
  /** The text of each object that is kept, and so may come again. */
  private texts = new WeakMap<object, string>();

  /** With `keepsAll`, every value is interned, so that any state can be loaded again. */
  constructor(
    readonly meter: Meter,
    private readonly keepsAll: boolean,
  ) {}

  fieldNamed(name: string): Field {
    let field = this.fields.get(name);
    if (!field) {
      field = { varies: false, users: new Set(), lastUser: null, wasRead: false, slots: [] };
      this.fields.set(name, field);
    }
    return field;
  }

  newCell(name: string): Cell {
    this.meter.hold(24);
    return new Cell(this.fieldNamed(name));
  }

  /** The cell's value, given the one that it began with. */
  read<Value>(cell: Cell, first: Value): Value {
    const { field } = cell;
    const number = field.varies ? (this.state[this.slotOf(cell)] ?? 0) : 0;
    field.wasRead = true;
    this.meter.work += 2;
    this.watcher?.read(cell, number);
    if (number < 0) this.uninternedMet++;
    return number === 0 ? first : (cell.at(number) as Value);
  }

  /** The same, without counting as a read. */
  peek<Value>(cell: Cell, first: Value): Value {
    const number = cell.slot < 0 ? 0 : (this.state[cell.slot] ?? 0);
    return number === 0 ? first : (cell.at(number) as Value);
  }

  write(cell: Cell, value: unknown, first: unknown, changes: Changes): void {
    const number = this.numberOf(cell, value, first);
    const { field } = cell;
    this.watcher?.wrote(cell);
    if (number !== 0 && !field.varies) {
      field.varies = true;
      this.newlyVarying.push(field);
    }
    if (field.varies) changes.pairs.push(this.slotOf(cell), number);
  }

  /** Values that are equal as JSON have one number. */
  numberOf(cell: Values, value: unknown, first: unknown): number {
    if (value === first) return 0;
    if (typeof value !== 'object' || value === null)
      return this.interned(cell, (cell.numbers ??= new Map<unknown, number>()), value, value);
    const isLarge = !(isList(value) && value.length === 0);
    if (isLarge && cell.credit <= 0 && !this.keepsAll) {
      cell.uninterned = value;
      this.uninternedMet++;
      this.meter.work += isList(value) ? 10 * value.length : 50;
      return -1 - (this.passed++ % 2 ** 29);
    }
    const key = this.keyOf(value);
    if (typeof first === 'object' && key === this.keptKeyOf(first)) return 0;
    const numbers = (cell.numbersOfTexts ??= new Map<unknown, number>());
    if (isLarge) cell.credit += numbers.has(key) ? 1 : -2;
    return this.interned(cell, numbers, key, value);
  }

  private interned(
    cell: Values,
    numbers: Map<unknown, number>,
    key: unknown,
    value: unknown,
  ): number {
    let number = numbers.get(key);
    if (number === undefined) {
      numbers.set(key, (number = cell.values.push(value) - 1));
      this.meter.hold(8 + (typeof key === 'string' ? key.length >> 1 : 0));
    }
    return number;
  }

  /** A key that is the same for lists or objects that are equal as JSON. */
  keyOf(value: object): string {
    if (isList(value) && value.length === 0) return '[]';
    const known = this.texts.get(value);
    if (known !== undefined) return known;
    const text = JSON.stringify(value);
    this.meter.spend(30 + text.length);
    return text;
  }

  private keptKeyOf(value: object | null): string | null {
    if (!value) return null;
    const key = this.keyOf(value);
    this.texts.set(value, key);
    return key;
  }

  /** Resets the state once all cells have been dropped. It keeps which fields vary. */
  forget(): void {
    this.state.length = this.inSlots.length = this.newlyVarying.length = 0;
    for (const field of this.fields.values()) {
      field.slots.length = 0;
      field.users.clear();
      field.lastUser = null;
    }
    this.texts = new WeakMap();
  }

  private slotOf(cell: Cell): number {
    if (cell.slot < 0) {
      cell.field.slots.push((cell.slot = this.state.push(0) - 1));
      this.inSlots.push(cell);
    }
    return cell.slot;
  }
}
