<script setup lang="ts">
import { onMounted, ref } from 'vue';
import ModalDialog from './ModalDialog.vue';

const { text } = defineProps<{ title: string; text: string | null }>();
defineEmits<{ close: [] }>();

const label = ref('To select and copy');

onMounted(async () => {
  try {
    if (text === null) return;
    await navigator.clipboard.writeText(text);
    label.value = 'Copied to the clipboard';
  } catch {
    // The text is on show, to copy by hand.
  }
});
</script>

<template>
  <ModalDialog :title="title" @close="$emit('close')">
    <div v-if="text !== null" class="field">
      <label for="shared-text" aria-live="polite">{{ label }}</label>
      <textarea id="shared-text" readonly :value="text" :rows="text.includes('\n') ? 14 : 3" />
    </div>
    <slot />
  </ModalDialog>
</template>
