<script setup lang="ts" generic="Option extends AdvisedOption">
/** The options of an answer, each with its chance of a win and the button that applies it. */

import { describeOption, namesOf, type AdvisedOption, type Campaign } from 'hallowed-rules';
import { percent } from '../words/figures';

const { options, campaign } = defineProps<{
  options: readonly Option[];
  campaign: Campaign;
  remark?: (option: Option) => string;
}>();
defineEmits<{ apply: [option: Option] }>();

const say = (option: AdvisedOption): string => describeOption(option, { names: namesOf(campaign) });
</script>

<template>
  <ol class="plain" aria-label="Options, the best first">
    <li v-for="(option, place) in options" :key="option.name" class="row option">
      <div class="chance">
        <strong>{{ percent(option) }}</strong>
        <span v-if="option.margin > 0" class="hint"
          >&nbsp;±{{ Math.ceil(option.margin * 100) }}</span
        >
      </div>
      <span
        >{{ say(option) }} <span v-if="remark" class="hint">{{ remark(option) }}</span></span
      >
      <button
        v-if="option.moves.length > 0"
        class="action small"
        :class="{ primary: place === 0 }"
        :aria-label="`Apply: ${say(option)}`"
        @click="$emit('apply', option)"
      >
        Apply
      </button>
    </li>
  </ol>
</template>

<style scoped>
.option {
  flex-wrap: nowrap;
  padding-block: 4px;
  border-bottom: 1px dotted var(--vp-c-divider);
  font-size: 16px;
  line-height: 1.25;
}

.option > span {
  flex: 1;
}

.option > :is(.chance, .action) {
  flex: none;
  min-width: 3.6em;
}
</style>
