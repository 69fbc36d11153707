<script setup lang="ts">
/** A table that says so when it is wider than the page, since a phone shows no scroll bar. */
import { useResizeObserver } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';

const table = useTemplateRef('table');
const [overflows, hasMore] = [ref(false), ref(false)];

function measure(): void {
  const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = table.value ?? {};
  overflows.value = scrollWidth > clientWidth + 1;
  hasMore.value = scrollWidth > scrollLeft + clientWidth + 1;
}

useResizeObserver(table, measure);
</script>

<template>
  <div class="scrolling">
    <p v-if="overflows" class="hint">Scroll sideways for more columns →</p>
    <table ref="table" tabindex="0" :class="{ more: hasMore }" @scroll.passive="measure">
      <slot />
    </table>
  </div>
</template>

<style scoped>
.scrolling .hint {
  margin: 16px 0 -16px;
  text-align: right;
}

.more {
  mask-image: linear-gradient(to left, transparent, black 36px);
}
</style>
