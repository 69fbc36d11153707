<script setup lang="ts">
/** Like creatures: their sheet once, and a button for each with what is its own. */
import { namesOf, type Creature } from 'hallowed-rules';
import { computed, ref } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { joinFight, reveal } from '../moves/secrets';
import { grouped } from '../words/figures';
import { creatureMenu, crowdMenu, presenceOf } from './creature-menus';
import { numberOf, type Crowd } from './crowds';
import FightLines from './FightLines.vue';
import SceneTags from './SceneTags.vue';

const { crowd } = defineProps<{ crowd: Crowd }>();

/** A shrine can spawn thousands, and only so many are drawn at first. */
const PAGE = 24;

const session = useSession();
const most = ref(PAGE);
const first = computed(() => crowd.members[0]);
const presence = computed(() => presenceOf(session, first.value));
const name = computed(() => namesOf(session.campaign));
const arrival = computed(() => {
  const subjects = crowd.members.map(({ id }) => ({ creature: id }));
  if (presence.value.secret === 'all') return reveal(subjects, presence.value);
  return presence.value.away ? joinFight(subjects, presence.value) : null;
});

function remarksOn({ status, risen, conditions }: Creature): string[] {
  // The dead who will stay so have been folded away.
  const state = status === 'dead' ? 'corpse stirs' : status === 'alive' ? risen && 'risen' : status;
  return [...(state ? [state] : []), ...conditions.filter((each) => each !== 'away')];
}
</script>

<template>
  <section
    class="panel stack card crowd"
    :class="{ unseen: first.secret === 'all' }"
    :aria-label="crowd.title"
  >
    <div class="row apart head">
      <h3>{{ crowd.title }} × {{ grouped(crowd.members.length) }}</h3>
      <button
        class="action small"
        @click="session.opened = crowdMenu(session, crowd.title, crowd.members)"
      >
        More…
      </button>
    </div>
    <div class="tags">
      <SceneTags :side="first.side" :secret="first.secret" />
      <span v-if="presence.away" class="tag">away</span>
    </div>
    <FightLines :creature="first" />
    <div class="members">
      <button
        v-for="member in crowd.members.slice(0, most)"
        :key="member.id"
        class="action small member"
        :class="{ due: session.fight?.turn === member.id }"
        :style="{ '--left': `${(100 * (member.health ?? 0)) / (member.maxHealth ?? 1)}%` }"
        @click="session.opened = creatureMenu(session, member, false)"
      >
        <span class="visually-hidden">{{ crowd.title }}</span>
        <span class="hint">{{ numberOf(name(member.id)) }}</span>
        <template v-if="member.health !== null">
          <span class="visually-hidden">health</span>
          <strong>{{ member.health }}</strong>
          <span class="visually-hidden">of {{ member.maxHealth }}</span>
        </template>
        <span v-if="member.hadTurn" class="good" role="img" aria-label="had a turn">✓</span>
        <span v-for="remark in remarksOn(member)" :key="remark" class="tag">{{ remark }}</span>
      </button>
      <button v-if="crowd.members.length > most" class="action small" @click="most += 4 * PAGE">
        {{ grouped(crowd.members.length - most) }} more
      </button>
    </div>
    <div v-if="arrival" class="buttons">
      <ActionButton :action="arrival" class="small likeliest" />
    </div>
  </section>
</template>

<style scoped>
.members {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

.members .member.action {
  position: relative;
  display: flex;
  align-items: center;
  gap: 5px;
  padding-inline: 7px;
}

.member::after {
  content: '';
  position: absolute;
  bottom: 0;
  left: 0;
  width: var(--left);
  height: 3px;
  background: var(--blessed);
}
</style>
