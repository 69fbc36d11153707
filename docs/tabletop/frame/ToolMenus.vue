<script setup lang="ts">
import { describeRefusal, diceFromRandom } from 'hallowed-rules';
import { computed, ref, shallowRef } from 'vue';
import { hashOf, LONGEST_LINK, NEW_TABLE_HASH } from '../keeping/link';
import type { Keeping } from '../keeping/use-keeping';
import { withOnlyTheParty } from '../table/moving-on';
import { isRefusal } from '../table/play';
import { scriptOf } from '../table/script';
import { emptyTable, titleOf, type Table } from '../table/table';
import { grouped } from '../words/figures';
import { useSession } from './session';
import ShareDialog from './ShareDialog.vue';
import TablesDialog from './TablesDialog.vue';

const { keeping, example } = defineProps<{ keeping: Keeping; example: () => Table }>();

const STATES = { saving: 'Saving…', kept: 'Saved', unkept: 'Not saved', deleted: 'Deleted' };

/** Chat programs cut a message off at about this length. */
const LONGEST_IN_CHAT = 2000;

const session = useSession();
const isScreen = session.table.tool === 'gm-screen';
const listing = ref(false);
const link = shallowRef<string | null>(null);
const script = shallowRef<{ text: string | null } | null>(null);

const everyRollByHand = computed({
  get: () => session.table.everyRollByHand,
  set: (typed: boolean) => session.change({ everyRollByHand: typed }),
});

function start(table: Table): void {
  listing.value = false;
  const { language } = session.table;
  keeping.add(
    { ...table, language, everyRollByHand: everyRollByHand.value },
    'A new table is open.',
  );
}

function moveOn(): void {
  const table = withOnlyTheParty(session.table, diceFromRandom(Math.random));
  if (!isRefusal(table)) return start(table);
  listing.value = false;
  session.notify(`The party cannot leave yet. ${describeRefusal(table)}`, true);
}

function share(): void {
  link.value = new URL(hashOf(session.table), location.href).href;
}

function copyScript(): void {
  const { table, question } = session;
  script.value = { text: question === null ? null : scriptOf(table, question) };
}
</script>

<template>
  <div class="row menus">
    <div class="row current">
      <button class="action title" aria-haspopup="dialog" @click="listing = true">
        <span class="note">Table</span> {{ titleOf(session.table) }}
      </button>
      <span class="hint state" :data-state="keeping.state.value">{{
        STATES[keeping.state.value]
      }}</span>
    </div>
    <label class="tick"><input v-model="everyRollByHand" type="checkbox" /> Type every roll</label>
    <button v-if="isScreen" class="action" @click="start(emptyTable('gm-screen'))">
      Empty table
    </button>
    <button v-else class="action" @click="start(example())">New table</button>
    <button class="action" @click="share">Share a link</button>
    <button v-if="!isScreen" class="action" @click="copyScript">Copy TypeScript</button>
    <slot />
  </div>
  <TablesDialog v-if="listing" :keeping="keeping" @close="listing = false">
    <template v-if="isScreen">
      <button class="action" @click="moveOn">Bring the party to a new table</button>
      <a class="action" :href="NEW_TABLE_HASH" target="_blank" rel="noopener"
        >Prepare in a new tab</a
      >
      <button class="action" @click="start(example())">Open the example afresh</button>
    </template>
  </TablesDialog>
  <ShareDialog
    v-if="link"
    title="A link to this table"
    :text="link.length > LONGEST_LINK ? null : link"
    @close="link = null"
  >
    <p v-if="link.length > LONGEST_LINK" class="problem">
      This table is too large for a link. Save it to a file instead.
    </p>
    <p v-else class="note">
      The link holds a copy of the whole table{{ isScreen ? ', secrets included' : '' }}, and no
      server sees it.
      <template v-if="link.length > LONGEST_IN_CHAT">
        It has {{ grouped(link.length) }} characters, which some chat programs cut short; a file is
        safer there.
      </template>
    </p>
  </ShareDialog>
  <ShareDialog
    v-if="script"
    title="TypeScript that does the same"
    :text="script.text"
    @close="script = null"
  >
    <p v-if="script.text === null" class="problem">
      Nothing is copied, since the program would fail. Mend the marked fields first.
    </p>
  </ShareDialog>
</template>

<style scoped>
.current {
  flex: 1 1 240px;
  flex-wrap: nowrap;
  min-width: 0;
}

.menus .title {
  overflow: hidden;
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.title .note {
  margin-right: 4px;
  font-weight: 400;
}

.state {
  flex: none;
  width: 4.5em;
}

.state:is([data-state='unkept'], [data-state='deleted']) {
  color: var(--vp-c-danger-1);
}

.tick {
  margin-right: 8px;
}
</style>
