import type { Rank, Summary } from '../../campaign/ledger/ledger';
import type { Creature } from '../../campaign/state/campaign';
import type { Call, CallOf } from './calls';
import type { CellShelf } from './cell-shelf';
import type { Cells } from './cells';

/**
 * The surveys of a sampled forecast. Who is weakest depends on everyone's health, which no tree could
 * hold. So each creature's rank is a query by itself, and is worked out again only when it no longer stands.
 */

/** What surveys need of the memory. */
export interface Surroundings {
  readonly cells: Cells;
  readonly creatures: CellShelf<Creature>;
  readonly callOf: CallOf;
  look(query: Call): unknown;
}

interface Member {
  readonly query: Call;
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
  /** Goes up whenever `ids` or `ranks` change. */
  version = 0;
  ids: readonly string[] = [];
  readonly ranks: number[] = [];
  private lineup: Lineup = { list: [], isPrefix: true };
  private longest: readonly Member[] = [];

  private readonly members = new Map<string, Member>();
  private readonly stale: Member[] = [];
  /** The members for each roster that there has been. */
  private readonly lists = new WeakMap<readonly string[], Lineup>();

  constructor(
    private readonly around: Surroundings,
    private readonly rank: Rank,
    private readonly given: string,
  ) {}

  refresh(): void {
    const ids = this.around.creatures.peekIds();
    if (ids !== this.ids) this.lineUp(ids);
    const { stale, ranks } = this;
    for (let member = stale.pop(); member; member = stale.pop()) {
      if (this.lineup.list[member.place] !== member) continue;
      const rank = this.rankOf(member);
      if (rank !== ranks[member.place]) this.version++;
      ranks[member.place] = rank;
    }
  }

  private lineUp(ids: readonly string[]): void {
    const { ranks, lineup: before } = this;
    const { list, isPrefix } = (this.lineup = this.lists.get(ids) ?? this.lineupOf(ids));
    const from = isPrefix && before.isPrefix ? before.list.length : 0;
    for (let place = from; place < list.length; place++) {
      const member = list[place] as Member;
      member.place = place;
      ranks[place] = this.rankOf(member);
    }
    this.ids = ids;
    this.version++;
  }

  private rankOf({ query }: Member): number {
    return this.around.look(query) as number;
  }

  private newMember(id: string): Member {
    const member = { query: this.around.callOf(this.rank, [id, this.given]), place: 0 };
    member.query.onDoubt = () => this.stale.push(member);
    this.members.set(id, member);
    return member;
  }

  private lineupOf(ids: readonly string[]): Lineup {
    const list = ids.map((id) => this.members.get(id) ?? this.newMember(id));
    const isPrefix = list.every((member, place) => member === (this.longest[place] ?? member));
    if (isPrefix && list.length > this.longest.length) this.longest = list;
    const lineup = { list, isPrefix };
    this.lists.set(ids, lineup);
    this.around.cells.meter.hold(ids.length);
    return lineup;
  }
}

/** One summary of a ranking, which answers one query. */
export class Survey {
  private version = -1;
  private latest: unknown = undefined;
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
    if (ranking.version === this.version) return this.number;
    const { cells } = this.around;
    this.version = ranking.version;
    cells.meter.work += 2 + (ranking.ids.length >> 3);
    const answer = this.summary(ranking.ids, ranking.ranks, this.place);
    if (answer !== this.latest) this.number = cells.numberOf(query.answers, answer, undefined);
    this.latest = answer;
    return this.number;
  }
}

export class KeptSurveys {
  private readonly byCall = new Map<Call, Ranking>();

  constructor(private readonly around: Surroundings) {}

  open(summary: Summary<unknown>, rank: Rank, given: string, place: number): Survey {
    const key = this.around.callOf(rank, ['', given]);
    let ranking = this.byCall.get(key);
    if (!ranking) this.byCall.set(key, (ranking = new Ranking(this.around, rank, given)));
    return new Survey(this.around, ranking, summary, place);
  }
}
