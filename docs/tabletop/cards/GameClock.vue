<script setup lang="ts">
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { PASS_TIME } from '../moves/time';
import { sayClock } from '../words/times';

const session = useSession();
</script>

<template>
  <section class="panel row apart counter" aria-label="The clock">
    <p>
      <strong>Round {{ session.campaign.round }}</strong>
      <span class="hint">{{
        sayClock(session.campaign.seconds, session.campaign.houseRules.shrines)
      }}</span>
    </p>
    <div class="row">
      <slot />
      <ActionButton :action="PASS_TIME" />
    </div>
  </section>
</template>
