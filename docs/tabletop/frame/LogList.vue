<script setup lang="ts">
import RulingLink from '../../.vitepress/theme/RulingLink.vue';
import type { Table } from '../table/table';
import type { LogItem, LogLine } from '../words/log';
import { useWords } from '../words/screen-words';

/** The rulings are the GM's to look up, so a list `forPlayers` does not link to them. */
defineProps<{ items: readonly LogItem[]; language: Table['language']; forPlayers?: boolean }>();

const words = useWords();

/** A round is read turn by turn. */
const opensTurn = ({ event }: LogLine): boolean =>
  event?.kind === 'tactic-chosen' || event?.kind === 'creatures-spawned';

const SECRETS = { figures: 'Figures hidden from players', all: 'Hidden from players' };
const MOST_FACES = 24;
</script>

<template>
  <ol class="plain" :aria-label="words.log" tabindex="0" reversed>
    <li
      v-for="{ key, faces, lines, secret, undone } in items.toReversed()"
      :key="key"
      :class="{ undone }"
    >
      <div v-if="faces.length > 0 || secret || undone" class="row">
        <span
          v-if="faces.length > 0"
          class="row"
          role="img"
          :aria-label="`Rolled ${faces.join(', ')}`"
        >
          <span v-for="(face, at) in faces.slice(0, MOST_FACES)" :key="at" class="die">{{
            face
          }}</span>
          <template v-if="faces.length > MOST_FACES">…</template>
        </span>
        <span v-if="secret" class="tag cursed">{{ SECRETS[secret] }}</span>
        <span v-if="undone" class="tag plain">{{ words.takenBack }}</span>
      </div>
      <p>
        <template v-for="(line, at) in lines" :key="at">
          <br v-if="at > 0 && opensTurn(line)" />
          <span class="sentence" :lang="language">{{ line.text }}</span>{{ ' ' }}
          <template v-if="!forPlayers && line.event && 'ruling' in line.event && line.event.ruling">
            <RulingLink :tag="line.event.ruling" target="_blank" />{{ ' ' }}
          </template>
        </template>
      </p>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: grid;
  gap: 4px;
  padding: 8px 0 8px 12px;
  border-left: 3px solid var(--vp-c-divider);
  color: var(--vp-c-text-2);
}

li + li {
  border-top: 1px dotted var(--vp-c-divider);
}

li:first-child {
  border-left-color: var(--vp-c-brand-1);
  color: var(--vp-c-text-1);
}

.row {
  gap: 4px;
}

.sentence {
  font-family: var(--serif);
  font-size: 0.93em;
}

.undone .sentence {
  text-decoration: line-through;
}
</style>
