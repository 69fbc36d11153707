<script setup lang="ts">
/** Whose something is, and what the players know of it. */
import type { Secrecy } from 'hallowed-rules';
import { isParty } from '../table/party';

defineProps<{ side: string | null; secret: Secrecy | null }>();
</script>

<template>
  <span v-if="secret === 'all'" class="tag strong">Hidden</span>
  <span v-else-if="secret" class="tag cursed">secret figures</span>
  <span v-if="side && !isParty(side)" class="tag plain">{{ side }}</span>
</template>
