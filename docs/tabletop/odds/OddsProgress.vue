<script setup lang="ts">
/** Starts a long calculation, and shows how far it is, beside the way to stop it. */
import type { Calculation } from './use-odds';

defineProps<{ odds: Calculation<unknown>; label: string }>();
</script>

<template>
  <div class="row progress">
    <button class="action" @click="odds.busy ? odds.cancel() : odds.start()">
      {{ odds.busy ? 'Stop' : label }}
    </button>
    <progress v-if="odds.busy" :value="odds.done" max="1" aria-label="Working it out" />
    <slot v-else />
  </div>
</template>

<style scoped>
.progress {
  flex-wrap: nowrap;
}

.action {
  flex: none;
  min-width: 10.5em;
}

progress {
  flex: 1;
  min-width: 0;
  accent-color: var(--vp-c-brand-1);
}
</style>
