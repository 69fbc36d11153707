<script setup lang="ts">
/** Says when the browser cannot be trusted with the table, beside the way to keep it. */
import { computed } from 'vue';
import type { Keeping } from '../keeping/use-keeping';

const { keeping } = defineProps<{ keeping: Keeping }>();

const DANGERS: Partial<Record<Keeping['state']['value'], string>> = {
  unkept: 'This browser will not store the table, so it lasts only while this page is open.',
  deleted: 'Another tab has deleted this table. Your next change stores it again.',
};

const danger = computed(() => DANGERS[keeping.state.value]);
</script>

<template>
  <div v-if="danger" class="notice row apart">
    <p class="problem" role="alert">{{ danger }}</p>
    <button class="action small" @click="keeping.saveFile()">Save a copy</button>
  </div>
  <p v-else-if="keeping.mayBeCleared.value" class="hint">
    This browser may clear its tables, as Safari does after a week away.
    <button class="link" @click="keeping.saveFile()">Save a copy</button>
  </p>
</template>

<style scoped>
.link {
  color: var(--vp-c-brand-1);
  font: inherit;
  font-weight: 700;
  text-decoration: underline;
}
</style>
