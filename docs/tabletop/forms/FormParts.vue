<script setup lang="ts">
import FormEffects from './FormEffects.vue';
import FormField from './FormField.vue';
import FormRows from './FormRows.vue';
import { fieldsIn, type Group, type Part } from './parts';
import type { DrawnForm } from './use-form';

const props = defineProps<{ form: DrawnForm; parts?: readonly Part[] }>();
defineSlots<{ row?(props: { index: number }): unknown }>();

const isMarked = ({ parts }: Group): boolean =>
  fieldsIn(parts).some(({ key }) => props.form.marks.has(key));

/** A marked field is never folded away, and one that is being mended does not fold up by itself. */
const vUnfold = (details: HTMLDetailsElement, { value }: { value: boolean }): void => {
  if (value) details.open = true;
};
</script>

<template>
  <fieldset class="fields" role="none" :disabled="form.frozen">
    <template v-for="part in parts ?? form.parts" :key="part.key">
      <FormRows v-if="part.kind === 'rows'" :form="form" :list="part">
        <template #fields="{ parts: own }"><FormParts :form="form" :parts="own" /></template>
        <template #default="{ index }"><slot name="row" :index="index" /></template>
      </FormRows>
      <FormEffects
        v-else-if="part.kind === 'effects'"
        v-slot="{ parts: own }"
        :form="form"
        :list="part"
      >
        <FormParts :form="form" :parts="own" />
      </FormEffects>
      <p v-else-if="part.kind === 'note'" class="across">{{ part.text }}</p>
      <FormField v-else-if="part.kind !== 'group'" :form="form" :field="part" />
      <details v-else-if="part.look === 'folded'" v-unfold="isMarked(part)" class="across">
        <summary>{{ part.title }}</summary>
        <FormParts :form="form" :parts="part.parts" />
      </details>
      <div
        v-else
        class="across"
        :class="{ ruled: part.look === 'titled' }"
        role="group"
        :aria-label="part.title"
      >
        <p v-if="part.look === 'titled'" class="subhead" aria-hidden="true">{{ part.title }}</p>
        <FormParts :form="form" :parts="part.parts" />
      </div>
    </template>
  </fieldset>
</template>

<style scoped>
details > .fields {
  margin-top: 8px;
}
</style>
