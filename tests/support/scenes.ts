/** Creatures with sheets, for the tests of fights. */
import type {
  Aid,
  Attack,
  Consequence,
  Move,
  ShrineEffect,
  ShrineEffectInput,
  ShrineStat,
  Trait,
  Trial,
} from '../../src';
import { activate, build, Table } from './table';

export const SWORD: Attack = {
  name: 'Sword',
  kind: 'melee',
  toHit: '1d20+5',
  damage: '1d8',
  type: 'lethal',
};

/** It always hits, for a fixed amount, so it needs no dice. */
export const sure = (damage: number, more: Partial<Attack> = {}): Attack => ({
  name: 'Club',
  kind: 'melee',
  damage,
  type: 'lethal',
  ...more,
});

export const SALVE: Aid = { name: 'Salve', kind: 'deed', gives: [{ kind: 'heal', roll: 3 }] };

export const damage = (roll: number | string, more = {}): Consequence => ({
  kind: 'damage',
  roll,
  type: 'lethal',
  ...more,
});
export const condition = (name: string, turns?: number): Consequence => ({
  kind: 'condition',
  condition: name,
  turns,
});
export const trial = (onFailure: Trial['onFailure'], more: Partial<Trial> = {}): Trial => ({
  kind: 'test',
  test: 'dodge',
  dc: 15,
  onFailure,
  ...more,
});
export const modifier = (stat: ShrineStat, value?: number | null, of?: string): Trait => ({
  kind: 'modifier',
  stat,
  value: value ?? undefined,
  of,
});
export const brew = (...mechanics: object[]) =>
  ({ id: 'brew', name: 'Brew', level: 1, mechanics }) as ShrineEffect;

export const fighter = (
  creature: string,
  side: string | undefined,
  more: Partial<Move<'add-creature'>> = {},
): Move => ({
  kind: 'add-creature',
  creature,
  side,
  health: 10,
  hitDC: 12,
  attacks: [sure(1)],
  checks: [{ check: { roll: '1d20' } }],
  ...more,
});

export const update = (creature: string, more: Partial<Move<'update-creature'>>): Move => ({
  kind: 'update-creature',
  creature,
  ...more,
});
export const attack = (by: string, target: string, named?: string): Move => ({
  kind: 'attack',
  by,
  target,
  with: named,
});
export const aid = (by: string, target: string, named?: string): Move => ({
  kind: 'aid',
  by,
  target,
  with: named,
});
export const act = (creature: string): Move => ({ kind: 'act', creature });
export const having = (creature: string, ...conditions: string[]) =>
  update(creature, { conditions });
export const ROUND: Move = { kind: 'play-round' };

/** The foes' shrine `s`, which an outsider builds, and its activation. */
export const lair = (
  effects: ShrineEffectInput[],
  more: Partial<Move<'build-shrine'>> = {},
): Move[] => [
  build(effects, { creator: { id: 'witch', training: 99 }, side: 'foes', dc: 12, ...more }),
  activate(more.id),
];

export const setUp = (...moves: (Move | Move[])[]) => new Table().all(...moves.flat());

export const healths = ({ campaign }: Table) => campaign.creatures.map(({ health }) => health);

/** Whom each tactic of the last move attacked, or what else it chose. */
export const choices = ({ events }: Table) =>
  events.flatMap((event) =>
    event.kind === 'tactic-chosen'
      ? `${event.creature}: ${event.choice.kind === 'attack' ? event.choice.target : event.choice.kind}`
      : [],
  );
