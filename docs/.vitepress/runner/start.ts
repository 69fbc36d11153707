import { compile, programAround } from './compile';
import type { Report } from './job';
import { runInSandbox } from './sandbox';
import { editedRegions, type Setting } from './setting';

/** Runs a block, and gives the function that stops it. Throws if it cannot be compiled. */
export function start(
  code: string,
  { json = {}, within }: Setting,
  onReport: (report: Report) => void,
): () => void {
  // A block is compiled alone first, so that a syntax error has the editor's line number.
  let script = compile(code);
  if (within) {
    const parts = within.parts.map(({ region, code }) => ({
      region,
      code: editedRegions.get(`${within.file}#${region}`) ?? code,
    }));
    script = compile(programAround(parts, within.region));
  }
  return runInSandbox({ script, json }, onReport);
}
