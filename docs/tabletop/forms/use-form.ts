import { describeRefusal, namesOf, type Move } from 'hallowed-rules';
import { computed, proxyRefs, ref, shallowRef, watch } from 'vue';
import type { Session } from '../frame/session';
import { rehearse, type Rehearsal } from '../table/rehearse';
import type { Draft, Table } from '../table/table';
import { Ask } from './ask';
import { isBlank, marksOf } from './marks';
import { fieldsIn, type Field, type Part } from './parts';
import { withoutOutcomes } from './rolled';

/** How a form is kept, and what else its playing changes. */
export interface FormKeeping {
  /**
   * The key of its draft in the table. A correction has none: it starts from how things stand, so
   * what was typed must go when it is closed.
   */
  readonly draft?: string;
  /** The draft stays once it has been played, as a weapon's damage should. */
  readonly remembers?: boolean;
  readonly andThen?: (table: Table, moves: readonly Move[]) => Table;
}

export interface FormPlan<Value> extends FormKeeping {
  ask(ask: Ask): Value;
  moves(value: Value): readonly Move[];
  /** A blank field is marked only once the reader has tried to play. */
  readonly patient?: boolean;
  /** It keeps to what is typed here, though another tab types into the same form. */
  readonly alone?: boolean;
}

/** What the components that draw a form need of it. */
export interface DrawnForm {
  readonly parts: readonly Part[];
  /** What is wrong, by the key of the field. */
  readonly marks: ReadonlyMap<string, string>;
  /** Why it cannot be played, apart from its marked fields. */
  readonly objections: readonly string[];
  readonly tried: boolean;
  set(key: string, text: string): void;
  /** Whether it went ahead. */
  play(moves?: readonly Move[]): boolean;
}

export interface Form<Value> extends DrawnForm {
  readonly value: Value;
  /** The value with dice in place of the totals that were typed, for a chart of many such moves. */
  readonly usual: Value;
  readonly rehearsal: Rehearsal;
  /** No field is wrong, though the game may still forbid the moves. */
  readonly sound: boolean;
}

export function useForm<Value>(session: Session, plan: FormPlan<Value>): Form<Value> {
  const tried = ref(false);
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

  const stored = (): Draft => (plan.draft && session.table.drafts[plan.draft]) || {};
  let lastDice = withoutOutcomes(stored(), fill(stored()).fields);
  const own = shallowRef(plan.alone || !plan.draft ? lastDice : null);
  const draft = computed(() => own.value ?? stored());
  const asked = computed(() => fill(draft.value));
  const withDice = (): Draft => withoutOutcomes(draft.value, asked.value.fields, lastDice);
  const rehearsal = computed(() => rehearse(session.campaign, plan.moves(asked.value.value)));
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
    return refusal
      ? [describeRefusal(refusal, { names: namesOf(session.campaign) })]
      : placed.value.unplaced;
  });

  function set(key: string, text: string): void {
    own.value &&= { ...own.value, [key]: text };
    if (plan.draft) session.type(plan.draft, key, text);
  }

  function play(given?: readonly Move[]): boolean {
    tried.value = true;
    if (!sound.value || (!given && rehearsal.value.refusal)) return false;
    const moves = given ?? plan.moves(asked.value.value);
    const went = session.play(moves, (table) => {
      lastDice = plan.remembers ? withDice() : {};
      const drafts = plan.draft ? { ...table.drafts, [plan.draft]: lastDice } : table.drafts;
      return plan.andThen?.({ ...table, drafts }, moves) ?? { ...table, drafts };
    });
    tried.value = !went;
    return went;
  }

  return proxyRefs({
    value: computed(() => asked.value.value),
    usual: computed(() => fill(withDice()).value),
    parts: computed(() => asked.value.parts),
    rehearsal,
    marks,
    objections,
    tried,
    sound,
    set,
    play,
  });
}
