/** Runs a compiled example with the built library. */
import * as rules from 'hallowed-rules';
import * as german from 'hallowed-rules/de';
import * as schemas from 'hallowed-rules/schemas';
import { formatWithOptions, inspect } from 'node-inspect-extracted';
import { MODULES, MUTE, SHOW, type Job } from './job';

const STYLE = { depth: 6, breakLength: 72 };

export async function execute({ script, json }: Job, print: (text: string) => void): Promise<void> {
  const provided: Record<(typeof MODULES)[number], object> = {
    'hallowed-rules': rules,
    'hallowed-rules/de': german,
    'hallowed-rules/schemas': schemas,
  };
  const modules = new Map<string, unknown>(Object.entries(provided));
  for (const [name, text] of Object.entries(json)) modules.set(name, JSON.parse(text));

  let muted = false;
  const log = (...values: unknown[]): void => {
    if (!muted) print(formatWithOptions(STYLE, ...values));
  };
  const scope = {
    require(name: string) {
      if (modules.has(name)) return modules.get(name);
      throw new Error(`${name} cannot be imported here. These can: ${MODULES.join(', ')}.`);
    },
    exports: {},
    console: {
      ...console,
      log,
      info: log,
      warn: log,
      error: log,
      debug: log,
      dir: log,
      table: log,
    },
    [SHOW]: (value: unknown) => log('// =>', inspect(value, STYLE)),
    [MUTE]: (on: boolean) => (muted = on),
  };
  const start = new Function(...Object.keys(scope), `return (async () => {${script}\n})();`);
  await start(...Object.values(scope));
}
