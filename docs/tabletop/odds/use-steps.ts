import { computed, type WritableComputedRef } from 'vue';
import type { Session } from '../frame/session';

/** How far a tool's chart looks ahead, which is kept with the table. */
export function useSteps(
  session: Session,
  usual: number,
  most: number,
): WritableComputedRef<number> {
  return computed({
    get() {
      const kept = Number(session.table.drafts['chart']?.['steps']);
      return Number.isInteger(kept) && kept >= 1 && kept <= most ? kept : usual;
    },
    set: (steps) => session.type('chart', 'steps', `${steps}`),
  });
}
