<script setup lang="ts">
/** Shows the type of the name under the pointer or the finger, which the build wrote into the page. */
import { useEventListener } from '@vueuse/core';
import { useRoute } from 'vitepress';
import { shallowRef, watch, type CSSProperties } from 'vue';

const WIDTH = 560;
const MARGIN = 8;

const tip = shallowRef<{ type: string; docs: string | undefined; place: CSSProperties }>();
const hide = (): void => (tip.value = undefined);

function show({ target }: Event): void {
  const name = target instanceof Element ? target.closest<HTMLElement>('[data-type]') : null;
  if (!name) return hide();
  const { left, top, bottom } = name.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const width = Math.min(WIDTH, clientWidth - 2 * MARGIN);
  const place = {
    maxWidth: `${width}px`,
    left: `${Math.max(MARGIN, Math.min(left, clientWidth - width - MARGIN))}px`,
    ...(top < clientHeight / 2
      ? { top: `${bottom + 4}px` }
      : { bottom: `${clientHeight - top + 4}px` }),
  };
  tip.value = { type: name.dataset['type'] ?? '', docs: name.dataset['docs'], place };
}

useEventListener(['pointerover', 'click'], show);
useEventListener(['scroll', 'keydown'], hide, { capture: true, passive: true });
const route = useRoute();
watch(() => route.path, hide);
</script>

<template>
  <div v-if="tip" class="tip" role="tooltip" :style="tip.place">
    <pre>{{ tip.type }}</pre>
    <p v-if="tip.docs">{{ tip.docs }}</p>
  </div>
</template>

<style scoped>
.tip {
  position: fixed;
  z-index: 100;
  max-height: 48vh;
  padding: 8px 12px;
  overflow: hidden;
  border: 1px solid var(--vp-c-border);
  border-radius: 6px;
  background: var(--vp-c-bg-elv);
  box-shadow: var(--vp-shadow-3);
  pointer-events: none;
}

pre {
  margin: 0;
  font: 13px/1.5 var(--vp-font-family-mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  word-spacing: 0;
}

p {
  margin-top: 6px;
  color: var(--vp-c-text-2);
  line-height: 1.3;
}
</style>
