<script setup lang="ts">
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { playRound } from '../moves/time';

const session = useSession();
</script>

<template>
  <div class="row round">
    <strong>Round {{ session.campaign.round }}</strong>
    <ActionButton :action="playRound(session.campaign, session.moves)" class="primary" />
  </div>
</template>

<style scoped>
.round {
  flex-wrap: nowrap;
  white-space: nowrap;
}

strong {
  color: var(--vp-c-brand-1);
  font: 700 19px var(--serif);
  font-variant-numeric: lining-nums;
}
</style>
