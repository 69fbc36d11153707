<script setup lang="ts">
import { REMOVED, type Part, type Row, type Rows } from './parts';
import type { DrawnForm } from './use-form';

const props = defineProps<{ form: DrawnForm; list: Rows }>();
defineSlots<{
  fields(props: { parts: readonly Part[] }): unknown;
  default(props: { index: number }): unknown;
}>();

const bareId = ({ id }: Row): string => id.replace(REMOVED, '');

function toggle(row: Row): void {
  const flipped = row.index === null ? bareId(row) : REMOVED + row.id;
  const ids = props.list.rows.map(({ id }) => (id === row.id ? flipped : id));
  props.form.set(props.list.key, ids.join(' '));
}

/** The new id is above all others, so the row starts blank. Removed rows can then go for good. */
function add(): void {
  const { key, rows } = props.list;
  const next = Math.max(-1, ...rows.map((row) => Number(bareId(row)) || 0)) + 1;
  const kept = rows.filter(({ index }) => index !== null).map(({ id }) => id);
  props.form.set(key, [...kept, next].join(' '));
}
</script>

<template>
  <div
    v-for="row in list.rows"
    :key="bareId(row)"
    class="across ruled stack entry"
    role="group"
    :aria-label="row.title"
  >
    <slot v-if="row.index !== null" name="fields" :parts="row.parts" />
    <div class="row apart foot">
      <p class="note">
        <template v-if="row.index === null">{{ row.title }} is removed.</template>
        <slot v-else :index="row.index" />
      </p>
      <button
        class="action small"
        :aria-label="row.index === null ? `Undo removing ${row.title}` : undefined"
        :disabled="row.index === null && list.full"
        @click="toggle(row)"
      >
        {{ row.index === null ? 'Undo' : 'Remove' }}
      </button>
    </div>
  </div>
  <div class="adding">
    <button class="action small" :disabled="list.full" @click="add">{{ list.adding }}</button>
  </div>
</template>

<style scoped>
.entry {
  gap: 8px;
}

/* A list within a row is indented, which shows what each Remove takes away. */
.entry .entry {
  padding: 0 0 0 12px;
  border-top: 0;
  border-left: 2px solid var(--vp-c-divider);
}

/* The buttons of lists that are empty share a line. */
.adding.adding {
  flex: none;
  align-self: end;
}

.foot {
  flex-wrap: nowrap;
}

.foot .action {
  flex: none;
}
</style>
