<script setup lang="ts">
import type { Campaign, Move } from 'hallowed-rules';
import { computed, ref, watch } from 'vue';
import OddsChart from '../odds/OddsChart.vue';
import OddsProgress from '../odds/OddsProgress.vue';
import { useCalculation } from '../odds/use-odds';
import { percent } from '../words/figures';
import { capitalised } from '../words/names';
import FightTrouble from './FightTrouble.vue';
import type { Outcome } from './questions';

const { campaign, outcomes, round, rounds } = defineProps<{
  campaign: Campaign;
  outcomes: readonly Outcome[];
  round: Move;
  rounds: number;
}>();

const odds = useCalculation(({ forecast }, report) =>
  forecast(
    campaign,
    { round: [round], rounds, questions: outcomes.map(({ question }) => question) },
    report,
  ),
);

// An answer is to one question about one campaign, and never stays on show beside another.
watch([() => campaign, () => rounds], () => odds.cancel());

const picked = ref('');
const findings = computed(() => {
  const answers = odds.value && odds.value.kind !== 'refused' ? odds.value.answers : [];
  return answers.map((chances, index) => ({ words: outcomes[index]?.words ?? '', chances }));
});
const charted = computed(
  () => findings.value.find(({ words }) => words === picked.value) ?? findings.value[0],
);
</script>

<template>
  <div class="stack close" role="group" aria-label="How deadly it is">
    <OddsProgress :odds="odds" label="How deadly is this?">
      <span v-if="charted" class="tag">{{
        odds.value?.kind === 'exact' ? 'Exact' : 'Sampled'
      }}</span>
    </OddsProgress>
    <FightTrouble :odds="odds" />
    <template v-if="charted">
      <div role="radiogroup" aria-label="Outcome to chart">
        <label v-for="{ words, chances } in findings" :key="words" class="tick outcome">
          <input
            type="radio"
            name="outcome"
            :checked="words === charted.words"
            @change="picked = words"
          />
          <span>{{ capitalised(words) }}</span>
          <strong v-for="last in chances.slice(-1)" :key="last.probability">{{
            percent(last)
          }}</strong>
        </label>
      </div>
      <OddsChart :chances="charted.chances" :what="`that ${charted.words}`" step="round" />
    </template>
  </div>
</template>

<style scoped>
.outcome {
  display: flex;
  border-bottom: 1px dotted var(--vp-c-divider);
}

.outcome strong {
  flex: none;
  margin-left: auto;
}
</style>
