<script setup lang="ts">
import { findShrineEffect, SHRINE_EFFECTS } from 'hallowed-rules';
import type { ShrineEffect, ShrineMechanic } from 'hallowed-rules';
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import SelectField from '../../../tabletop/forms/SelectField.vue';
import TextField from '../../../tabletop/forms/TextField.vue';
import { data as rulings } from '../../manual/rulings.data';
import RulingLink from '../RulingLink.vue';

/** With `picked`, each effect has a checkbox. */
defineProps<{ picked?: readonly string[] }>();
defineEmits<{ toggle: [effect: ShrineEffect] }>();

const OTHERS = {
  spawn: 'area',
  strike: 'one target',
  retaliation: 'attackers',
  barrier: 'intruders',
};
const whom = (mechanic: ShrineMechanic): string =>
  'reach' in mechanic ? mechanic.reach : OTHERS[mechanic.kind];

const entries = SHRINE_EFFECTS.map((effect) => ({
  effect,
  reaches: [...new Set(effect.mechanics.map(whom))],
}));
const orAny = (words: readonly string[]) =>
  [...new Set(['any', ...words])].map((word) => [word, word] as const);
const levels = orAny(SHRINE_EFFECTS.map(({ level }) => `${level}`));
const reaches = orAny(entries.flatMap((entry) => entry.reaches));

const query = ref('');
const level = ref('any');
const reach = ref('any');

// The site's search leads to an entry, which a filter must not hide.
useEventListener(
  'hashchange',
  () => ([query.value, level.value, reach.value] = ['', 'any', 'any']),
);

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const matches = (effect: ShrineEffect): boolean =>
  bare(`${effect.name} ${effect.description}`).includes(bare(query.value)) ||
  findShrineEffect(query.value)?.id === effect.id;

const shown = computed(() =>
  entries.filter(
    ({ effect, reaches }) =>
      matches(effect) &&
      ['any', `${effect.level}`].includes(level.value) &&
      ['any', ...reaches].includes(reach.value),
  ),
);
</script>

<template>
  <div class="stack effects">
    <div class="fields">
      <TextField v-model="query" label="Search effects" />
      <SelectField v-model="level" label="Level" :options="levels" />
      <SelectField v-model="reach" label="Reaches" :options="reaches" />
    </div>
    <p class="note" aria-live="polite">{{ shown.length }} of {{ entries.length }} effects</p>
    <ul class="plain" :class="{ scrolls: picked }" aria-label="Effects">
      <li
        v-for="{ effect, reaches: who } in shown"
        :id="picked ? undefined : `effect-${effect.id}`"
        :key="effect.id"
      >
        <component :is="picked ? 'label' : 'div'" class="effect">
          <input
            v-if="picked"
            type="checkbox"
            :checked="picked.includes(effect.id)"
            @change="$emit('toggle', effect)"
          />
          <span class="words">
            <span class="row">
              <strong>{{ effect.name }}</strong>
              <span class="tag">level {{ effect.level }}</span>
              <span class="note">{{ who.join(', ') }}</span>
              <code v-if="!picked">{{ effect.id }}</code>
            </span>
            <span class="note">{{ effect.description }}</span>
            <span v-if="!picked" class="row hint">
              Rulings
              <RulingLink v-for="tag in rulings.byEffect[effect.id]" :key="tag" :tag="tag" />
            </span>
          </span>
        </component>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.scrolls {
  max-height: 300px;
  overflow-y: auto;
  border-block: 1px solid var(--vp-c-border);
}

.effect {
  display: flex;
  gap: 12px;
  padding: 8px;
  border-bottom: 1px solid var(--vp-c-divider);
}

label.effect {
  cursor: pointer;
}

.effect:has(:checked),
:target > .effect {
  background: var(--vp-c-brand-soft);
}

.words {
  flex: 1;
}

.row {
  row-gap: 0;
}

input {
  flex: none;
  width: 18px;
  height: 18px;
  margin: 3px 0 0;
}

code {
  margin-left: auto;
  padding-block: 0;
}
</style>
