<script setup lang="ts">
import type { Creature, Shrine } from 'hallowed-rules';
import { computed } from 'vue';
import CreatureCard from '../cards/CreatureCard.vue';
import CreatureCards from '../cards/CreatureCards.vue';
import { hasFallen, isAway } from '../cards/crowds';
import ShrineCard from '../cards/ShrineCard.vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import ToolLog from '../frame/ToolLog.vue';
import { addCharacter, addCreatures } from '../moves/joining';
import { addKept } from '../moves/kept';
import { buildShrine } from '../moves/new-shrine';
import ForecastPanel from '../questions/ForecastPanel.vue';
import { charactersIn } from '../table/party';
import FightPanel from './FightPanel.vue';
import ScenePanel from './ScenePanel.vue';

const session = useSession();
const party = computed(() => charactersIn(session.campaign));

/** The creatures and shrines that are not the party's characters, by whether they are away. */
function othersWho(away: boolean): { creatures: Creature[]; shrines: Shrine[] } {
  const { campaign } = session;
  const isWaiting = (each: Creature): boolean => isAway(each) && !hasFallen(campaign, each);
  const waiting = new Set(campaign.shrineSheets.flatMap((sheet) => (sheet.away ? sheet.id : [])));
  return {
    creatures: campaign.creatures.filter(
      (each) => !party.value.includes(each) && isWaiting(each) === away,
    ),
    shrines: campaign.shrines.filter(({ id }) => waiting.has(id) === away),
  };
}

const [present, absent] = [computed(() => othersWho(false)), computed(() => othersWho(true))];
</script>

<template>
  <div class="screen">
    <div class="stack field-of-play">
      <FightPanel />
      <section class="stack group" aria-label="The party">
        <div class="row">
          <h2 class="grows">The party</h2>
          <ActionButton :action="addKept(session.campaign)" class="small" />
          <ActionButton :action="addCharacter(session.campaign)" class="small" />
        </div>
        <div v-if="party.length > 0" class="cards">
          <CreatureCard v-for="each in party" :key="each.id" :creature="each" />
        </div>
        <p v-else class="vacant">The characters whose sheets the players see.</p>
      </section>

      <section class="stack group" aria-label="Others">
        <div class="row">
          <h2 class="grows">Others</h2>
          <ActionButton :action="addCreatures(session.campaign)" class="small" />
          <ActionButton :action="buildShrine(session.campaign)" class="small" />
        </div>
        <CreatureCards
          v-if="present.creatures.length + present.shrines.length > 0"
          :creatures="present.creatures"
        >
          <ShrineCard v-for="shrine in present.shrines" :key="shrine.id" :shrine="shrine" />
        </CreatureCards>
        <p v-else class="vacant">
          Foes, bystanders and shrines. Their figures are secret unless you say otherwise.
        </p>
      </section>

      <section
        v-if="absent.creatures.length + absent.shrines.length > 0"
        class="stack group"
        aria-label="Out of the fight"
      >
        <h2>Out of the fight</h2>
        <CreatureCards :creatures="absent.creatures">
          <ShrineCard v-for="shrine in absent.shrines" :key="shrine.id" :shrine="shrine" />
        </CreatureCards>
      </section>
    </div>
    <div class="stack field-of-play"><ScenePanel /><ForecastPanel /><ToolLog /></div>
  </div>
</template>

<style scoped>
.screen {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 12px;
}

.field-of-play {
  gap: 8px;
}

.group {
  gap: 4px;
}

.screen .group h2 {
  font-size: 20px;
}

.screen h2.grows {
  flex-basis: 4.5em;
}

.screen .vacant {
  padding: 22px 14px;
  border: 1px dashed var(--vp-c-border);
  border-radius: 6px;
  color: var(--vp-c-text-2);
  font-size: 16px;
  text-align: center;
}

@media (min-width: 1000px) {
  .screen {
    grid-template-columns: minmax(0, 1fr) clamp(300px, 25%, 440px);
  }
}
</style>

<style src="./gm-screen.css" />
