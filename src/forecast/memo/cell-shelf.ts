/**
 * A ledger's shelf over cells. What it hands out is a view, each field of which reads its cell when it
 * is asked for. Changes wait until the step ends, so that a view stays as it was when it was found.
 */
import type { Shelf } from '../../campaign/ledger/ledger';
import type { Cell, Cells, Changes, Field } from './cells';

/** All that is known of one id. */
interface Entry<Item> {
  /** The item that the campaign began with, if any. */
  readonly first: Item | undefined;
  /** The item as it came into the campaign. In the cells of its fields, 0 means as it came. */
  readonly arrival: Cell;
  readonly fields: Map<string, Cell>;
  /** The views, by the arrival that each shows. The latest is cached in `view`. */
  readonly views: Map<Item, Item>;
  view: Item | undefined;
  viewed: Item | undefined;
  draft: Draft<Item> | null;
}

/** What the running step has done to an entry. */
interface Draft<Item> {
  /** The item as the step found it. */
  readonly found: Item | undefined;
  /** Set once the step has added or removed the item, so that its cells no longer count. */
  readonly anew: { readonly item: Item | undefined } | null;
  readonly change: Partial<Item>;
}

interface Source {
  readonly cells: Cells;
  readonly own: readonly Cell[];
  readonly firsts: readonly unknown[];
}

const SOURCE = Symbol();

/** Views that share their getters share a shape, which makes reading them several times quicker. */
const GETTERS: PropertyDescriptor[] = [];

function getterAt(place: number): PropertyDescriptor {
  return (GETTERS[place] ??= {
    enumerable: true,
    get(this: { readonly [SOURCE]: Source }): unknown {
      const { cells, own, firsts } = this[SOURCE];
      return cells.read(own[place] as Cell, firsts[place]);
    },
  });
}

export function overlaid<Item extends object>(view: Item, change: Partial<Item>): Item {
  return new Proxy(view, {
    get: (_, key): unknown => Reflect.get(key in change ? change : view, key),
  });
}

export class CellShelf<Item extends { readonly id: string }> implements Shelf<Item> {
  private readonly firsts: ReadonlyMap<string, Item>;
  private readonly firstIds: readonly string[];
  private readonly entries = new Map<string, Entry<Item>>();
  private readonly roster: Cell;
  private readonly drafted: Entry<Item>[] = [];
  private draftIds: readonly string[] | null = null;

  constructor(
    private readonly cells: Cells,
    private readonly name: string,
    items: readonly Item[],
    /** What an id that is not among the items begins as, if anything. */
    private readonly blank?: (id: string) => Item,
  ) {
    this.firsts = new Map(items.map((item) => [item.id, item]));
    this.firstIds = [...this.firsts.keys()];
    this.roster = cells.newCell(name);
  }

  /** Whether the running step has changed anything here. */
  get changed(): boolean {
    return this.drafted.length > 0;
  }

  ids(): readonly string[] {
    return this.draftIds ?? this.cells.read(this.roster, this.firstIds);
  }

  /** The ids in the state, without counting as a read. */
  peekIds(): readonly string[] {
    return this.cells.peek(this.roster, this.firstIds);
  }

  find(id: string): Item | undefined {
    const entry = this.entryOf(id);
    const { draft } = entry;
    if (!draft) return this.viewOf(entry, this.cells.read(entry.arrival, entry.first));
    if (draft.anew) return draft.anew.item && { ...draft.anew.item, ...draft.change };
    const view = this.viewOf(entry, draft.found);
    return view && overlaid(view, draft.change);
  }

  amend(id: string, change: Partial<Item>): void {
    const entry = this.entryOf(id);
    const { found, anew, change: earlier } = entry.draft ?? this.startDraft(entry);
    entry.draft = {
      found,
      anew,
      change: earlier === UNCHANGED ? change : { ...earlier, ...change },
    };
  }

  add(item: Item): void {
    this.draftIds = [...this.ids(), item.id];
    this.replace(item.id, item);
  }

  remove(id: string): void {
    this.draftIds = this.ids().filter((other) => other !== id);
    this.replace(id, undefined);
  }

  /** Ends a step, and adds what it did to `changes`. */
  close(changes: Changes): void {
    const { cells, draftIds } = this;
    if (draftIds) cells.write(this.roster, draftIds, this.firstIds, changes);
    this.draftIds = null;
    for (let entry = this.drafted.pop(); entry; entry = this.drafted.pop()) {
      const { draft } = entry;
      entry.draft = null;
      if (!draft) continue;
      const { found, anew, change } = draft;
      if (anew) {
        cells.write(entry.arrival, anew.item, entry.first, changes);
        for (const key in found) cells.write(this.cellOf(entry, key), 0, 0, changes);
      }
      const item = anew ? anew.item : found;
      if (!item) continue;
      for (const key in change)
        cells.write(this.cellOf(entry, key), change[key], item[key], changes);
    }
  }

  field(key: keyof Item & string): Field {
    return this.cells.fieldNamed(`${this.name}.${key}`);
  }

  private replace(id: string, item: Item | undefined): void {
    const entry = this.entryOf(id);
    const { found } = entry.draft ?? this.startDraft(entry);
    entry.draft = { found, anew: { item }, change: UNCHANGED };
  }

  private startDraft(entry: Entry<Item>): Draft<Item> {
    this.drafted.push(entry);
    return { found: this.cells.read(entry.arrival, entry.first), anew: null, change: UNCHANGED };
  }

  private entryOf(id: string): Entry<Item> {
    let entry = this.entries.get(id);
    if (!entry) {
      const first = this.firsts.get(id) ?? this.blank?.(id);
      // Newcomers are a field apart, so that their coming does not make everyone's presence vary.
      const arrival = this.cells.newCell(`${this.name} ${first ? 'present' : 'arrived'}`);
      entry = {
        first,
        arrival,
        fields: new Map(),
        views: new Map(),
        view: undefined,
        viewed: undefined,
        draft: null,
      };
      this.entries.set(id, entry);
    }
    return entry;
  }

  private cellOf({ fields }: Entry<Item>, key: string): Cell {
    let cell = fields.get(key);
    if (!cell) fields.set(key, (cell = this.cells.newCell(`${this.name}.${key}`)));
    return cell;
  }

  private viewOf(entry: Entry<Item>, item: Item | undefined): Item | undefined {
    if (!item) return undefined;
    if (item !== entry.viewed) {
      entry.view = entry.views.get(item) ?? this.newView(entry, item);
      entry.viewed = item;
    }
    return entry.view;
  }

  private newView(entry: Entry<Item>, item: Item): Item {
    const keys = Object.keys(item);
    const own = keys.map((key) => this.cellOf(entry, key));
    const source: Source = { cells: this.cells, own, firsts: Object.values(item) };
    const view = Object.defineProperty({}, SOURCE, { value: source }) as Item;
    keys.forEach((key, place) => Object.defineProperty(view, key, getterAt(place)));
    this.cells.meter.spend(30 * keys.length);
    this.cells.meter.hold(20 + 2 * keys.length);
    entry.views.set(item, view);
    return view;
  }
}

const UNCHANGED = {};
