import type { Creature } from '../../campaign/state/campaign';
import { figuresOf } from '../../campaign/state/figures';
import { canonicalJson } from '../../core/json';
import { fold } from '../../core/spelling';

/** Creatures by their sorts, in the order of the ledger. Those of one sort have one side and the same figures, tactics aside. */
export function bySort(creatures: readonly Creature[]): Creature[][] {
  return groupedBy(creatures, (creature) =>
    canonicalJson([
      fold(creature.side ?? ''),
      creature.maxHealth,
      creature.maxStun,
      figuresOf(creature, { tactics: [] }),
    ]),
  );
}

export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
