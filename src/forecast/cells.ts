/**
 * A campaign cut into cells: one for each field of each creature and shrine, one for whether each is
 * there at all, and one for each roster. A cell's values are numbered, with 0 for how it began, and a
 * state is just those numbers. Most fields, such as a creature's attacks, never change for anyone, and
 * take no room in it.
 */
import { isList } from '../core/reader';
import type { Meter } from './meter';

/** By the slots of the cells. One that is shorter than another holds 0 for the rest. */
export type State = number[];

/** What the cells of one name have in common, such as the health of every creature. */
export interface Field {
  /** A bit of its own from when one of its cells first changes, and 0 until then. Past 30, they share. */
  bit: number;
  wasRead: boolean;
  /** Those of its cells that have one. */
  readonly slots: number[];
}

/** Some values by their numbers, and their numbers by their keys. */
export class Values {
  readonly values: unknown[] = [undefined];
  numbers: Map<unknown, number> | null = null;
  /** Goes up for a list or an object that has come before, and down for one that has not. */
  credit = 1000;
  /** Once that is gone, only the latest is kept. Its number is below 0, and of use to no tree. */
  passing: unknown = undefined;

  at(number: number): unknown {
    return number < 0 ? this.passing : this.values[number];
  }
}

export class Cell extends Values {
  /** Its place in a state, or -1 for as long as it needs none. */
  slot = -1;

  constructor(readonly field: Field) {
    super();
  }
}

/** Hears of the cells that one run of one step uses. */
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
  /** The bits of all the fields that it wrote. */
  fields: number;
}

export class Cells {
  /** The state that steps are reading. */
  readonly state: State = [];
  watcher: Watcher | null = null;
  /** The bits of the fields that have been read. */
  fieldsRead = 0;
  /** How many fields have been seen to change. */
  varying = 0;
  /** How many values have been met that are only passing. */
  passingMet = 0;
  private passed = 0;
  private readonly fields = new Map<string, Field>();
  /** The text of each object that is kept, and so may come again. */
  private texts = new WeakMap<object, string>();

  /** With `keepsAll`, no value is ever only passing, so that every state can be come back to. */
  constructor(
    readonly meter: Meter,
    private readonly keepsAll: boolean,
  ) {}

  fieldNamed(name: string): Field {
    let field = this.fields.get(name);
    if (!field) this.fields.set(name, (field = { bit: 0, wasRead: false, slots: [] }));
    return field;
  }

  newCell(name: string): Cell {
    this.meter.hold(24);
    return new Cell(this.fieldNamed(name));
  }

  /** The cell's value, given the one that it began with. */
  read<Value>(cell: Cell, first: Value): Value {
    const { bit } = cell.field;
    const number = bit === 0 ? 0 : (this.state[this.slotOf(cell)] ?? 0);
    cell.field.wasRead = true;
    this.fieldsRead |= bit;
    this.meter.work += 2;
    this.watcher?.read(cell, number);
    if (number < 0) this.passingMet++;
    return number === 0 ? first : (cell.at(number) as Value);
  }

  write(cell: Cell, value: unknown, first: unknown, changes: Changes): void {
    const number = this.numberOf(cell, value, first);
    const { field } = cell;
    this.watcher?.wrote(cell);
    if (number !== 0) field.bit ||= 1 << (this.varying++ % 30);
    if (field.bit === 0) return;
    changes.pairs.push(this.slotOf(cell), number);
    changes.fields |= field.bit;
  }

  /** Values that are equal as JSON have one number. */
  numberOf(cell: Values, value: unknown, first: unknown): number {
    if (value === first) return 0;
    const isLarge =
      typeof value === 'object' && value !== null && !(isList(value) && value.length === 0);
    if (isLarge && cell.credit <= 0 && !this.keepsAll) {
      cell.passing = value;
      this.passingMet++;
      this.meter.work += isList(value) ? 10 * value.length : 50;
      return -1 - (this.passed++ % 2 ** 29);
    }
    const key = this.keyOf(value);
    let number = (cell.numbers ??= new Map<unknown, number>()).get(key);
    if (typeof first === 'object' && key === this.keptKeyOf(first)) return 0;
    if (isLarge) cell.credit += number === undefined ? -2 : 1;
    if (number === undefined) {
      cell.numbers.set(key, (number = cell.values.push(value) - 1));
      this.meter.hold(8 + (typeof key === 'string' ? key.length >> 1 : 0));
    }
    return number;
  }

  /** What tells a value from all that differ from it as JSON. */
  keyOf(value: unknown): unknown {
    if (typeof value === 'string') return `"${value}`;
    if (typeof value !== 'object' || value === null) return value;
    if (isList(value) && value.length === 0) return '[]';
    const known = this.texts.get(value);
    if (known !== undefined) return known;
    const text = JSON.stringify(value);
    this.meter.spend(30 + text.length);
    return text;
  }

  private keptKeyOf(value: object | null): unknown {
    const key = this.keyOf(value);
    if (value && typeof key === 'string') this.texts.set(value, key);
    return key;
  }

  /** For when all cells have been dropped. Which fields vary is worth keeping. */
  forget(): void {
    this.state.length = 0;
    for (const { slots } of this.fields.values()) slots.length = 0;
    this.texts = new WeakMap();
  }

  private slotOf(cell: Cell): number {
    if (cell.slot < 0) cell.field.slots.push((cell.slot = this.state.push(0) - 1));
    return cell.slot;
  }
}
