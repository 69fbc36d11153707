<script setup lang="ts">
/** The clock, the land, and the work that is under way. */
import { namesOf, type Task } from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { setLand } from '../moves/land';
import { taskActions } from '../moves/tasks';
import { endRound, PASS_TIME, playRoundWithPicks } from '../moves/time';
import { listed } from '../words/names';
import { wordsOf } from '../words/screen-words';
import { sayClock, sayTimeLeft } from '../words/times';

const words = wordsOf('en');
const session = useSession();
const calendar = computed(() => session.campaign.houseRules.shrines);

const remarks = computed(() => {
  const { seconds, land } = session.campaign;
  const [region, curse] = [land?.region, land?.curses[0]];
  return [sayClock(seconds, calendar.value), region, curse && words.cursedWith(curse.name)]
    .filter(Boolean)
    .join(' · ');
});

function sayTask({ task, shrine, by }: Task): string {
  const name = namesOf(session.campaign);
  return (
    words.tasks[task.kind](name(shrine)) + (by.length > 0 ? `, by ${listed(by.map(name))}` : '')
  );
}

function openMenu(): void {
  const { campaign } = session;
  session.opened = {
    title: `Round ${campaign.round}`,
    sections: [
      { title: 'Everyone who has had no turn acts', actions: [playRoundWithPicks(campaign)] },
      { title: 'Only the shrines act', actions: [endRound(campaign)] },
    ],
  };
}
</script>

<template>
  <section class="panel stack counter scene" aria-label="The scene">
    <div class="row apart">
      <p>
        <strong>{{ session.campaign.land?.name ?? 'The scene' }}</strong>
        <span class="hint">{{ remarks }}</span>
      </p>
      <div class="row">
        <ActionButton :action="PASS_TIME" class="small" />
        <ActionButton :action="setLand(session.campaign)" class="small" />
        <button class="action small" @click="openMenu">The round…</button>
      </div>
    </div>
    <div
      v-for="task in session.campaign.tasks"
      :key="`${task.task.kind} ${task.shrine}`"
      class="row apart ruled"
      role="group"
      :aria-label="sayTask(task)"
    >
      <p class="note">
        {{ sayTask(task) }}: {{ sayTimeLeft(task.secondsLeft, calendar) }}
        <span v-if="task.secret === 'all'" class="tag strong">Hidden</span>
      </p>
      <div class="row">
        <ActionButton
          v-for="action in taskActions(task)"
          :key="action.label"
          :action="action"
          class="small"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.scene {
  justify-content: center;
  gap: 8px;
}
</style>
