import { BUDGETS, bundled, gzipped } from '../support/sizes';
import { heading, row } from './tables';

const kB = (bytes: number) => `${Number((bytes / 1000).toFixed(1))} kB`;

heading('Size', 'Imported', 'Size', 'Budget');
for (const [name, exports, budget] of BUDGETS) row(name, kB(gzipped(bundled(exports))), kB(budget));
for (const entry of ['de', 'schemas'])
  row(`\`hallowed-rules/${entry}\``, kB(gzipped(bundled('*', entry))), '');
