<script setup lang="ts">
import * as rules from 'hallowed-rules';
import { computed, ref } from 'vue';
import { bite } from '../../../examples/bite';
import { percent } from '../../../tabletop/words/figures';
import SliderField from '../../../tabletop/forms/SliderField.vue';
import TextField from '../../../tabletop/forms/TextField.vue';

const burden = ref(2);
const seed = ref(1);
const typed = ref('6');

const play = (dice: rules.Dice): rules.Stirred => bite(burden.value, dice);
const say = ({ events }: rules.Stirred): string =>
  events.map((event) => rules.describeEvent(event)).join(' ');

const rolled = computed(() => say(play(rules.seededDice(seed.value))));

const waiting = computed(() => {
  const paused = rules.withAnswers(play, []);
  if (paused.kind === 'done') return { prompt: '', reply: say(paused.result) };
  const prompt = rules.describeRequest(paused.request);
  const answer = rules.parseFaces(paused.request, typed.value);
  if (answer.kind === 'refused') return { prompt, reply: answer.message };
  const step = rules.withAnswers(play, [{ key: paused.key, faces: answer.faces }]);
  return { prompt, reply: step.kind === 'done' ? say(step.result) : '' };
});

const chance = computed(() => rules.chanceOf(rules.odds(play), ({ kind }) => kind === 'spread'));
</script>

<template>
  <div class="demo">
    <div class="source">
      <slot />
      <SliderField v-model="burden" label="Ada's Burden" :min="0" :max="15" />
    </div>
    <div class="stack">
      <section class="panel stack" aria-label="It plays">
        <div class="row apart">
          <h3>It plays, and explains itself</h3>
          <button class="action" @click="seed++">Roll again</button>
        </div>
        <p class="told" aria-live="polite">{{ rolled }}</p>
      </section>
      <section class="panel stack" aria-label="It waits">
        <h3>It waits for real dice</h3>
        <TextField v-model="typed" :label="waiting.prompt" sort="whole" />
        <p class="told" aria-live="polite">{{ waiting.reply }}</p>
      </section>
      <section class="panel stack" aria-label="It gives odds">
        <h3>It gives exact odds</h3>
        <p>
          <span class="figure">{{ chance.fraction }}</span> that the Curse Spreads, or
          {{ percent(chance) }}
        </p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.demo {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr));
  gap: 16px 24px;
  margin-top: 20px;
}

.source :deep(.example) {
  margin-top: 0;
}

.panel {
  gap: 8px;
  padding: 14px 18px;
}

.told {
  font-family: var(--serif);
  font-size: 17px;
}
</style>
