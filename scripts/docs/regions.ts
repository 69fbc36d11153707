export interface Part {
  /** The name after `// #region`, if the part lies in one. */
  readonly region: string | undefined;
  readonly code: string;
}

/** A program cut at its region marks, which are left out. Regions do not nest. */
export function regionsOf(program: string): Part[] {
  return program.split(/^(?=\/\/ #(?:end)?region\b)/m).map((part) => ({
    region: /^\/\/ #region (\S+)/.exec(part)?.[1],
    code: part.replace(/^\/\/ #(?:end)?region\b.*\n?/, ''),
  }));
}
