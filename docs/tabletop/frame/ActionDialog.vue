<script setup lang="ts">
import FormParts from '../forms/FormParts.vue';
import PlayButton from '../forms/PlayButton.vue';
import { useForm } from '../forms/use-form';
import type { Action } from '../moves/action';
import ModalDialog from './ModalDialog.vue';
import { useSession } from './session';

const { action } = defineProps<{ action: Action }>();

const session = useSession();
const form = useForm(session, {
  ask: action.moves,
  moves: (moves) => moves,
  andThen: action.andThen,
  patient: true,
});
const close = (): null => (session.opened = null);
</script>

<template>
  <ModalDialog :title="action.title ?? action.label" @close="close">
    <FormParts :form="form" />
    <PlayButton :form="form" :label="action.verb ?? action.label" @played="close" />
  </ModalDialog>
</template>
