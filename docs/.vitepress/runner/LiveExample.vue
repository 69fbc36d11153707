<script setup lang="ts">
/** Runs and edits the block of code before it. The library and the editor load when first asked for. */
import type { EditorView } from 'codemirror';
import { onBeforeUnmount, ref, shallowRef, useTemplateRef } from 'vue';
import type { Report } from './job';
import { editedRegions, type Setting } from './setting';

const { setting = {} } = defineProps<{ setting?: Setting }>();
const regionKey = setting.within && `${setting.within.file}#${setting.within.region}`;

const root = useTemplateRef('root');
const editorPlace = useTemplateRef('editorPlace');
const editor = shallowRef<EditorView>();
const output = ref<Exclude<Report, { kind: 'end' }>[]>([]);
const state = ref<'unrun' | 'running' | 'ended' | 'stopped'>('unrun');

const STATUS = { unrun: '', running: 'Running…', ended: 'Finished', stopped: 'Stopped' };

const code = (): string =>
  editor.value?.state.doc.toString() ??
  root.value?.previousElementSibling?.querySelector('code')?.textContent ??
  '';

let current = new AbortController();

function note(report: Report): void {
  if (report.kind === 'end') state.value = 'ended';
  else output.value.push(report);
}

function fail(error: unknown): void {
  note({ kind: 'error', text: String(error) });
  note({ kind: 'end' });
}

async function run(): Promise<void> {
  current.abort();
  const { signal } = (current = new AbortController());
  [output.value, state.value] = [[], 'running'];
  try {
    const { start } = await import('./start');
    if (!signal.aborted) signal.onabort = start(code(), setting, note);
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

function stop(): void {
  current.abort();
  state.value = 'stopped';
}

async function edit(): Promise<void> {
  try {
    const { openEditor } = await import('./editor');
    if (editor.value || !editorPlace.value) return;
    editor.value = openEditor(editorPlace.value, code(), (text) => {
      if (regionKey) editedRegions.set(regionKey, text);
    });
    editor.value.focus();
  } catch (error) {
    fail(error);
  }
}

function reset(): void {
  current.abort();
  editor.value?.destroy();
  if (regionKey) editedRegions.delete(regionKey);
  [editor.value, output.value, state.value] = [undefined, [], 'unrun'];
}

function runOnShortcut(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  void run();
}

onBeforeUnmount(reset);
</script>

<template>
  <div ref="root" :class="{ editing: editor }">
    <div ref="editorPlace" class="editor" @keydown.capture="runOnShortcut" />
    <div class="row">
      <button class="action small" @click="state === 'running' ? stop() : run()">
        {{ state === 'running' ? 'Stop' : 'Run' }}
      </button>
      <button class="action small" @click="editor ? reset() : edit()">
        {{ editor ? 'Reset' : 'Edit' }}
      </button>
      <span class="hint" role="status">
        {{ state === 'ended' && output.length === 0 ? 'It printed nothing' : STATUS[state] }}
      </span>
    </div>
    <div v-if="output.length > 0" class="output" role="log" aria-label="Output" tabindex="0">
      <div v-for="({ kind, text }, index) in output" :key="index" :class="kind">{{ text }}</div>
    </div>
  </div>
</template>

<style scoped>
:global(.vp-doc .example) {
  margin: 16px 0 20px;
}

:global(.vp-doc .example div[class*='language-']) {
  margin-block: 0;
}

:global(.example > :has(+ .editing)) {
  display: none;
}

.editor:not(:empty),
.output {
  border: 1px solid var(--vp-c-divider);
}

.row,
.output {
  margin-top: 8px;
}

.action {
  min-width: 64px;
}

.output {
  max-height: 420px;
  padding: 10px 14px;
  overflow: auto;
  border-radius: 6px;
  background: var(--vp-c-bg-alt);
  font: 13px/1.6 var(--vp-font-family-mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  word-spacing: 0;
}

.output > * {
  min-height: 1lh;
}

.error {
  color: var(--vp-c-danger-1);
}
</style>
