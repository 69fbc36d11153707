<script setup lang="ts">
import {
  deactivationThreshold,
  namesOf,
  SHRINE_ROLES,
  shrineSheetOf,
  type ChosenShrineEffect,
  type Shrine,
} from 'hallowed-rules';
import { computed } from 'vue';
import ActionButton from '../frame/ActionButton.vue';
import { useSession } from '../frame/session';
import { offersIn } from '../moves/action';
import { strike } from '../moves/attacks';
import { joinFight, presenceActions, revealShrine } from '../moves/secrets';
import { activate, endings, shrineActs, shrineCorrections, whoStandsThere } from '../moves/shrines';
import { beginnings } from '../moves/tasks';
import { changeShrineFigures } from '../sheets/shrine-figures';
import { grouped } from '../words/figures';
import { capitalised, listed } from '../words/names';
import { sayDice } from '../words/sheets';
import { sayTimeLeft } from '../words/times';
import PoolBar from './PoolBar.vue';
import SceneTags from './SceneTags.vue';

/** With `spacious`, it has a page to itself, on which the strike has a panel of its own. */
const { shrine, spacious } = defineProps<{ shrine: Shrine; spacious?: boolean }>();

const MOST_NAMED = 8;

const session = useSession();
const offers = computed(() => offersIn(session.campaign));
const left = (seconds: number): string => sayTimeLeft(seconds, session.campaign.houseRules.shrines);
const sheet = computed(() => shrineSheetOf(session.campaign, { shrine: shrine.id }));
const title = computed(() => sheet.value.name ?? shrine.id);

const figures = computed(() => {
  const { dc, hitDC, bolt } = sheet.value;
  const parts = [
    hitDC !== null && `DC ${hitDC}`,
    dc !== null && `Tests at DC ${dc}`,
    bolt && `Bolt for ${sayDice(bolt.damage)}`,
  ];
  return parts.filter(Boolean).join(' · ');
});

const sayEffect = ({ name, choice }: ChosenShrineEffect): string =>
  choice === null ? name : `${name} (${choice})`;

const arrival = computed(() => {
  if (sheet.value.secret === 'all') return revealShrine(session.campaign, shrine.id, sheet.value);
  return sheet.value.away ? joinFight([{ shrine: shrine.id }], sheet.value) : null;
});

function some(texts: readonly string[]): string[] {
  const others = texts.length - MOST_NAMED;
  return others > 1 ? [...texts.slice(0, MOST_NAMED), `${grouped(others)} others`] : [...texts];
}

const present = computed(() => {
  const name = namesOf(session.campaign);
  const fallen = new Set(
    session.campaign.creatures.filter(({ status }) => status === 'dead').map(({ id }) => id),
  );
  const inside = sheet.value.present.filter(({ creature }) => !fallen.has(creature));
  return SHRINE_ROLES.flatMap((role) => {
    const names = inside.filter((each) => each.role === role).map(({ creature }) => name(creature));
    return names.length > 0 ? `${listed(some(names))} (${role}${names.length > 1 ? 's' : ''})` : [];
  });
});

const running = computed(() => {
  const name = namesOf(session.campaign);
  const within = session.campaign.overlaps.filter((overlap) => overlap.shrine === shrine.id);
  return some([
    ...within.map((overlap) => `In the area of ${name(overlap.within)}`),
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
    shrine.status === 'active' && !spacious
      ? strike(campaign, shrine, own)
      : activate(campaign, shrine, own);
  return [first, ...(spacious ? endings(shrine, own) : []), whoStandsThere(campaign, shrine)];
});

function openMenu(): void {
  const [{ campaign }, own] = [session, offers.value];
  session.opened = {
    title: title.value,
    sections: [
      {
        title: 'Act',
        actions: [
          activate(campaign, shrine, own),
          shrineActs(campaign, shrine, own),
          ...endings(shrine, own),
        ],
      },
      { title: 'Work that takes time', actions: spacious ? [] : beginnings(campaign, shrine, own) },
      {
        title: 'In the scene',
        actions: [
          changeShrineFigures(campaign, shrine),
          ...(spacious ? [] : presenceActions([{ shrine: shrine.id }], sheet.value)),
        ],
      },
      { title: 'Correct', actions: shrineCorrections(campaign, shrine, own) },
    ],
  };
}
</script>

<template>
  <section
    class="panel stack card"
    :class="[shrine.status, { unseen: sheet.secret === 'all' }]"
    :aria-label="title"
  >
    <div class="row apart head">
      <h3>{{ title }}</h3>
      <button class="action small" @click="openMenu">More…</button>
    </div>
    <div class="tags">
      <span class="tag" :class="{ plain: shrine.status !== 'active' }">{{ shrine.status }}</span>
      <SceneTags :side="sheet.side" :secret="sheet.secret" />
      <span v-if="sheet.away" class="tag">away</span>
      <span v-if="sheet.hadTurn" class="tag done">Had a turn</span>
      <span class="tag plain">level {{ shrine.level }}</span>
      <span v-if="shrine.status === 'active'" class="hint">
        {{ shrine.secondsLeft === null ? 'until the GM ends it' : left(shrine.secondsLeft) }}
      </span>
    </div>
    <PoolBar
      v-if="shrine.status === 'active'"
      pool="damage"
      :amount="shrine.damage"
      :most="deactivationThreshold(shrine.level)"
    />
    <details :open="spacious || !session.fight">
      <summary class="hint">
        <strong>{{ listed(shrine.effects.map(sayEffect)) }}</strong>
      </summary>
      <p v-for="({ description }, index) in shrine.effects" :key="index" class="hint">
        {{ description }}
      </p>
      <p v-if="figures" class="hint">{{ figures }}</p>
      <p class="note"><strong>Here:</strong> {{ present.join('; ') || 'nobody' }}</p>
    </details>
    <p v-for="(line, index) in running" :key="index" class="hint">{{ line }}</p>
    <div class="buttons">
      <ActionButton v-if="arrival" :action="arrival" class="small likeliest" />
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
