<script setup lang="ts">
import { namesOf, type Creature } from 'hallowed-rules';
import { computed, ref } from 'vue';
import TextField from '../forms/TextField.vue';
import { useSession } from '../frame/session';
import { grouped } from '../words/figures';
import { creatureMenu } from './creature-menus';
import CreatureCard from './CreatureCard.vue';
import CrowdCard from './CrowdCard.vue';
import { crowdsOf, hasFallen } from './crowds';

const props = defineProps<{ creatures: readonly Creature[] }>();

/** Only so many cards, and so many of the fallen, are drawn at first. */
const PAGE = 12;
const MOST_FALLEN = 60;

/** With fewer than this, nobody needs looking for. */
const CROWDED = 24;

const session = useSession();
const [most, wanted] = [ref(PAGE), ref('')];
const name = computed(() => namesOf(session.campaign));
const crowded = computed(() => props.creatures.length > CROWDED);
const found = computed(() => {
  const text = crowded.value ? wanted.value.trim().toLowerCase() : '';
  return props.creatures.filter((each) =>
    [name.value(each.id), ...each.kinds].join(' ').toLowerCase().includes(text),
  );
});
const fallen = computed(() => found.value.filter((each) => hasFallen(session.campaign, each)));
const crowds = computed(() =>
  crowdsOf(
    session.campaign,
    found.value.filter((each) => !hasFallen(session.campaign, each)),
  ),
);
</script>

<template>
  <TextField v-if="crowded" v-model="wanted" :label="`Find among ${grouped(creatures.length)}`" />
  <div v-if="crowds.length > 0 || $slots['default']" class="cards">
    <template v-for="crowd in crowds.slice(0, most)" :key="crowd.members[0].id">
      <CrowdCard v-if="crowd.members.length > 1" :crowd="crowd" />
      <CreatureCard v-else :creature="crowd.members[0]" />
    </template>
    <slot />
  </div>
  <div v-if="crowds.length > most" class="row">
    <button class="action small" @click="most += 2 * PAGE">Show more</button>
    <span class="note">{{ grouped(crowds.length - most) }} more</span>
  </div>
  <details v-if="fallen.length > 0">
    <summary>The fallen: {{ grouped(fallen.length) }}</summary>
    <div class="row fallen">
      <button
        v-for="each in fallen.slice(-MOST_FALLEN)"
        :key="each.id"
        class="action small"
        @click="session.opened = creatureMenu(session, each, false)"
      >
        {{ name(each.id) }}
      </button>
    </div>
  </details>
</template>

<style scoped>
.fallen {
  gap: 4px;
  margin-top: 6px;
}
</style>
