<script setup lang="ts">
import type { BorneCurse } from 'hallowed-rules';
import { useWords } from '../words/screen-words';

defineProps<{ borne: BorneCurse }>();
const words = useWords();
</script>

<template>
  <span class="tags">
    <span v-if="borne.manifest" class="tag strong">{{ words.manifest }}</span>
    <span v-if="borne.failuresLeft > 0" class="tag cursed">
      {{ words.failuresLeft(borne.failuresLeft) }}
    </span>
  </span>
</template>
