<script setup lang="ts">
import { burdenDifficulty, cursesOf, type AdventurerDraft } from 'hallowed-rules';
import { computed, watchEffect } from 'vue';
import DeedPool from '../cards/DeedPool.vue';
import FormParts from '../forms/FormParts.vue';
import PlayButton from '../forms/PlayButton.vue';
import SliderField from '../forms/SliderField.vue';
import { useForm } from '../forms/use-form';
import { useSession } from '../frame/session';
import ToolLog from '../frame/ToolLog.vue';
import { offersIn } from '../moves/action';
import { breakings, compulsions } from '../moves/borne-curses';
import { askAdventurer, askExposure, askTest } from '../moves/curses';
import { turningToCurse, type AskTest } from '../moves/curses';
import OddsChart from '../odds/OddsChart.vue';
import OddsPending from '../odds/OddsPending.vue';
import { useOdds } from '../odds/use-odds';
import { useSteps } from '../odds/use-steps';
import { literal } from '../table/script';
import AdventurerSheet from './AdventurerSheet.vue';
import CurseCard from './CurseCard.vue';

const MOST_STIRS = 60;

const session = useSession();
const creature = computed(() => session.campaign.creatures[0]);
const offers = computed(() => offersIn(session.campaign, creature.value));

const outset = useForm(session, {
  draft: 'adventurer',
  ask: (ask): AdventurerDraft => ({
    id: ask.text('creature', "Adventurer's name"),
    ...askAdventurer(ask, session.campaign),
  }),
  moves: ({ id, ...draft }) => [
    { kind: 'add-creature', creature: id },
    { kind: 'make-adventurer', creature: id, ...draft },
  ],
});

/** The character in play, or else the one that the form would make. */
const subject = computed(
  () => (creature.value ?? outset.rehearsal.campaign?.creatures[0])?.adventurer ?? null,
);

const stir = useForm(session, {
  draft: 'stir',
  ask: (ask) => askExposure(ask, subject.value, session.events),
  moves: (exposure) => [
    { kind: 'stir-curse', creature: subject.value?.id ?? 'nobody', ...exposure },
  ],
  andThen: turningToCurse('stir'),
});

/** Compelling and Drawing take their figures from the Burden Test, and ask if those will not do. */
const test: AskTest = (ask) => {
  const { bonus, advantage, spreadTo } = stir.value;
  return stir.marks.has('bonus') ? askTest(ask) : { bonus, advantage, spreadTo };
};

const stirring = computed(() => {
  const { curse } = stir.value;
  const name =
    typeof curse === 'string'
      ? subject.value?.curses.find(({ id }) => id === curse)?.name
      : curse.name;
  return { name: name || 'a new Curse', borne: typeof curse === 'string' };
});

const stirs = useSteps(session, 15, MOST_STIRS);
const charted = computed(() =>
  subject.value?.status === 'playing' && stir.sound ? subject.value : null,
);
const odds = useOdds(
  ({ curseOdds }) => charted.value && curseOdds(charted.value, stir.value, stirs.value),
);

watchEffect(() => {
  const who = creature.value
    ? 'journal.campaign.creatures[0]!.adventurer!'
    : `rules.createAdventurer(${literal(outset.value)}).adventurer`;
  const question = charted.value
    ? `rules.curseOdds(${who}, ${literal(stir.value)}, ${stirs.value})`
    : '';
  session.question = subject.value && stir.sound ? question : null;
});
</script>

<template>
  <div class="columns">
    <div class="stack">
      <AdventurerSheet
        v-if="creature && subject"
        :creature="creature"
        :adventurer="subject"
        :offers="offers"
        :test="test"
      />
      <section v-else class="panel stack" aria-label="The adventurer">
        <h2>The adventurer</h2>
        <FormParts :form="outset" />
        <PlayButton :form="outset" label="Start tracking" />
      </section>
      <section class="panel stack" aria-label="The Burden Test">
        <div class="row apart">
          <h2>The Burden Test</h2>
          <span v-if="subject" class="tag">Difficulty {{ burdenDifficulty(subject) }}</span>
        </div>
        <FormParts :form="stir" />
        <PlayButton v-if="creature" :form="stir" label="Stir" :disabled="!offers('stir-curse')">
          <span class="note">Compelling and Drawing use this bonus and Advantage too.</span>
        </PlayButton>
      </section>
      <template v-if="creature && subject">
        <CurseCard
          v-for="borne in cursesOf(subject)"
          :key="borne.curse.id"
          :borne="borne"
          :compulsions="compulsions(creature, borne, offers, test)"
          :breakings="breakings(creature, borne, offers)"
        />
        <DeedPool />
      </template>
    </div>
    <div class="stack">
      <section class="panel stack" aria-label="The odds">
        <h2>If {{ subject ? stirring.name : 'a Curse' }} keeps Stirring</h2>
        <p v-if="!stirring.borne && charted" class="caution">
          {{ charted.id }} does not bear this Curse now.
        </p>
        <OddsChart
          v-if="odds.value"
          :chances="odds.value"
          what="lost"
          step="Stir"
          :aria-busy="odds.busy"
        />
        <OddsPending v-else :odds="odds">
          <template v-if="subject?.status === 'lost'">A Curse has already won.</template>
          <template v-else-if="subject?.status === 'needs-slot'">Pick the slot first.</template>
          <template v-else>Mend the marked fields to see the chart.</template>
        </OddsPending>
        <SliderField v-model="stirs" label="Stirs" :min="1" :max="MOST_STIRS" />
      </section>
      <ToolLog />
    </div>
  </div>
</template>
