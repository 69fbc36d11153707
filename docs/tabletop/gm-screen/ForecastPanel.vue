<script setup lang="ts">
import { describeRefusal, namesOf } from 'hallowed-rules';
import { computed, ref, shallowRef, watch } from 'vue';
import SliderField from '../forms/SliderField.vue';
import { useSession } from '../frame/session';
import OddsChart from '../odds/OddsChart.vue';
import OddsPending from '../odds/OddsPending.vue';
import { useCalculation } from '../odds/use-odds';
import { useSteps } from '../odds/use-steps';
import { toggled } from '../table/table';
import { percent } from '../words/figures';
import { lastRound, outcomesOf } from './last-round';

const MOST_ROUNDS = 100;

const session = useSession();
const rounds = useSteps(session, 10, MOST_ROUNDS);
const round = computed(() => lastRound(session.journal));
const leftOut = shallowRef<number[]>([]);
const chosen = computed(() =>
  round.value.filter(({ spent }, index) => !spent && !leftOut.value.includes(index)),
);
const repeated = computed(() => chosen.value.map(({ move }) => move));
const outcomes = computed(() => outcomesOf(session.campaign, repeated.value));

const odds = useCalculation(({ forecast }) =>
  forecast(session.campaign, {
    round: repeated.value,
    rounds: rounds.value,
    questions: outcomes.value.map(({ any }) => ({ any })),
  }),
);

// An answer is to one question about one campaign, and never stays on show beside another.
watch([outcomes, rounds], () => odds.cancel());
watch(
  () => round.value.map(({ words }) => words).join(),
  () => (leftOut.value = []),
);

const picked = ref('');
const findings = computed(() => {
  const answers = odds.value && odds.value.kind !== 'refused' ? odds.value.answers : [];
  return answers.map((chances, index) => ({ words: outcomes.value[index]?.words ?? '', chances }));
});
const charted = computed(
  () =>
    findings.value.find(({ words }) => words === picked.value) ??
    findings.value.find(({ chances }) => chances.at(-1)?.probability) ??
    findings.value[0],
);
const refusal = computed(() => {
  if (odds.value?.kind !== 'refused') return '';
  return odds.value.code === 'forecast-too-large'
    ? 'That is too much to forecast. Try fewer rounds, or leave some moves out.'
    : describeRefusal(odds.value, { names: namesOf(session.campaign) });
});
</script>

<template>
  <section class="panel stack forecast" aria-label="Forecast">
    <div class="row apart">
      <h2>What if this goes on?</h2>
      <span v-if="charted" class="tag">{{
        odds.value?.kind === 'exact' ? 'Exact' : 'Sampled'
      }}</span>
    </div>
    <template v-if="charted">
      <OddsChart :chances="charted.chances" :what="`that ${charted.words}`" step="round" />
      <div role="radiogroup" aria-label="Outcome to chart">
        <label v-for="({ words, chances }, index) in findings" :key="index" class="tick outcome">
          <input
            type="radio"
            name="outcome"
            :checked="words === charted.words"
            @change="picked = words"
          />
          <span>{{ words }}</span>
          <strong v-for="last in chances.slice(-1)" :key="last.probability">{{
            percent(last)
          }}</strong>
        </label>
      </div>
    </template>
    <p v-else-if="refusal" class="problem" role="alert">{{ refusal }}</p>
    <OddsPending v-else :odds="odds">
      <template v-if="outcomes.length > 0"
        >Round after round:
        {{ [...new Set(chosen.map(({ words }) => words))].join('. ') }}.</template
      >
      <template v-else>
        Play a round of turns and blows. This then gives the odds that each creature with health,
        and each shrine under attack, falls if it goes on.
      </template>
    </OddsPending>
    <details v-if="round.length > 0">
      <summary>Choose the moves: {{ repeated.length }} of {{ round.length }}</summary>
      <div v-for="({ words, spent }, index) in round" :key="index">
        <label class="tick">
          <input
            type="checkbox"
            :checked="!spent && !leftOut.includes(index)"
            :disabled="spent"
            @change="leftOut = toggled(leftOut, index)"
          />
          {{ words }}{{ spent ? ', which can no longer be done' : '' }}
        </label>
      </div>
    </details>
    <div v-if="outcomes.length > 0" class="row ask">
      <SliderField v-model="rounds" label="Rounds" :min="1" :max="MOST_ROUNDS" />
      <button
        class="action"
        :class="{ primary: !odds.busy }"
        @click="odds.busy ? odds.cancel() : odds.start()"
      >
        {{ odds.busy ? 'Cancel' : 'Forecast' }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.forecast {
  gap: 10px;
}

.outcome {
  display: flex;
  border-bottom: 1px dotted var(--vp-c-divider);
}

.outcome strong {
  flex: none;
  margin-left: auto;
}

.ask {
  align-items: end;
  gap: 14px;
}

.ask .field {
  flex: 1;
}

.ask .action {
  width: 6em;
}
</style>
