<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';

defineProps<{ title: string; titleLang?: string }>();
const emit = defineEmits<{ close: [] }>();

const id = useId();
const dialog = useTemplateRef('dialog');
const heading = useTemplateRef('heading');
const body = useTemplateRef('body');

onMounted(() => {
  dialog.value?.showModal();
  // On a phone, a field with the focus would bring up a keyboard over defaults that will mostly do.
  const wanted = matchMedia('(pointer: coarse)').matches
    ? '[autofocus]'
    : 'input, select, textarea, summary, button';
  (body.value?.querySelector<HTMLElement>(wanted) ?? heading.value)?.focus();
});
// Closing, unlike removing, gives the focus back to the button that opened it.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog ref="dialog" class="panel" :aria-labelledby="id" @close="emit('close')">
    <header>
      <h2 :id="id" ref="heading" tabindex="-1" :lang="titleLang">{{ title }}</h2>
      <button class="action small" @click="emit('close')">Close</button>
    </header>
    <div ref="body" class="stack"><slot /></div>
  </dialog>
</template>

<style scoped>
dialog[open] {
  --edge: 18px;
  display: grid;
  gap: 14px;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  width: min(600px, 100vw - 16px);
  max-width: none;
  max-height: min(100dvh - 32px, 90vh);
  margin-top: min(8vh, 72px);
  padding: var(--edge);
  scroll-padding-bottom: 96px;
  color: inherit;
  box-shadow: 0 12px 48px #0006;
  overscroll-behavior: contain;
}

dialog::backdrop {
  background: #110f14a0;
}

header {
  display: flex;
  align-items: start;
  justify-content: space-between;
  gap: 12px;
}

header .action {
  flex: none;
}

h2 {
  outline: 0;
}

@media (max-width: 600px) {
  dialog[open] {
    --edge: 14px;
    margin-top: 16px;
  }
}
</style>
