/** X7: time passes, and the clock stops at each moment that a task falls due. */
import { byKind } from '../../../core/read';
import type { Reader } from '../../../core/reader';
import { requireFewMornings } from '../../../shrines/engine/elapse';
import { elapseEverywhere } from '../../engine/clock';
import { allShrines, type Ledger } from '../../ledger/ledger';
import { aboutTask } from '../../engine/tasks';
import { TASK_ENDINGS, WORK_KINDS, type ShrineWork, type Task } from '../../state/task';
import { refusalOf } from '../refusal-of';
import type { ReadMove } from '../rule';
import { SHRINE_MOVES } from './shrines';
import { gainsInWait, skippedInWait, gainInWait, type Skipped } from '../../engine/long-wait';

// @__NO_SIDE_EFFECTS__
function workReaders(): Record<string, Reader<ReadMove, ShrineWork>> {
  return Object.fromEntries(WORK_KINDS.map((kind) => [kind, SHRINE_MOVES[kind].readerFor(kind)]));
}

/** A task's work, as the move that it is. */
export const readWork = byKind(workReaders());

/** The turn that a round takes, all of which has been played. */
export function passTime(ledger: Ledger, seconds: number): void {
  ledger.tell([{ kind: 'time-passed', seconds, ruling: 'X7' }]);
  runClock(ledger, { seconds, gone: 0, skipped: null });
}

/** Time in which nobody takes a turn. */
export function wait(ledger: Ledger, seconds: number): void {
  ledger.tell([{ kind: 'time-passed', seconds, ruling: 'X7' }]);
  runClock(ledger, { seconds, gone: 0, skipped: [] });
}

interface Clock {
  /** Still to pass. */
  readonly seconds: number;
  /** Passed already, in this move. */
  readonly gone: number;
  /** In a wait, the effects that have been told as skipped. Otherwise `null`. */
  readonly skipped: readonly Skipped[] | null;
}

function runClock(ledger: Ledger, { seconds, gone, skipped }: Clock): void {
  const { tasks } = ledger.world();
  // A corpse that rises gains from then on.
  const corpses = skipped ? allShrines(ledger).flatMap((shrine) => shrine.corpses) : [];
  const stretch = [...tasks, ...corpses].reduce(
    (least, { secondsLeft }) => Math.min(least, secondsLeft),
    seconds,
  );
  // A shrine that was lit meanwhile has mornings that nobody has counted.
  if (gone > 0) requireFewMornings(allShrines(ledger), seconds, 'move.span');
  const gains = skipped ? gainsInWait(ledger, stretch) : [];
  const told = new Set(skipped?.map((event) => JSON.stringify(event)));
  const newlySkipped = skipped
    ? skippedInWait(ledger, stretch).filter((event) => !told.has(JSON.stringify(event)))
    : [];
  ledger.tell(newlySkipped);
  for (const gain of gains) ledger.next(gainInWait, gain);
  elapseEverywhere(ledger, stretch, gone);
  if (tasks.length > 0)
    ledger.amend({
      tasks: tasks.flatMap((task) =>
        task.secondsLeft > stretch ? { ...task, secondsLeft: task.secondsLeft - stretch } : [],
      ),
    });
  for (const task of tasks)
    if (task.secondsLeft <= stretch) ledger.next(finish, { task, after: gone + stretch });
  if (stretch < seconds)
    ledger.next(runClock, {
      seconds: seconds - stretch,
      gone: gone + stretch,
      skipped: skipped && [...skipped, ...newlySkipped],
    });
}

/** S6: a task is checked again as it ends. */
function finish(
  ledger: Ledger,
  { task, after }: { readonly task: Task; readonly after: number },
): void {
  const { task: work, secret } = task;
  const move = readWork(work.kind === 'build-shrine' ? { ...work, secret } : work, 'stored');
  const refusal = refusalOf(ledger, move);
  if (refusal) {
    const because = TASK_ENDINGS.find((ending) => ending === refusal.code) ?? 'impossible';
    ledger.tell([{ kind: 'task-ended', ...aboutTask(task), because }]);
    return;
  }
  ledger.tell([{ kind: 'task-done', ...aboutTask(task), after }]);
  move.play(ledger);
}
