<script setup lang="ts">
import { withBase } from 'vitepress';
import { data } from '../manual/rulings.data';

defineProps<{ tag: string }>();
</script>

<template>
  <a
    class="ruling"
    :href="withBase(`/rules/rulings.html#${tag.toLowerCase()}`)"
    :title="data.titles[tag]"
    :aria-label="`Ruling ${tag}: ${data.titles[tag]}`"
    >{{ tag }}</a
  >
</template>

<style scoped>
.ruling {
  padding: 2px;
  font-size: 14px;
  white-space: nowrap;
}
</style>
