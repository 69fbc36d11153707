<script setup lang="ts">
/** A second screen. It follows a table of this browser, and draws only the library's view for the party. */
import { useEventListener } from '@vueuse/core';
import { viewFor } from 'hallowed-rules';
import { computed, shallowRef } from 'vue';
import CreatureSheet from '../cards/CreatureSheet.vue';
import LogList from '../frame/LogList.vue';
import { takeTable } from '../keeping/shelf';
import { useTableNews } from '../keeping/use-table-news';
import { readTable } from '../table/read-table';
import type { Table } from '../table/table';
import { sayClock } from '../words/amounts';
import { languageOf } from '../words/language';
import { counted } from '../words/figures';
import { playersLogOf } from '../words/log';

const LATEST_ENTRIES = 30;

/** Undefined until the browser's storage has been read. */
const table = shallowRef<Table | null>();
let shownText: string | undefined;
const wanted = (): string => location.hash.slice(1);

async function follow(): Promise<void> {
  const found = await takeTable(wanted());
  if (found && found.text === shownText) return;
  shownText = found?.text;
  try {
    table.value = found ? readTable(found.text) : null;
  } catch {
    table.value = null;
  }
}

void follow();
useTableNews((id) => id === wanted() && void follow());
useEventListener('hashchange', follow);

const view = computed(() => {
  if (!table.value) return null;
  const { journal, party: creatures, language } = table.value;
  return viewFor(journal, { creatures, last: LATEST_ENTRIES, language: languageOf(language) });
});
</script>

<template>
  <div v-if="table && view" class="stack players">
    <p class="note">
      {{ sayClock(view.seconds, table.journal.campaign) }} · {{ counted(view.deedPool, 'Deed') }} in
      the pool
    </p>
    <p v-if="view.prompt" class="panel prompt" role="status" :lang="table.language">
      {{ view.prompt }}
    </p>
    <div class="halves">
      <section class="stack" aria-label="The party">
        <h2>The party</h2>
        <div class="cards">
          <CreatureSheet
            v-for="sheet in view.sheets"
            :key="sheet.id"
            :sheet="sheet"
            :campaign="table.journal.campaign"
          />
        </div>
        <p v-if="view.sheets.length === 0" class="note">Nobody is in the party yet.</p>
      </section>
      <section class="stack">
        <h2>What has happened</h2>
        <LogList :items="playersLogOf(view.entries)" :language="table.language" />
        <p v-if="table.language === 'de'" class="hint">
          The German is model-written, and no native speaker has reviewed it.
        </p>
      </section>
    </div>
  </div>
  <p v-else-if="table === null" class="note">
    No table is open here. This page follows a table that the same browser has stored, so open it
    with “Players' view” on the GM screen, and move its window to the second screen.
  </p>
</template>

<style scoped>
.players {
  font-size: clamp(18px, 1.6vw, 28px);
}

.players :deep(:is(.note, .hint, .tag)) {
  font-size: 0.85em;
}

.players :deep(.stack h3) {
  font-size: 1.4em;
}

.halves {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 24px;
}

.cards {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
}

.players .prompt {
  border-color: var(--vp-c-brand-1);
  color: var(--vp-c-brand-1);
  font: 700 1.4em var(--serif);
  font-variant-numeric: lining-nums;
}

@media (min-width: 900px) {
  .halves {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
}
</style>
