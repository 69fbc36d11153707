<script setup lang="ts">
import {
  describeOption,
  namesOf,
  type AdvisedOption,
  type Campaign,
  type Move,
} from 'hallowed-rules';
import { computed, ref, watch } from 'vue';
import { useSession } from '../frame/session';
import OddsProgress from '../odds/OddsProgress.vue';
import { useCalculation } from '../odds/use-odds';
import { PARTY, sidesIn } from '../table/party';
import { percent } from '../words/figures';
import FightTrouble from './FightTrouble.vue';
import { victoryOf } from './questions';

const { campaign, round, rounds } = defineProps<{
  campaign: Campaign;
  round: Move;
  rounds: number;
}>();

const session = useSession();
const sides = computed(() => sidesIn(campaign).filter((each) => victoryOf(campaign, each)));
const wanted = ref(PARTY);
const side = computed({
  get: () => (sides.value.includes(wanted.value) ? wanted.value : PARTY),
  set: (picked: string) => (wanted.value = picked),
});

const odds = useCalculation(({ advise }, report) => {
  const goal = victoryOf(campaign, side.value);
  return goal && advise(campaign, { goal, round: [round], rounds, side: side.value }, report);
});
watch([() => campaign, () => rounds, side], () => odds.cancel());

const advice = computed(() => (odds.value?.kind === 'advised' ? odds.value : null));
const say = (option: AdvisedOption): string => describeOption(option, { names: namesOf(campaign) });
</script>

<template>
  <div class="stack close" role="group" aria-label="The advice">
    <OddsProgress :odds="odds" label="What should they do?">
      <div class="field">
        <select v-model="side" aria-label="The side to advise">
          <option v-for="each in sides" :key="each" :value="each">The {{ each }}</option>
        </select>
      </div>
    </OddsProgress>
    <FightTrouble :odds="odds" />
    <template v-if="advice">
      <ol class="plain" aria-label="Options, the best first">
        <li v-for="(option, place) in advice.options" :key="option.name" class="row option">
          <div class="chance">
            <strong>{{ percent(option) }}</strong>
            <span v-if="option.margin > 0" class="hint"
              >&nbsp;±{{ Math.ceil(option.margin * 100) }}</span
            >
          </div>
          <span>{{ say(option) }}</span>
          <button
            v-if="option.moves.length > 0"
            class="action small"
            :class="{ primary: place === 0 }"
            :aria-label="`Apply: ${say(option)}`"
            @click="session.play(option.moves)"
          >
            Apply
          </button>
        </li>
      </ol>
      <p class="note">
        The chance that they have won by round {{ rounds }}.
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

.option {
  flex-wrap: nowrap;
  padding-block: 4px;
  border-bottom: 1px dotted var(--vp-c-divider);
  font-size: 16px;
  line-height: 1.25;
}

.option > span {
  flex: 1;
}

.option > :is(.chance, .action) {
  flex: none;
  min-width: 3.6em;
}
</style>
