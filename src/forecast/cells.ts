/**
 * A campaign cut into cells: one for each field of each creature and shrine, one for whether each is
 * there at all, and one for each roster. A cell's values are numbered, with 0 for how it began. Most
 * cells never change. One that does gets a slot, and a state is then just the numbers in the slots.
 */
import type { Ledger, Shelf, World } from '../campaign/engine/ledger';
import type { Campaign } from '../campaign/state/campaign';
import { isText } from '../core/reader';

export type State = number[];

export interface Cell {
  /** Its place in a state, or -1 for as long as it has never changed. */
  slot: number;
  readonly values: unknown[];
  readonly numbers: Map<unknown, number>;
}

/** One run of one step: it hears of each cell that is read, and answers with the cell's number. */
interface Trace {
  read(cell: Cell): number;
  write(cell: Cell, number: number): void;
  spend(work: number): void;
}

function newCell(first: unknown): Cell {
  return { slot: -1, values: [first], numbers: new Map() };
}

/** A thing as it came into the campaign, and the cells of its fields. In those, 0 means as it came. */
interface Thing {
  readonly whole: Cell;
  readonly fields: Map<string, Cell>;
}

interface Cells {
  /** The campaign's part of a ledger, for one run. `close` reports the run's changes to the trace. */
  open(
    trace: Trace,
  ): Pick<Ledger, 'creatures' | 'shrines' | 'shrineSheets' | 'world' | 'amend'> & {
    readonly close: () => void;
  };
}

export function cellsOf(campaign: Campaign): Cells {
  const texts = new WeakMap<object, string>();

  function keyOf(value: unknown, trace: Trace): unknown {
    if (typeof value !== 'object' || value === null) return isText(value) ? `"${value}` : value;
    let key = texts.get(value);
    if (key === undefined) {
      texts.set(value, (key = JSON.stringify(value)));
      trace.spend(key.length / 8);
    }
    return key;
  }

  function write(cell: Cell, value: unknown, first: unknown, trace: Trace): void {
    const key = value === first ? null : keyOf(value, trace);
    let number = value === first || key === keyOf(first, trace) ? 0 : cell.numbers.get(key);
    if (number === undefined) cell.numbers.set(key, (number = cell.values.push(value) - 1));
    trace.write(cell, number);
  }

  function fieldOf({ fields }: Thing, key: string): Cell {
    let cell = fields.get(key);
    if (!cell) fields.set(key, (cell = newCell(undefined)));
    return cell;
  }

  function shelf<Item extends object>(
    items: ReadonlyMap<string, Item>,
  ): (trace: Trace) => Shelf<Item> & { close(): void } {
    const roster = newCell([...items.keys()]);
    const things = new Map<string, Thing>();
    const thingOf = (id: string): Thing => {
      let thing = things.get(id);
      if (!thing) things.set(id, (thing = { whole: newCell(items.get(id)), fields: new Map() }));
      return thing;
    };

    return (trace) => {
      /** `fresh` marks one that this run added or removed, whose field cells no longer count. */
      const opened = new Map<
        string,
        { whole: Item | undefined; change: Partial<Item>; fresh: boolean; view?: Item }
      >();
      let ids: readonly string[] | undefined;
      const open = (id: string): NonNullable<ReturnType<typeof opened.get>> => {
        let entry = opened.get(id);
        if (!entry) {
          const { whole } = thingOf(id);
          opened.set(
            id,
            (entry = {
              whole: whole.values[trace.read(whole)] as Item | undefined,
              change: {},
              fresh: false,
            }),
          );
        }
        return entry;
      };
      const listed = (): readonly string[] =>
        ids ?? (roster.values[trace.read(roster)] as string[]);
      return {
        ids: listed,
        find(id) {
          const entry = open(id);
          const { whole, change, fresh } = entry;
          if (!whole || fresh) return whole && { ...whole, ...change };
          const thing = thingOf(id);
          // Like the real ledger's, a view stays as it was when a later change is made.
          return (entry.view ??= new Proxy(whole, {
            get(target, key) {
              if (!isText(key) || !Object.hasOwn(target, key)) return undefined;
              if (key in change) return Reflect.get(change, key);
              const cell = fieldOf(thing, key);
              const number = trace.read(cell);
              return number === 0 ? Reflect.get(target, key) : cell.values[number];
            },
          }));
        },
        amend(id, change) {
          const { whole, change: earlier, fresh } = open(id);
          opened.set(id, { whole, change: { ...earlier, ...change }, fresh });
        },
        add(item) {
          const id = String(Reflect.get(item, 'id'));
          ids = [...listed(), id];
          opened.set(id, { whole: item, change: {}, fresh: true });
        },
        remove(id) {
          ids = listed().filter((other) => other !== id);
          opened.set(id, { whole: undefined, change: {}, fresh: true });
        },
        close() {
          if (ids) write(roster, ids, roster.values[0], trace);
          for (const [id, { whole, change, fresh }] of opened) {
            const thing = thingOf(id);
            if (fresh) {
              write(thing.whole, whole && { ...whole, ...change }, thing.whole.values[0], trace);
              for (const key in whole) trace.write(fieldOf(thing, key), 0);
            } else if (whole)
              for (const key in change) write(fieldOf(thing, key), change[key], whole[key], trace);
          }
        },
      };
    };
  }

  const byId = <Item extends { id: string }>(items: readonly Item[]): Map<string, Item> =>
    new Map(items.map((item) => [item.id, item]));
  const openCreatures = shelf(byId(campaign.creatures));
  const openShrines = shelf(byId(campaign.shrines));
  const openSheets = shelf(byId(campaign.shrineSheets));
  const openStanding = shelf<World>(new Map([['', campaign]]));
  return {
    open(trace) {
      const [shrineSheets, creatures, shrines, world] = [
        openSheets(trace),
        openCreatures(trace),
        openShrines(trace),
        openStanding(trace),
      ];
      return {
        creatures,
        shrines,
        shrineSheets,
        world: () => world.find('') ?? campaign,
        amend: (change) => {
          world.amend('', change);
        },
        close() {
          for (const each of [creatures, shrines, shrineSheets, world]) each.close();
        },
      };
    },
  };
}
