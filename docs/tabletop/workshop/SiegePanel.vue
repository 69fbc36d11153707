<script setup lang="ts">
import type { Shrine, ShrineSiege } from 'hallowed-rules';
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
import { activated, assaultOf, besieged } from './siege';

/** The shrine is a draft's until it is `built`, and null while the draft has a mistake. */
const { shrine, built } = defineProps<{ shrine: Shrine | null; built: boolean }>();

const MOST_HITS = 300;

const session = useSession();
const hits = useSteps(session, 23, MOST_HITS);
const standing = computed(() =>
  shrine && shrine.status !== 'destroyed' ? activated(shrine) : null,
);
const staged = computed(
  () => (standing.value && besieged(session.campaign, standing.value)) ?? session.campaign,
);

const form = useForm(session, {
  draft: 'siege',
  campaign: () => staged.value,
  ask(ask) {
    const hit = askSiege(ask, ask.text('damage', 'Damage of each hit', { initial: '1d8' }));
    const attacker = askAttacker(ask, staged.value);
    const moves = askStrike(ask, staged.value, shrine?.id ?? 'the draft', hit, attacker);
    return { hit, attacker, moves };
  },
  moves: ({ moves }) => moves,
});

const siege = computed((): ShrineSiege => {
  const { hit, moves } = form.usual;
  const toHit = moves.find((move) => move.kind === 'strike-shrine')?.toHit;
  return {
    ...hit,
    toHit:
      toHit?.roll === undefined || toHit.dc === undefined ? undefined : { ...toHit, dc: toHit.dc },
  };
});
const assault = computed(() => {
  const { attacker, moves } = form.usual;
  return attacker ? assaultOf(attacker, moves, hits.value) : null;
});
const odds = useOdds<readonly Likelihood[]>(({ siegeOdds, chancesByRound }) => {
  if (!standing.value || !form.sound) return null;
  return assault.value
    ? chancesByRound(staged.value, assault.value)
    : siegeOdds(standing.value, siege.value, hits.value);
});

watchEffect(() => {
  if (!built) return;
  const question = assault.value
    ? `rules.unwrap(rules.forecast(journal.campaign, ${literal(assault.value)})).answers[0]`
    : `rules.siegeOdds(journal.campaign.shrines[0]!, ${literal(siege.value)}, ${hits.value})`;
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
    <p v-if="odds.value" class="hint">
      {{
        assault
          ? 'The attacker takes a turn before each attack, and may fall to the shrine.'
          : 'Pick an attacker to count what the shrine does to them, such as a poisonous fog.'
      }}
    </p>
    <SliderField v-model="hits" label="Hits" :min="1" :max="MOST_HITS" />
  </section>
</template>
