/** The move that tells the table of something secret. */
import { fail } from '../../../core/errors';
import { flag, oneOf, optional } from '../../../core/read';
import { readId } from '../../../core/values';
import { spawnerOf } from '../../../shrines/state/roles';
import { amendShrineSheet, creatureIn, shrineSheetIn, type Ledger } from '../../ledger/ledger';
import { refuseIf, refuseUnknownShrine } from '../../ledger/refusals';
import { renumberSpawn } from '../../engine/spawning';
import { oneAnswer } from '../../messages/problems';
import type { Secrecy } from '../../state/secrecy';
import { eachCreature, eachShrine } from '../offers';
import { rule, type MoveRules } from '../rule';
import { isText } from '../../../core/reader';
import { checkedCurse } from '../../engine/known-curses';

function revealed(secret: Secrecy | null, keep: 'figures' | undefined): Secrecy | null {
  return secret && (keep ?? null);
}

function revealCreature(ledger: Ledger, id: string, keep: 'figures' | undefined): void {
  renumberSpawn(ledger, id);
  const { secret, risen } = creatureIn(ledger, id);
  // The character whom a resurrection gives back is known too.
  const life = risen && { ...risen.life, secret: revealed(risen.life.secret, keep) };
  ledger.creatures.amend(id, {
    secret: revealed(secret, keep),
    ...(life && { risen: { ...risen, life } }),
  });
}

function revealShrine(ledger: Ledger, id: string, keep: 'figures' | undefined): void {
  if (ledger.shrines.find(id))
    amendShrineSheet(ledger, id, { secret: revealed(shrineSheetIn(ledger, id).secret, keep) });
  const { tasks } = ledger.world();
  if (tasks.some(({ shrine }) => shrine === id))
    ledger.amend({
      tasks: tasks.map((task) =>
        task.shrine === id ? { ...task, secret: revealed(task.secret, keep) } : task,
      ),
    });
}

function secretSpawnOf(ledger: Ledger, shrine: string): string[] {
  return ledger.creatures
    .ids()
    .filter((id) => spawnerOf(id) === shrine && creatureIn(ledger, id).secret);
}

function isBeingBuilt(ledger: Ledger, id: string): boolean {
  return ledger
    .world()
    .tasks.some(({ shrine, task }) => shrine === id && task.kind === 'build-shrine');
}

const REVEAL_FIELDS = {
  creature: optional(readId),
  shrine: optional(readId),
  curse: optional(readId),
  keep: optional(oneOf(['figures'])),
  withSpawn: optional(flag, false),
};

export const SECRET_MOVES: MoveRules<'reveal'> = {
  reveal: rule(REVEAL_FIELDS, {
    offers: {
      about: (ledger) => [
        ...eachCreature(ledger).filter(({ creature }) => creatureIn(ledger, creature).secret),
        ...eachShrine(ledger).filter(({ shrine }) => shrineSheetIn(ledger, shrine).secret),
      ],
    },
    agree: ({ creature, shrine, curse }) =>
      [creature, shrine, curse].filter(isText).length !== 1 &&
      fail(oneAnswer(['creature', 'shrine', 'curse'])),
    refuse(ledger, { creature, shrine, curse }) {
      if (curse !== undefined) checkedCurse(ledger, curse, 'move.curse');
      if (shrine === undefined) return refuseIf([], ledger, creature);
      return isBeingBuilt(ledger, shrine) ? null : refuseUnknownShrine(ledger, shrine);
    },
    play(ledger, { creature, shrine, curse, keep, withSpawn }) {
      if (curse !== undefined) {
        const { name: curseName } = checkedCurse(ledger, curse, 'move.curse');
        ledger.tell([{ kind: 'curse-revealed', curse, curseName }]);
        return;
      }
      const id = creature ?? shrine ?? '';
      const spawn = withSpawn ? secretSpawnOf(ledger, id) : [];
      (creature === undefined ? revealShrine : revealCreature)(ledger, id, keep);
      for (const each of spawn) revealCreature(ledger, each, keep);
      ledger.tell(
        [id, ...spawn].map((each) => ({ kind: 'revealed', id: each, ...(keep && { keep }) })),
      );
    },
  }),
};
