import {
  describeRefusal,
  diceFromRandom,
  fightOf,
  namesOf,
  stepsOf,
  type Campaign,
  type Command,
  type FightSoFar,
  type Journal,
  type JournalStep,
  type Move,
  type RulesEvent,
} from 'hallowed-rules';
import { computed, inject, proxyRefs, ref, shallowRef, watch, type InjectionKey } from 'vue';
import { Ask } from '../forms/ask';
import type { Keeping } from '../keeping/use-keeping';
import type { Action, Menu } from '../moves/action';
import { isRefusal, playStep, send, type Outcome } from '../table/play';
import { emptyTable, type MadeRoll, type Table, type ToolId } from '../table/table';
import { mapDrafts, withoutTotals } from '../table/totals';

/** The open table, and all that a tool's components can do to it. */
export interface Session {
  readonly table: Table;
  readonly journal: Journal;
  readonly campaign: Campaign;
  readonly fight: FightSoFar | null;
  /** Those that stand, oldest first. */
  readonly steps: readonly JournalStep[];
  readonly redoable: JournalStep | null;
  /** The moves of the steps that stand. */
  readonly moves: readonly Move[];
  /** All that those steps led to. */
  readonly events: readonly RulesEvent[];
  /** Why the last thing asked for was not done. */
  readonly trouble: string;
  /** What the dialog shows. */
  opened: Action | Menu | null;
  /** The roll that is due has been put aside, to look at the table. */
  rollAside: boolean;
  /** The source of the call behind the figures on show, or null while its form has a mistake. */
  question: string | null;
  change(settings: Partial<Table>): void;
  type(draft: string, key: string, text: string): void;
  /** Whether the moves went ahead, as one step. */
  play(moves: readonly Move[], andThen?: (table: Table) => Outcome): boolean;
  /** Tells the reader of something that is no move. */
  notify(text: string, alarming?: boolean): void;
  begin(action: Action): void;
  answer(roll: MadeRoll | 'on screen'): boolean;
  cancel(): void;
  undo(): void;
  redo(): void;
}

export const screenDice = diceFromRandom(Math.random);

export function openSession(tool: ToolId, keeping: Keeping): Session {
  const table = computed(() => keeping.table.value ?? emptyTable(tool));
  const journal = computed(() => table.value.journal);
  const campaign = computed(() => journal.value.campaign);
  const history = computed(() => stepsOf(journal.value));
  const played = computed(() => history.value.standing.flatMap(({ entries }) => entries));
  const opened = shallowRef<Action | Menu | null>(null);
  const [trouble, rollAside] = [ref(''), ref(false)];
  watch(journal, () => ([trouble.value, rollAside.value] = ['', false]), { flush: 'sync' });
  watch(keeping.id, () => (opened.value = null));

  function accept(first: Outcome, andThen = (next: Table): Outcome => next): boolean {
    const outcome = isRefusal(first) ? first : andThen(first);
    if (isRefusal(outcome))
      trouble.value = describeRefusal(outcome, { names: namesOf(campaign.value) });
    else keeping.change(outcome);
    return !isRefusal(outcome);
  }

  /** While a roll is due, asking for anything else brings its prompt back. */
  function waitsForRoll(): boolean {
    if (journal.value.pending) [opened.value, rollAside.value] = [null, false];
    return journal.value.pending !== null;
  }

  const change = (settings: Partial<Table>): void =>
    keeping.change({ ...table.value, ...settings });
  const play: Session['play'] = (moves, andThen) =>
    !waitsForRoll() && accept(playStep(table.value, moves, screenDice), andThen);

  const command = (given: Command, andThen?: (next: Table) => Table): boolean =>
    accept(send(table.value, given, screenDice), andThen);

  const session = proxyRefs({
    table,
    journal,
    campaign,
    fight: computed(() => fightOf(campaign.value)),
    steps: computed(() => history.value.standing),
    redoable: computed(() => history.value.redoable),
    moves: computed(() => played.value.map(({ move }) => move)),
    events: computed(() => played.value.flatMap(({ events }) => events)),
    trouble,
    opened,
    rollAside,
    question: ref<string | null>(''),
    change,
    play,
    notify: (text: string, alarming = false) => void (keeping.notice.value = { text, alarming }),
    type(draft: string, key: string, text: string) {
      const { drafts } = table.value;
      change({ drafts: { ...drafts, [draft]: { ...drafts[draft], [key]: text } } });
    },
    begin(action: Action) {
      if (waitsForRoll()) return;
      const ask = new Ask({});
      const moves = action.moves(ask);
      opened.value = ask.parts.length > 0 ? action : null;
      if (!opened.value) play(moves, (next) => action.andThen?.(next, moves, ask) ?? next);
    },
    answer(roll: MadeRoll | 'on screen') {
      const key = journal.value.pending?.key;
      const made = roll === 'on screen' ? { auto: true as const } : roll;
      return (
        key !== undefined &&
        command({ kind: 'answer', key, ...made }, (next) =>
          next.journal.pending ? next : mapDrafts(next, withoutTotals),
        )
      );
    },
    cancel: () => void command({ kind: 'cancel' }),
    undo: () => void command({ kind: 'undo' }),
    redo: () => void command({ kind: 'redo' }),
  });
  return session;
}

export const SESSION: InjectionKey<Session> = Symbol('session');

export function useSession(): Session {
  const session = inject(SESSION);
  if (!session) throw new Error('A tool belongs inside a ToolFrame.');
  return session;
}
