<script setup lang="ts">
/** Why a question about the fight has no answer. */
import {
  describeRefusal,
  namesOf,
  type AdviceResult,
  type Campaign,
  type FightOddsResult,
} from 'hallowed-rules';
import { computed } from 'vue';
import OddsPending from '../odds/OddsPending.vue';
import type { Calculation } from '../odds/use-odds';

const { odds, campaign } = defineProps<{
  campaign: Campaign;
  odds: Calculation<FightOddsResult | AdviceResult>;
}>();

const refusal = computed(() => {
  if (odds.value?.kind !== 'refused') return '';
  return odds.value.code === 'forecast-too-large'
    ? 'This fight is too large to work out.'
    : describeRefusal(odds.value, { names: namesOf(campaign) });
});
</script>

<template>
  <p v-if="refusal" class="problem" role="alert">{{ refusal }}</p>
  <OddsPending v-else-if="odds.failure" :odds="odds" />
</template>
