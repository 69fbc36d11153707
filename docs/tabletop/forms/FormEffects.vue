<script setup lang="ts">
import type { ShrineEffect } from 'hallowed-rules';
import EffectBrowser from '../../.vitepress/theme/tables/EffectBrowser.vue';
import type { Effects, Part } from './parts';
import type { DrawnForm } from './use-form';

const props = defineProps<{ form: DrawnForm; list: Effects }>();
defineSlots<{ default(props: { parts: readonly Part[] }): unknown }>();

function keep(chosen: Effects['chosen'], ...added: string[]): void {
  props.form.set(props.list.key, [...chosen.map(({ id }) => id), ...added].join(' '));
}

function add(effect: ShrineEffect): void {
  const { chosen } = props.list;
  let number = 0;
  while (chosen.some(({ id }) => id === `${effect.id}#${number}`)) number++;
  keep(chosen, `${effect.id}#${number}`);
}

function toggle(effect: ShrineEffect): void {
  const others = props.list.chosen.filter((each) => each.effect.id !== effect.id);
  if (others.length < props.list.chosen.length) keep(others);
  else add(effect);
}
</script>

<template>
  <div class="across stack">
    <EffectBrowser :picked="list.chosen.map(({ effect }) => effect.id)" @toggle="toggle" />
    <p v-if="list.chosen.length > 0" class="subhead">Chosen</p>
    <div v-for="({ id, effect, parts }, index) in list.chosen" :key="id">
      <div class="row">
        <strong>{{ effect.name }}</strong>
        <span class="tag">level {{ effect.level }}</span>
        <span class="row buttons">
          <button
            v-if="effect.asks && !effect.asks.once"
            class="action small"
            :aria-label="`Another ${effect.name}`"
            @click="add(effect)"
          >
            Another
          </button>
          <button
            class="action small"
            :aria-label="`Remove ${effect.name}`"
            @click="keep(list.chosen.toSpliced(index, 1))"
          >
            Remove
          </button>
        </span>
      </div>
      <slot :parts="parts" />
    </div>
  </div>
</template>

<style scoped>
.buttons {
  margin-left: auto;
}
</style>
