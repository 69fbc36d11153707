/** When a creature or a shrine is removed, the tactics that name it go with it. */
import { allCreatures, shrineSheetIn, amendShrineSheet, type Ledger } from '../ledger/ledger';
import { spawnerOf } from '../../shrines/state/roles';
import { idsIn } from '../ids';
import { readStatblock, type Statblock } from '../state/shrine-sheet';

export function forgetTacticsNaming(ledger: Ledger, removed: string): void {
  // A removed shrine brings no more spawn.
  const isGone = (id: string): boolean =>
    id === removed || (spawnerOf(id) === removed && !ledger.creatures.find(id));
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
