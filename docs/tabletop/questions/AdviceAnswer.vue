<script setup lang="ts">
import { outcomeOf, type Campaign } from 'hallowed-rules';
import { computed, ref, watch } from 'vue';
import { useSession } from '../frame/session';
import OddsProgress from '../odds/OddsProgress.vue';
import { useCalculation } from '../odds/use-odds';
import { PARTY, sidesIn } from '../table/party';
import { capitalised } from '../words/names';
import FightTrouble from './FightTrouble.vue';
import OptionList from './OptionList.vue';

const { campaign } = defineProps<{ campaign: Campaign }>();

const session = useSession();
const sides = computed(() =>
  sidesIn(campaign).filter((each) => outcomeOf(campaign, { side: each }) === null),
);
const wanted = ref(PARTY);
const side = computed({
  get: () => (sides.value.includes(wanted.value) ? wanted.value : PARTY),
  set: (picked: string) => (wanted.value = picked),
});

const odds = useCalculation(({ advise }, report) => advise(campaign, { side: side.value }, report));
watch([() => campaign, side], () => odds.cancel());
const advice = computed(() => (odds.value?.kind === 'advised' ? odds.value : null));
</script>

<template>
  <div class="stack close" role="group" aria-label="The advice">
    <OddsProgress :odds="odds" label="What should they do?">
      <div class="field">
        <select v-model="side" aria-label="The side to advise">
          <option v-for="each in sides" :key="each" :value="each">{{ capitalised(each) }}</option>
        </select>
      </div>
    </OddsProgress>
    <FightTrouble :odds="odds" :campaign="campaign" />
    <template v-if="advice">
      <OptionList
        :options="advice.options"
        :campaign="campaign"
        @apply="session.play($event.moves)"
      />
      <p class="note">
        The chance that they win.
        {{ advice.clear ? 'The first is clearly the best.' : 'No option is clearly the best.' }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.field {
  flex: 1;
  min-width: 0;
}
</style>
