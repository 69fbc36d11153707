<script setup lang="ts">
import type { Move } from 'hallowed-rules';
import { computed, watchEffect } from 'vue';
import FormParts from '../forms/FormParts.vue';
import PlayButton from '../forms/PlayButton.vue';
import { useForm } from '../forms/use-form';
import { useSession } from '../frame/session';
import ToolLog from '../frame/ToolLog.vue';
import { askRitual, askSoulHistory, firstDeath, type Ritual } from '../moves/magic';
import OddsPending from '../odds/OddsPending.vue';
import { useOdds } from '../odds/use-odds';
import { rehearse } from '../table/rehearse';
import { literal } from '../table/script';
import { percent } from '../words/figures';
import { listed } from '../words/names';
import RitualDC from './RitualDC.vue';
import SoulCard from './SoulCard.vue';
import { contributionsIn, ritualUnderWay } from './under-way';

const session = useSession();
const departed = computed(() => session.campaign.creatures[0]);
const begun = computed(() => departed.value !== undefined);

const death = useForm(session, {
  draft: 'death',
  ask: (ask) => ({ id: ask.text('creature', 'Who has died'), ...askSoulHistory(ask, null) }),
  moves: firstDeath,
});

/** The campaign in play, or else the one that the death would make. */
const mourning = computed(() => (begun.value ? session.campaign : death.rehearsal.campaign));
const soul = computed(() => mourning.value?.creatures[0]?.soul ?? null);

const ritual = useForm(session, {
  draft: 'ritual',
  ask: (ask) => askRitual(ask, mourning.value ?? session.campaign),
  moves: movesFor,
});

function movesFor(held: Ritual): Move[] {
  return [
    ...(begun.value || !soul.value ? [] : firstDeath(death.value)),
    { kind: 'resurrect', creature: soul.value?.id ?? 'nobody', ...held },
  ];
}

/** The soul, if the ritual can be held for it. */
const ready = computed(() => ritual.rehearsal.campaign && soul.value);
const underWay = computed(() => ritualUnderWay(session.journal));
const weighed = computed(() => underWay.value ?? ritual.value);
const checks = computed(() =>
  contributionsIn(rehearse(session.campaign, movesFor(weighed.value)).events),
);

const odds = useOdds(({ weighRitual }) => ready.value && weighRitual(ready.value, weighed.value));
const betterChoice = computed(() => {
  if (underWay.value) return 'That counts the rolls made so far.';
  if (!odds.value || odds.value.best.chanceWith.fraction === odds.value.chance.fraction) return '';
  const { contributions, chanceWith } = odds.value.best;
  const helpers = listed(contributions.map(({ by }) => by));
  return `It would be ${percent(chanceWith)} with ${helpers ? `only ${helpers}` : 'nobody'} helping.`;
});

watchEffect(() => {
  const who = begun.value
    ? 'journal.campaign.creatures[0]!.soul!'
    : `rules.createSoul(${literal(death.value)}).soul`;
  const question = ready.value ? `rules.resurrectionOdds(${who}, ${literal(weighed.value)})` : '';
  session.question = soul.value && ritual.sound ? question : null;
});
</script>

<template>
  <div class="columns">
    <div class="stack">
      <SoulCard v-if="departed && soul" :creature="departed" :soul="soul" />
      <section v-else class="panel stack" aria-label="The dead">
        <h2>The dead</h2>
        <FormParts :form="death" />
      </section>
      <section class="panel stack" aria-label="The ritual">
        <h2>The ritual</h2>
        <FormParts :form="ritual">
          <template #row="{ index }">
            <span
              v-for="advice in odds.value?.advice.slice(index, index + 1)"
              :key="`${advice.worthTrying}`"
              :aria-busy="odds.busy"
            >
              <strong v-if="advice.worthTrying" class="good">Worth trying:</strong>
              <strong v-else class="caution">Not worth trying:</strong>
              {{ percent(advice.chanceWith) }} with it, {{ percent(advice.chanceWithout) }} without.
            </span>
          </template>
        </FormParts>
        <PlayButton :form="ritual" label="Perform the ritual" :disabled="soul?.status !== 'dead'" />
      </section>
    </div>
    <div class="stack">
      <section class="panel stack" aria-label="The chance" :aria-busy="odds.busy">
        <h2>The chance of a return</h2>
        <template v-if="odds.value">
          <p>
            <span class="figure">{{ percent(odds.value.chance) }}</span> or exactly
            {{ odds.value.chance.fraction }}
          </p>
          <p v-if="betterChoice" class="note">{{ betterChoice }}</p>
        </template>
        <OddsPending v-else :odds="odds">
          {{ (soul && ritual.objections[0]) || 'Mend the marked fields to see it.' }}
        </OddsPending>
      </section>
      <RitualDC v-if="ready" :soul="ready" :checks="checks" />
      <ToolLog />
    </div>
  </div>
</template>
