/** Preloaded, it makes a worker spin in place of answering, so that a call is slow on any machine. */
import { parentPort } from 'node:worker_threads';

if (parentPort) {
  const post = parentPort.postMessage.bind(parentPort);
  parentPort.postMessage = (report) => {
    if (typeof report === 'number') post(report);
    else for (;;);
  };
}
