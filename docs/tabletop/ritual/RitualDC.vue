<script setup lang="ts">
import { explainResurrectionDC, type CheckOutcome, type Soul } from 'hallowed-rules';
import { computed, ref } from 'vue';
import SelectField from '../forms/SelectField.vue';
import { signed } from '../words/figures';

/** `checks` are the contributions as a rehearsal played them. Those that rolled no dice are settled. */
const props = defineProps<{ soul: Soul; checks: readonly CheckOutcome[] }>();

const settled = computed(() => props.checks.filter(({ kind }) => kind !== 'rolled'));

/** By how many of those still to roll succeed. */
const sums = computed(() => {
  const { length } = props.checks;
  const certain = settled.value.filter(({ passed }) => passed).length;
  return Array.from({ length: length - settled.value.length + 1 }, (_, lucky) =>
    explainResurrectionDC(props.soul, {
      successfulContributions: certain + lucky,
      failedContributions: length - certain - lucky,
    }),
  );
});
const range = computed(() => {
  const dcs = sums.value.map(({ dc }) => dc);
  return [...new Set([Math.min(...dcs), Math.max(...dcs)])].join(' to ');
});

const supposed = ref(1);
const lucky = computed({
  get: () => Math.min(supposed.value, sums.value.length - 1),
  set: (count: number) => (supposed.value = count),
});
</script>

<template>
  <section class="panel stack" aria-label="The DC">
    <h2>DC {{ range }}</h2>
    <SelectField
      v-if="sums.length > 1"
      v-model="lucky"
      label="If this many of the rolls succeed"
      :options="sums.map((_, count) => [count, `${count}`])"
    />
    <dl class="ledger">
      <div v-for="{ reason, label, amount } in sums[lucky]?.items" :key="reason">
        <dt>{{ label }}</dt>
        <dd>{{ reason === 'base' ? amount : signed(amount) }}</dd>
      </div>
      <div>
        <dt><strong>The roll is against</strong></dt>
        <dd>
          <strong>{{ sums[lucky]?.dc }}</strong>
        </dd>
      </div>
    </dl>
  </section>
</template>
