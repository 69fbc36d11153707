<script setup lang="ts">
/** A second screen. It follows a table of this browser, and draws only the library's view for the party. */
import { viewFor } from 'hallowed-rules';
import { computed, ref, watchEffect } from 'vue';
import { playedIn } from '../table/party';
import { languageOf, wordsOf } from '../words/screen-words';
import PlayersScreen from './PlayersScreen.vue';
import { useBlank } from './use-blank';
import { useFollowedTable } from './use-followed-table';

/** So many entries of the log are shown at first. */
const PAGE = 30;

const { table, unattended } = useFollowedTable();
const blank = useBlank();
const last = ref(PAGE);
const words = computed(() => wordsOf(table.value?.language ?? 'en'));

const view = computed(() => {
  if (!table.value) return null;
  const { journal, language } = table.value;
  const creatures = playedIn(journal);
  return viewFor(journal, {
    creatures,
    last: last.value,
    language: languageOf(language),
    moves: false,
  });
});

watchEffect(() => (document.title = words.value.title));
</script>

<template>
  <div v-if="blank" :lang="table?.language">
    <h1>{{ words.title }}</h1>
    <p class="note">{{ words.blank }}</p>
  </div>
  <PlayersScreen
    v-else-if="table && view"
    :view="view"
    :title="table.name.trim()"
    :language="table.language"
  >
    <template #notice>
      <p v-if="unattended" class="notice" role="alert">{{ words.unattended }}</p>
    </template>
    <div v-if="view.entries.length >= last" class="row">
      <button class="action small" @click="last += 5 * PAGE">{{ words.earlier }}</button>
    </div>
  </PlayersScreen>
  <template v-else-if="table === null">
    <h1>Players' view</h1>
    <p class="note">
      No table is open here. This page follows a table that the same browser has stored, so open it
      with “Players' view” on the GM screen, and move its window to the second screen.
    </p>
  </template>
</template>
