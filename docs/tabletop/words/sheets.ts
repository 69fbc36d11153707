/** The figures of a sheet, as a card has room for them. */
import { formatDice, type Attack } from 'hallowed-rules';

export function sayDice(dice: Attack['damage']): string {
  return typeof dice === 'object' ? formatDice(dice) : `${dice}`;
}

export function sayAttack({ name, toHit, damage, times = 1 }: Attack): string {
  const roll = toHit === undefined ? '' : ` ${sayDice(toHit)}`;
  return `${name}${times > 1 ? ` ×${times}` : ''}${roll} for ${sayDice(damage)}`;
}
