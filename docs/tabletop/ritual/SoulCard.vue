<script setup lang="ts">
import type { Soul } from 'hallowed-rules';
import ActionButton from '../frame/ActionButton.vue';
import { atOnce } from '../moves/action';

defineProps<{ soul: Soul }>();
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
    </div>
  </section>
</template>
