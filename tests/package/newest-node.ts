/** The newest LTS line of Node, with npm 12, beside the Node that runs the tests. */
import { existsSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { findProgram } from '../support/chromium';
import { run } from '../support/run';

export const NEWEST_LTS = 26;

const RUNTIMES = resolve('tests/package/runtimes/node_modules');
const FROM_CONDA = `${RUNTIMES}/.node-${NEWEST_LTS}`;

const NO_NODE = `These tests need Node ${NEWEST_LTS} too. Set NODE_LTS to the path of its program, \
or install micromamba, and they will fetch it from conda-forge.`;

function newestNode(): string {
  const named = process.env['NODE_LTS'];
  if (named) return named;
  if (!existsSync(`${FROM_CONDA}/bin/node`)) {
    const micromamba = findProgram('MAMBA_EXE', ['micromamba']);
    if (!micromamba) throw new Error(NO_NODE);
    run(micromamba, [
      'create',
      '-y',
      '-p',
      FROM_CONDA,
      '-c',
      'conda-forge',
      `nodejs=${NEWEST_LTS}`,
    ]);
  }
  return `${FROM_CONDA}/bin/node`;
}

/** Runs a command for which `node` and `npm` are those, and which has no settings of an outer npm. */
export function runOnNewest(command: string, args: string[], cwd = '.'): string {
  const path = [`${RUNTIMES}/.bin`, dirname(newestNode()), process.env['PATH']].join(delimiter);
  const unset = Object.keys(process.env)
    .filter((name) => name.startsWith('npm_'))
    .flatMap((name) => ['-u', name]);
  return run('env', [...unset, `PATH=${path}`, command, ...args], cwd);
}
