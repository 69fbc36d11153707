<script setup lang="ts">
import type { GuideSlotView } from 'hallowed-rules';
import DotRow from '../cards/DotRow.vue';
import ActionButton from '../frame/ActionButton.vue';
import type { Action } from '../moves/action';

defineProps<{ view: GuideSlotView; maxDots: number; actions: readonly Action[] }>();
</script>

<template>
  <div
    class="stack slot"
    :class="{ cursed: view.curses.length > 0 }"
    role="group"
    :aria-label="`Slot ${view.slot + 1}`"
  >
    <div>
      <h3>{{ view.guide?.name ?? 'Empty' }}</h3>
      <p v-if="view.guide" class="note">
        {{ view.guide.kind === 'boon' ? `Boon: ${view.guide.gift}` : 'Bond' }}
      </p>
    </div>
    <DotRow :dots="view.dots" :most="maxDots" :cursed="view.curses.length > 0" />
    <p v-for="{ id, name } in view.curses" :key="id" class="mark">Marked by {{ name }}</p>
    <div class="row offered">
      <ActionButton
        v-for="action in actions.filter(({ allowed }) => allowed)"
        :key="action.label"
        :action="action"
        class="small"
      />
    </div>
  </div>
</template>

<style scoped>
.slot {
  align-items: center;
  gap: 8px;
  padding: 30px 10px 12px;
  border: 1.5px solid var(--vp-c-border);
  border-radius: 90px 90px 6px 6px / 70px 70px 6px 6px;
  background: var(--vp-c-bg);
  text-align: center;
}

.slot.cursed {
  border-color: var(--curse);
  background: var(--curse-soft);
}

.dots {
  font-size: 22px;
}

.mark {
  color: var(--curse);
  font-size: 16px;
  font-weight: 700;
}

.offered {
  justify-content: center;
  gap: 6px;
  margin-top: auto;
}
</style>
