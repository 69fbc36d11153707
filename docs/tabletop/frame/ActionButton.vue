<script setup lang="ts">
import type { Action } from '../moves/action';
import { useSession } from './session';

defineProps<{ action: Action }>();
const session = useSession();
</script>

<template>
  <button class="action" :disabled="!action.allowed" @click="session.begin(action)">
    {{ action.label }}
  </button>
</template>
