/** The first release kept each tool under one key of local storage, which is read and never changed. */
import * as v from 'valibot';
import type { Table, ToolId } from '../table/table';
import { callsSchema } from './calls';
import { fromFirstRelease, GAMES } from './tables';

const savedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    table: v.unknown(),
    earlier: v.array(v.unknown()),
    ownDice: v.boolean(),
    pending: v.nullable(
      v.object({ calls: callsSchema, answers: v.array(v.object({ faces: v.array(v.number()) })) }),
    ),
  }),
);

export function storageKeyOf(tool: ToolId): string | undefined {
  const [game] = Object.entries(GAMES).find(([, each]) => each.tool === tool) ?? [];
  return game && `hallowed-rules:${game}`;
}

/** The earlier tables, oldest first, and then the one that was open. A damaged one spoils no other. */
export function tablesInStorage(text: string): { tables: Table[]; damaged: boolean } {
  const saved = v.safeParse(savedSchema, text);
  if (!saved.success) return { tables: [], damaged: true };
  const { table, earlier, ownDice, pending } = saved.output;
  const waiting = pending
    ? { calls: pending.calls, faces: pending.answers.flatMap(({ faces }) => faces), waits: true }
    : undefined;
  const tables = [...earlier, table].flatMap((data, index) => {
    try {
      const own = fromFirstRelease(data, index === earlier.length ? waiting : undefined);
      return { ...own, everyRollByHand: ownDice };
    } catch {
      return [];
    }
  });
  return { tables, damaged: tables.length <= earlier.length };
}
