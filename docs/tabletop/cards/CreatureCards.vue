<script setup lang="ts">
import type { Creature } from 'hallowed-rules';
import { computed, ref } from 'vue';
import TextField from '../forms/TextField.vue';
import { grouped } from '../words/figures';
import { nameOf } from '../words/names';
import CreatureCard from './CreatureCard.vue';

const props = defineProps<{ creatures: readonly Creature[] }>();

/** A shrine can spawn thousands, and only so many get a card at first. */
const PAGE = 12;

const [most, wanted] = [ref(PAGE), ref('')];
const crowded = computed(() => props.creatures.length > PAGE);
const found = computed(() => {
  const text = crowded.value ? wanted.value.trim().toLowerCase() : '';
  return props.creatures.filter((each) =>
    [nameOf(each), ...each.kinds].join(' ').toLowerCase().includes(text),
  );
});
</script>

<template>
  <TextField v-if="crowded" v-model="wanted" :label="`Find among ${grouped(creatures.length)}`" />
  <div v-if="found.length > 0" class="cards">
    <CreatureCard
      v-for="creature in found.slice(0, most)"
      :key="creature.id"
      :creature="creature"
    />
  </div>
  <div v-if="found.length > most" class="row">
    <button class="action small" @click="most += 2 * PAGE">Show more</button>
    <span class="note">{{ grouped(found.length - most) }} more</span>
  </div>
</template>
