<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Table } from '../table/table';
import { counted } from '../words/figures';
import { logOf } from '../words/log';
import LogList from './LogList.vue';
import { useSession } from './session';

/** Only so many steps are worded and drawn, however long the game has been. */
const PAGE = 40;

const session = useSession();
const shown = ref(PAGE);
const items = computed(() => logOf(session.table, session.steps.slice(-shown.value)));
const language = computed({
  get: () => session.table.language,
  set: (code: Table['language']) => session.change({ language: code }),
});
</script>

<template>
  <section class="panel stack log">
    <div class="row apart">
      <h2>Log</h2>
      <div class="field">
        <select v-model="language" aria-label="Language of the log">
          <option value="en">English</option>
          <option value="de">German (unreviewed)</option>
        </select>
      </div>
    </div>
    <p v-if="language === 'de'" class="hint">
      The German is model-written, and no native speaker has reviewed it.
    </p>
    <LogList v-if="items.length > 0" :items="items" :language="language" />
    <p v-else class="note">Nothing has happened yet.</p>
    <div v-if="session.steps.length > shown" class="row">
      <button class="action small" data-repeats @click="shown += 5 * PAGE">Show earlier</button>
      <span class="note">{{ counted(session.steps.length - shown, 'earlier move') }}</span>
    </div>
  </section>
</template>

<style scoped>
ol {
  position: relative;
  max-height: 520px;
  overflow-y: auto;
}

.field select {
  height: 34px;
  font-size: 16px;
}
</style>
