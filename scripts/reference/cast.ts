/** The creatures, shrines and moves that the reference's examples share. */
import type { Curse, Move } from 'hallowed-rules';

export const ada: Move<'add-creature'> = { kind: 'add-creature', creature: 'Ada', health: 20 };
export const rat: Move<'add-creature'> = { kind: 'add-creature', creature: 'Rat', health: 8 };

export const fighter: Move<'add-creature'> = {
  ...ada,
  side: 'party',
  hitDC: 14,
  attacks: [{ name: 'Sword', kind: 'melee', toHit: '1d20+9', damage: '1d6', type: 'lethal' }],
};
export const foe: Move<'add-creature'> = { ...rat, side: 'foes', hitDC: 10 };

/** Ada, who fails every test. */
export const unlucky: Move = { ...ada, checks: [{ check: { passed: false } }] };

export const build = (
  effect: Move<'build-shrine'>['effects'][number],
  creator = 'Witch',
): Move<'build-shrine'> => ({
  kind: 'build-shrine',
  id: 'Idol',
  effects: [effect],
  creator: { id: creator, training: 4 },
});
export const activate: Move<'activate-shrine'> = { kind: 'activate-shrine', shrine: 'Idol' };
export const lit = (...shrine: Parameters<typeof build>): Move[] => [build(...shrine), activate];
export const lighting: Move = { kind: 'begin-task', task: activate, takes: { minutes: 5 } };

export const enter: Move = { kind: 'enter', creature: 'Ada', shrine: 'Idol' };
export const turn: Move<'take-turn'> = { kind: 'take-turn', creature: 'Ada' };
export const wound: Move<'harm'> = { kind: 'harm', creature: 'Ada', damage: 9, type: 'lethal' };
export const attack: Move<'attack'> = { kind: 'attack', by: 'Ada', target: 'Rat' };
export const die: Move = { kind: 'die', creature: 'Ada' };
export const wait = (days: number): Move => ({ kind: 'pass-time', span: { days } });

export const wolf: Curse = {
  id: 'wolf',
  name: 'Wolf blood',
  compulsion: 'Smell fresh blood',
  grants: { kind: 'boon', gift: 'Fangs' },
};
export const bonded: Move<'make-adventurer'> = {
  kind: 'make-adventurer',
  creature: 'Ada',
  guides: [{ kind: 'bond', name: 'Oath', dots: 1 }],
};
export const cursed: Move = { ...bonded, guides: [{ kind: 'curse', curse: wolf }] };
export const bite: Move<'stir-curse'> = {
  kind: 'stir-curse',
  creature: 'Ada',
  curse: wolf,
  source: 'being',
  bonus: -10,
};
export const compel: Move<'compel-curse'> = {
  kind: 'compel-curse',
  creature: 'Ada',
  curse: 'wolf',
  cause: 'compulsion',
};
export const manifest: Move<'manifest-curse'> = {
  kind: 'manifest-curse',
  creature: 'Ada',
  curse: 'wolf',
};

export const spell: Move<'cast-spell'> = {
  kind: 'cast-spell',
  by: 'Ada',
  spell: { name: 'Mend', range: 'touch' },
  targets: [{ kind: 'object', id: 'rope', touching: true }],
};
export const offer: Move<'offer-contribution'> = {
  kind: 'offer-contribution',
  creature: 'Ada',
  by: 'Bo',
  description: 'He sings her song.',
};
