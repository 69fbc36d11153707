/** One real run of a call, which notes what the call depends on. */
import type { Call } from './calls';
import type { Cell, Field, Watcher } from './cells';
import type { Distribution } from './distributions';
import type { Meter } from './meter';

/** Picks the outcome of a roll. */
export type Draw = (distribution: Distribution) => number;

export class Run implements Watcher {
  /** The numbers of the steps that it has asked for. */
  readonly asked: number[] = [];
  rolled = 0;
  private readonly seen = new Set<Cell>();

  /** `path` gets pairs of a test and the number that it found. It is null if the run will not be remembered. */
  constructor(
    readonly call: Call,
    readonly path: number[] | null,
    readonly draw: Draw | null,
    private readonly isQuery: boolean,
    private readonly meter: Meter,
  ) {}

  read(cell: Cell, number: number): void {
    const { call, path, seen } = this;
    call.uses?.reads.add(cell);
    if (!cell.field.varies) this.use(cell.field);
    else if ((path || this.isQuery) && !seen.has(cell)) {
      seen.add(cell);
      this.meter.work += 8;
      path?.push(cell.slot, number);
      if (this.isQuery) this.watch(cell);
    }
  }

  wrote(part: Cell | Field): void {
    this.call.uses?.writes.add(part);
    if ('field' in part && !part.field.varies) this.use(part.field);
  }

  askedOf(query: Call, test: number, answer: number): void {
    this.call.asks = true;
    this.call.uses?.calls.add(query);
    this.path?.push(test, answer);
  }

  private use(field: Field): void {
    if (field.lastUser !== this.call) field.users.add((field.lastUser = this.call));
  }

  private watch(cell: Cell): void {
    const watched = (this.call.watched ??= new Set());
    if (watched.has(cell)) return;
    watched.add(cell);
    cell.readers.push(this.call);
    this.meter.hold(4);
  }
}
