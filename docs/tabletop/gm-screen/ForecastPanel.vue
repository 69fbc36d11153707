<script setup lang="ts">
import { computed } from 'vue';
import SliderField from '../forms/SliderField.vue';
import { useSession } from '../frame/session';
import { nextRound } from '../moves/time';
import { useSteps } from '../odds/use-steps';
import AdviceAnswer from './AdviceAnswer.vue';
import DeadlinessAnswer from './DeadlinessAnswer.vue';
import { outcomesOf } from './questions';

const MOST_ROUNDS = 100;

const session = useSession();
const rounds = useSteps(session, 15, MOST_ROUNDS);
const round = computed(() => nextRound(session.campaign, session.moves));
const outcomes = computed(() => outcomesOf(session.campaign));
</script>

<template>
  <section class="panel stack close" aria-label="Forecast">
    <h2>If it plays itself</h2>
    <template v-if="outcomes.length > 0">
      <DeadlinessAnswer :outcomes="outcomes" :round="round" :rounds="rounds" />
      <AdviceAnswer :round="round" :rounds="rounds" />
      <SliderField v-model="rounds" label="Rounds" :min="1" :max="MOST_ROUNDS" />
    </template>
    <p v-else class="note">
      There is no fight to forecast. It takes a character who stands, and a creature or an active
      shrine of another side that is not away.
    </p>
  </section>
</template>
