<script setup lang="ts">
/** It is given the library's view and never the table, so it has no secret to show. */
import type { JournalView } from 'hallowed-rules';
import { computed, provide } from 'vue';
import CreatureSheet from '../cards/CreatureSheet.vue';
import LogList from '../frame/LogList.vue';
import { isParty } from '../table/party';
import type { Table } from '../table/table';
import { playersLogOf } from '../words/log';
import { WORDS, wordsOf } from '../words/screen-words';
import { sayClock, sayTimeLeft } from '../words/times';
import SeenOthers from './SeenOthers.vue';

const { view, title, language } = defineProps<{
  view: JournalView;
  title: string;
  language: Table['language'];
}>();

const words = computed(() => wordsOf(language));
provide(WORDS, words);

const names = computed(
  () =>
    new Map([...view.sheets, ...view.creatures, ...view.shrines].map(({ id, name }) => [id, name])),
);
const nameOf = (id: string): string => names.value.get(id) ?? id;

/** A character whose figures are secret has no sheet here, and is still of the party. */
const companions = computed(() => view.creatures.filter(({ side }) => isParty(side)));
const strangers = computed(() => view.creatures.filter(({ side }) => !isParty(side)));

/** So many are named, from the one whose turn it is. */
const MOST_IN_ORDER = 16;
const order = computed(() => {
  const { order: all = [], turn = null } = view.fight ?? {};
  const first = Math.max(0, all.indexOf(turn ?? '') + 1 - MOST_IN_ORDER);
  return all.slice(first, first + MOST_IN_ORDER);
});

const heading = computed(() => {
  const party = words.value.list([...view.sheets, ...companions.value].map(({ name }) => name));
  return [words.value.title, title || party].filter(Boolean).join(': ');
});

const setting = computed(() => {
  const [{ land, round, seconds, calendar, deedPool }, say] = [view, words.value];
  const place = [land?.name, land?.curseName && say.cursedWith(land.curseName)]
    .filter(Boolean)
    .join(', ');
  return [
    place,
    view.fight && say.round(round),
    sayClock(seconds, calendar, say),
    say.deeds(deedPool),
  ]
    .filter(Boolean)
    .join(' · ');
});

const underWay = computed(() => {
  const say = words.value;
  const tasks = view.tasks.map(({ kind, name, secondsLeft }) =>
    [
      say.tasks[kind](name),
      ...(secondsLeft === null ? [] : [sayTimeLeft(secondsLeft, view.calendar, say)]),
    ].join(', '),
  );
  const offers = view.offers.map(({ by, creature, description, passed }) => {
    const verdict = say.verdicts[passed === null ? 'open' : passed ? 'passed' : 'failed'];
    return `${say.offers(nameOf(by), nameOf(creature))}: ${description} (${verdict})`;
  });
  return [...tasks, ...offers];
});
</script>

<template>
  <div class="stack players" :lang="language">
    <div>
      <h1>{{ heading }}</h1>
      <p class="note">{{ setting }}</p>
    </div>
    <slot name="notice" />
    <ol v-if="order.length > 0" class="plain tags" :aria-label="words.order">
      <li
        v-for="id in order"
        :key="id"
        class="tag"
        :class="id === view.fight?.turn ? 'strong' : 'plain'"
        :aria-current="id === view.fight?.turn"
      >
        {{ nameOf(id) }}
      </li>
    </ol>
    <p v-if="view.prompt" class="panel prompt" role="status">{{ view.prompt }}</p>
    <div class="halves">
      <div class="stack">
        <section class="stack" :aria-label="words.party">
          <h2>{{ words.party }}</h2>
          <div class="cards">
            <CreatureSheet
              v-for="sheet in view.sheets"
              :key="sheet.id"
              :sheet="sheet"
              :calendar="view.calendar"
              :max-dots="view.maxDots"
              :name-of="nameOf"
            />
          </div>
          <SeenOthers :view="{ ...view, creatures: companions, shrines: [] }" />
          <p v-if="view.sheets.length + companions.length === 0" class="note">{{ words.nobody }}</p>
        </section>
        <section
          v-if="strangers.length + view.shrines.length > 0"
          class="stack"
          :aria-label="words.others"
        >
          <h2>{{ words.others }}</h2>
          <SeenOthers :view="{ ...view, creatures: strangers }" />
        </section>
        <section v-if="underWay.length > 0" class="stack" :aria-label="words.underWay">
          <h2>{{ words.underWay }}</h2>
          <p v-for="(line, index) in underWay" :key="index">{{ line }}</p>
        </section>
      </div>
      <section class="stack">
        <h2>{{ words.happened }}</h2>
        <LogList :items="playersLogOf(view.entries)" :language="language" for-players />
        <slot />
        <p v-if="words.unreviewed" class="hint">{{ words.unreviewed }}</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.players {
  font-size: clamp(18px, 1.6vw, 28px);
}

.players :deep(:is(.note, .hint, .tag)) {
  font-size: 0.85em;
}

.players :deep(.stack h3) {
  font-size: 1.4em;
}

.halves {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 24px;
}

.cards {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 12.5em), 1fr));
}

.players .prompt {
  border-color: var(--vp-c-brand-1);
  color: var(--vp-c-brand-1);
  font: 700 1.4em var(--serif);
  font-variant-numeric: lining-nums;
}

@media (min-width: 900px) {
  .halves {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  }
}
</style>
