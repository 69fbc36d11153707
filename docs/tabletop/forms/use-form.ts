import { describeRefusal, namesOf, type Campaign, type Move } from 'hallowed-rules';
import { computed, proxyRefs, ref, shallowRef, watch } from 'vue';
import type { Session } from '../frame/session';
import type { Outcome } from '../table/play';
import { rehearse, type Rehearsal } from '../table/rehearse';
import type { Draft, Table } from '../table/table';
import { mapDrafts, withoutTotals } from '../table/totals';
import { Ask } from './ask';
import { isBlank, marksOf } from './marks';
import { fieldsIn, type Field, type Part } from './parts';

/** What playing a form changes besides the game. `ask` gives the form's answers again. */
export type Sequel = (table: Table, moves: readonly Move[], ask: Ask) => Outcome;

export interface FormPlan<Value> {
  /**
   * The key under which the table keeps what is typed, for a form that stands on a page. Without
   * it, the fields start from the game and die with the component, as a dialog's must.
   */
  readonly draft?: string | undefined;
  ask(ask: Ask): Value;
  moves(value: Value): readonly Move[];
  /** The campaign that the moves are tried on. Default the table's. */
  readonly campaign?: () => Campaign;
  readonly andThen?: Sequel | undefined;
  /** A blank field is marked only once the reader has tried to play. */
  readonly patient?: boolean;
}

/** What the components that draw a form need of it. */
export interface DrawnForm {
  readonly parts: readonly Part[];
  /** What is wrong, by the key of the field. */
  readonly marks: ReadonlyMap<string, string>;
  /** Why it cannot be played, apart from its marked fields. */
  readonly objections: readonly string[];
  readonly tried: boolean;
  /** A move waits for its roll, and would ignore any change. */
  readonly frozen: boolean;
  set(key: string, text: string): void;
  /** Whether it went ahead. */
  play(moves?: readonly Move[]): boolean;
}

export interface Form<Value> extends DrawnForm {
  readonly value: Value;
  /** The value without the totals that were typed, for a chart of many such moves. */
  readonly usual: Value;
  readonly rehearsal: Rehearsal;
  /** No field is wrong, though the game may still forbid the moves. */
  readonly sound: boolean;
}

export function useForm<Value>(session: Session, plan: FormPlan<Value>): Form<Value> {
  const tried = ref(false);
  /** Why the journal refused moves that the game allows, such as a secret that could not be kept. */
  const trouble = ref('');
  watch(
    () => session.campaign,
    () => (tried.value = false),
  );

  function fill(
    typed: Draft,
  ): Pick<Ask, 'parts' | 'complaints'> & { value: Value; fields: Field[] } {
    const ask = new Ask(typed);
    const value = plan.ask(ask);
    return { value, parts: ask.parts, fields: fieldsIn(ask.parts), complaints: ask.complaints };
  }

  const unkept = shallowRef<Draft>({});
  const draft = computed(() => (plan.draft && session.table.drafts[plan.draft]) || unkept.value);
  const asked = computed(() => fill(draft.value));
  const rehearsal = computed(() =>
    rehearse(plan.campaign?.() ?? session.campaign, plan.moves(asked.value.value)),
  );
  const placed = computed(() => marksOf(rehearsal.value.problems, asked.value.fields));
  const sound = computed(() => rehearsal.value.problems.length + asked.value.complaints.size === 0);
  const waits = computed(() => plan.patient && !tried.value);

  const marks = computed(() => {
    const all = new Map([...placed.value.marks, ...asked.value.complaints]);
    for (const field of waits.value ? asked.value.fields : [])
      if (isBlank(field)) all.delete(field.key);
    return all;
  });

  const objections = computed(() => {
    const { refusal } = rehearsal.value;
    if (waits.value) return [];
    if (refusal) return [describeRefusal(refusal, { names: namesOf(session.campaign) })];
    return tried.value && trouble.value ? [trouble.value] : placed.value.unplaced;
  });

  function set(key: string, text: string): void {
    trouble.value = '';
    if (plan.draft) session.type(plan.draft, key, text);
    else unkept.value = { ...unkept.value, [key]: text };
  }

  function play(given?: readonly Move[]): boolean {
    tried.value = true;
    if (!sound.value || (!given && rehearsal.value.refusal)) return false;
    const moves = given ?? plan.moves(asked.value.value);
    const went = session.play(moves, (played) => {
      // A move that waits keeps its totals, since it may yet be cancelled.
      const spent = plan.draft && !played.journal.pending;
      const table = spent ? mapDrafts(played, withoutTotals) : played;
      return plan.andThen?.(table, moves, new Ask(draft.value)) ?? table;
    });
    [tried.value, trouble.value] = [!went, went ? '' : session.trouble];
    return went;
  }

  return proxyRefs({
    value: computed(() => asked.value.value),
    usual: computed(() => fill(withoutTotals(draft.value)).value),
    parts: computed(() => asked.value.parts),
    frozen: computed(() => session.journal.pending !== null),
    rehearsal,
    marks,
    objections,
    tried,
    sound,
    set,
    play,
  });
}
