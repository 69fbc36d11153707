<script setup lang="ts">
import { computed } from 'vue';
import CreatureCard from '../cards/CreatureCard.vue';
import CreatureCards from '../cards/CreatureCards.vue';
import { crowdsOf, hasFallen } from '../cards/crowds';
import DeedPool from '../cards/DeedPool.vue';
import ShrineCard from '../cards/ShrineCard.vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import ToolLog from '../frame/ToolLog.vue';
import { setHouseRules } from '../moves/house-rules';
import { addCharacter, addCreatures } from '../moves/joining';
import { buildShrine } from '../moves/new-shrine';
import { BRING_IN } from '../moves/stored-states';
import { isCharacter } from '../table/party';
import ForecastPanel from './ForecastPanel.vue';
import ScenePanel from './ScenePanel.vue';

const session = useSession();
const party = computed(() => session.campaign.creatures.filter(isCharacter));
const others = computed(() => session.campaign.creatures.filter((each) => !isCharacter(each)));
const otherCards = computed(
  () => crowdsOf(others.value.filter((each) => !hasFallen(session.campaign, each))).length,
);
</script>

<template>
  <div class="screen">
    <div class="stack">
      <div class="counters"><ScenePanel /><DeedPool /></div>
      <section class="stack group" aria-label="The party">
        <div class="row apart">
          <h2>The party</h2>
          <ActionButton :action="addCharacter(session.campaign)" class="small" />
        </div>
        <div v-if="party.length > 0" class="cards">
          <CreatureCard v-for="each in party" :key="each.id" :creature="each" />
        </div>
        <p v-else class="vacant">The characters whose sheets the players see.</p>
      </section>
      <div class="opposition">
        <section class="stack group" :style="{ '--count': otherCards || 1 }" aria-label="Others">
          <div class="row apart">
            <h2>Others</h2>
            <ActionButton :action="addCreatures(session.campaign)" class="small" />
          </div>
          <CreatureCards :creatures="others" />
          <p v-if="others.length === 0" class="vacant">
            Foes and bystanders. Their figures are secret unless you say otherwise.
          </p>
        </section>
        <section
          class="stack group"
          :style="{ '--count': session.campaign.shrines.length || 1 }"
          aria-label="Shrines"
        >
          <div class="row apart">
            <h2>Shrines</h2>
            <ActionButton :action="buildShrine(session.campaign)" class="small" />
          </div>
          <div v-if="session.campaign.shrines.length > 0" class="cards">
            <ShrineCard
              v-for="shrine in session.campaign.shrines"
              :key="shrine.id"
              :shrine="shrine"
            />
          </div>
          <p v-else class="vacant">None has been built.</p>
        </section>
      </div>
      <div class="row">
        <ActionButton :action="setHouseRules(session.campaign)" class="small" />
        <ActionButton :action="BRING_IN" class="small" />
      </div>
    </div>
    <div class="stack"><ForecastPanel /><ToolLog /></div>
  </div>
</template>

<style scoped>
.screen {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;
}

.counters,
.opposition {
  display: flex;
  flex-wrap: wrap;
  gap: 14px 10px;
}

.counters > :first-child {
  flex: 9 1 540px;
}

.counters > :last-child {
  flex: 1 1 270px;
}

.group {
  gap: 8px;
}

/* A few foes and a few shrines share one row. */
.opposition > .group {
  flex: var(--count) 1 calc(var(--count) * 270px - 10px);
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
    grid-template-columns: minmax(0, 1fr) clamp(330px, 28%, 440px);
  }
}
</style>
