import type { Rank, Summary } from '../../campaign/ledger/ledger';
import type { Creature } from '../../campaign/state/campaign';
import { Call, type CallOf } from './calls';
import { CellShelf } from './cell-shelf';
import { Cell, Cells } from './cells';

/**
 * The surveys of a sampled forecast. Who is weakest depends on everyone's health, which no tree could
 * hold. So each creature's rank is a query by itself, and stands until one of its own cells is written.
 */

/** What surveys need of the memory. */
export interface Surroundings {
  readonly cells: Cells;
  readonly creatures: CellShelf<Creature>;
  readonly callOf: CallOf;
  look(query: Call): unknown;
  /** The bits of the fields that any rank depends on. */
  fields: number;
}

interface Member {
  readonly query: Call;
  rank: number | null;
  isStale: boolean;
  /** In the latest roster that it was on. */
  place: number;
}

/** The members of one roster. */
interface Lineup {
  readonly list: readonly Member[];
  /** Whether the ranking's `longest` list begins with it, as when creatures only spawn. */
  readonly isPrefix: boolean;
}

/** The ranks of all creatures by one rule. */
class Ranking {
  /** The bits of the fields that they depend on. */
  fields = 0;
  /** Goes up whenever `ids` or `ranks` change. */
  version = 0;
  ids: readonly string[] = [];
  readonly ranks: (number | null)[] = [];
  areAllStale = true;
  private lineup: Lineup = { list: [], isPrefix: true };
  private longest: readonly Member[] = [];

  private readonly byOwner: (Member | undefined)[] = [];
  private readonly stale: Member[] = [];
  /** The members for each roster that there has been. */
  private readonly lists = new WeakMap<readonly string[], Lineup>();

  constructor(
    private readonly around: Surroundings,
    private readonly rank: Rank,
    private readonly given: string,
  ) {}

  wrote({ owner, field }: Cell): void {
    const member = owner < this.byOwner.length ? this.byOwner[owner] : undefined;
    if (owner === 0) this.areAllStale = true;
    else if (member && !member.isStale && (member.query.fields & field.bit) !== 0) {
      member.isStale = true;
      this.stale.push(member);
    }
  }

  refresh(): void {
    const ids = this.around.creatures.peekIds();
    if (this.areAllStale || ids !== this.ids) this.lineUp(ids);
    const { stale, ranks } = this;
    const { list } = this.lineup;
    for (let member = stale.pop(); member; member = stale.pop()) {
      if (!member.isStale || list[member.place] !== member) continue;
      const before = member.rank;
      if ((ranks[member.place] = this.workOut(member)) !== before) this.version++;
    }
  }

  private lineUp(ids: readonly string[]): void {
    const { ranks, areAllStale, lineup: before } = this;
    const { list, isPrefix } = (this.lineup = this.lists.get(ids) ?? this.lineupOf(ids));
    const from = isPrefix && before.isPrefix && !areAllStale ? before.list.length : 0;
    for (let place = from; place < list.length; place++) {
      const member = list[place] as Member;
      member.place = place;
      ranks[place] = areAllStale || member.isStale ? this.workOut(member) : member.rank;
    }
    this.ids = ids;
    this.areAllStale = false;
    this.version++;
  }

  private workOut(member: Member): number | null {
    member.rank = this.around.look(member.query) as number | null;
    member.isStale = false;
    this.around.fields |= this.fields |= member.query.fields;
    return member.rank;
  }

  private lineupOf(ids: readonly string[]): Lineup {
    const { cells, creatures, callOf } = this.around;
    const list = ids.map((id) => {
      const owner = creatures.ownerOf(id);
      while (this.byOwner.length <= owner) this.byOwner.push(undefined);
      const query = (): Call => callOf(this.rank, [id, this.given]);
      return (this.byOwner[owner] ??= { query: query(), rank: null, isStale: true, place: 0 });
    });
    const isPrefix = list.every((member, place) => member === (this.longest[place] ?? member));
    if (isPrefix && list.length > this.longest.length) this.longest = list;
    const lineup = { list, isPrefix };
    this.lists.set(ids, lineup);
    cells.meter.hold(ids.length);
    return lineup;
  }
}

/** One summary of a ranking, which answers one query. */
export class Survey {
  private version = -1;
  private number = 0;

  constructor(
    private readonly around: Surroundings,
    private readonly ranking: Ranking,
    private readonly summary: Summary<unknown>,
    private readonly place: number,
  ) {}

  /** The number of its answer. */
  answer(query: Call): number {
    const { ranking } = this;
    ranking.refresh();
    query.fields |= ranking.fields;
    if (ranking.version === this.version) return this.number;
    const { cells, creatures } = this.around;
    this.version = ranking.version;
    query.fields |= creatures.rosterField.bit;
    cells.meter.work += 2 + (ranking.ids.length >> 3);
    const answer = this.summary(ranking.ids, ranking.ranks, this.place);
    return (this.number = cells.numberOf(query.answers, answer, undefined));
  }
}

export class KeptSurveys {
  private readonly rankings: Ranking[] = [];
  private readonly byCall = new Map<Call, Ranking>();

  constructor(readonly around: Surroundings) {}

  open(summary: Summary<unknown>, rank: Rank, given: string, place: number): Survey {
    const key = this.around.callOf(rank, ['', given]);
    let ranking = this.byCall.get(key);
    if (!ranking) {
      this.byCall.set(key, (ranking = new Ranking(this.around, rank, given)));
      this.rankings.push(ranking);
    }
    return new Survey(this.around, ranking, summary, place);
  }

  wrote(slot: number): void {
    const cell = this.around.cells.inSlots[slot] as Cell;
    for (const ranking of this.rankings)
      if ((ranking.fields & cell.field.bit) !== 0) ranking.wrote(cell);
  }

  wroteAll(): void {
    for (const ranking of this.rankings) ranking.areAllStale = true;
  }
}
