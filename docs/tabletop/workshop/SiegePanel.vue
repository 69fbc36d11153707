<script setup lang="ts">
import type { ForecastPlan, Shrine } from 'hallowed-rules';
import { computed, watchEffect } from 'vue';
import FormParts from '../forms/FormParts.vue';
import PlayButton from '../forms/PlayButton.vue';
import SliderField from '../forms/SliderField.vue';
import { useForm } from '../forms/use-form';
import { useSession } from '../frame/session';
import { askAttacker, askSiege, askStrike } from '../moves/fights';
import OddsChart from '../odds/OddsChart.vue';
import OddsPending from '../odds/OddsPending.vue';
import { useOdds } from '../odds/use-odds';
import { useSteps } from '../odds/use-steps';
import { literal } from '../table/script';
import type { Likelihood } from '../words/figures';
import { activated } from './siege';

/** The shrine is a draft's until it is `built`, and null while the draft has a mistake. */
const { shrine, built } = defineProps<{ shrine: Shrine | null; built: boolean }>();

const MOST_HITS = 300;

const session = useSession();
const hits = useSteps(session, 23, MOST_HITS);
const form = useForm(session, {
  draft: 'siege',
  remembers: true,
  ask(ask) {
    const siege = askSiege(ask, ask.text('damage', 'Damage of each hit', { initial: '1d8' }));
    const attacker = askAttacker(ask, session.campaign);
    return {
      siege,
      attacker,
      moves: askStrike(ask, session.campaign, shrine?.id ?? 'the draft', siege, attacker),
    };
  },
  moves: ({ moves }) => moves,
});

const standing = computed(() =>
  shrine && shrine.status !== 'destroyed' ? activated(shrine) : null,
);
/** An attacker can miss, or fall to the shrine's answer, so their siege is a forecast of the strike itself. */
const assault = computed((): ForecastPlan | null => {
  const { attacker, moves: round } = form.usual;
  if (!attacker || !shrine) return null;
  return {
    round,
    rounds: hits.value,
    questions: [{ all: [{ shrine: shrine.id, is: 'inactive' }] }],
  };
});

const odds = useOdds<readonly Likelihood[]>(({ siegeOdds, chancesByRound }) => {
  if (!standing.value || !form.sound) return null;
  return assault.value
    ? chancesByRound({ ...session.campaign, shrines: [standing.value] }, assault.value)
    : siegeOdds(standing.value, form.value.siege, hits.value);
});

watchEffect(() => {
  if (!built) return;
  const question = assault.value
    ? `rules.unwrap(rules.forecast(journal.campaign, ${literal(assault.value)})).answers[0]`
    : `rules.siegeOdds(journal.campaign.shrines[0]!, ${literal(form.value.siege)}, ${hits.value})`;
  session.question = shrine?.status === 'active' ? (form.sound ? question : null) : '';
});
</script>

<template>
  <section class="panel stack" aria-label="The siege">
    <h2>{{ shrine?.status === 'active' ? 'Under siege from now' : 'Under siege, once active' }}</h2>
    <FormParts :form="form" />
    <PlayButton v-if="built" :form="form" label="Strike" :disabled="shrine?.status !== 'active'" />
    <OddsChart
      v-if="odds.value"
      :chances="odds.value"
      what="fallen"
      :step="assault ? 'attack' : 'hit'"
      :aria-busy="odds.busy"
    />
    <OddsPending v-else :odds="odds"
      >The chart needs a standing shrine, and dice for its damage.</OddsPending
    >
    <SliderField v-model="hits" label="Hits" :min="1" :max="MOST_HITS" />
  </section>
</template>
