<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import TextField from '../forms/TextField.vue';
import { saveToFile } from '../keeping/file';
import { labelsOf, takeTable, type Label } from '../keeping/shelf';
import type { Keeping } from '../keeping/use-keeping';
import { titleOf } from '../table/table';
import { counted } from '../words/figures';
import ModalDialog from './ModalDialog.vue';
import { useSession } from './session';

const { keeping } = defineProps<{ keeping: Keeping }>();
const emit = defineEmits<{ close: [] }>();

const session = useSession();
const { notice } = keeping;
const picker = useTemplateRef('picker');
const others = shallowRef<readonly Label[] | null>(null);
const doomed = ref('');

const name = computed({
  get: () => session.table.name,
  set: (typed: string) => session.change({ name: typed }),
});
const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

async function list(): Promise<void> {
  others.value = (await labelsOf(session.table.tool)).filter(({ id }) => id !== keeping.id.value);
}
watch(keeping.id, list, { immediate: true });

async function closeAfter(opening: () => Promise<unknown>): Promise<void> {
  notice.value = null;
  await opening();
  emit('close');
}

function openPicked(): void {
  const file = picker.value?.files?.[0];
  if (file) void closeAfter(() => keeping.openFile(file));
}

async function saveOther({ id, title }: Label): Promise<void> {
  const found = await takeTable(id);
  if (found) saveToFile(title, found.text);
}
</script>

<template>
  <ModalDialog title="Your tables" @close="emit('close')">
    <TextField
      v-model="name"
      label="This table's name"
      :placeholder="titleOf(session.table)"
      :hint="
        session.table.tool === 'gm-screen'
          ? 'The players\' view shows a name that you type.'
          : undefined
      "
    />
    <div class="row">
      <button class="action" @click="keeping.saveFile()">Save to a file</button>
      <button class="action" @click="picker?.click()">Open a file…</button>
      <input ref="picker" type="file" accept=".json,application/json" hidden @change="openPicked" />
      <slot />
    </div>
    <p v-if="others?.length === 0" class="note">This browser holds no other table for this tool.</p>
    <ul v-else-if="others" class="plain" aria-label="Other tables">
      <li v-for="label in others" :key="label.id" class="row apart ruled">
        <div class="words">
          <strong>{{ label.title }}</strong>
          <p class="hint">{{ counted(label.steps, 'move') }} · {{ when.format(label.savedAt) }}</p>
        </div>
        <div v-if="doomed === label.id" class="row">
          <button class="action small problem" @click="keeping.remove(label.id).then(list)">
            Delete for good
          </button>
          <button class="action small" @click="doomed = ''">Keep it</button>
        </div>
        <div v-else class="row">
          <button class="action small" @click="closeAfter(() => keeping.open(label.id))">
            Open
          </button>
          <button class="action small" @click="saveOther(label)">Save</button>
          <button class="action small" @click="doomed = label.id">Delete…</button>
        </div>
      </li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
.plain li {
  padding-block: 8px;
}

.words {
  flex: 1 1 160px;
  min-width: 0;
}
</style>
