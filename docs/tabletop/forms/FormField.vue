<script setup lang="ts">
import { computed } from 'vue';
import { toggled } from '../table/table';
import type { Field } from './parts';
import SelectField from './SelectField.vue';
import TextField from './TextField.vue';
import type { DrawnForm } from './use-form';

const props = defineProps<{ form: DrawnForm; field: Field }>();

const text = computed({
  get: () => props.field.text,
  set: (typed: string) => props.form.set(props.field.key, typed),
});
const problem = computed(() => props.form.marks.get(props.field.key));
</script>

<template>
  <TextField
    v-if="field.kind === 'text'"
    v-model="text"
    :class="{ across: field.wide }"
    :label="field.label"
    :sort="field.sort"
    :hint="field.hint"
    :placeholder="field.placeholder"
    :suggestions="field.suggestions"
    :problem="problem"
  />
  <SelectField
    v-else-if="field.kind === 'choice'"
    v-model="text"
    :class="{ across: field.wide }"
    :label="field.label"
    :options="field.options"
    :hint="field.hint"
    :problem="problem"
  />
  <div v-else-if="field.kind === 'flag'" class="across">
    <label class="tick">
      <input
        v-model="text"
        type="checkbox"
        true-value="true"
        false-value="false"
        :aria-invalid="Boolean(problem)"
      />
      {{ field.label }}
    </label>
    <p v-if="problem ?? field.hint" :class="problem ? 'problem' : 'hint'">
      {{ problem ?? field.hint }}
    </p>
  </div>
  <fieldset v-else class="across">
    <legend>{{ field.label }}</legend>
    <div class="row picks">
      <label v-for="[value, words] in field.options" :key="value" class="tick">
        <input
          type="checkbox"
          :checked="field.picked.includes(value)"
          :aria-invalid="Boolean(problem)"
          @change="text = JSON.stringify(toggled(field.picked, value))"
        />
        {{ words }}
      </label>
    </div>
    <p v-if="problem" class="problem">{{ problem }}</p>
  </fieldset>
</template>

<style scoped>
.picks {
  gap: 0 18px;
}
</style>
