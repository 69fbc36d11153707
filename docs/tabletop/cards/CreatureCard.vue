<script setup lang="ts">
import { namesOf, sheetOf, type Creature } from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { offersIn } from '../moves/action';
import { isCharacter } from '../table/party';
import { creatureMenu, curseMenu, likeliestAction, mainActions, slotMenu } from './creature-menus';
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

const likeliest = computed(() => likeliestAction(session, creature));
const isDue = computed(() => session.fight?.turn === creature.id);
</script>

<template>
  <CreatureSheet
    :sheet="sheet"
    :calendar="session.campaign.houseRules.shrines"
    :max-dots="creature.adventurer?.houseRules.maxDots ?? 0"
    :name-of="namesOf(session.campaign)"
    :class="{ unseen: creature.secret === 'all', due: isDue }"
    :folded="session.fight !== null"
    pressable
    @press-slot="session.opened = slotMenu(creature, $event, offers)"
    @press-curse="session.opened = curseMenu(creature, $event, offers)"
  >
    <template #corner>
      <button
        class="action small corner"
        @click="session.opened = creatureMenu(session, creature, true)"
      >
        More…
      </button>
    </template>
    <template #tags>
      <SceneTags :side="creature.side" :secret="creature.secret" />
      <span v-if="session.table.byHand.includes(creature.id)" class="tag plain">own dice</span>
      <span v-if="session.table.selfPlaying.includes(creature.id)" class="tag plain"
        >plays itself</span
      >
    </template>
    <template #figures
      ><FightLines v-if="creature.status !== 'dead'" :creature="creature" alone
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
        :class="{ primary: isDue }"
      />
      <ActionButton
        v-for="(action, index) in mainActions(session, creature, offers)"
        :key="index"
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
