<script setup lang="ts">
/** The clock, the land, and the work that is under way. */
import { namesOf, type Task } from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { offersIn } from '../moves/action';
import { deedActions } from '../moves/borne-curses';
import { setHouseRules } from '../moves/house-rules';
import { FORGET_KEPT } from '../moves/kept';
import { setLand } from '../moves/land';
import { partyRests, partyRestsOtherwise } from '../moves/rest';
import { BRING_IN } from '../moves/stored-states';
import { taskActions } from '../moves/tasks';
import { PASS_TIME } from '../moves/time';
import { listed } from '../words/names';
import { wordsOf } from '../words/screen-words';
import { sayClock, sayTimeLeft } from '../words/times';

const words = wordsOf('en');
const session = useSession();
const calendar = computed(() => session.campaign.houseRules.shrines);

const remarks = computed(() => {
  const { seconds, land, deedPool } = session.campaign;
  const [region, curse] = [land?.region, land?.curses[0]];
  return [
    sayClock(seconds, calendar.value),
    region,
    curse && words.cursedWith(curse.name),
    words.deeds(deedPool),
  ]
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
  const { campaign, table } = session;
  session.opened = {
    title: 'The scene',
    sections: [
      {
        title: 'Time and place',
        actions: [PASS_TIME, partyRestsOtherwise(session), setLand(table)],
      },
      { title: 'Deeds in the pool', actions: deedActions(offersIn(campaign)) },
      { title: 'The game', actions: [setHouseRules(campaign), BRING_IN, FORGET_KEPT] },
    ],
  };
}
</script>

<template>
  <section class="panel stack strip scene" aria-label="The scene">
    <div class="row">
      <p class="grows">
        <strong>{{ session.campaign.land?.name ?? 'The scene' }}</strong>
        <span class="hint">{{ remarks }}</span>
      </p>
      <ActionButton :action="partyRests(session)" class="small" />
      <button class="action small" @click="openMenu">More…</button>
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
  gap: 4px;
}

.grows .hint {
  display: block;
  line-height: 1.3;
}

strong {
  color: var(--vp-c-brand-1);
  font-family: var(--serif);
}
</style>
