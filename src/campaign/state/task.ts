/** S6: work on a shrine that takes time. */
import { fail } from '../../core/errors';
import { byKind, list, oneOf, optional, record, refined, tidied } from '../../core/read';
import type { Fields, Mode, Reader } from '../../core/reader';
import { joined } from '../../core/shapes';
import { readSpan, type TimeSpan } from '../../core/time';
import { readId, storedList, storedOrNull, unlessEmpty } from '../../core/values';
import { DRAFT_FIELDS, type ShrineDraft } from '../../shrines/building/draft';
import { MOST_SHRINES } from '../../shrines/engine/read-shrines';
import { readSeconds } from '../../shrines/state/shrine';
import { disagrees } from '../messages/problems';
import { readSecrecy, type Secrecy } from './secrecy';
import { SHRINE_FIGURE_FIELDS, type ShrineFigures } from './shrine-sheet';

/**
 * The fields of the three moves that a task can be.
 *
 * @group Campaign
 */
export interface ShrineWorkFields {
  /** A crew builds a shrine, which starts inactive. Builders need not be in the ledger. */
  'build-shrine': ShrineDraft &
    ShrineFigures & {
      /** The ids of the shrines in whose areas it stands. */
      readonly within?: readonly string[] | undefined;
    };

  /** A shrine is activated afresh. Those in its area count as entering it. */
  'activate-shrine': {
    /** The id of the shrine. */
    readonly shrine: string;
    /** The GM's figure for a shrine that lasts years or centuries. */
    readonly lasts?: TimeSpan | undefined;
  };

  /** A shrine that is not active is pulled down for good. */
  'destroy-shrine': {
    /** The id of the shrine. */
    readonly shrine: string;
  };
}

/**
 * A move that builds, activates or destroys a shrine.
 *
 * @group Campaign
 */
export type ShrineWork = {
  [Kind in keyof ShrineWorkFields]: { readonly kind: Kind } & ShrineWorkFields[Kind];
}[keyof ShrineWorkFields];

/**
 * Work that is under way.
 *
 * @group Campaign
 */
export interface Task {
  /** The move that happens when the clock gets there. */
  readonly task: ShrineWork;
  /** The id of the shrine that it builds, activates or destroys. */
  readonly shrine: string;
  /** The ids of those who work at it. */
  readonly by: readonly string[];
  /** Seconds until it falls due. */
  readonly secondsLeft: number;
  /** What players are not told of it. A shrine that it builds is secret in the same way. */
  readonly secret: Secrecy | null;
}

export const WORK_KINDS = ['build-shrine', 'activate-shrine', 'destroy-shrine'] as const;

/**
 * Why a task ends early: by the GM's word, by what befell a worker, or as it fell due.
 *
 * @group Word lists
 */
export const TASK_ENDINGS = [
  'abandoned',
  'dead',
  'down',
  'lost',
  'fled',
  'attacked',
  'removed',
  'unknown-shrine',
  'still-active',
  'already-destroyed',
  'id-taken',
  'creature-unable',
  'impossible',
] as const;

/**
 * One of {@link TASK_ENDINGS}.
 *
 * @group Campaign
 */
export type TaskEnding = (typeof TASK_ENDINGS)[number];

export const MOST_TASKS = 100;
export const MOST_WORKERS = 100;

export const readWithin = optional(list(readId, MOST_SHRINES));

export const BUILD_FIELDS = joined(DRAFT_FIELDS, SHRINE_FIGURE_FIELDS, {
  within: unlessEmpty(readWithin),
});
export const ACTIVATION_FIELDS = { shrine: readId, lasts: optional(readSpan) };

export const readShrineWork: Reader<ShrineWork> = tidied(
  byKind<unknown, ShrineWork>({
    'build-shrine': formOf('build-shrine', BUILD_FIELDS),
    'activate-shrine': formOf('activate-shrine', ACTIVATION_FIELDS),
    'destroy-shrine': formOf('destroy-shrine', { shrine: readId }),
  }),
);

// @__NO_SIDE_EFFECTS__
function formOf<Kind extends keyof ShrineWorkFields>(
  kind: Kind,
  fields: Fields<ShrineWorkFields[Kind]> & Readonly<Record<string, Reader<unknown, never>>>,
): (value: unknown, mode?: Mode) => unknown {
  return record({ kind: oneOf([kind]), ...fields });
}

export function shrineOf(work: ShrineWork): string {
  return work.kind === 'build-shrine' ? work.id : work.shrine;
}

/** A draft is stored as it was given, and only makes sense once its effects have been looked up. */
export const readStoredWork: Reader<ShrineWork> = (value, mode) =>
  readShrineWork(value, mode === 'tidy' ? mode : 'stored');

export const readStoredTask = refined(
  record<Task>({
    task: readStoredWork,
    shrine: readId,
    by: storedList(readId, MOST_WORKERS),
    secondsLeft: readSeconds,
    secret: storedOrNull(readSecrecy),
  }),
  (task) =>
    task.shrine === shrineOf(task.task) ? task : fail(disagrees(task.shrine, 'task'), '.shrine'),
);
