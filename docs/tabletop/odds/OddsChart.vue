<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { percent, points, type Likelihood } from '../words/figures';

/** Entry `i` is the chance that `what` has happened by step `i + 1`. */
const props = defineProps<{ chances: readonly Likelihood[]; what: string; step: string }>();

const picked = ref(Infinity);
watch(
  () => props.chances.length,
  () => (picked.value = Infinity),
);

const at = computed(() => Math.max(0, Math.min(picked.value, props.chances.length - 1)));
const chance = computed(() => props.chances[at.value]);
const even = computed(() => props.chances.findIndex(({ probability }) => probability >= 0.5) + 1);

function point({ currentTarget, clientX }: PointerEvent): void {
  if (!(currentTarget instanceof Element)) return;
  const { left, width } = currentTarget.getBoundingClientRect();
  picked.value = Math.floor(((clientX - left) / width) * props.chances.length);
}

function nudge(event: KeyboardEvent): void {
  const [before, after] = [at.value - 1, at.value + 1];
  const moves = {
    ArrowLeft: before,
    ArrowDown: before,
    ArrowRight: after,
    ArrowUp: after,
    Home: 0,
    End: Infinity,
  };
  const next = new Map(Object.entries(moves)).get(event.key);
  if (next === undefined) return;
  event.preventDefault();
  picked.value = next;
}
</script>

<template>
  <div v-if="chance" class="stack close chart">
    <p>
      <span class="figure">{{ percent(chance) }}</span> {{ what }} by {{ step }}&nbsp;{{ at + 1 }}
    </p>
    <div class="plot">
      <div class="axis up" aria-hidden="true"><span>100%</span><span>50%</span><span>0%</span></div>
      <div
        class="bars"
        :class="{ few: chances.length <= 60 }"
        role="slider"
        tabindex="0"
        :aria-label="`Chart of the chance by each ${step}`"
        aria-valuemin="1"
        :aria-valuemax="chances.length"
        :aria-valuenow="at + 1"
        :aria-valuetext="`${percent(chance)} by ${step} ${at + 1}`"
        @pointerdown="point"
        @pointermove="point"
        @pointerleave="$event.pointerType === 'mouse' && (picked = Infinity)"
        @keydown="nudge"
      >
        <div v-for="({ probability }, index) in chances" :key="index">
          <div :class="{ read: index === at }" :style="{ height: `${probability * 100}%` }" />
        </div>
      </div>
      <div class="axis along" aria-hidden="true">
        <span>{{ step }} 1</span><span>{{ chances.length }}</span>
      </div>
    </div>
    <p class="note">
      {{
        even > 0
          ? `The chance reaches 50% at ${step} ${even}.`
          : 'The chance is below 50% this far.'
      }}
      <template v-if="chance.margin">
        This figure is within {{ points(chance.margin) }}, 95 times in 100.
      </template>
    </p>
    <details v-if="chance.fraction">
      <summary>As an exact fraction</summary>
      <p class="note fraction">{{ chance.fraction }}</p>
    </details>
  </div>
</template>

<style scoped>
.plot {
  margin-top: 6px;
  display: grid;
  grid-template: 110px auto / auto minmax(0, 1fr);
  gap: 2px 8px;
}

.axis {
  display: flex;
  justify-content: space-between;
  color: var(--vp-c-text-2);
  font-size: 14px;
}

.up {
  flex-direction: column;
  margin-block: -12px;
  text-align: right;
}

.along {
  grid-column: 2;
}

.bars {
  display: flex;
  cursor: pointer;
  touch-action: pan-y;
  border-bottom: 1px solid var(--vp-c-border);
  background: linear-gradient(var(--vp-c-divider) 1px, transparent 1px) 0 0 / 100% 50%;
}

.few {
  gap: 2px;
}

.bars > div {
  display: flex;
  flex: 1;
  align-items: end;
}

.bars > div > div {
  flex: 1;
  background: var(--vp-c-brand-1);
  opacity: 0.5;
}

.bars > div > .read {
  opacity: 1;
}
</style>
