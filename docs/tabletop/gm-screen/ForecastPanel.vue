<script setup lang="ts">
import { computed, ref } from 'vue';
import SliderField from '../forms/SliderField.vue';
import { useSession } from '../frame/session';
import { arrivals } from '../moves/secrets';
import { nextRound } from '../moves/time';
import { useSteps } from '../odds/use-steps';
import { rehearse } from '../table/rehearse';
import AdviceAnswer from './AdviceAnswer.vue';
import DeadlinessAnswer from './DeadlinessAnswer.vue';
import { outcomesOf } from './questions';

const MOST_ROUNDS = 100;

const session = useSession();
const rounds = useSteps(session, 15, MOST_ROUNDS);
const round = computed(() => nextRound(session.campaign, session.moves));

/** A scene that is still hidden can be weighed without revealing it. */
const withAbsent = ref(false);
const coming = computed(() => arrivals(session.campaign));
const campaign = computed(
  () => (withAbsent.value && rehearse(session.campaign, coming.value).campaign) || session.campaign,
);
const outcomes = computed(() => outcomesOf(campaign.value));
</script>

<template>
  <section class="panel stack close" aria-label="Forecast">
    <h2>If it plays itself</h2>
    <label v-if="coming.length > 0" class="tick hint"
      ><input v-model="withAbsent" type="checkbox" /> Count those who are away</label
    >
    <template v-if="outcomes.length > 0">
      <DeadlinessAnswer :campaign="campaign" :outcomes="outcomes" :round="round" :rounds="rounds" />
      <AdviceAnswer :campaign="campaign" :round="round" :rounds="rounds" />
      <SliderField v-model="rounds" label="Rounds" :min="1" :max="MOST_ROUNDS" />
    </template>
    <p v-else class="note">
      There is no fight to forecast. It takes a character who stands, and a creature or an active
      shrine of another side that is not away.
    </p>
  </section>
</template>
