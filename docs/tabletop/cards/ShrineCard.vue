<script setup lang="ts">
import { deactivationThreshold, namesOf, roleOf, SHRINE_ROLES, type Shrine } from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { offersIn } from '../moves/action';
import {
  activate,
  endings,
  shrineActs,
  shrineCorrections,
  strike,
  whoStandsThere,
} from '../moves/shrines';
import { sayTimeLeft } from '../words/amounts';
import { grouped } from '../words/figures';
import { capitalised, listed, nameOf } from '../words/names';
import PoolBar from './PoolBar.vue';

/** With `spacious`, it has a page to itself, on which the strike has a panel of its own. */
const { shrine, spacious } = defineProps<{ shrine: Shrine; spacious?: boolean }>();

const MOST_NAMED = 8;

const session = useSession();
const offers = computed(() => offersIn(session.campaign));
const left = (seconds: number): string => sayTimeLeft(seconds, session.campaign);

function some(texts: readonly string[]): string[] {
  const others = texts.length - MOST_NAMED;
  return others > 1 ? [...texts.slice(0, MOST_NAMED), `${grouped(others)} others`] : [...texts];
}

const present = computed(() => {
  const inside = session.campaign.creatures.filter(({ areas }) => areas.includes(shrine.id));
  const roles = inside.map(({ id }) => roleOf(shrine, { creature: id }));
  return SHRINE_ROLES.flatMap((role) => {
    const names = inside.filter((_, index) => roles[index] === role).map(nameOf);
    return names.length > 0 ? `${listed(some(names))} (${role}${names.length > 1 ? 's' : ''})` : [];
  });
});

const running = computed(() => {
  const name = namesOf(session.campaign);
  const within = session.campaign.overlaps.filter((overlap) => overlap.shrine === shrine.id);
  return some([
    ...within.map((overlap) => `In the area of ${overlap.within}`),
    ...shrine.corpses.map(
      ({ creature, secondsLeft }) => `${name(creature)} will rise, ${left(secondsLeft)}`,
    ),
    ...shrine.timers.map(
      ({ fact, creature, secondsLeft }) =>
        `${capitalised(fact)}${creature === null ? '' : ` for ${name(creature)}`}, ${left(secondsLeft)}`,
    ),
  ]);
});

const actions = computed(() => {
  const [{ campaign }, own] = [session, offers.value];
  const first =
    shrine.status === 'active' && !spacious ? strike(campaign, shrine, own) : activate(shrine, own);
  return [first, ...(spacious ? endings(shrine, own) : []), whoStandsThere(campaign, shrine)];
});

function openMenu(): void {
  const [{ campaign }, own] = [session, offers.value];
  session.opened = {
    title: shrine.id,
    sections: [
      {
        title: 'Act',
        actions: [
          activate(shrine, own),
          shrineActs(campaign, shrine, own),
          ...endings(shrine, own),
        ],
      },
      { title: 'Correct', actions: shrineCorrections(campaign, shrine, own) },
    ],
  };
}
</script>

<template>
  <section class="panel stack card" :class="shrine.status" :aria-label="shrine.id">
    <div class="row apart">
      <h3>{{ shrine.id }}</h3>
      <button class="action small" @click="openMenu">More…</button>
    </div>
    <div class="tags">
      <span class="tag" :class="{ plain: shrine.status !== 'active' }">{{ shrine.status }}</span>
      <span class="tag plain">level {{ shrine.level }}</span>
      <span v-if="shrine.status === 'active'" class="hint">
        {{ shrine.secondsLeft === null ? 'until the GM ends it' : left(shrine.secondsLeft) }}
      </span>
    </div>
    <PoolBar
      v-if="shrine.status === 'active'"
      label="Damage"
      tone="damage"
      :amount="shrine.damage"
      :most="deactivationThreshold(shrine.level)"
    />
    <p v-for="({ name, choice, description }, index) in shrine.effects" :key="index" class="hint">
      <strong>{{ name }}{{ choice === null ? '' : ` (${choice})` }}.</strong> {{ description }}
    </p>
    <div>
      <p class="note"><strong>Here:</strong> {{ present.join('; ') || 'nobody' }}</p>
      <p v-for="(line, index) in running" :key="index" class="hint">{{ line }}</p>
    </div>
    <div class="buttons">
      <ActionButton
        v-for="(action, index) in actions"
        :key="index"
        :action="action"
        class="small"
      />
    </div>
  </section>
</template>

<style scoped>
.active {
  border-color: var(--vp-c-brand-1);
  box-shadow: 0 0 20px var(--vp-c-brand-soft);
}

.destroyed {
  border-style: dashed;
  background: none;
}

strong {
  color: var(--vp-c-text-1);
}
</style>
