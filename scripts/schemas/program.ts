import ts from 'typescript';

/** The compiler's view of a module of the library. */
export function openModule(entry: string): {
  readonly checker: ts.TypeChecker;
  readonly module: ts.Symbol | undefined;
} {
  const program = ts.createProgram([entry], {
    strict: true,
    types: [],
    lib: ['lib.es2022.d.ts'],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(entry);
  return { checker, module: source && checker.getSymbolAtLocation(source) };
}
