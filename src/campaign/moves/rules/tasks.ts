/** S6: moves that begin and abandon work on a shrine. */
import { fail } from '../../../core/errors';
import { either, list, oneOf, optional, refined } from '../../../core/read';
import { isList, read, type Checked } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { readSpan, secondsIn } from '../../../core/time';
import { readId, requireDistinct } from '../../../core/values';
import { DRAFT_FIELDS, levelOf } from '../../../shrines/building/draft';
import {
  activationTime,
  buildTime,
  destructionTime,
  type ShrineTime,
} from '../../../shrines/building/tables';
import { noTime } from '../../../shrines/messages/problems';
import { houseRulesIn, shrineIn, shrineSheetIn, type Ledger } from '../../ledger/ledger';
import { firstRefusal, HELPLESS, refuseIf, refuseMove, requireWithin } from '../../ledger/refusals';
import { aboutTask, endTask, taskOf } from '../../engine/tasks';
import { severalTasks, timeNeeded } from '../../messages/problems';
import {
  MOST_TASKS,
  MOST_WORKERS,
  readShrineWork,
  shrineOf,
  WORK_KINDS,
  type ShrineWork,
  type Task,
} from '../../state/task';
import { once } from '../offers';
import { rule, type MoveRules } from '../rule';
import { readWork } from './waiting';

const BEGIN_FIELDS = {
  task: readShrineWork,
  by: optional(
    either(
      isList,
      list(readId, MOST_WORKERS),
      refined(readId, (id) => [id]),
    ),
    [],
  ),
  takes: optional(readSpan),
};

type Beginning = Checked<typeof BEGIN_FIELDS>;

const ABANDON_FIELDS = {
  shrine: optional(readId),
  by: optional(readId),
  task: optional(oneOf(WORK_KINDS)),
};

type Abandoning = Checked<typeof ABANDON_FIELDS>;

function tableTimeOf(ledger: Ledger, work: ShrineWork): ShrineTime {
  if (work.kind === 'build-shrine')
    return buildTime(
      levelOf({
        effects: DRAFT_FIELDS.effects(work.effects, 'stored'),
        durationBoost: work.durationBoost ?? 0,
      }),
    );
  const { level } = shrineIn(ledger, work.shrine);
  return work.kind === 'activate-shrine' ? activationTime(level) : destructionTime(level);
}

/** The GM's figure, or else the table's. Where the table gives only a unit, it is at least one of that. */
function secondsFor(ledger: Ledger, { task, takes }: Beginning): number {
  const time = tableTimeOf(ledger, task);
  const calendar = houseRulesIn(ledger).shrines;
  const listed = secondsIn(
    { [`${time.unit}s`]: time.kind === 'exact' ? time.amount : 1 },
    calendar,
    'move.takes',
  );
  if (!takes) return time.kind === 'exact' ? listed : fail(timeNeeded(time.unit), 'move.takes');
  const seconds = secondsIn(takes, calendar, 'move.takes');
  if (time.kind === 'vague' && seconds < listed) fail(timeNeeded(time.unit), 'move.takes');
  return seconds || fail(noTime(), 'move.takes');
}

function refuseBeginning(ledger: Ledger, beginning: Beginning): Refusal | null {
  const { task: work, by } = beginning;
  const { tasks } = ledger.world();
  const shrine = shrineOf(work);
  requireWithin(tasks.length + 1, MOST_TASKS, 'tasks');
  const refusal =
    readWork(work, 'stored').refuse(ledger) ??
    firstRefusal(
      by,
      (creature) =>
        refuseIf(HELPLESS, ledger, creature) ??
        (taskOf(ledger, creature) ? refuseMove('already-working', { creature }) : null),
    ) ??
    (tasks.some((other) => other.shrine === shrine && other.task.kind === work.kind)
      ? refuseMove('task-under-way', { shrine })
      : null);
  if (!refusal) secondsFor(ledger, beginning);
  return refusal;
}

function tasksNamed(ledger: Ledger, { shrine, by, task: kind }: Abandoning): Task[] {
  return ledger
    .world()
    .tasks.filter(
      (task) =>
        (shrine ?? task.shrine) === task.shrine &&
        (by === undefined || task.by.includes(by)) &&
        (kind ?? task.task.kind) === task.task.kind,
    );
}

export const TASK_MOVES: MoveRules<'begin-task' | 'abandon-task'> = {
  'begin-task': rule(BEGIN_FIELDS, {
    subjects: ({ task }) => [shrineOf(task)],
    offers: { about: once, needs: ['task'] },
    awaits: ['still-active', 'already-working', 'task-under-way'],
    agree({ task, by }) {
      read(readWork, task, '.task', 'stored');
      requireDistinct(by, '.by');
    },
    refuse: refuseBeginning,
    play(ledger, beginning) {
      const { task: work, by } = beginning;
      const shrine = shrineOf(work);
      const secret =
        work.kind === 'build-shrine' ? (work.secret ?? null) : shrineSheetIn(ledger, shrine).secret;
      const task = { task: work, shrine, by, secondsLeft: secondsFor(ledger, beginning), secret };
      ledger.amend({ tasks: [...ledger.world().tasks, task] });
      ledger.tell([{ kind: 'task-begun', ...aboutTask(task), seconds: task.secondsLeft }]);
    },
  }),

  'abandon-task': rule(ABANDON_FIELDS, {
    offers: {
      about: (ledger) =>
        ledger.world().tasks.map(({ shrine, task }) => ({ shrine, task: task.kind })),
    },
    awaits: ['no-such-task'],
    refuse(ledger, move) {
      const named = tasksNamed(ledger, move);
      if (named.length > 1)
        fail(severalTasks(named.length), move.shrine === undefined ? 'move.shrine' : 'move.task');
      return named.length > 0
        ? null
        : (refuseIf([], ledger, move.by) ?? refuseMove('no-such-task', {}));
    },
    play(ledger, move) {
      for (const task of tasksNamed(ledger, move)) endTask(ledger, task, 'abandoned');
    },
  }),
};
