<script setup lang="ts">
/** All that it shows comes from the library's sheet, which is fit for a player. */
import type { BorneCurse, GuideSlotView, SeenSheet } from 'hallowed-rules';
import { computed } from 'vue';
import { capitalised } from '../words/names';
import { useWords } from '../words/screen-words';
import { sayTimeLeft, type Calendar } from '../words/times';
import CurseTags from './CurseTags.vue';
import DotRow from './DotRow.vue';
import PoolBar from './PoolBar.vue';

const props = defineProps<{
  sheet: Omit<SeenSheet, 'secret'>;
  calendar: Calendar;
  maxDots: number;
  /** Gives the name of a shrine. */
  nameOf: (id: string) => string;
  /** Each slot and Curse is a button. */
  pressable?: boolean;
  /** All but its pools and tags is folded away at first, to leave room for a fight. */
  folded?: boolean;
}>();
defineEmits<{ pressSlot: [view: GuideSlotView]; pressCurse: [borne: BorneCurse] }>();

const words = useWords();

/** Each modifier names the effects behind it, at whatever depth it stands. */
function effectsIn(part: unknown): string[] {
  if (typeof part !== 'object' || part === null) return [];
  return 'effect' in part && 'effectName' in part
    ? [words.value.effect(String(part.effect), String(part.effectName))]
    : Object.values(part).flatMap(effectsIn);
}

const remarks = computed(() => {
  const { areas, modifiers, lingering, unconsciousFor, soul } = props.sheet;
  const say = words.value;
  const lasting = (what: string, seconds: number | null): string =>
    seconds === null ? what : `${what}, ${sayTimeLeft(seconds, props.calendar, say)}`;
  const places = areas.map(({ shrine, role }) => `${props.nameOf(shrine)} (${say.term(role)})`);
  const effects = [...new Set(effectsIn(modifiers))];
  const record = soul && [
    soul.status === 'gone' && say.beyondRecall,
    say.returns(soul.previousResurrections),
    soul.failedAttempts > 0 && say.failedAttempts(soul.failedAttempts),
  ];
  return [
    unconsciousFor > 0 && lasting(say.unconscious, unconsciousFor),
    places.length > 0 && say.at(say.list(places)),
    effects.length > 0 && say.under(say.list(effects)),
    ...lingering.map(({ fact, secondsLeft }) => lasting(capitalised(say.term(fact)), secondsLeft)),
    record && `${say.soul}: ${record.filter(Boolean).join(', ')}`,
  ].filter(Boolean);
});

const line = computed(() => (props.pressable ? 'button' : 'div'));
</script>

<template>
  <section class="panel stack card" :class="sheet.status" :aria-label="sheet.name">
    <div class="row apart head">
      <div class="row name">
        <h3>{{ sheet.name }}</h3>
        <span v-if="sheet.status !== 'alive'" class="tag strong">{{
          capitalised(words.term(sheet.status))
        }}</span>
        <span v-if="sheet.risen" class="tag strong">{{ words.risen }}</span>
      </div>
      <slot name="corner" />
    </div>
    <PoolBar
      v-if="sheet.health !== null"
      pool="health"
      :amount="sheet.health"
      :most="sheet.maxHealth ?? 0"
    />
    <PoolBar
      v-if="sheet.stun !== null"
      pool="stun"
      :amount="sheet.stun"
      :most="sheet.maxStun ?? 0"
    />
    <div class="tags">
      <span v-if="sheet.hadTurn && sheet.status === 'alive'" class="tag done">{{
        words.hadTurn
      }}</span>
      <slot name="tags" />
      <span v-for="condition in sheet.conditions" :key="condition" class="tag">{{
        words.term(condition)
      }}</span>
      <span v-for="{ name } in sheet.boons" :key="name" class="tag done">{{ name }}</span>
      <span v-if="sheet.exhaustion > 0" class="tag">{{ words.exhaustion(sheet.exhaustion) }}</span>
      <span v-for="kind in sheet.kinds" :key="kind" class="tag plain">{{ words.term(kind) }}</span>
    </div>
    <component :is="folded ? 'details' : 'div'">
      <summary v-if="folded" class="hint">
        Sheet <span v-if="sheet.hitDC !== null" class="gist">· DC {{ sheet.hitDC }}</span
        >{{ ' ' }}
        <span v-if="sheet.adventurer?.curses.length" class="tag cursed">{{ words.cursed }}</span>
      </summary>
      <slot name="figures" />
      <div v-if="remarks.length > 0">
        <p v-for="(remark, index) in remarks" :key="index" class="hint">{{ remark }}</p>
      </div>
      <div v-if="sheet.adventurer">
        <p class="hint">
          {{ words.burden }} {{ sheet.adventurer.burden }} · {{ words.mastery }}
          {{ sheet.adventurer.mastery }}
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
            <span class="guide">{{ view.guide?.name ?? words.emptySlot }}</span>{{ ' ' }}
            <span v-if="view.guide" class="hint">
              {{ view.guide.kind === 'boon' ? view.guide.gift : words.bond
              }}{{ view.curses.length > 0 ? `, ${words.cursed}` : '' }}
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
          <span>{{ words.curse }}: {{ borne.curse.name }}</span> <CurseTags :borne="borne" />
        </component>
      </div>
    </component>
    <slot />
  </section>
</template>

<style scoped>
.name {
  min-width: 0;
  row-gap: 0;
  line-height: 1.4;
}

details[open] .gist {
  display: none;
}

.dead,
.lost {
  border-style: dashed;
  background: none;
}

.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0 8px;
  width: 100%;
  min-height: 30px;
  margin-top: 3px;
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
