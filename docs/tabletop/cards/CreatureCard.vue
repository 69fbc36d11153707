<script setup lang="ts">
import { sheetOf, type Creature } from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { offersIn } from '../moves/action';
import { heal } from '../moves/creatures';
import { attack, harm, takeTurn } from '../moves/fights';
import { layToRest, resurrect } from '../moves/magic';
import { toggled } from '../table/table';
import { creatureMenu, curseMenu, slotMenu } from './creature-menus';
import CreatureSheet from './CreatureSheet.vue';
import SpreadPrompt from './SpreadPrompt.vue';

const { creature } = defineProps<{ creature: Creature }>();

const session = useSession();
const sheet = computed(() => sheetOf(session.campaign, { creature: creature.id }));
const offers = computed(() => offersIn(session.campaign, creature));

const party = computed(() => session.table.party);
const actions = computed(() => {
  const [{ campaign }, own] = [session, offers.value];
  if (creature.status === 'lost') return [];
  return creature.status === 'dead'
    ? [resurrect(campaign, creature, own), layToRest(creature, own)]
    : [
        takeTurn(campaign, creature, own),
        attack(campaign, creature, own, party.value),
        harm(creature, own),
        heal(creature, own),
      ];
});

const byHand = computed({
  get: () => session.table.everyRollByHand || session.table.byHand.includes(creature.id),
  set: () => session.change({ byHand: toggled(session.table.byHand, creature.id) }),
});
const stirring = computed(() =>
  session.campaign.shrines.some(({ corpses }) =>
    corpses.some((corpse) => corpse.creature === creature.id),
  ),
);
</script>

<template>
  <CreatureSheet
    :sheet="sheet"
    :campaign="session.campaign"
    pressable
    @press-slot="session.opened = slotMenu(creature, $event, offers)"
    @press-curse="session.opened = curseMenu(creature, $event, offers)"
  >
    <template #corner>
      <div class="row corner">
        <label class="tick hint">
          <input v-model="byHand" type="checkbox" :disabled="session.table.everyRollByHand" /> Own
          dice
        </label>
        <button
          class="action small"
          @click="session.opened = creatureMenu(session, creature, offers)"
        >
          More…
        </button>
      </div>
    </template>
    <p v-if="stirring" class="threat">The corpse stirs.</p>
    <SpreadPrompt
      v-if="creature.adventurer?.status === 'needs-slot'"
      :adventurer="creature.adventurer"
    />
    <div class="buttons">
      <ActionButton v-for="action in actions" :key="action.label" :action="action" class="small" />
    </div>
  </CreatureSheet>
</template>

<style scoped>
.corner {
  flex: none;
  margin-left: auto;
}
</style>
