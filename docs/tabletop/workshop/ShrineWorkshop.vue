<script setup lang="ts">
import { planShrine } from 'hallowed-rules';
import { computed } from 'vue';
import CreatureCards from '../cards/CreatureCards.vue';
import GameClock from '../cards/GameClock.vue';
import ShrineCard from '../cards/ShrineCard.vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import ToolLog from '../frame/ToolLog.vue';
import { endRound } from '../moves/time';
import PlanCard from './PlanCard.vue';
import ShrineDrafting from './ShrineDrafting.vue';
import SiegePanel from './SiegePanel.vue';
import VisitorsForm from './VisitorsForm.vue';

const session = useSession();
const shrine = computed(() => session.campaign.shrines[0]);

const plan = computed(() => {
  const built = session.moves.findLast((move) => move.kind === 'build-shrine');
  if (!built) return null;
  const { id, effects, durationBoost, discountPercent, creator, helpers, crowd } = built;
  return planShrine({ id, effects, durationBoost, discountPercent, creator, helpers, crowd });
});
</script>

<template>
  <div v-if="shrine" class="columns">
    <div class="stack">
      <ShrineCard :shrine="shrine" spacious />
      <GameClock><ActionButton :action="endRound(session.campaign)" class="primary" /></GameClock>
      <CreatureCards :creatures="session.campaign.creatures" />
      <VisitorsForm :shrine="shrine.id" />
    </div>
    <div class="stack">
      <SiegePanel :shrine="shrine" built /><ToolLog /><PlanCard
        v-if="plan?.kind === 'planned'"
        :plan="plan"
      />
    </div>
  </div>
  <ShrineDrafting v-else />
</template>
