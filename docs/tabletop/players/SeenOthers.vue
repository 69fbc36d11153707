<script setup lang="ts">
/** The creatures and shrines that the players know of, as far as they know them. */
import type { JournalView, SeenCreature, SeenShrine } from 'hallowed-rules';
import PoolBar from '../cards/PoolBar.vue';
import { useWords } from '../words/screen-words';
import { sayTimeLeft } from '../words/times';

defineProps<{ view: JournalView }>();

/** A shrine can spawn thousands. */
const MOST_SHOWN = 60;

const words = useWords();
const byName = new Intl.Collator('en', { numeric: true });

const isOut = ({ status }: SeenCreature): boolean => status === 'dead' || status === 'lost';
const inOrder = (creatures: readonly SeenCreature[]): SeenCreature[] =>
  creatures.toSorted(
    (a, b) => Number(isOut(a)) - Number(isOut(b)) || byName.compare(a.name, b.name),
  );

function sayEffects({ effects }: SeenShrine): string {
  const { effect: name, term, list } = words.value;
  return list(
    effects.map(
      ({ effect, effectName, choice }) =>
        name(effect, effectName) + (choice ? ` (${term(choice)})` : ''),
    ),
  );
}
</script>

<template>
  <ul class="plain row">
    <li v-for="shrine in view.shrines" :key="shrine.id" class="panel stack card">
      <div class="tags">
        <strong>{{ shrine.name }}</strong>
        <span class="tag" :class="{ plain: shrine.status !== 'active' }">{{
          words.term(shrine.status)
        }}</span>
      </div>
      <p class="hint">
        {{ sayEffects(shrine) }}
        <template v-if="shrine.secondsLeft !== null"
          >· {{ sayTimeLeft(shrine.secondsLeft, view.calendar, words) }}</template
        >
      </p>
      <PoolBar
        v-if="shrine.damage !== null && shrine.threshold !== null"
        pool="damage"
        :amount="shrine.damage"
        :most="shrine.threshold"
      />
    </li>
  </ul>
  <ul class="plain row">
    <li
      v-for="creature in inOrder(view.creatures).slice(0, MOST_SHOWN)"
      :key="creature.id"
      class="panel stack card"
      :class="{ out: isOut(creature) }"
    >
      <div class="tags">
        <strong>{{ creature.name }}</strong>
        <span v-if="creature.status !== 'alive'" class="tag plain">{{
          words.term(creature.status)
        }}</span>
        <span v-if="creature.risen" class="tag strong">{{ words.risen }}</span>
        <span v-for="condition in creature.conditions" :key="condition" class="tag">{{
          words.term(condition)
        }}</span>
      </div>
      <PoolBar
        v-if="creature.health !== null && !isOut(creature)"
        pool="health"
        :amount="creature.health"
        :most="creature.maxHealth ?? 0"
      />
    </li>
    <li v-if="view.creatures.length > MOST_SHOWN" class="panel card">
      + {{ words.figure(view.creatures.length - MOST_SHOWN) }}
    </li>
  </ul>
</template>

<style scoped>
ul.row {
  align-items: stretch;
}

ul:empty {
  display: none;
}

.out {
  border-style: dashed;
  background: none;
  color: var(--vp-c-text-2);
}
</style>
