<script setup lang="ts">
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { offersIn } from '../moves/action';
import { deedActions } from '../moves/borne-curses';
import { counted } from '../words/figures';

const session = useSession();
const actions = computed(() => deedActions(offersIn(session.campaign)));
</script>

<template>
  <section class="panel row apart counter" aria-label="Deeds">
    <p>
      <strong>{{ counted(session.campaign.deedPool, 'Deed') }}</strong>
      <span class="hint">in the pool</span>
    </p>
    <div class="row">
      <ActionButton v-for="action in actions" :key="action.label" :action="action" class="small" />
    </div>
  </section>
</template>
