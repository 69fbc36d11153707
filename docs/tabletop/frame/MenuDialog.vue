<script setup lang="ts">
import { computed } from 'vue';
import type { Menu } from '../moves/action';
import ActionButton from './ActionButton.vue';
import ModalDialog from './ModalDialog.vue';
import { useSession } from './session';

const props = defineProps<{ menu: Menu }>();

const session = useSession();
const sections = computed(() =>
  props.menu.sections
    .map(({ title, actions }) => ({
      title,
      actions: actions.filter(({ allowed, lacks }) => allowed || lacks),
    }))
    .filter(({ actions }) => actions.length > 0),
);
</script>

<template>
  <ModalDialog :title="menu.title" @close="session.opened = null">
    <fieldset v-for="{ title, actions } in sections" :key="title">
      <legend>{{ title }}</legend>
      <div class="row">
        <ActionButton v-for="action in actions" :key="action.label" :action="action" />
      </div>
      <template v-for="{ label, allowed, lacks } in actions" :key="label">
        <p v-if="!allowed" class="hint">{{ lacks }}</p>
      </template>
    </fieldset>
    <p v-if="sections.length === 0" class="note">Nothing can be done with this just now.</p>
  </ModalDialog>
</template>
