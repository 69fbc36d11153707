<script setup lang="ts">
/** The help that has been offered to a dead character's ritual, and where that leaves its DC. */
import { namesOf, ritualOf, type Creature } from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { judgements } from '../moves/magic';
import { percent } from '../words/figures';

const { creature } = defineProps<{ creature: Creature }>();

const session = useSession();
const name = computed(() => namesOf(session.campaign));
const ritual = computed(() => ritualOf(session.campaign, { creature: creature.id }));
</script>

<template>
  <div v-if="ritual.kind === 'ritual'" class="stack stages" role="group" aria-label="The ritual">
    <p class="note">
      <strong>The ritual stands at DC {{ ritual.dc }}:</strong> {{ percent(ritual.chance) }} with no
      bonus.
    </p>
    <div
      v-for="{ by, description, skill, passed } in ritual.contributions"
      :key="by"
      class="row"
      role="group"
      :aria-label="`The help of ${name(by)}`"
    >
      <p class="hint">{{ name(by) }}{{ skill ? ` (${skill})` : '' }}: {{ description }}</p>
      <template v-if="passed === null">
        <ActionButton
          v-for="action in judgements(session.campaign, creature, by)"
          :key="action.label"
          :action="action"
          class="small"
        />
      </template>
      <span v-else class="tag" :class="{ done: passed }">{{
        passed ? 'succeeded' : 'failed'
      }}</span>
    </div>
  </div>
</template>

<style scoped>
.stages,
.row {
  gap: 4px;
}

.row > p {
  flex: 1 1 100%;
}
</style>
