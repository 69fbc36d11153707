<script setup lang="ts">
import { namesOf, type Campaign, type FightOddsResult, type RulesRefusal } from 'hallowed-rules';
import { computed, ref, shallowRef, watch } from 'vue';
import OddsChart from '../odds/OddsChart.vue';
import OddsProgress from '../odds/OddsProgress.vue';
import { useCalculation } from '../odds/use-odds';
import { PARTY } from '../table/party';
import { percent } from '../words/figures';
import { capitalised } from '../words/names';
import AssumedList from './AssumedList.vue';
import FightTrouble from './FightTrouble.vue';

type Answer = Exclude<FightOddsResult, RulesRefusal>;

/** `campaign` is null while there is no fight to ask about. The last answer outlives that. */
const { campaign } = defineProps<{ campaign: Campaign | null }>();

const OUTCOMES = [
  ['win', 'the party wins'],
  ['death', 'a character dies'],
  ['loss', 'the party loses'],
] as const;

const odds = useCalculation(
  ({ fightOdds }, report) => campaign && fightOdds(campaign, { side: PARTY }, report),
);
const answer = computed(() => (odds.value && odds.value.kind !== 'refused' ? odds.value : null));

// An answer is about one campaign. Once that changes, it is shown only as the last one.
const last = shallowRef<Answer | null>(null);
watch(
  () => campaign,
  () => {
    last.value = answer.value ?? last.value;
    odds.cancel();
  },
);

/** Less than this would round to nothing. */
const LEAST_UNDECIDED = 0.005;
const undecided = computed(() => {
  if (!answer.value) return '';
  const { win, loss, byRound } = answer.value;
  const probability = 1 - win.probability - loss.probability;
  return probability < LEAST_UNDECIDED
    ? ''
    : `Undecided after ${byRound.win.length} rounds: ${Math.round(probability * 100)}%.`;
});

const charted = ref<(typeof OUTCOMES)[number]>(OUTCOMES[0]);
const falls = computed(() => {
  if (!campaign || !answer.value) return '';
  const name = namesOf(campaign);
  return answer.value.falls.map((each) => `${name(each.creature)} ${percent(each)}`).join(', ');
});
</script>

<template>
  <div v-if="campaign" class="stack close" role="group" aria-label="How deadly it is">
    <OddsProgress :odds="odds" label="How deadly is this?">
      <span v-if="answer" class="tag">{{ answer.kind === 'exact' ? 'Exact' : 'Sampled' }}</span>
    </OddsProgress>
    <FightTrouble :odds="odds" :campaign="campaign" />
    <template v-if="answer">
      <div role="radiogroup" aria-label="Outcome to chart">
        <label v-for="outcome in OUTCOMES" :key="outcome[0]" class="tick outcome">
          <input
            type="radio"
            name="outcome"
            :checked="outcome[0] === charted[0]"
            @change="charted = outcome"
          />
          <span class="words">{{ capitalised(outcome[1]) }}</span>
          <strong>{{ percent(answer[outcome[0]]) }}</strong>
          <span v-if="last" class="hint">was {{ percent(last[outcome[0]]) }}</span>
        </label>
      </div>
      <p class="hint">The chance to fall: {{ falls }}. {{ undecided }}</p>
      <AssumedList :assumed="answer.assumed" :campaign="campaign" />
      <OddsChart :chances="answer.byRound[charted[0]]" :what="`that ${charted[1]}`" step="round" />
    </template>
    <p v-else-if="last" class="hint">
      Before the last moves, the party won {{ percent(last.win) }} of the time.
    </p>
  </div>
</template>

<style scoped>
.outcome {
  display: flex;
  border-bottom: 1px dotted var(--vp-c-divider);
}

.words {
  flex: 1;
}
</style>
