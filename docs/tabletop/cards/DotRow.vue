<script setup lang="ts">
import { useWords } from '../words/screen-words';

defineProps<{ dots: number; most: number; cursed: boolean }>();
const words = useWords();
</script>

<template>
  <span class="dots" :class="{ cursed }" role="img" :aria-label="words.dots(dots, most)">
    <span v-for="dot in most" :key="dot" :class="{ full: dot <= dots }" />
  </span>
</template>

<style scoped>
.dots {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0.25em;
  color: var(--vp-c-brand-1);
}

.cursed {
  color: var(--curse);
}

.dots > span {
  width: 0.8em;
  height: 0.8em;
  border: 2px solid;
  border-radius: 50%;
}

.full {
  background: currentColor;
}
</style>
