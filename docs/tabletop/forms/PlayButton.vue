<script setup lang="ts">
/** A form is played by this button alone, so that Enter in a field never rolls. */
import { nextTick, useTemplateRef } from 'vue';
import type { DrawnForm } from './use-form';

const props = defineProps<{ form: DrawnForm; label: string; disabled?: boolean }>();
const emit = defineEmits<{ played: [] }>();

const root = useTemplateRef('root');

async function play(): Promise<void> {
  if (props.form.play()) return emit('played');
  await nextTick();
  root.value
    ?.closest('dialog, .moves')
    ?.querySelector<HTMLElement>('[aria-invalid="true"]')
    ?.focus();
}
</script>

<template>
  <div ref="root" class="stack play">
    <div
      v-if="form.tried && !disabled && form.marks.size + form.objections.length > 0"
      role="alert"
    >
      <p v-if="form.marks.size > 0" class="problem">
        Not played. Mend the marked {{ form.marks.size > 1 ? 'fields' : 'field' }}.
      </p>
      <p v-for="objection in form.objections" :key="objection" class="problem">
        Not played. {{ objection }}
      </p>
    </div>
    <div class="row">
      <button class="action primary" :disabled="disabled" @click="play">{{ label }}</button>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.play {
  gap: 8px;
}

/* A long form scrolls beneath its button. */
dialog .play {
  position: sticky;
  bottom: calc(-1 * var(--edge));
  margin-bottom: calc(-1 * var(--edge));
  padding-block: 12px var(--edge);
  border-top: 1px solid var(--vp-c-divider);
  background: var(--vp-c-bg-elv);
}
</style>
