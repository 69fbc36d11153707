<script setup lang="ts">
import type { BalancedOption, Campaign } from 'hallowed-rules';
import { computed, ref, watch } from 'vue';
import { isAway } from '../cards/crowds';
import { useSession } from '../frame/session';
import OddsProgress from '../odds/OddsProgress.vue';
import { useCalculation } from '../odds/use-odds';
import { PARTY } from '../table/party';
import { percent } from '../words/figures';
import FightTrouble from './FightTrouble.vue';
import OptionList from './OptionList.vue';

const { campaign } = defineProps<{ campaign: Campaign }>();

const WINS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95];
const ROUNDS = 30;

const session = useSession();
const win = ref(0.7);
const odds = useCalculation(({ balanceFight }, report) =>
  balanceFight(campaign, { side: PARTY, win: win.value, rounds: ROUNDS }, report),
);
watch([() => campaign, win], () => odds.cancel());
const answer = computed(() => (odds.value?.kind === 'advised' ? odds.value : null));

/** A change that comes no nearer than the fight as it is would only be noise. */
const options = computed(() => {
  const all = answer.value?.options ?? [];
  const missOf = ({ probability }: BalancedOption): number => Math.abs(probability - win.value);
  const unchanged = all.find(({ moves }) => moves.length === 0);
  return all.filter(
    (each) => !unchanged || each === unchanged || missOf(each) < missOf(unchanged) - 0.005,
  );
});

/** The answer may have been worked out with those who are away brought in, and their copies must wait with them. */
function apply({ moves, strategy }: BalancedOption): void {
  const model = strategy?.kind === 'count' && strategy.creature;
  const away = session.campaign.creatures.some((each) => each.id === model && isAway(each));
  session.play(
    moves.map((move) => (away && move.kind === 'add-creature' ? { ...move, away } : move)),
  );
}
</script>

<template>
  <div class="stack close" role="group" aria-label="A fair fight">
    <OddsProgress :odds="odds" label="Make it fair">
      <div class="field">
        <select v-model="win" aria-label="The chance of a win that is fair">
          <option v-for="each in WINS" :key="each" :value="each">
            Win {{ Math.round(each * 100) }}%
          </option>
        </select>
      </div>
    </OddsProgress>
    <FightTrouble :odds="odds" :campaign="campaign" />
    <template v-if="answer">
      <OptionList
        :options="options"
        :campaign="campaign"
        :remark="({ death }) => `A death: ${percent(death)}.`"
        @apply="apply"
      />
      <p class="note">
        The chance that the party wins within {{ ROUNDS }} rounds.
        <template v-if="!answer.near">No one change comes near the chance that you want.</template>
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
