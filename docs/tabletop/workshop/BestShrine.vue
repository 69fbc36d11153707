<script setup lang="ts">
/** The effects that would best help a side in one of the GM screen's fights. `draft` is null while its form has a mistake. */

import {
  describeRefusal,
  formatShrineCost,
  outcomeOf,
  type DesignedOption,
  type ShrineDraft,
} from 'hallowed-rules';
import { computed, onMounted, ref, shallowRef, watch } from 'vue';
import type { Options } from '../forms/parts';
import SelectField from '../forms/SelectField.vue';
import { screenDice, useSession } from '../frame/session';
import { exampleFight } from '../gm-screen/example';
import { labelsOf, putTable, takeTable, type Label } from '../keeping/shelf';
import { useTableNews } from '../keeping/use-table-news';
import { PLAIN_CHECK } from '../moves/checks';
import OddsProgress from '../odds/OddsProgress.vue';
import { useCalculation } from '../odds/use-odds';
import AssumedList from '../questions/AssumedList.vue';
import FightTrouble from '../questions/FightTrouble.vue';
import OptionList from '../questions/OptionList.vue';
import { PARTY, sidesIn } from '../table/party';
import { isRefusal, playStep } from '../table/play';
import { readTable } from '../table/read-table';
import { UnreadableTable, type Table } from '../table/table';
import { percent } from '../words/figures';
import { capitalised } from '../words/names';

const { draft } = defineProps<{ draft: Omit<ShrineDraft, 'effects'> | null }>();

const EXAMPLE = '';

const session = useSession();
const tables = shallowRef<Options<string>>([[EXAMPLE, "The GM screen's example"]]);
const [picked, wanted] = [ref(EXAMPLE), ref(PARTY)];
/** The example has no label. */
const source = shallowRef<{ table: Table; label: Label | undefined } | null>(null);
const fight = computed(() => source.value?.table.journal.campaign ?? null);

async function load(): Promise<void> {
  const id = picked.value;
  const found = id === EXAMPLE ? null : await takeTable(id);
  if (id !== picked.value) return;
  try {
    const table = id === EXAMPLE ? exampleFight() : readTable(found?.text ?? '');
    source.value = { table, label: found?.label };
  } catch (error) {
    if (!(error instanceof UnreadableTable)) throw error;
    source.value = null;
  }
}

async function list(): Promise<void> {
  const stored = (await labelsOf('gm-screen')).map(({ id, title }) => [id, title] as const);
  tables.value = [...stored, ...tables.value.slice(-1)];
}

onMounted(async () => {
  await list();
  const [newest = EXAMPLE] = tables.value[0] ?? [];
  // A change of the pick loads it.
  if (newest === picked.value) await load();
  else picked.value = newest;
});
watch(picked, load);
const announce = useTableNews(({ id }) => void (id === picked.value ? load() : list()));

const sides = computed(() => {
  const campaign = fight.value;
  return campaign ? sidesIn(campaign).filter((side) => outcomeOf(campaign, { side }) === null) : [];
});
const side = computed({
  get: () => (sides.value.includes(wanted.value) ? wanted.value : (sides.value[0] ?? '')),
  set: (chosen: string) => (wanted.value = chosen),
});

const plan = computed(
  () => draft && { side: side.value, shrine: { ...draft, dc: PLAIN_CHECK.dc } },
);
const odds = useCalculation(
  ({ designShrine }, report) =>
    fight.value && plan.value && designShrine(fight.value, plan.value, report),
);
watch([fight, () => JSON.stringify(plan.value)], () => odds.cancel());
const answer = computed(() => (odds.value?.kind === 'advised' ? odds.value : null));

async function playInFight(table: Table, label: Label, { moves }: DesignedOption): Promise<void> {
  const played = playStep(table, moves, screenDice);
  const fail = (why: string): void =>
    session.notify(`It is not built in “${label.title}”. ${why}`, true);
  if (isRefusal(played)) return fail(describeRefusal(played));
  if ((await putTable(label.id, label.version, played)) === 'overtaken')
    return fail('Another tab has just changed that table.');
  announce({ id: label.id });
  session.notify(`It is built and lit in “${label.title}” on the GM screen too, as one step.`);
}

/** The fighters are another table's, so the whole option is played there, and only the building here. */
function apply(option: DesignedOption): void {
  if (!draft || !session.play([{ kind: 'build-shrine', ...draft, effects: option.effects }]))
    return;
  if (source.value?.label) void playInFight(source.value.table, source.value.label, option);
}
</script>

<template>
  <section class="panel stack close" aria-label="The best shrine">
    <h2>For a fight</h2>
    <div class="fields">
      <SelectField v-model="picked" label="The fight at" :options="tables" />
      <SelectField
        v-if="sides.length > 0"
        v-model="side"
        label="It should help"
        :options="sides.map((each) => [each, capitalised(each)])"
      />
    </div>
    <p v-if="sides.length === 0" class="note">That table has no fight to win.</p>
    <p v-else-if="!draft" class="note">Mend the shrine's name and its crew first.</p>
    <OddsProgress v-else :odds="odds" label="Find the best shrine" />
    <template v-if="fight">
      <FightTrouble :odds="odds" :campaign="fight" />
      <template v-if="answer">
        <OptionList
          :options="answer.options"
          :campaign="fight"
          :remark="({ level, cost }) => `Level ${level}, ${formatShrineCost({ ...cost, level })}.`"
          @apply="apply"
        />
        <p class="note">
          The chance of a win, with a shrine that this crew can build and tests at DC
          {{ PLAIN_CHECK.dc }}. With none, it is {{ percent(answer.without) }}. Apply builds it
          here{{ source?.label ? ', and in that fight' : ' only' }}.
        </p>
        <AssumedList :assumed="answer.assumed" :campaign="fight" />
      </template>
    </template>
  </section>
</template>
