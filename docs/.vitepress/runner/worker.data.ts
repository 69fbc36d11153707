import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** The worker and the library as one script, since the sandbox can fetch nothing. VitePress fills it in. */
export declare const data: string;

export default {
  watch: ['./*.ts', '../../../dist/*.js'],
  async load(): Promise<string> {
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL('worker.ts', import.meta.url))],
      bundle: true,
      minifyWhitespace: true,
      write: false,
    });
    return outputFiles.map(({ text }) => text).join('');
  },
};
