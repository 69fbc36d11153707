<script setup lang="ts">
import { describeAssumption, namesOf, type Assumption, type Campaign } from 'hallowed-rules';

defineProps<{ assumed: readonly Assumption[]; campaign: Campaign }>();
</script>

<template>
  <ul v-if="assumed.length > 0" class="plain" aria-label="What it assumed">
    <li v-for="(each, index) in assumed" :key="index" class="hint">
      {{ describeAssumption(each, { names: namesOf(campaign) }) }}
    </li>
  </ul>
</template>

<style scoped>
li {
  padding-left: 8px;
  border-left: 2px solid var(--vp-c-divider);
  line-height: 1.3;
}
</style>
