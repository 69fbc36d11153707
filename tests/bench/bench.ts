/** Prints the tables of the performance page. `npm run bench -- forecast` prints one part. */
import { cpus } from 'node:os';

console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${cpus().length} cores`);
// boardgame.io checks each state when it is not in production.
process.env.NODE_ENV = 'production';

const parts = process.argv.slice(2);
for (const part of parts.length > 0
  ? parts
  : ['forecast', 'questions', 'steps', 'campaign', 'journal', 'dice', 'refusals', 'sizes'])
  await import(`./${part}.ts`);
