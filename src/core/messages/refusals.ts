import type { Problem } from '../problem';
import type { Reasons } from '../refusal';
import { formatTooNew } from './stored';

export function sayProblems(problems: readonly Problem[]): string {
  return problems.map(({ path, message }) => `${path}: ${message}`).join('\n');
}

export const LOAD_REASONS: Reasons<'invalid-data' | 'newer-format'> = {
  'invalid-data': ({ stored, problems }) =>
    `This ${stored} cannot be loaded.\n${sayProblems(problems)}`,
  'newer-format': ({ stored, found, latest }) =>
    `This ${stored} cannot be loaded: ${formatTooNew(found, latest).message}.`,
};

export const INPUT_REASONS: Reasons<'invalid-input'> = {
  'invalid-input': ({ problems }) => `This cannot be done.\n${sayProblems(problems)}`,
};
