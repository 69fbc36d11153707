/**
 * A worker of the site's own origin could open the IndexedDB that holds the reader's tables. So the
 * worker is started by a sandboxed frame, whose origin is opaque and has no storage. It inherits
 * the frame's policy too, which lets it fetch nothing.
 */
import type { Job, Report } from './job';
import { data as worker } from './worker.data';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ data, ports: [reports, faults] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([data.worker], { type: 'text/javascript' })));
    worker.onerror = () => faults.postMessage(null);
    worker.postMessage(data.job, [reports]);
  };
</script>`;

/** Starts a job, and gives the function that stops it. Its worker ends with its frame. */
export function runInSandbox(job: Job, onReport: (report: Report) => void): () => void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
  frame.setAttribute('sandbox', 'allow-scripts');
  const [reports, faults] = [new MessageChannel(), new MessageChannel()];

  function stop(): void {
    for (const { port1 } of [reports, faults]) {
      port1.onmessage = null;
      port1.close();
    }
    frame.remove();
  }

  function pass(report: Report): void {
    if (report.kind === 'end') stop();
    onReport(report);
  }

  reports.port1.onmessage = ({ data }: MessageEvent<Report>) => pass(data);
  faults.port1.onmessage = () => {
    pass({ kind: 'error', text: 'This browser could not run the example.' });
    pass({ kind: 'end' });
  };
  frame.onload = () =>
    frame.contentWindow?.postMessage({ worker, job }, '*', [reports.port2, faults.port2]);
  document.body.append(frame);
  return stop;
}
