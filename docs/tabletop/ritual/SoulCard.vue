<script setup lang="ts">
import type { Creature, Soul } from 'hallowed-rules';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { atOnce, offersIn } from '../moves/action';
import { updateSoul } from '../moves/magic';

defineProps<{ creature: Creature; soul: Soul }>();
const session = useSession();
</script>

<template>
  <section class="panel stack" aria-label="The soul">
    <div class="row apart">
      <h2>{{ soul.id }}</h2>
      <span class="tag">{{ soul.status }}</span>
    </div>
    <dl class="ledger">
      <div>
        <dt>Resurrections</dt>
        <dd>{{ soul.previousResurrections }}</dd>
      </div>
      <div>
        <dt>Failed attempts</dt>
        <dd>{{ soul.failedAttempts }}</dd>
      </div>
    </dl>
    <div class="row">
      <ActionButton
        :action="
          atOnce('They die again', soul.status === 'alive', { kind: 'die', creature: soul.id })
        "
      />
      <ActionButton :action="updateSoul(creature, offersIn(session.campaign, creature))" />
    </div>
  </section>
</template>
