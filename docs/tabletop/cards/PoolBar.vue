<script setup lang="ts">
import { useWords } from '../words/screen-words';

defineProps<{ pool: 'health' | 'stun' | 'damage'; amount: number; most: number }>();
const words = useWords();
</script>

<template>
  <div class="pool" :class="pool">
    <span class="note">{{ words[pool] }}</span>
    <span class="track" aria-hidden="true">
      <span :style="{ width: `${most > 0 ? (100 * amount) / most : 0}%` }" />
    </span>
    <span>
      <strong>{{ words.figure(amount) }}</strong>{{ ' ' }}
      <span class="note">{{ words.of }} {{ words.figure(most) }}</span>
    </span>
  </div>
</template>

<style scoped>
.pool {
  display: grid;
  grid-template-columns: minmax(2.6em, auto) minmax(24px, 1fr) minmax(3.6em, auto);
  align-items: center;
  gap: 8px;
  line-height: 1.2;
  white-space: nowrap;
}

.pool > :last-child {
  text-align: right;
}

.track {
  height: 0.55em;
  overflow: hidden;
  border-radius: 1em;
  background: var(--vp-c-divider);
}

.track > span {
  display: block;
  height: 100%;
  background: var(--vp-c-brand-1);
}

.health .track > span {
  background: var(--blessed);
}

.stun .track > span {
  background: var(--vp-c-border);
}

@media (prefers-reduced-motion: no-preference) {
  .track > span {
    transition: width 0.25s;
  }
}
</style>
