<script setup lang="ts">
import { cursesOf, legalSlots, type Adventurer, type GuideEffect, type Move } from 'hallowed-rules';
import { computed, onMounted, useTemplateRef } from 'vue';
import FormParts from '../forms/FormParts.vue';
import { useForm } from '../forms/use-form';
import { bringIntoView } from '../frame/bring-into-view';
import { useSession } from '../frame/session';
import { askAlteration } from '../moves/curses';

/** With a `draft`, the table keeps what is typed until the Spread is placed. */
const props = defineProps<{ adventurer: Adventurer; draft?: string }>();

const root = useTemplateRef('root');
onMounted(() => bringIntoView(root.value));

const slots = computed(() => legalSlots(props.adventurer));
const curse = computed(
  () =>
    cursesOf(props.adventurer).find((borne) => borne.curse.id === props.adventurer.waiting[0])
      ?.curse,
);
const form = useForm<GuideEffect | undefined>(useSession(), {
  draft: props.draft,
  andThen: (table) =>
    props.draft ? { ...table, drafts: { ...table.drafts, [props.draft]: {} } } : table,
  ask: (ask) => askAlteration(ask.within('alterTo')),
  moves: (alterTo) =>
    slots.value
      .map((slot) => placing(slot, alterTo))
      .filter((move) => move.alterTo)
      .slice(0, 1),
  patient: true,
});

/** An empty slot has no Guide to alter. */
function placing(slot: number, alterTo: GuideEffect | undefined): Move<'place-curse'> {
  const { id: creature, slots: all } = props.adventurer;
  return { kind: 'place-curse', creature, slot, alterTo: all[slot]?.guide ? alterTo : undefined };
}
</script>

<template>
  <div ref="root" class="stack spread" role="group" aria-label="The Spread">
    <p class="threat">{{ curse?.name }} Spreads. Pick its slot.</p>
    <FormParts :form="form" />
    <div class="row">
      <button
        v-for="slot in slots"
        :key="slot"
        class="action primary"
        @click="form.play([placing(slot, form.value)])"
      >
        Into {{ adventurer.slots[slot]?.guide?.name ?? `slot ${slot + 1}` }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.spread {
  gap: 8px;
  padding: 10px;
  border: 1px solid var(--curse);
  border-radius: 6px;
  background: var(--curse-soft);
}
</style>
