/** Faults lie between two right moves. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { rot, wolf } from '../support/curses';
import { bad } from '../support/expect';
import {
  activate,
  add,
  build,
  enter,
  harm,
  raise,
  scene,
  Table,
  turn,
  wait,
} from '../support/table';

const die: Move = { kind: 'die', creature: 'orc' };
const alive: Move = { kind: 'update-creature', creature: 'orc', status: 'alive' };
const stirring = () => scene(['unlife', 'mental-pain']).play(die, 1);
const risen = () => stirring().play(wait({ turns: 1 }));

describe('a mistaken death', () => {
  it('is taken back with no ritual, no toll and no count', () => {
    const table = stirring().play({ ...alive, health: 7 });
    expect(table.kinds).toEqual(['corpse-laid-to-rest', 'creature-updated']);
    expect(table.creature('orc')).toEqual({ ...scene(['fear']).creature('orc'), health: 7 });
  });

  it('leaves 1 health unless more is given, and keeps earlier returns', () => {
    const table = new Table().all(add('orc'), die, raise('orc'), die, raise('orc', 0), alive);
    expect(table.creature('orc')).toMatchObject({
      status: 'alive',
      health: 1,
      soul: { status: 'alive', previousResurrections: 1, failedAttempts: 0 },
    });
    expect(
      new Table().all(add('orc', { health: undefined }), die, alive).creature('orc').health,
    ).toBeNull();
  });

  it('gives back the body that had risen, with its kinds and its role', () => {
    expect(risen().play(alive).sheet('orc')).toMatchObject({
      risen: false,
      health: 20,
      kinds: ['humanoid'],
      areas: [{ role: 'opponent' }],
      soul: null,
    });
  });

  it('is like a mistaken fall, after which they stand with 1 health', () => {
    const table = new Table({ ledger: { zeroHealth: 'down' } }).all(add('orc'), harm('orc', 20));
    expect(table.play(alive).creature('orc')).toMatchObject({ status: 'alive', health: 1 });
  });

  it('wakes one who has just returned, and does nothing for the lost', () => {
    const table = new Table().all(add('orc'), die, raise('orc'));
    const { soul } = table.creature('orc');
    expect(table.play(alive).creature('orc')).toMatchObject({ wakesAt: null, soul });
    expect(table.creature('orc').soul).toBe(soul);
    const outset: Move = { kind: 'make-adventurer', creature: 'orc', guides: [] };
    table.play(outset).refuses(outset, 'has-adventurer', { creature: 'orc' });
    for (let stir = 0; stir < 4; stir++)
      table.play({ kind: 'stir-curse', creature: 'orc', curse: rot, source: 'land' }, 1);
    table.refuses(alive, 'creature-unable', { because: 'lost' });
  });
});

it('a new creature does not inherit the unlife of a removed one with its id', () => {
  const table = risen().all({ kind: 'remove-creature', creature: 'orc' }, add('orc'), enter('orc'));
  expect(table.play(turn('orc'), 20).kinds).toEqual(['test-made']);
  expect(table.play(die, 2).kinds).toContain('corpse-stirred');
});

it('an imported shrine raises the dead, and nobody who is alive here', () => {
  const state = stirring().shrine();
  const after = (...moves: Move[]) =>
    new Table().all({ kind: 'import-shrine', state }, ...moves, wait({ minutes: 1 }));
  expect(after(add('orc')).kinds).toEqual(['time-passed', 'corpse-laid-to-rest']);
  expect(
    after({ kind: 'import-soul', state: rules.createSoul({ id: 'orc' }).soul }).sheet('orc').risen,
  ).toBe(true);
  expect(after().kinds).toEqual(['time-passed', 'corpse-rose']);
});

it('a veteran can be given the returns of before the campaign, which raise the DC', () => {
  const table = new Table().play(add('orc'));
  table.refuses({ kind: 'update-soul', creature: 'orc', failedAttempts: 1 }, 'no-soul');
  table.all(
    { kind: 'update-soul', creature: 'orc', previousResurrections: 2 },
    die,
    raise('orc', 11),
  );
  expect(table.event('resurrection-attempted')).toMatchObject({ check: { dc: 12, passed: false } });
});

it('a Curse is caught from another adventurer by its id', () => {
  const table = new Table().all(add('ada'), add('bo'), add('cy'));
  const bite: Move = { kind: 'stir-curse', creature: 'bo', curse: 'rot', source: 'being' };
  table.play({ kind: 'make-adventurer', creature: 'bo', guides: [] }).rejects(bite, 'move.curse');
  table.play({
    kind: 'make-adventurer',
    creature: 'ada',
    guides: [
      { kind: 'curse', curse: { ...rot, id: 'ash' } },
      { kind: 'curse', curse: rot },
    ],
  });
  expect(table.play(bite, 1).creature('bo').adventurer?.curses).toEqual([rot]);
});

it('a Curse named by its id is the bearer’s own, though another bears one of that id', () => {
  const bearing = (creature: string, ...curses: rules.Curse[]): Move[] => [
    add(creature),
    {
      kind: 'make-adventurer',
      creature,
      guides: curses.map((curse) => ({ kind: 'curse', curse })),
    },
  ];
  const table = new Table().all(
    ...bearing('ada', { ...rot, name: 'Other rot' }, wolf),
    ...bearing('bo', rot),
  );
  for (const curse of ['rot', 'wolf'])
    table.play({ kind: 'stir-curse', creature: 'bo', curse, source: 'being' }, 1);
  expect(table.creature('bo').adventurer?.curses).toEqual([rot, wolf]);
});

it("a spell's target need not be in the ledger, but is not another spelling of one who is", () => {
  const cast = (id: string): Move => ({
    kind: 'cast-spell',
    by: 'ada',
    spell: { name: 'Mend', range: 'touch' },
    targets: [{ kind: 'creature', id, touching: true }],
  });
  const table = new Table().all(add('ada'), add('bo'), cast('bo'), cast('bob'), harm('bo', 1));
  table.refuses(cast('Bo '), 'unknown-creature', { suggestion: 'bo' });
  expect(table.creature('ada').health).toBe(18);
});

it('a state of the wrong sort is named as such', () => {
  const state = bad(rules.createSoul({ id: 'cy' }).soul);
  new Table().rejects({ kind: 'import-adventurer', state }, 'move.state.type', 'soul');
});

describe('X4: one who rose under a shrine with a side', () => {
  const die: rules.Move = { kind: 'die', creature: 'bo' };
  const risen = () =>
    new Table()
      .all(
        add('bo', { side: 'party' }),
        build(['unlife'], { side: 'party', durationBoost: 2, brings: { health: 15 } }),
        activate(),
        enter('bo'),
      )
      .play(die, 1)
      .play(wait({ minutes: 1 }));
  const turned: rules.Move = { kind: 'update-shrine', shrine: 's', side: 'foes' };
  const roleAt = (table: Table) => table.sheet('bo').areas[0]?.role;

  it('serves it while the corpse walks, and goes by the sides once the character is back', () => {
    expect(roleAt(risen().play(turned))).toBe('observer');
    const back = risen().all(die, raise('bo'));
    expect([roleAt(back), roleAt(back.play(turned))]).toEqual(['observer', 'opponent']);
  });

  it('leaves no role to a newcomer with the same id', () => {
    const removal: rules.Move = { kind: 'remove-creature', creature: 'bo' };
    expect(roleAt(risen().all(removal, add('bo', { side: 'foes' }), enter('bo')))).toBe('opponent');
  });
});
