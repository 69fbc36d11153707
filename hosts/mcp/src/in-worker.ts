import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Calls, Job, Report } from './odds-worker';
import type { Call } from './tool';

/** The SDK's client gives a call up after a minute, so sampling stops well before. */
const SAMPLING_MS = 30_000;

const whenFree = pLimit(2);

/** Makes one of the worker's calls. It tells the client its progress, and ends if that cancels. */
export function inWorker<Name extends keyof Calls>(
  job: Omit<Job<Name>, 'deadline'>,
  { signal, tellProgress }: Call,
): Promise<ReturnType<Calls[Name]>> {
  const workerData: Job<Name> = { ...job, deadline: Date.now() + SAMPLING_MS };
  return whenFree(async () => {
    signal.throwIfAborted();
    const worker = new Worker(new URL('./odds-worker.js', import.meta.url), {
      workerData,
    });
    return new Promise<ReturnType<Calls[Name]>>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.on('error', reject);
      worker.on('message', (report: Report<Name>) =>
        typeof report === 'number' ? tellProgress(report) : resolve(report),
      );
    }).finally(() => worker.terminate());
  });
}
