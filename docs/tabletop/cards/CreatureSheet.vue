<script setup lang="ts">
/** All that it shows comes from the library's sheet, which is fit for a player. */
import type { BorneCurse, Campaign, CreatureSheet, GuideSlotView } from 'hallowed-rules';
import { computed } from 'vue';
import { sayTimeLeft } from '../words/amounts';
import { counted } from '../words/figures';
import { capitalised, listed } from '../words/names';
import CurseTags from './CurseTags.vue';
import DotRow from './DotRow.vue';
import PoolBar from './PoolBar.vue';

/** With `pressable`, each slot and Curse is a button. */
const props = defineProps<{ sheet: CreatureSheet; campaign: Campaign; pressable?: boolean }>();
defineEmits<{ pressSlot: [view: GuideSlotView]; pressCurse: [borne: BorneCurse] }>();

/** Each modifier names the effects behind it, at whatever depth it stands. */
function effectsIn(part: unknown): string[] {
  if (typeof part !== 'object' || part === null) return [];
  return 'effectName' in part ? [String(part.effectName)] : Object.values(part).flatMap(effectsIn);
}

const remarks = computed(() => {
  const { areas, modifiers, lingering, unconsciousFor, soul } = props.sheet;
  const left = (seconds: number): string => sayTimeLeft(seconds, props.campaign);
  const effects = [...new Set(effectsIn(modifiers))];
  const record = soul && [
    soul.status === 'gone' && 'beyond recall',
    soul.previousResurrections > 0
      ? counted(soul.previousResurrections, 'return')
      : 'a first death',
    soul.failedAttempts > 0 && counted(soul.failedAttempts, 'failed attempt'),
  ];
  return [
    unconsciousFor > 0 && `Unconscious, ${left(unconsciousFor)}`,
    areas.length > 0 && `At ${listed(areas.map(({ shrine, role }) => `${shrine} (${role})`))}`,
    effects.length > 0 && `Under ${listed(effects)}`,
    ...lingering.map(({ fact, secondsLeft }) => `${capitalised(fact)}, ${left(secondsLeft)}`),
    record && `Soul: ${record.filter(Boolean).join(', ')}`,
  ].filter(Boolean);
});

const maxDots = computed(
  () =>
    props.campaign.creatures.find(({ id }) => id === props.sheet.id)?.adventurer?.houseRules
      .maxDots ?? 0,
);
const line = computed(() => (props.pressable ? 'button' : 'div'));
</script>

<template>
  <section class="panel stack card" :class="sheet.status" :aria-label="sheet.name">
    <div class="row apart">
      <div class="row name">
        <h3>{{ sheet.name }}</h3>
        <span v-if="sheet.status !== 'alive'" class="tag strong">{{
          capitalised(sheet.status)
        }}</span>
        <span v-if="sheet.risen" class="tag strong">Risen</span>
      </div>
      <slot name="corner" />
    </div>
    <PoolBar
      v-if="sheet.health !== null"
      label="Health"
      tone="health"
      :amount="sheet.health"
      :most="sheet.maxHealth ?? 0"
    />
    <PoolBar
      v-if="sheet.stun !== null"
      label="Stun"
      tone="stun"
      :amount="sheet.stun"
      :most="sheet.maxStun ?? 0"
    />
    <div v-if="sheet.conditions.length + sheet.exhaustion + sheet.kinds.length > 0" class="tags">
      <span v-for="condition in sheet.conditions" :key="condition" class="tag">{{
        condition
      }}</span>
      <span v-if="sheet.exhaustion > 0" class="tag">exhaustion {{ sheet.exhaustion }}</span>
      <span v-for="kind in sheet.kinds" :key="kind" class="tag plain">{{ kind }}</span>
    </div>
    <div v-if="remarks.length > 0">
      <p v-for="(remark, index) in remarks" :key="index" class="hint">{{ remark }}</p>
    </div>
    <div v-if="sheet.adventurer" class="guides">
      <p class="hint">
        Burden {{ sheet.adventurer.burden }} · Mastery {{ sheet.adventurer.mastery }}
      </p>
      <component
        :is="line"
        v-for="view in sheet.adventurer.slots"
        :key="view.slot"
        class="line"
        :class="{ marked: view.curses.length > 0 }"
        @click="$emit('pressSlot', view)"
      >
        <span>
          <span class="guide">{{ view.guide?.name ?? 'Empty slot' }}</span>{{ ' ' }}
          <span v-if="view.guide" class="hint">
            {{ view.guide.kind === 'boon' ? view.guide.gift : 'Bond'
            }}{{ view.curses.length > 0 ? ', cursed' : '' }}
          </span>
        </span>
        <DotRow :dots="view.dots" :most="maxDots" :cursed="view.curses.length > 0" />
      </component>
      <component
        :is="line"
        v-for="borne in sheet.adventurer.curses"
        :key="borne.curse.id"
        class="line curse"
        @click="$emit('pressCurse', borne)"
      >
        <span>Curse: {{ borne.curse.name }}</span> <CurseTags :borne="borne" />
      </component>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.name {
  min-width: 0;
  row-gap: 0;
}

.dead,
.lost {
  border-style: dashed;
  background: none;
}

.guides {
  display: grid;
  gap: 3px;
}

.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 8px;
  min-height: 30px;
  padding: 2px 8px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 4px;
  font: inherit;
  font-size: 0.9em;
  line-height: 1.3;
  text-align: left;
}

button.line:hover {
  border-color: var(--vp-c-brand-1);
}

.guide {
  margin-right: 2px;
  font-weight: 500;
}

.marked {
  background: var(--curse-soft);
}

.curse {
  border-color: var(--curse);
  color: var(--curse);
  font-weight: 700;
}

@media (pointer: coarse) {
  button.line {
    min-height: 40px;
  }
}
</style>
