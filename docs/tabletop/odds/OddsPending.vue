<script setup lang="ts">
/** Stands where an answer is not: it is on its way, it failed, or there is no question. */
import type { Calculation } from './use-odds';

defineProps<{ odds: Calculation<unknown> }>();
</script>

<template>
  <div v-if="odds.failure" class="row">
    <p class="problem" role="alert">{{ odds.failure }}</p>
    <button v-if="odds.broken" class="action small" @click="odds.start()">Try again</button>
  </div>
  <p v-else-if="odds.busy" class="note">Working it out…</p>
  <p v-else-if="$slots['default']" class="note"><slot /></p>
</template>
