<script setup lang="ts">
import { withBase } from 'vitepress';
import { computed } from 'vue';
import { useSession } from '../frame/session';
import { thisTab } from '../keeping/this-tab';
import type { Table } from '../table/table';
import { useBlank } from './use-blank';
import { hashFor } from './use-followed-table';

defineProps<{ id: string }>();

const session = useSession();
const blank = useBlank();
const secret = computed({
  get: () => session.table.secret,
  set: (hidden: Table['secret']) => session.change({ secret: hidden }),
});
</script>

<template>
  <div class="field secret" :class="{ hiding: secret }">
    <select v-model="secret" aria-label="What the players see of the next moves">
      <option :value="null">Moves are open</option>
      <option value="figures">Figures are secret</option>
      <option value="all">Moves are secret</option>
    </select>
  </div>
  <a class="action" :href="withBase('/tools/players.html') + hashFor(id, thisTab())" target="_blank"
    >Players' view</a
  >
  <label class="tick" :class="{ threat: blank }"
    ><input v-model="blank" type="checkbox" /> Blank it</label
  >
</template>

<style scoped>
.secret select {
  font-size: 16px;
}

.secret.hiding select {
  border-color: var(--curse);
  box-shadow: 0 0 0 1px var(--curse);
  color: var(--curse);
  font-weight: 700;
}
</style>
