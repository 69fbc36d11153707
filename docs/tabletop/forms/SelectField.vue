<script setup lang="ts" generic="Value extends string | number | null">
import FieldFrame from './FieldFrame.vue';
import type { Options } from './parts';

defineProps<{
  label: string;
  options: Options<Value>;
  hint?: string | undefined;
  problem?: string | undefined;
}>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hint="hint" :problem="problem">
    <select v-model="chosen" v-bind="control">
      <option v-for="[value, words] in options" :key="`${value}`" :value="value">
        {{ words }}
      </option>
    </select>
  </FieldFrame>
</template>
