<script setup lang="ts">
/** Why a question about the fight has no answer. */
import { describeRefusal, namesOf, type AdviceResult, type ForecastResult } from 'hallowed-rules';
import { computed } from 'vue';
import { useSession } from '../frame/session';
import OddsPending from '../odds/OddsPending.vue';
import type { Calculation } from '../odds/use-odds';

const { odds } = defineProps<{ odds: Calculation<ForecastResult | AdviceResult> }>();

const session = useSession();
const refusal = computed(() => {
  if (odds.value?.kind !== 'refused') return '';
  return odds.value.code === 'forecast-too-large'
    ? 'That is too much to work out. Try fewer rounds.'
    : describeRefusal(odds.value, { names: namesOf(session.campaign) });
});
</script>

<template>
  <p v-if="refusal" class="problem" role="alert">{{ refusal }}</p>
  <OddsPending v-else-if="odds.failure" :odds="odds" />
</template>
