<script setup lang="ts">
import { describeTactic, namesOf, sheetOf, type Creature } from 'hallowed-rules';
import { computed } from 'vue';
import { useSession } from '../frame/session';
import { sayAid, sayAttack, sayTrait } from '../words/sheets';

/** Unless it stands `alone`, it speaks for a crowd, whose members have each spent their own uses. */
const { creature, alone } = defineProps<{ creature: Creature; alone?: boolean }>();

const session = useSession();
const lines = computed(() => {
  const { id, hitDC, attacks, aids, traits, tactics } = creature;
  const uses = alone ? sheetOf(session.campaign, { creature: id }).uses : [];
  const names = namesOf(session.campaign);
  return [
    [
      ...(hitDC === null ? [] : [`DC ${hitDC}`]),
      ...attacks.map(sayAttack),
      ...aids.map(sayAid),
      ...traits.map(sayTrait),
    ].join(' · '),
    uses.map(({ name, left, max }) => `${name}: ${left} of ${max} left`).join(' · '),
    tactics.map((tactic) => describeTactic(tactic, { names })).join(' '),
  ].filter(Boolean);
});
</script>

<template>
  <div v-if="lines.length > 0">
    <p v-for="line in lines" :key="line" class="hint">{{ line }}</p>
  </div>
</template>
