<script setup lang="ts">
import { describeTactic, namesOf, type Creature } from 'hallowed-rules';
import { computed } from 'vue';
import { useSession } from '../frame/session';
import { sayAttack } from '../words/sheets';

const { creature } = defineProps<{ creature: Creature }>();

const session = useSession();
const lines = computed(() => {
  const { hitDC, attacks, tactics } = creature;
  const names = namesOf(session.campaign);
  return [
    [...(hitDC === null ? [] : [`DC ${hitDC}`]), ...attacks.map(sayAttack)].join(' · '),
    tactics.map((tactic) => describeTactic(tactic, { names })).join(' '),
  ].filter(Boolean);
});
</script>

<template>
  <div v-if="lines.length > 0">
    <p v-for="line in lines" :key="line" class="hint">{{ line }}</p>
  </div>
</template>
