<script setup lang="ts">
import type { BorneCurse } from 'hallowed-rules';
import CurseTags from '../cards/CurseTags.vue';
import ActionButton from '../frame/ActionButton.vue';
import type { Action } from '../moves/action';

defineProps<{ borne: BorneCurse; compulsions: readonly Action[]; breakings: readonly Action[] }>();
</script>

<template>
  <section class="panel stack" :aria-label="borne.curse.name">
    <div>
      <div class="row apart">
        <h2>{{ borne.curse.name }}</h2>
        <CurseTags :borne="borne" />
      </div>
      <p class="note">Compulsion: {{ borne.curse.compulsion }}</p>
    </div>
    <fieldset
      v-for="(actions, legend) in { 'Compel it': compulsions, 'Break it': breakings }"
      :key="legend"
    >
      <legend>{{ legend }}</legend>
      <div class="row">
        <ActionButton v-for="action in actions" :key="action.label" :action="action" />
      </div>
    </fieldset>
  </section>
</template>

<style scoped>
section {
  border-left: 4px solid var(--curse);
}
</style>
