/** Runs one job, and reports on the port that came with it. */
import { inspect } from 'node-inspect-extracted';
import { execute } from './execute';
import type { Job, Report } from './job';

const MOST_LINES = 1000;
const LONGEST_LINE = 20_000;

/** Gives a function that waits until the example has no timer left, which is when Node would exit. */
function watchTimers(): () => Promise<void> {
  const { setTimeout, setInterval, clearTimeout } = self;
  const pending = new Set<unknown>();
  const kept = <Id>(id: Id): Id => (pending.add(id), id);
  const clear = (id?: number): void => void (pending.delete(id), clearTimeout(id));
  Object.assign(self, {
    setTimeout(act: (...values: unknown[]) => void, delay?: number, ...values: unknown[]) {
      const id: unknown = setTimeout(() => (pending.delete(id), act(...values)), delay);
      return kept(id);
    },
    setInterval: (...given: Parameters<typeof setInterval>) => kept(setInterval(...given)),
    clearTimeout: clear,
    clearInterval: clear,
  });
  return async () => {
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while (pending.size > 0);
  };
}

const timersDone = watchTimers();

self.onmessage = ({ data, ports: [port] }: MessageEvent<Job>) => {
  let lines = 0;
  const report = (message: Report): void => port?.postMessage(message);

  function fail(error: unknown): void {
    report({ kind: 'error', text: error instanceof Error ? String(error) : inspect(error) });
    report({ kind: 'end' });
  }

  function print(text: string): void {
    lines++;
    const cut = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
    if (lines <= MOST_LINES) report({ kind: 'line', text: cut });
    else if (lines === MOST_LINES + 1) fail(new RangeError(`It printed over ${MOST_LINES} times.`));
  }

  self.onerror = (message, ...[, , , error]) => (fail(error ?? message), true);
  self.onunhandledrejection = (event) => (event.preventDefault(), fail(event.reason));
  execute(data, print)
    .then(timersDone)
    .then(() => report({ kind: 'end' }), fail);
};
