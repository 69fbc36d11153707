<script setup lang="ts">
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { nextInFight, outcomeOfParty } from '../moves/rounds';

const session = useSession();
const verdict = computed(() => session.fight && outcomeOfParty(session.campaign));
const next = computed(() => nextInFight(session.table));
</script>

<template>
  <div class="row round">
    <strong v-if="verdict" role="status"
      >The party has {{ verdict === 'win' ? 'won' : 'lost' }}</strong
    >
    <strong v-else-if="session.fight">Round {{ session.campaign.round }}</strong>
    <ActionButton :action="next" class="primary" />
  </div>
</template>

<style scoped>
.round {
  flex-wrap: nowrap;
  justify-content: end;
  white-space: nowrap;
}

strong {
  color: var(--vp-c-brand-1);
  font: 700 19px var(--serif);
  font-variant-numeric: lining-nums;
}

.round .action.primary {
  min-width: 0;
  max-width: 18em;
  overflow: hidden;
  text-overflow: ellipsis;
}

@media (max-width: 600px) {
  strong {
    font-size: 15px;
  }

  .round .action.primary {
    padding-inline: 8px;
  }
}
</style>
