<script setup lang="ts">
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { endRound, PASS_TIME } from '../moves/time';
import { roundsOf } from '../table/history';
import { sayClock } from '../words/amounts';

const session = useSession();
const round = computed(() => roundsOf(session.journal).length);
</script>

<template>
  <section class="panel row apart counter" aria-label="The clock">
    <p>
      <strong>Round {{ round }}</strong>
      <span class="hint">{{ sayClock(session.campaign.seconds, session.campaign) }}</span>
    </p>
    <div class="row">
      <ActionButton :action="endRound(session.campaign)" class="primary" />
      <ActionButton :action="PASS_TIME" />
    </div>
  </section>
</template>
