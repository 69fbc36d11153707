/** Keeping a creature for other tables, and adding it to one. */

import {
  viewFor,
  type Campaign,
  type Creature,
  type Journal,
  type Move,
  type Tactic,
} from 'hallowed-rules';
import { Ask } from '../forms/ask';
import type { Session } from '../frame/session';
import {
  forgetCreature,
  keepCreature,
  keptCreatures,
  type KeptCreature,
} from '../keeping/kept-creatures';
import { isParty } from '../table/party';
import type { Action } from './action';
import { likeness, numberedIfNeeded } from './joining';

/** A fact about a creature or a shrine of this table would mean nothing at another. */
function isPortable(tactic: Tactic): boolean {
  return !tactic.if?.some((fact) => 'shrine' in fact || ('creature' in fact && fact.creature));
}

/** The Guides as their player knows them, since one may be named after a secret Curse. */
function guidesOf(journal: Journal, { id }: Creature): KeptCreature['guides'] {
  const adventurer = viewFor(journal, { creatures: [id], last: 0, moves: false }).sheets[0]
    ?.adventurer;
  if (!adventurer) return undefined;
  const { burden, mastery, defense, slots } = adventurer;
  const guides = slots.map(({ guide, dots }) => guide && { ...guide, dots });
  return { kind: 'make-adventurer', creature: id, burden, mastery, defense, guides };
}

export function keep(session: Session, creature: Creature): Action {
  const arrival = { ...likeness(creature), tactics: creature.tactics.filter(isPortable) };
  const name = arrival.creature;
  const replaces = keptCreatures().some((kept) => kept.name === name);
  return {
    label: replaces ? `Keep, in place of the kept ${name}` : 'Keep for other tables',
    allowed: true,
    moves: () => [],
    andThen(table) {
      if (keepCreature({ name, arrival, guides: guidesOf(table.journal, creature) }))
        session.notify(`${name} is kept, with no wound or Curse. Find it under “Add kept…”.`);
      else session.notify(`${name} is not kept, since this browser will not store it.`, true);
      return table;
    },
  };
}

function askKept(ask: Ask, label: string): KeptCreature[] {
  const all = keptCreatures();
  const picked = ask.picks(
    'kept',
    label,
    all.map(({ name }) => [name, name]),
  );
  if (all.length === 0) ask.note('none', 'None is kept yet. Keep one under “More…” on its card.');
  return all.filter(({ name }) => picked.includes(name));
}

export function addKept(campaign: Campaign): Action {
  return {
    label: 'Add kept…',
    title: 'Kept creatures join the game',
    verb: 'Add',
    allowed: true,
    moves: (ask) =>
      askKept(ask, 'Who').flatMap(({ name, arrival, guides }): Move[] => {
        if (guides) return [arrival, { ...guides, creature: arrival.creature }];
        if (isParty(arrival.side)) return [arrival];
        const count = ask.whole(`count ${name}`, `How many of ${name}`, {
          initial: 1,
          at: ['count'],
        });
        const away = arrival.secret === 'all' || undefined;
        return [{ ...arrival, away, ...numberedIfNeeded(campaign, name, count) }];
      }),
  };
}

export const FORGET_KEPT: Action = {
  label: 'Forget kept creatures…',
  title: 'Kept creatures',
  verb: 'Forget them for good',
  allowed: true,
  moves(ask) {
    askKept(ask, 'Forget');
    return [];
  },
  andThen(table, _, ask) {
    for (const { name } of askKept(ask, 'Forget')) forgetCreature(name);
    return table;
  },
};
