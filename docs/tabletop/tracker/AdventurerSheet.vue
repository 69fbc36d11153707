<script setup lang="ts">
import { slotsOf, type Adventurer, type Creature } from 'hallowed-rules';
import { computed } from 'vue';
import SpreadPrompt from '../cards/SpreadPrompt.vue';
import ActionButton from '../frame/ActionButton.vue';
import type { Offers } from '../moves/action';
import { slotActions, updateAdventurer, type AskTest } from '../moves/curses';
import { nameOf } from '../words/names';
import SlotCard from './SlotCard.vue';

const props = defineProps<{
  creature: Creature;
  adventurer: Adventurer;
  offers: Offers;
  test: AskTest;
}>();

const victor = computed(() =>
  props.adventurer.curses.find(({ id }) => id === props.adventurer.lostTo),
);
</script>

<template>
  <section class="panel stack" aria-label="The adventurer">
    <div class="row apart">
      <h2>{{ nameOf(creature) }}</h2>
      <div class="row">
        <p class="note">Burden {{ adventurer.burden }} · Mastery {{ adventurer.mastery }}</p>
        <ActionButton
          :action="{ ...updateAdventurer(creature, offers), label: 'Change…' }"
          class="small"
        />
      </div>
    </div>
    <p v-if="victor" class="threat">Lost to {{ victor.name }}.</p>
    <div class="slots">
      <SlotCard
        v-for="view in slotsOf(adventurer)"
        :key="view.slot"
        :view="view"
        :max-dots="adventurer.houseRules.maxDots"
        :actions="slotActions(creature, view, offers, test)"
      />
    </div>
    <SpreadPrompt
      v-if="adventurer.status === 'needs-slot'"
      :adventurer="adventurer"
      draft="spread"
    />
  </section>
</template>

<style scoped>
.slots {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 10px;
}
</style>
