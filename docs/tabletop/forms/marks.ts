import type { Problem } from 'hallowed-rules';
import { sayProblem } from '../words/problems';
import type { Field } from './parts';

/** How the library's paths begin, for one move or for one of a list. */
export const MOVE_IN_PATH = /^move(s\[\d+\])?\.?/;

function isUnder(path: string, above: string): boolean {
  return path === above || ['.', '['].some((step) => path.startsWith(above + step));
}

/** The field with the longest path above the problem's, or else the first below it. */
function fieldAt(path: string, fields: readonly Field[]): Field | undefined {
  const named = fields.flatMap((field) => field.paths.map((own) => ({ field, own })));
  const above = named
    .filter(({ own }) => isUnder(path, own))
    .sort((a, b) => b.own.length - a.own.length);
  return (above[0] ?? named.find(({ own }) => isUnder(own, path)))?.field;
}

/** A form that can put its move off as a task names its fields as in the plain move. */
function pathInForm({ path }: Problem, fields: readonly Field[]): string {
  const inMove = path.replace(MOVE_IN_PATH, '');
  return fieldAt(inMove, fields) ? inMove : inMove.replace(/^task\./, '');
}

export function isBlank(field: Field): boolean {
  return field.kind === 'text' && field.text.trim() === '';
}

/** Each problem as a sentence, by the key of its field. Those that have no field are `unplaced`. */
export function marksOf(
  problems: readonly Problem[],
  fields: readonly Field[],
): { marks: Map<string, string>; unplaced: string[] } {
  const marks = new Map<string, string>();
  const unplaced = new Set<string>();
  for (const problem of problems) {
    const field = fieldAt(pathInForm(problem, fields), fields);
    if (!field) unplaced.add(sayProblem(problem));
    else if (field.kind === 'choice' && field.text === '') marks.set(field.key, 'Pick one.');
    else if (!marks.has(field.key)) marks.set(field.key, sayProblem(problem, isBlank(field)));
  }
  return { marks, unplaced: [...unplaced] };
}
