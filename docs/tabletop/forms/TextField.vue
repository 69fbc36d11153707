<script setup lang="ts">
import { signed, wholeIn } from '../words/figures';
import FieldFrame from './FieldFrame.vue';
import type { TextSort } from './parts';

defineProps<{
  label: string;
  sort?: TextSort;
  hint?: string | undefined;
  problem?: string | undefined;
  placeholder?: string | undefined;
  suggestions?: readonly string[] | undefined;
}>();
const text = defineModel<string>({ required: true });

/** A phone's numeric keyboard may have no minus. */
function flipSign(): void {
  const amount = wholeIn(text.value);
  if (amount) text.value = signed(-amount);
  else if (!text.value.trim() || amount === 0) text.value = '−';
}
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hint="hint" :problem="problem">
    <textarea v-if="sort === 'lines'" v-model="text" v-bind="control" rows="6" spellcheck="false" />
    <div v-else class="line">
      <input
        v-model="text"
        v-bind="control"
        type="text"
        :inputmode="sort === 'whole' || sort === 'signed' ? 'numeric' : 'text'"
        :placeholder="placeholder"
        :list="suggestions?.length ? `${control.id}-suggestions` : undefined"
        autocomplete="off"
        spellcheck="false"
      />
      <button
        v-if="sort === 'signed'"
        type="button"
        class="action sign"
        :aria-label="`Change the sign of ${label}`"
        data-repeats
        @click="flipSign"
      >
        ±
      </button>
    </div>
    <datalist v-if="suggestions?.length" :id="`${control.id}-suggestions`">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </FieldFrame>
</template>

<style scoped>
.line {
  display: flex;
  gap: 4px;
}

.line .sign {
  display: none;
  flex: none;
}

@media (pointer: coarse) {
  .line .sign {
    display: block;
  }
}
</style>
