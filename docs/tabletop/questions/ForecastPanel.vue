<script setup lang="ts">
import { outcomeOf } from 'hallowed-rules';
import { computed, ref, watch } from 'vue';
import { useSession } from '../frame/session';
import { arrivals } from '../moves/secrets';
import { PARTY } from '../table/party';
import { rehearse } from '../table/rehearse';
import AdviceAnswer from './AdviceAnswer.vue';
import DeadlinessAnswer from './DeadlinessAnswer.vue';
import FairnessAnswer from './FairnessAnswer.vue';

const session = useSession();

/** A scene that is still hidden can be weighed without revealing it. */
const withAbsent = ref(false);
const coming = computed(() => arrivals(session.campaign));
watch(coming, ({ length }) => (withAbsent.value &&= length > 0));

/** Null unless the party stands and has something to fight. */
const campaign = computed(() => {
  const scene =
    (withAbsent.value && rehearse(session.campaign, coming.value).campaign) || session.campaign;
  return outcomeOf(scene, { side: PARTY }) === null ? scene : null;
});
</script>

<template>
  <section class="panel stack close questions" aria-label="Forecast">
    <h2>If it plays itself</h2>
    <label v-if="coming.length > 0" class="tick hint">
      <input v-model="withAbsent" type="checkbox" /> Count those who are away
    </label>
    <DeadlinessAnswer :campaign="campaign" />
    <template v-if="campaign">
      <FairnessAnswer :campaign="campaign" />
      <AdviceAnswer :campaign="campaign" />
    </template>
    <p v-else class="note">
      There is no fight to forecast. It takes a character who stands, and a creature or an active
      shrine of another side that is not away.
    </p>
  </section>
</template>

<style scoped>
.questions {
  padding: 10px;
}
</style>
