import type { Rank, Summary } from '../../campaign/ledger/surveys';
import type { Creature } from '../../campaign/state/campaign';
import { Call, type CallOf } from './calls';
import { CellShelf } from './cell-shelf';
import { Cell, Cells } from './cells';
import { grown } from './trees';

/**
 * The surveys of a sampled forecast. Who is weakest depends on everyone's health, which no tree could
 * hold. So each creature's rank is a query by itself, and stands until one of its own cells is written.
 */

interface Member {
  readonly query: Call;
  readonly owner: number;
  rank: number | null;
  /** When it was worked out. */
  at: number;
}

/** The ranks by one rule. */
interface Ranking {
  readonly members: Map<string, Member>;
  /** The members for each roster that there has been. */
  readonly lists: WeakMap<readonly string[], readonly Member[]>;
  ids: readonly string[];
  list: readonly Member[];
  readonly ranks: (number | null)[];
  fields: number;
}

export class KeptSurveys {
  /** The bits of the fields that any rank has read. */
  fields = 0;
  private clock = 1;
  /** When each owner's cells were last written. At 0, when anything was that may concern them all. */
  private written: Int32Array = Int32Array.of(1);
  private readonly rankings = new Map<Call, Ranking>();

  constructor(
    private readonly cells: Cells,
    private readonly creatures: CellShelf<Creature>,
    private readonly callOf: CallOf,
    private readonly answerOf: (query: Call) => unknown,
  ) {}

  wrote(slot: number): void {
    const { field, owner } = this.cells.inSlots[slot] as Cell;
    if ((field.bit & this.fields) !== 0 && owner < this.written.length)
      this.written[owner] = ++this.clock;
  }

  wroteAll(): void {
    if (this.clock > 2 ** 30) {
      this.clock = 0;
      this.written.fill(0);
      for (const { members } of this.rankings.values())
        for (const each of members.values()) each.at = 0;
    }
    this.written[0] = ++this.clock;
  }

  /** What answers a survey's query. */
  open<Answer>(
    summary: Summary<Answer>,
    rank: Rank,
    given: string,
    place: number,
  ): (query: Call) => Answer {
    const key = this.callOf(rank, ['', given]);
    const ranking = this.rankings.get(key) ?? {
      members: new Map<string, Member>(),
      lists: new WeakMap(),
      ids: [],
      list: [],
      ranks: [],
      fields: 0,
    };
    this.rankings.set(key, ranking);
    return (query) => {
      const ids = this.creatures.peekIds();
      if (ids !== ranking.ids)
        ranking.list = ranking.lists.get(ids) ?? this.listOf(ranking, ids, rank, given);
      ranking.ids = ids;
      this.refresh(ranking);
      query.fields = ranking.fields | this.creatures.rosterField.bit;
      return summary(ids, ranking.ranks, place);
    };
  }

  private refresh(ranking: Ranking): void {
    const { list, ranks } = ranking;
    const { written } = this;
    const all = written[0] as number;
    for (let place = 0; place < list.length; place++) {
      const member = list[place] as Member;
      if (member.at < all || member.at < (written[member.owner] as number)) {
        member.rank = this.answerOf(member.query) as number | null;
        member.at = this.clock;
        this.fields |= ranking.fields |= member.query.fields;
      }
      ranks[place] = member.rank;
    }
    this.cells.meter.work += 2 + (list.length >> 2);
  }

  private listOf(
    { members, lists }: Ranking,
    ids: readonly string[],
    rank: Rank,
    given: string,
  ): Member[] {
    const list = ids.map((id) => {
      const member = members.get(id) ?? {
        query: this.callOf(rank, [id, given]),
        owner: this.creatures.ownerOf(id),
        rank: null,
        at: 0,
      };
      members.set(id, member);
      this.written = grown(this.written, member.owner + 1);
      return member;
    });
    lists.set(ids, list);
    this.cells.meter.hold(ids.length);
    return list;
  }
}
