<script setup lang="ts">
/** The order of the fight, and the other ways to play a round. */

import { namesOf } from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { atOnce } from '../moves/action';
import { beginFightElsewhere, endFight, playRound } from '../moves/rounds';
import { endRound, playRoundWithPicks } from '../moves/time';
import { grouped } from '../words/figures';

/** A shrine can spawn thousands, so only so many are named around the one whose turn it is. */
const MOST_NAMED = 16;

const session = useSession();
const order = computed(() => {
  const { order: all = [], turn = null } = session.fight ?? {};
  const first = Math.max(0, all.indexOf(turn ?? '') + 4 - MOST_NAMED);
  const shown = all.slice(first, first + MOST_NAMED);
  const name = namesOf(session.campaign);
  const done = new Set(
    session.campaign.creatures.flatMap(({ id, hadTurn }) => (hadTurn ? id : [])),
  );
  return {
    turns: shown.map((id) => ({ id, name: name(id), isDue: id === turn, isDone: done.has(id) })),
    others: all.length - shown.length,
  };
});

function openMenu(): void {
  const { campaign } = session;
  session.opened = {
    title: session.fight ? `Round ${campaign.round}` : 'The fight',
    sections: [
      { title: 'The start', actions: [beginFightElsewhere(campaign)] },
      { title: 'Everyone who has had no turn acts', actions: [playRoundWithPicks(campaign)] },
      { title: 'Only the shrines act', actions: [endRound(campaign)] },
      {
        title: 'The end',
        actions: [
          endFight(campaign),
          atOnce('End it, and clear nothing', session.fight !== null, { kind: 'end-fight' }),
        ],
      },
    ],
  };
}
</script>

<template>
  <section class="panel row strip" aria-label="The fight">
    <ol v-if="session.fight" class="plain tags grows" aria-label="The order">
      <li
        v-for="{ id, name, isDue, isDone } in order.turns"
        :key="id"
        class="tag plain"
        :class="{ now: isDue }"
        :aria-current="isDue"
      >
        {{ name }}<span v-if="isDone && !isDue" role="img" aria-label="had a turn"> ✓</span>
      </li>
      <li v-if="order.others > 0" class="hint">and {{ grouped(order.others) }} more</li>
    </ol>
    <p v-else class="hint grows">No fight is under way.</p>
    <ActionButton :action="playRound(session.campaign)" class="small" />
    <button class="action small" @click="openMenu">The fight…</button>
  </section>
</template>

<style scoped>
.tag.plain.now {
  background: var(--vp-c-brand-1);
  color: var(--vp-c-bg);
  font-weight: 700;
}
</style>
