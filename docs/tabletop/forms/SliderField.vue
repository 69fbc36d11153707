<script setup lang="ts">
import FieldFrame from './FieldFrame.vue';

defineProps<{ label: string; min: number; max: number }>();
const amount = defineModel<number>({ required: true });
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="`${label}: ${amount}`">
    <input v-model.number="amount" v-bind="control" type="range" :min="min" :max="max" />
  </FieldFrame>
</template>
