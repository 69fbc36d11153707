import { execFileSync } from 'node:child_process';
import ts from 'typescript';

/** Runs a program and gives what it printed. If it fails, the error holds its output. */
export function run(command: string, args: string[], cwd = '.'): string {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 });
  } catch (cause) {
    const { stdout, stderr } = cause as { stdout?: string; stderr?: string };
    throw new Error(`${command} ${args.join(' ')}\n${stdout}\n${stderr}`, { cause });
  }
}

export const runExample = (file: string, ...args: string[]) =>
  run(process.execPath, ['--import', 'tsx', `docs/examples/${file}`, ...args]);

/** What the compiler says of these files, under the project's own strict options. */
export function typeErrors(files: string[]): string {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, types: ['node'], noUnusedLocals: false },
    '.',
  );
  const program = ts.createProgram(files, options);
  // What they import is the type checker's job.
  const diagnostics = files.flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  return ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options));
}
