<script setup lang="ts">
import { describeRequest, namesOf, parseFaces, type RollRequest } from 'hallowed-rules';
import { computed, ref } from 'vue';
import TextField from '../forms/TextField.vue';
import { languageOf } from '../words/screen-words';
import { wholeIn } from '../words/figures';
import ModalDialog from './ModalDialog.vue';
import { useSession } from './session';

const { request } = defineProps<{ request: RollRequest }>();

/** A phone's numeric keyboard has no space, so a handful of dice gets a box for each. */
const MOST_BOXES = 12;

const session = useSession();
const boxes = request.count <= MOST_BOXES ? request.count : 1;
const faces = ref(Array<string>(boxes).fill(''));
const total = ref('');
const [faceProblem, totalProblem] = [ref(''), ref('')];

const prompt = computed(() =>
  describeRequest(request, {
    names: namesOf(session.campaign),
    language: languageOf(session.table.language),
  }),
);

function submit(): void {
  const typed = faces.value.join(' ').trim();
  faceProblem.value = totalProblem.value = '';
  if (total.value.trim()) {
    const amount = wholeIn(total.value);
    if (typed) totalProblem.value = 'Type the faces or the total, and not both.';
    else if (!Number.isSafeInteger(amount)) totalProblem.value = 'Type a whole number, in digits.';
    else if (!session.answer({ total: amount })) totalProblem.value = session.trouble;
    return;
  }
  const result = parseFaces(request, typed);
  if (result.kind === 'refused') faceProblem.value = result.message;
  else if (!session.answer({ faces: result.faces })) faceProblem.value = session.trouble;
}
</script>

<template>
  <ModalDialog
    v-if="!session.rollAside"
    :title="prompt"
    :title-lang="session.table.language"
    @close="session.rollAside = true"
  >
    <form class="stack" @submit.prevent="submit">
      <fieldset class="field">
        <legend>The {{ request.count > 1 ? 'faces' : 'face' }}, without any bonus</legend>
        <div class="row">
          <input
            v-for="(_, die) in faces"
            :key="die"
            v-model="faces[die]"
            :class="{ face: boxes === request.count }"
            :inputmode="boxes === request.count ? 'numeric' : 'text'"
            :autofocus="die === 0"
            :aria-label="boxes === request.count ? `Die ${die + 1}` : 'All the faces'"
            :aria-invalid="faceProblem !== ''"
            aria-describedby="face-problem"
            autocomplete="off"
          />
        </div>
        <p id="face-problem" class="problem" aria-live="assertive">{{ faceProblem }}</p>
      </fieldset>
      <div class="fields" aria-live="polite">
        <TextField
          v-model="total"
          label="Or the total, with its bonus"
          sort="signed"
          :problem="totalProblem || undefined"
        />
      </div>
      <div class="row">
        <button class="action primary">Use this roll</button>
        <button type="button" class="action" @click="session.answer('on screen')">
          Roll for me
        </button>
        <button type="button" class="action" @click="session.cancel()">Cancel the move</button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.field input.face {
  width: 64px;
  height: 52px;
  font: 700 24px var(--serif);
  font-variant-numeric: lining-nums;
  text-align: center;
}
</style>
