<script setup lang="ts">
/** A second screen. It follows a table of this browser, and draws only the library's view for the party. */
import { viewFor } from 'hallowed-rules';
import { computed, watchEffect } from 'vue';
import { playedIn } from '../table/party';
import { languageOf, wordsOf } from '../words/screen-words';
import PlayersScreen from './PlayersScreen.vue';
import { useFollowedTable } from './use-followed-table';

const LATEST_ENTRIES = 30;

const table = useFollowedTable();

const view = computed(() => {
  if (!table.value) return null;
  const { journal, language } = table.value;
  const creatures = playedIn(journal.campaign);
  return viewFor(journal, {
    creatures,
    last: LATEST_ENTRIES,
    language: languageOf(language),
    moves: false,
  });
});

watchEffect(() => (document.title = wordsOf(table.value?.language ?? 'en').title));
</script>

<template>
  <PlayersScreen
    v-if="table && view"
    :view="view"
    :title="table.name.trim()"
    :language="table.language"
  />
  <template v-else-if="table === null">
    <h1>Players' view</h1>
    <p class="note">
      No table is open here. This page follows a table that the same browser has stored, so open it
      with “Players' view” on the GM screen, and move its window to the second screen.
    </p>
  </template>
</template>
