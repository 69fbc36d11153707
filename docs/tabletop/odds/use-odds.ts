import { proxy, wrap, type Remote } from 'comlink';
import { onUnmounted, shallowReactive, watchEffect } from 'vue';
import type { Calculators, Reply, Report } from './odds.worker';

type Question<Value> = (
  calculators: Remote<Calculators>,
  report: Report,
) => Promise<Reply<Value>> | null;

export interface Calculation<Value> {
  readonly value: Value | null;
  readonly failure: string;
  readonly busy: boolean;
  /** How much of the work is done, from 0 to 1, where the calculator tells. */
  readonly done: number;
  /** The worker itself failed, so asking again may help. */
  readonly broken: boolean;
  /** Asks the question again, as things now stand. */
  start(): void;
  cancel(): void;
}

const BROKEN = 'The calculator could not be loaded, or has stopped.';

/** Answers a question in a worker when told to. A calculation that is overtaken is stopped. */
export function useCalculation<Value>(ask: Question<Value>): Calculation<Value> {
  let hired: { worker: Worker; calculators: Remote<Calculators> } | undefined;
  let awaited: Promise<Reply<Value>> | null = null;

  function settle(value: Value | null, failure = ''): void {
    awaited = null;
    Object.assign(calculation, { value, failure, busy: false, broken: failure === BROKEN });
  }

  function dismiss(): void {
    hired?.worker.terminate();
    hired = undefined;
  }

  function hire(): NonNullable<typeof hired> {
    const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => {
      if (hired?.worker !== worker) return;
      dismiss();
      if (awaited) settle(null, BROKEN);
    };
    return { worker, calculators: wrap<Calculators>(worker) };
  }

  function start(): void {
    if (awaited) dismiss();
    try {
      hired ??= hire();
    } catch {
      return settle(null, BROKEN);
    }
    const report = proxy(
      (done: number) => void (awaited === answer && Object.assign(calculation, { done })),
    );
    const answer: ReturnType<typeof ask> = ask(hired.calculators, report);
    if (!answer) return settle(null);
    awaited = answer;
    Object.assign(calculation, { busy: true, done: 0, failure: '', broken: false });
    answer.then(
      (reply) =>
        awaited === answer &&
        ('value' in reply ? settle(reply.value) : settle(null, reply.failure)),
      () => awaited === answer && settle(null, BROKEN),
    );
  }

  function cancel(): void {
    dismiss();
    settle(null);
  }

  const idle = { value: null, failure: '', busy: false, done: 0, broken: false };
  const calculation = shallowReactive<Calculation<Value>>({ ...idle, start, cancel });
  onUnmounted(dismiss);
  return calculation;
}

/** Answers a question again whenever what it reads changes. */
export function useOdds<Value>(ask: Question<Value>): Calculation<Value> {
  const calculation = useCalculation(ask);
  watchEffect(calculation.start);
  return calculation;
}
