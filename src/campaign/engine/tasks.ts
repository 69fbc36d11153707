/** S6: who works at what, and how a task ends early. */
import type { CampaignEvent } from '../events/events';
import type { Task, TaskEnding } from '../state/task';
import type { Ledger } from '../ledger/ledger';

export function taskOf(ledger: Ledger, worker: string): Task | undefined {
  return ledger.world().tasks.find(({ by }) => by.includes(worker));
}

/** What every event of a task says. */
export function aboutTask({
  task,
  shrine,
  by,
}: Task): Omit<Extract<CampaignEvent, { kind: 'task-done' }>, 'kind' | 'after'> {
  return { task: task.kind, shrine, by: [...by], ruling: 'S6' };
}

export function endTask(ledger: Ledger, task: Task, because: TaskEnding, creature?: string): void {
  ledger.amend({ tasks: ledger.world().tasks.filter((other) => other !== task) });
  ledger.tell([
    {
      kind: 'task-ended',
      ...aboutTask(task),
      because,
      ...(creature !== undefined && { creature }),
    },
  ]);
}

export function breakOffWork(ledger: Ledger, worker: string, because: TaskEnding): void {
  const task = taskOf(ledger, worker);
  if (task) endTask(ledger, task, because, worker);
}
