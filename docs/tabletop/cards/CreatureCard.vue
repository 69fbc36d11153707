<script setup lang="ts">
import { namesOf, sheetOf, type Creature } from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { offersIn } from '../moves/action';
import { attackAgain } from '../moves/attacks';
import { reveal } from '../moves/secrets';
import { isCharacter, isParty } from '../table/party';
import { toggled } from '../table/table';
import { creatureMenu, curseMenu, mainActions, slotMenu } from './creature-menus';
import CreatureSheet from './CreatureSheet.vue';
import { isStirring } from './crowds';
import FightLines from './FightLines.vue';
import RitualStages from './RitualStages.vue';
import SceneTags from './SceneTags.vue';
import SpreadPrompt from './SpreadPrompt.vue';

const { creature } = defineProps<{ creature: Creature }>();

const session = useSession();
const sheet = computed(() => sheetOf(session.campaign, { creature: creature.id }));
const offers = computed(() => offersIn(session.campaign, creature));

/** What is most likely wanted next has a button the width of the card. */
const likeliest = computed(() => {
  const { id, secret, side, status } = creature;
  if (secret === 'all')
    return reveal([{ creature: id }], { secret, away: sheet.value.away }, isParty(side));
  return status === 'alive' ? attackAgain(session.campaign, creature, session.moves) : null;
});

const byHand = computed({
  get: () => session.table.everyRollByHand || session.table.byHand.includes(creature.id),
  set: () => session.change({ byHand: toggled(session.table.byHand, creature.id) }),
});
</script>

<template>
  <CreatureSheet
    :sheet="sheet"
    :calendar="session.campaign.houseRules.shrines"
    :max-dots="creature.adventurer?.houseRules.maxDots ?? 0"
    :name-of="namesOf(session.campaign)"
    :class="{ unseen: creature.secret === 'all' }"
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
          @click="session.opened = creatureMenu(session, creature, true)"
        >
          More…
        </button>
      </div>
    </template>
    <template #tags><SceneTags :side="creature.side" :secret="creature.secret" /></template>
    <template #figures
      ><FightLines v-if="creature.status !== 'dead'" :creature="creature"
    /></template>
    <p v-if="isStirring(session.campaign, creature)" class="threat">The corpse stirs.</p>
    <RitualStages
      v-if="
        creature.status === 'dead' && (isCharacter(creature) || creature.contributions.length > 0)
      "
      :creature="creature"
    />
    <SpreadPrompt
      v-if="creature.adventurer?.status === 'needs-slot'"
      :adventurer="creature.adventurer"
    />
    <div class="buttons">
      <ActionButton
        v-if="likeliest"
        :action="likeliest"
        class="small likeliest"
        :class="{ primary: isParty(creature.side) && !creature.hadTurn }"
      />
      <ActionButton
        v-for="action in mainActions(session, creature, offers)"
        :key="action.label"
        :action="action"
        class="small"
      />
    </div>
  </CreatureSheet>
</template>

<style scoped>
.corner {
  flex: none;
  margin-left: auto;
}
</style>
