<script setup lang="ts">
/** What the four tools share: their tables, undo and redo, the dialogs for moves, and the dice prompt. */
import { provide, useTemplateRef, watch } from 'vue';
import { useKeeping } from '../keeping/use-keeping';
import type { Table, ToolId } from '../table/table';
import ActionDialog from './ActionDialog.vue';
import { bringIntoView } from './bring-into-view';
import DicePrompt from './DicePrompt.vue';
import KeepingNote from './KeepingNote.vue';
import MenuDialog from './MenuDialog.vue';
import NewsBar from './NewsBar.vue';
import { openSession, SESSION } from './session';
import ToolMenus from './ToolMenus.vue';
import { useKeptFocus } from './use-kept-focus';
import { useSinglePress } from './use-single-press';

const { tool, example } = defineProps<{ tool: ToolId; example: () => Table }>();
defineSlots<{ default(): unknown; bar?(): unknown; menus?(props: { id: string }): unknown }>();

const keeping = useKeeping(tool, example);
const { id, notice } = keeping;
const session = openSession(tool, keeping);
provide(SESSION, session);

const root = useTemplateRef('root');
useSinglePress(root);
useKeptFocus(root);

// A tool's first move puts the game in place of its form, which may be a screen away on a phone.
watch(
  () => [id.value, session.steps.length] as const,
  ([now, steps], [before, stepsBefore]) => {
    if (tool !== 'gm-screen' && now === before && stepsBefore === 0 && steps > 0)
      bringIntoView(root.value?.querySelector('.moves .panel') ?? null);
  },
  { flush: 'post' },
);

const noticeBox = useTemplateRef('noticeBox');
watch(notice, () => bringIntoView(noticeBox.value), { flush: 'post' });

function goBack(left: string): void {
  notice.value = null;
  void keeping.open(left);
}
</script>

<template>
  <div ref="root" class="stack tool">
    <template v-if="id">
      <ToolMenus :keeping="keeping" :example="example">
        <slot name="menus" :id="id" />
      </ToolMenus>
      <KeepingNote :keeping="keeping" />
      <div v-if="notice" ref="noticeBox" class="notice row apart">
        <p :class="{ problem: notice.alarming }" :role="notice.alarming ? 'alert' : 'status'">
          {{ notice.text }}
        </p>
        <div class="row">
          <button v-if="notice.left" class="action small" @click="goBack(notice.left.id)">
            Go back to it
          </button>
          <button class="action small" @click="notice = null">Dismiss</button>
        </div>
      </div>
      <NewsBar :keeping="keeping"
        ><template v-if="$slots['bar']" #default><slot name="bar" /></template
      ></NewsBar>
      <div :key="id" class="moves"><slot /></div>
      <template v-if="session.opened">
        <MenuDialog v-if="'sections' in session.opened" :menu="session.opened" />
        <ActionDialog v-else :action="session.opened" />
      </template>
      <DicePrompt
        v-if="session.journal.pending"
        :key="`${id} ${session.journal.pending.key}`"
        :request="session.journal.pending.request"
      />
    </template>
    <p v-else class="note">Opening the table…</p>
  </div>
</template>

<style scoped>
.tool {
  gap: 12px;
}

.tool,
.tool :deep(:is(.moves, .panel, .bar)) {
  outline: 0;
}

/* Room for the bar, and on a wide page for the site's own. */
.tool :deep(:is(input, select, button, summary, .moves, .panel, .spread, .notice)) {
  scroll-margin-top: 136px;
}

.tool :deep(:is(button, label, summary)) {
  touch-action: manipulation;
}
</style>
