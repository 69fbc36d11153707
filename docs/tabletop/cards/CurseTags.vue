<script setup lang="ts">
import type { BorneCurse } from 'hallowed-rules';
import { counted } from '../words/figures';

defineProps<{ borne: BorneCurse }>();
</script>

<template>
  <span class="tags">
    <span v-if="borne.manifest" class="tag strong">Manifest</span>
    <span v-if="borne.failuresLeft > 0" class="tag cursed">
      {{ counted(borne.failuresLeft, 'failure') }} left
    </span>
  </span>
</template>
