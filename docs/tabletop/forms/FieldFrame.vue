<script setup lang="ts">
import { computed, useId } from 'vue';

const props = defineProps<{
  label: string;
  hint?: string | undefined;
  problem?: string | undefined;
}>();

const id = useId();
const control = computed(() => ({
  id,
  'aria-invalid': Boolean(props.problem),
  ...((props.problem ?? props.hint) && { 'aria-describedby': `${id}-remark` }),
}));
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <slot :control="control" />
    <p v-if="problem ?? hint" :id="`${id}-remark`" :class="problem ? 'problem' : 'hint'">
      {{ problem ?? hint }}
    </p>
  </div>
</template>
