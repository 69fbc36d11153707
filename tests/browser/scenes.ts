/** Scenes for the GM screen, whose outcomes can be worked out by hand. */
import { seededDice, type Move } from 'hallowed-rules';
import { expect } from 'vitest';
import { hashOf } from '../../docs/tabletop/keeping/link';
import { isRefusal, playStep } from '../../docs/tabletop/table/play';
import { emptyTable } from '../../docs/tabletop/table/table';

/** The path of a link to a table in which these steps have been played. */
export function linkTo(...steps: (readonly Move[])[]): string {
  const dice = seededDice('scene');
  const table = steps.reduce((sofar, moves) => {
    const next = playStep(sofar, moves, dice);
    return isRefusal(next) ? expect.fail(next.message) : next;
  }, emptyTable('gm-screen'));
  return `tools/gm-screen.html${hashOf(table)}`;
}

export const builder = { id: 'Witch', training: 9 };

/** With no `toHit` it always hits. */
export function fighter(
  creature: string,
  side: string,
  health: number,
  damage: number,
  toHit?: string,
): Move<'add-creature'> {
  const attacks = [{ name: 'Blade', kind: 'melee', toHit, damage, type: 'lethal' }] as const;
  const secret = side === 'party' ? undefined : 'figures';
  return { kind: 'add-creature', creature, side, health, hitDC: 11, attacks, secret };
}

/**
 * A script that gives a page the same dice in every run. The dice call `Math.random` as a bare
 * function. Other callers need ids that differ, and keep the real one.
 */
export const SAME_DICE = `{
  const real = Math.random;
  let state = 20261225;
  Math.random = function () {
    return this === Math ? real() : (state = (state * 48271) % 2147483647) / 2147483647;
  };
}`;
