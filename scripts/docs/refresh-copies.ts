import { readFileSync, writeFileSync } from 'node:fs';
import { withFreshCopies, writtenPages } from './copies';

for (const page of writtenPages()) {
  const text = readFileSync(page, 'utf8');
  const fresh = withFreshCopies(page, text);
  if (fresh !== text) writeFileSync(page, fresh);
}
