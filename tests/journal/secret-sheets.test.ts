/** Figures that a secret step sets on a known sheet, and the Boon of a secret Curse, as they come into play. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { rot, wolf } from '../support/curses';
import { Desk, GM, tens } from '../support/desk';
import {
  aid,
  attack,
  condition,
  damage,
  fighter,
  modifier,
  SALVE,
  setUp,
  sure,
  trial,
  update,
} from '../support/scenes';
import { after, END, journalAfter, type Step } from '../support/secret-steps';
import { harm, turn } from '../support/table';

const SECRET = { secret: 'all' } as const;
const cursed = (creature: string): Move => ({
  kind: 'make-adventurer',
  creature,
  guides: [],
  burden: 9,
});
const screens = ({ view }: ReturnType<typeof after>) =>
  JSON.stringify([view('ada'), view('bo'), view('orc')]);

describe('an ability that was set in secret', () => {
  const onHit = [damage('1d4'), trial([damage(1), condition('prone', 2)])];
  const doom = sure(1, { name: 'Doom', onHit });
  const armed = (more: object): Step => ['all', update('orc', more)];

  it('is not named as the source of what follows a hit', () => {
    const table = after(armed({ attacks: [doom] }), attack('orc', 'bo'));
    expect(table.view('bo').sheets).toMatchObject([{ health: 14, conditions: ['prone'] }]);
    expect(screens(table)).not.toContain('Doom');
  });

  it('is not named as the source of healing', () => {
    const table = after(
      harm('bo', 5),
      armed({ aids: [{ ...SALVE, name: 'Doom' }] }),
      aid('orc', 'bo'),
    );
    expect(table.view('bo').sheets).toMatchObject([{ health: 18 }]);
    expect(screens(table)).not.toContain('Doom');
  });

  it('is not named when its uses are spent, or come back', () => {
    const steps = [
      armed({ attacks: [sure(1, { name: 'Doom', recharge: 2 })] }),
      attack('orc', 'bo'),
    ];
    expect(screens(after(...steps))).not.toContain('Doom');
    const table = after(...steps, END, turn('orc'));
    expect(table.last.events).toContainEqual(expect.objectContaining({ kind: 'recharge-rolled' }));
    expect(screens(table)).not.toContain('Doom');
  });

  it('is not named in a roll that waits', () => {
    const desk = new Desk(setUp(fighter('orc', 'foes'), fighter('bo', 'party')))
      .play(update('orc', { attacks: [doom] }), SECRET)
      .step({ ...GM, byHand: ['bo'] }, [attack('orc', 'bo')], tens);
    expect(desk.view('bo').canAnswer).toBe(true);
    expect(JSON.stringify(desk.view('bo'))).not.toContain('Doom');
  });

  it('leaves its name to one that players knew', () => {
    const known = sure(1, { name: 'Claw', onHit: [damage(1)] });
    const { view } = after(
      update('orc', { attacks: [known] }),
      armed({ attacks: [known, doom] }),
      attack('orc', 'bo', 'Claw'),
    );
    expect(view('bo').entries.at(-1)?.events).toContainEqual(
      expect.objectContaining({ from: expect.objectContaining({ effectName: 'Claw' }) }),
    );
  });

  it('passes on a Curse with no name, and another’s attack does not', () => {
    const bite = { attacks: [sure(1, { curse: wolf })] };
    const bitten = (...steps: Step[]) =>
      screens(after(cursed('bo'), ...steps, attack('orc', 'bo')));
    const open = update('orc', bite);
    expect(bitten(['all', update('ada', { hitDC: 3 })], armed(bite))).not.toMatch(/wolf/i);
    expect(bitten(open, ['all', update('ada', { hitDC: 3 })])).toContain('Wolf blood');
    expect(bitten(open, armed({ name: 'Imp' }))).toContain('Wolf blood');
  });
});

it.each<[Partial<Move<'update-creature'>>, number | null]>([
  [{ hitDC: 3 }, 3],
  [{ clear: ['hitDC'] }, null],
  [{ name: 'Bo' }, 13],
  [{ clear: ['name'] }, 13],
])('after a secret hitDC, an open move with %j shows %j', (change, hitDC) => {
  const { view } = after(['all', update('bo', { hitDC: 3 })], update('bo', change));
  expect(view('bo').sheets).toMatchObject([{ hitDC }]);
});

describe('the Boon of a secret Curse', () => {
  const traits = [modifier('damage-bonus', 2), modifier('cannot', null, 'flee')];
  const curse = { ...wolf, grants: { kind: 'boon', gift: 'Fangs', traits, turns: 1 } } as const;
  const draw = (creature: string): Move => ({ kind: 'draw-strength', creature, from: 0, dots: 1 });
  const stir = (creature: string): Move => ({
    kind: 'stir-curse',
    creature,
    curse,
    source: 'gift',
  });
  const deed: Move = { kind: 'perform-deed', creature: 'ada', curse: 'wolf' };
  const drawn: Step[] = [
    cursed('ada'),
    ['all', stir('ada')],
    { kind: 'gain-strength', creature: 'ada', slot: 0 },
    draw('ada'),
  ];

  it('is not named while it holds, in what it adds to, or when it ends', () => {
    expect(screens(after(...drawn))).not.toMatch(/wolf/i);
    const table = after(...drawn, attack('ada', 'orc'), END, turn('ada'));
    expect(table.view('orc').sheets).toMatchObject([{ health: 10 }]);
    expect(table.view('ada').entries.at(-1)?.events).toContainEqual({
      kind: 'boon-ended',
      adventurer: 'ada',
      guideName: 'a Curse',
    });
    expect(screens(table)).not.toMatch(/wolf/i);
  });

  it('is not named once the Curse is broken', () => {
    expect(after(...drawn, deed).view('ada').sheets[0]?.adventurer?.curses).toEqual([]);
    expect(screens(after(...drawn, deed))).not.toMatch(/wolf/i);
    expect(screens(after(...drawn, deed, attack('ada', 'orc'), END, turn('ada')))).not.toMatch(
      /wolf/i,
    );
  });

  it('is not named on a slot that another Curse still marks (C9)', () => {
    const rotting: Move = { kind: 'stir-curse', creature: 'ada', curse: rot, source: 'gift' };
    const table = after(
      cursed('ada'),
      ['all', stir('ada')],
      stir('ada'),
      stir('ada'),
      rotting,
      deed,
    );
    expect(table.gm.sheets[0]?.adventurer?.slots[0]?.guide?.name).toBe('Wolf blood');
    expect(screens(table)).not.toMatch(/wolf/i);
  });

  it('is forgotten once nothing bears its name, and is not offered to reveal once it is broken', () => {
    const { moves } = rules.viewFor(journalAfter(...drawn, deed), GM);
    expect(moves.map(({ move }) => move.kind)).not.toContain('reveal');
    expect(after(...drawn, deed, { kind: 'pass-time', span: { hours: 1 } }).untold.curses).toEqual(
      [],
    );
  });

  it('is not named when its bearer is lost to it', () => {
    const table = after(cursed('ada'), ['all', stir('ada')], stir('ada'), stir('ada'), stir('ada'));
    expect(table.view('ada').sheets[0]?.adventurer?.status).toBe('lost');
    expect(screens(table)).not.toMatch(/wolf/i);
  });

  it('is not named in the refusal of what it forbids', () => {
    const journal = journalAfter(...drawn);
    const moves = [{ kind: 'flee', creature: 'ada' }];
    expect(
      rules.sendCommand(journal, { creatures: ['ada'] }, { kind: 'play', moves }, tens),
    ).toMatchObject({
      code: 'forbidden',
      facts: { creature: 'ada', activity: 'flee', by: 'a Curse' },
    });
  });
});
