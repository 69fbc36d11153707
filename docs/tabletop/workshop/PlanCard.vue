<script setup lang="ts">
import { formatShrineCost, formatShrineTime, type ShrinePlan } from 'hallowed-rules';

import { grouped } from '../words/figures';

defineProps<{ plan: ShrinePlan }>();

const linesOf = (plan: ShrinePlan): Record<string, string> => ({
  Cost: formatShrineCost({ ...plan.cost, level: plan.level }),
  Building: formatShrineTime(plan.buildTime),
  Activation: formatShrineTime(plan.activationTime),
  Lasts: formatShrineTime(plan.duration),
  'Damage to deactivate': grouped(plan.threshold),
  Destruction: formatShrineTime(plan.destructionTime),
});
</script>

<template>
  <section class="panel stack" aria-label="The plan">
    <div>
      <h2>
        <span class="figure">Level {{ plan.level }}</span>
      </h2>
      <p class="note">Such as: {{ plan.forms.join(', ') }}</p>
    </div>
    <dl class="ledger">
      <div v-for="(value, name) in linesOf(plan)" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <div>
      <p :class="{ good: plan.shortfall === 0 }">
        The crew can build up to level {{ plan.capacity.level }}.
      </p>
      <p class="hint">
        {{ plan.capacity.fromTraining }} from the lead, {{ plan.capacity.fromTrainedHelpers }} from
        trained helpers and {{ plan.capacity.fromUntrainedHelpers }} from untrained ones
      </p>
    </div>
    <p v-if="plan.shortfall > 0" class="problem">
      That is {{ plan.shortfall }} short. Add {{ plan.helpersNeeded.trained }} trained or
      {{ plan.helpersNeeded.untrained }} untrained.
    </p>
    <p v-for="{ message } in plan.warnings" :key="message" class="caution">{{ message }}</p>
  </section>
</template>
