<script setup lang="ts">
/** What just happened, beside undo and redo. It has a place of its own, which never changes in size. */
import { computed, ref } from 'vue';
import type { Keeping } from '../keeping/use-keeping';
import { headlineOf } from '../words/headline';
import { logOf } from '../words/log';
import LogList from './LogList.vue';
import ModalDialog from './ModalDialog.vue';
import { useSession } from './session';

const { keeping } = defineProps<{ keeping: Keeping }>();

const session = useSession();
const isUnsaved = computed(() => ['unkept', 'deleted'].includes(keeping.state.value));
const SECRETS = { figures: 'Figures are secret', all: 'Moves are secret' };
const reading = ref(false);

const waiting = computed(() => session.journal.pending !== null);
const news = computed(() => {
  const undone = session.journal.entries.at(-1)?.kind === 'undone' && session.redoable;
  const step = undone || session.steps.at(-1);
  return { undone, text: step && headlineOf(session.table, step) };
});
</script>

<template>
  <div class="bar" :class="{ leading: $slots['default'] }">
    <button
      class="action"
      :disabled="waiting || session.steps.length === 0"
      data-repeats
      @click="session.undo()"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3" />
      </svg>
      <span>Undo</span>
    </button>
    <button
      class="action"
      :disabled="waiting || !session.redoable"
      data-repeats
      @click="session.redo()"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3" />
      </svg>
      <span>Redo</span>
    </button>
    <div v-if="isUnsaved || session.table.secret" class="warnings">
      <button v-if="isUnsaved" class="tag unsaved" @click="keeping.saveFile()">Not saved</button>
      <span v-if="session.table.secret" class="tag strong">{{
        SECRETS[session.table.secret]
      }}</span>
    </div>
    <button v-if="waiting" class="action primary waiting" @click="session.rollAside = false">
      A roll is waiting…
    </button>
    <div v-else class="news">
      <p role="status" aria-label="What just happened">
        <span v-if="session.trouble" class="problem">Not played. {{ session.trouble }}</span>
        <template v-else-if="news.text">
          <strong v-if="news.undone">Taken back: </strong>
          <span :lang="session.table.language">{{ news.text }}</span>
        </template>
        <template v-else>Nothing has happened yet.</template>
      </p>
      <button
        v-if="session.steps.length > 0"
        class="read"
        aria-label="Read the latest moves"
        @click="reading = true"
      />
    </div>
    <div v-if="$slots['default']" class="lead"><slot /></div>
  </div>
  <ModalDialog v-if="reading" title="The latest moves" @close="reading = false">
    <LogList
      :items="logOf(session.table, session.steps.slice(-10))"
      :language="session.table.language"
    />
  </ModalDialog>
</template>

<style scoped>
.bar {
  position: sticky;
  top: 0;
  z-index: 3;
  display: flex;
  align-items: center;
  gap: 6px;
  height: 64px;
  border-block: 1px solid var(--vp-c-divider);
  background: var(--vp-c-bg);
}

.action {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
}

svg {
  width: 18px;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.news {
  position: relative;
  flex: 1;
  min-width: 0;
  margin-inline: 8px;
}

.bar .news p {
  display: -webkit-box;
  overflow: hidden;
  font: 17px/1.25 var(--serif);
  font-variant-numeric: lining-nums;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.read {
  position: absolute;
  inset: -4px;
}

.warnings {
  display: grid;
  flex: none;
  gap: 2px;
  line-height: 1.5;
  text-align: center;
}

.warnings .unsaved {
  background: var(--vp-c-danger-1);
  color: var(--vp-c-bg);
}

.lead {
  flex: none;
  margin-left: auto;
}

@media (max-width: 600px) {
  .bar.leading {
    display: grid;
    grid-template: 40px 42px / auto auto minmax(0, 1fr);
    align-content: center;
    gap: 2px 6px;
    height: 96px;
  }

  .leading .lead {
    grid-area: 1 / 3;
    width: 100%;
  }

  .leading .warnings {
    grid-area: 2 / 1 / auto / 3;
    line-height: 1.2;
  }

  .warnings .tag {
    max-width: 86px;
    padding-inline: 4px;
    font-size: 12px;
  }

  .leading .warnings ~ :is(.news, .waiting) {
    grid-column-start: 3;
  }

  .leading :is(.news, .waiting) {
    grid-area: 2 / 1 / auto / -1;
    margin: 0;
  }

  .bar.leading .news p {
    -webkit-line-clamp: 2;
  }

  .bar .action:has(svg) {
    padding-inline: 10px;
  }

  svg + span {
    position: absolute;
    clip-path: inset(50%);
  }

  .bar .news p {
    font-size: 15px;
    -webkit-line-clamp: 3;
  }
}

@media (min-width: 960px) {
  .bar {
    top: var(--vp-nav-height);
    height: 56px;
  }
}
</style>
