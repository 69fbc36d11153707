import type { Shelf } from '../../campaign/ledger/ledger';
import type { Shrine } from '../../shrines/state/shrine';
import { overlaid } from './cell-shelf';

/**
 * A shrine's lists of corpses and of the risen seldom come twice, so no step that read them whole could
 * be remembered. A forecast therefore keeps each creature's entries in cells of their own. What a shrine
 * began with, or was given whole, stays in its own cells.
 */

type Lists = Pick<Shrine, 'corpses' | 'risen'>;

/** One creature's entries at one shrine. */
export type Remains = Lists & { readonly id: string };

export function noRemains(id: string): Remains {
  return { id, corpses: [], risen: [] };
}

const LISTS = ['corpses', 'risen'] as const;

export function raisesDead({ effects }: Shrine): boolean {
  return effects.some(({ mechanics }) => mechanics.some(({ kind }) => kind === 'rising'));
}

export interface ShrineViews {
  /** The shrines as a rule expects them. */
  readonly whole: Shelf<Shrine>;
  /** Without the entries that are kept for any creature. */
  readonly bare: Shelf<Shrine>;
  /** Without the entries that are kept for other creatures. */
  about(creature: string): Shelf<Shrine>;
  /** With this creature's entries, and nothing else that runs on a clock. */
  only(creature: string): Shelf<Shrine>;
}

export function shrineViews(
  shrines: Shelf<Shrine>,
  remains: Shelf<Remains>,
  creatures: () => readonly string[],
  /** What is kept of a change. */
  kept: (change: Partial<Shrine>) => Partial<Shrine>,
): ShrineViews {
  const keyOf = (shrine: string, creature: string): string =>
    `${shrine.length} ${shrine}${creature}`;
  const own = (shrine: string, creature: string): Remains =>
    remains.find(keyOf(shrine, creature)) ?? noRemains('');
  const isSplit = (id: string): boolean => {
    const shrine = shrines.find(id);
    return shrine !== undefined && raisesDead(shrine);
  };
  /** Finds shrines with the entries of the creatures that are shown. */
  const withEntriesOf = (shown: () => readonly string[]): Shelf<Shrine>['find'] => {
    const made = new WeakMap<Shrine, Shrine>();
    return (id) => {
      const shrine = shrines.find(id);
      if (!shrine || !raisesDead(shrine)) return shrine;
      const view =
        made.get(shrine) ??
        overlaid(shrine, {
          get corpses() {
            return [...shrine.corpses, ...shown().flatMap((each) => own(id, each).corpses)];
          },
          get risen() {
            return [...shrine.risen, ...shown().flatMap((each) => own(id, each).risen)];
          },
        });
      made.set(shrine, view);
      return view;
    };
  };
  const clear = (id: string, lists: readonly (keyof Lists)[]): void => {
    for (const list of isSplit(id) ? lists : [])
      for (const creature of creatures()) remains.amend(keyOf(id, creature), { [list]: [] });
  };
  const whole: Shelf<Shrine> = {
    ids: () => shrines.ids(),
    find: withEntriesOf(creatures),
    amend(id, change) {
      // The change may be a view, whose lists must be read before they are cleared.
      const given = kept(change);
      clear(
        id,
        LISTS.filter((list) => list in given),
      );
      shrines.amend(id, given);
    },
    add(shrine) {
      shrines.add(shrine);
    },
    remove(id) {
      clear(id, LISTS);
      shrines.remove(id);
    },
  };
  /** Keeps a creature's entries of a change, and gives what is left of it. */
  const keep = (id: string, creature: string, change: Partial<Shrine>): Partial<Shrine> => {
    const entries = (isOwn: boolean): Partial<Lists> => ({
      ...(change.corpses && {
        corpses: change.corpses.filter((each) => (each.creature === creature) === isOwn),
      }),
      ...(change.risen && { risen: change.risen.filter((each) => (each === creature) === isOwn) }),
    });
    remains.amend(keyOf(id, creature), entries(true));
    return { ...change, ...entries(false) };
  };
  return {
    whole,
    bare: {
      ...whole,
      find: (id) => shrines.find(id),
      amend(id, change) {
        shrines.amend(id, kept(change));
      },
    },
    about: (creature) => ({
      ...whole,
      find: withEntriesOf(() => [creature]),
      amend(id, change) {
        shrines.amend(id, isSplit(id) ? keep(id, creature, change) : change);
      },
    }),
    only: (creature) => ({
      ...whole,
      ids: () => shrines.ids().filter((id) => isSplit(id) && own(id, creature).corpses.length > 0),
      find(id) {
        const shrine = shrines.find(id);
        const { corpses, risen } = own(id, creature);
        return shrine && overlaid(shrine, { corpses, risen, timers: [], secondsLeft: null });
      },
      amend(id, change) {
        const { roles } = keep(id, creature, change);
        if (roles) shrines.amend(id, { roles });
      },
    }),
  };
}
