<script setup lang="ts">
import ScrollingTable from './ScrollingTable.vue';

defineProps<{ head: readonly string[]; rows: readonly (readonly (string | number)[])[] }>();
</script>

<template>
  <ScrollingTable>
    <thead>
      <tr>
        <th v-for="title in head" :key="title">{{ title }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, line) in rows" :key="line">
        <td v-for="(cell, column) in row" :key="column">{{ cell }}</td>
      </tr>
    </tbody>
  </ScrollingTable>
</template>
