/** The creatures, shrines and buttons on one person’s screen. */
import { describe, expect, it } from 'vitest';
import { rot } from '../support/curses';
import { update } from '../support/scenes';
import { fighter } from '../support/skirmish';
import { activate, add, die, enter, harm, wait } from '../support/table';
import {
  type Step,
  shrine,
  after,
  setShrine,
  begin,
  building,
  lighting,
} from '../support/secret-steps';

describe('a screen', () => {
  const masked = fighter('imp', 'foes', { name: 'Imp', kinds: ['fey'], secret: 'figures' });

  it('shows others with their figures, unless those are secret', () => {
    const { view } = after(
      masked,
      shrine('fear'),
      enter('imp'),
      update('imp', { conditions: ['prone'] }),
    );
    const usual = {
      side: 'foes',
      status: 'alive',
      risen: false,
      hadTurn: false,
      unconsciousFor: 0,
    };
    expect(view('ada', 'bo').creatures).toEqual([
      {
        ...usual,
        id: 'imp',
        name: 'Imp',
        kinds: ['fey'],
        conditions: ['prone'],
        areas: ['s'],
        secret: 'figures',
        health: null,
        maxHealth: null,
        stun: null,
        maxStun: null,
      },
      {
        ...usual,
        id: 'orc',
        name: 'orc',
        kinds: [],
        conditions: [],
        areas: [],
        secret: null,
        health: 20,
        maxHealth: 20,
        stun: 10,
        maxStun: 10,
      },
    ]);
    expect(view('imp', 'nobody').sheets).toMatchObject([
      { health: 20, hitDC: 13, secret: 'figures' },
    ]);
  });

  it('shows no figures on the sheet of their own corpse that a masked shrine has raised', () => {
    const tomb = shrine('unlife', { secret: 'figures', brings: { health: 3, hitDC: 9 } });
    const { view } = after(tomb, activate(), enter('bo'), die('bo'), wait({ minutes: 1 }));
    expect(view('bo').sheets).toMatchObject([
      { health: null, maxHealth: null, hitDC: null, attacks: [] },
    ]);
  });

  it("shows the character's own figures once that corpse is slain, and not the last blow's", () => {
    const tomb = shrine('unlife', { secret: 'figures', brings: { health: 77, hitDC: 19 } });
    const { view } = after(
      tomb,
      activate(),
      enter('bo'),
      die('bo'),
      wait({ minutes: 1 }),
      harm('bo', 77),
    );
    const { sheets, entries } = view('bo');
    expect(sheets).toMatchObject([
      { health: 0, maxHealth: 20, hitDC: 13, attacks: [{ name: 'sword' }] },
    ]);
    expect(JSON.stringify([sheets, entries])).not.toMatch(/77|19/);
  });

  it('shows the GM every figure, and no second list of creatures', () => {
    const { gm, view } = after(['figures', shrine('fear', { name: 'Maw' }), lighting()], masked);
    expect(gm).toMatchObject({
      creatures: [],
      shrines: [{ threshold: 100 }],
    });
    expect(gm.sheets.map(({ secret }) => secret)).toEqual([null, null, null, 'figures']);
    const work = { kind: 'activate-shrine', shrine: 's', name: 'Maw', by: ['orc'] };
    expect([gm.tasks, view().tasks]).toEqual([
      [{ ...work, secondsLeft: 86_400 }],
      [{ ...work, secondsLeft: null }],
    ]);
    expect(view().shrines).toEqual([
      {
        id: 's',
        name: 'Maw',
        side: null,
        away: false,
        status: 'inactive',
        secret: 'figures',
        effects: [{ effect: 'fear', effectName: 'Fear', choice: null }],
        damage: null,
        threshold: null,
        secondsLeft: null,
      },
    ]);
  });

  it.each<[string, Step[], object[]]>([
    ['open work', [building({ name: 'Maw' })], [{ name: 'Maw', secondsLeft: 86_400 }]],
    ['open work on a shrine', [shrine('fear'), lighting()], [{ name: 's', secondsLeft: 86_400 }]],
    ['masked work', [['figures', building()]], [{ name: 's', secondsLeft: null }]],
    [
      'open work on a masked shrine',
      [['figures', shrine('fear')], lighting()],
      [{ secondsLeft: null }],
    ],
    ['secret work', [shrine('fear'), ['all', lighting()]], []],
    [
      'open work on a shrine that is then hidden',
      [shrine('fear'), lighting(), setShrine({ secret: 'all' })],
      [],
    ],
    [
      'a secret worker',
      [['all', add('spy')], begin(shrine('fear'), ['orc', 'spy'])],
      [{ by: ['orc'], secondsLeft: 86_400 }],
    ],
  ])('shows %s', (_, steps, tasks) => {
    const { view } = after(...steps);
    expect(view().tasks).toMatchObject(tasks);
    const [task] = view().tasks;
    expect(view('orc').sheets[0]?.task?.secondsLeft).toBe(task?.secondsLeft);
  });

  it('shows the land', () => {
    const land = (more = {}) => after({ kind: 'set-land', name: 'Fen', ...more }).view().land;
    expect([land(), land({ curse: rot })]).toEqual(
      [null, rot.name].map((curseName) => ({ name: 'Fen', region: null, curseName })),
    );
  });
});
