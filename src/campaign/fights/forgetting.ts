/** Removing creatures and shrines, with the tactics that name them. */
import { spawnerOf } from '../../shrines/state/roles';
import { forgetRising, reclaimBody } from '../engine/life';
import { breakOffWork } from '../engine/tasks';
import { idsIn } from '../ids';
import { allCreatures, amendShrineSheet, type Ledger, shrineSheetIn } from '../ledger/ledger';
import { readStatblock, type Statblock } from '../state/shrine-sheet';
import { rolledOrder } from './order';

export function removeCreatures(ledger: Ledger, ids: readonly string[]): void {
  for (const creature of ids) {
    breakOffWork(ledger, creature, 'removed');
    // A later creature with this id must not count as having risen.
    reclaimBody(ledger, creature);
    forgetRising(ledger, creature);
    ledger.tell([{ kind: 'creature-removed', creature }]);
  }
  for (const creature of ids) ledger.creatures.remove(creature);
  const removed = new Set(ids);
  const { fight } = ledger.world();
  const staying = (some: readonly string[]): string[] => some.filter((id) => !removed.has(id));
  if (fight) ledger.amend({ fight: { ...fight, early: staying(fight.early) } });
  ledger.setOrder(staying(rolledOrder(ledger)));
  forgetTacticsNaming(ledger, removed);
}

export function forgetTacticsNaming(ledger: Ledger, removed: ReadonlySet<string>): void {
  // A removed shrine brings no more spawn.
  const isGone = (id: string): boolean =>
    removed.has(id) || (removed.has(spawnerOf(id) ?? '') && !ledger.creatures.find(id));
  const isStale = (part: unknown): boolean => [...idsIn(part)].some(isGone);
  const pruned = <Sheet extends Pick<Statblock, 'tactics'>>(sheet: Sheet): Sheet => ({
    ...sheet,
    tactics: sheet.tactics?.filter((tactic) => !isStale({ tactics: [tactic] })),
  });
  const hasStale = ({ tactics }: Pick<Statblock, 'tactics'>): boolean => isStale({ tactics });
  // A statblock is stored with no empty list.
  const prunedBlock = (block: Statblock): Statblock => readStatblock(pruned(block), 'stored');

  for (const creature of allCreatures(ledger)) {
    const { id, risen } = creature;
    if (hasStale(creature)) ledger.creatures.amend(id, { tactics: pruned(creature).tactics });
    if (risen && hasStale(risen.life))
      ledger.creatures.amend(id, { risen: { ...risen, life: pruned(risen.life) } });
  }
  for (const id of ledger.shrineSheets.ids()) {
    const { brings } = shrineSheetIn(ledger, id);
    if (brings.some(hasStale)) amendShrineSheet(ledger, id, { brings: brings.map(prunedBlock) });
  }
  const tasks = ledger.world().tasks.map((each) => {
    const { task } = each;
    if (task.kind !== 'build-shrine') return each;
    const blocks = [task.brings ?? []].flat();
    return blocks.some(hasStale)
      ? { ...each, task: { ...task, brings: blocks.map(prunedBlock) } }
      : each;
  });
  ledger.amend({ tasks });
}
