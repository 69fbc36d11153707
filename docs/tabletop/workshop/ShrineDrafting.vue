<script setup lang="ts">
import { planShrine } from 'hallowed-rules';
import { computed, watchEffect } from 'vue';
import FormParts from '../forms/FormParts.vue';
import PlayButton from '../forms/PlayButton.vue';
import { useForm } from '../forms/use-form';
import { useSession } from '../frame/session';
import ToolLog from '../frame/ToolLog.vue';
import { askShrineDraft } from '../moves/building';
import { rehearse } from '../table/rehearse';
import { literal } from '../table/script';
import BestShrine from './BestShrine.vue';
import PlanCard from './PlanCard.vue';
import { asIfBuilt } from './siege';
import SiegePanel from './SiegePanel.vue';

const session = useSession();
const form = useForm(session, {
  draft: 'build-shrine',
  ask: (ask) => askShrineDraft(ask, session.campaign),
  moves: (draft) => [{ kind: 'build-shrine', ...draft }],
});

const plan = computed(() => (form.sound ? planShrine(form.value) : null));
const shrine = computed(() => (plan.value?.kind === 'planned' ? asIfBuilt(form.value) : null));

/** The draft without its effects, which the search for the best shrine supplies. */
const site = computed(() => {
  const { effects, ...rest } = form.value;
  const { problems } = rehearse(session.campaign, [{ kind: 'build-shrine', ...rest, effects }]);
  return problems.every(({ path }) => path.includes('.effects')) ? rest : null;
});

watchEffect(
  () => (session.question = form.sound ? `rules.planShrine(${literal(form.value)})` : null),
);
</script>

<template>
  <div class="columns">
    <div class="stack">
      <section class="panel stack" aria-label="The draft">
        <h2>Effects</h2>
        <FormParts :form="form" />
        <PlayButton :form="form" label="Build the shrine" />
      </section>
      <BestShrine :draft="site" />
    </div>
    <div class="stack">
      <PlanCard v-if="plan?.kind === 'planned'" :plan="plan" />
      <section v-else class="panel stack" aria-label="The plan">
        <h2>No plan yet</h2>
        <p v-for="objection in form.objections" :key="objection" class="problem">{{ objection }}</p>
        <p v-if="form.marks.size > 0" class="note">Mend the marked fields to see it.</p>
      </section>
      <SiegePanel :shrine="shrine" :built="false" />

      <ToolLog />
    </div>
  </div>
</template>
