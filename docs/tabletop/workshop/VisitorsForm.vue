<script setup lang="ts">
import type { Move } from 'hallowed-rules';
import FormParts from '../forms/FormParts.vue';
import PlayButton from '../forms/PlayButton.vue';
import { useForm } from '../forms/use-form';
import { useSession } from '../frame/session';
import { askVisitor } from '../moves/creatures';
import { idFinder } from '../words/names';

const { shrine } = defineProps<{ shrine: string }>();

const session = useSession();
const form = useForm(session, {
  draft: 'visitors',
  patient: true,
  ask(ask) {
    const names = ask.names('creature', 'Names, with commas between', { wide: true });
    const sheet = askVisitor(ask);
    const ids = new Set(names.length > 0 ? names.map(idFinder(session.campaign)) : ['']);
    return [...ids].flatMap((creature): Move[] => [
      ...(session.campaign.creatures.some(({ id }) => id === creature)
        ? []
        : [{ ...sheet, creature }]),
      { kind: 'enter', creature, shrine },
    ]);
  },
  moves: (moves) => moves,
});
</script>

<template>
  <section class="panel stack" aria-label="Visitors">
    <h2>Someone comes</h2>
    <FormParts :form="form" />
    <PlayButton :form="form" label="They come in" @played="form.set('creature', '')" />
  </section>
</template>
