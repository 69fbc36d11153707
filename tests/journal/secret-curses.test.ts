/** A Curse from a secret source is only "a Curse" until it is revealed. */
import { describe, expect, it } from 'vitest';
import * as rules from '../../src';
import type { Move } from '../../src';
import { de } from '../../src/de';
import { wolf } from '../support/curses';
import { Desk, GM, tens } from '../support/desk';
import { attack, fighter, skirmish } from '../support/skirmish';
import { reveal } from '../support/table';

const curse = { ...wolf, description: 'Cure: kill the mayor' };
const bite = { name: 'Bite', kind: 'melee', damage: 1, type: 'lethal', curse } as const;
const SECRET = /wolf|mayor/i;
const ones: rules.Dice = ({ count }) => Array(count).fill(1);

const table = () =>
  new Desk(
    skirmish().all(
      { kind: 'make-adventurer', creature: 'ada', guides: [] },
      fighter('beast', 'foes', { attacks: [bite], secret: 'figures' }),
    ),
  );
const seenBy = (desk: Desk) => JSON.stringify([desk.view('ada'), desk.view('bo')]);

describe.each<[string, (desk: Desk, dice?: rules.Dice) => Desk]>([
  [
    'a bite by a foe whose figures are secret',
    (desk, dice) => desk.step(GM, [attack('beast', 'ada')], dice),
  ],
  [
    'a secret Stir',
    (desk, dice) =>
      desk.step(GM, [{ kind: 'stir-curse', creature: 'ada', curse, source: 'gift' }], dice, {
        secret: 'all',
      }),
  ],
  [
    'a rest in a secret land',
    (desk, dice) =>
      desk
        .play({ kind: 'set-land', curse }, { secret: 'all' })
        .step(GM, [{ kind: 'rest', creature: 'ada' }], dice),
  ],
])('%s', (_, expose) => {
  it('names no Curse while its roll waits, or when it is held off', () => {
    const desk = expose(table());
    expect(seenBy(desk)).not.toMatch(SECRET);
    expect(seenBy(desk.answer({ faces: [20] }))).not.toMatch(SECRET);
  });

  it('gives its bearer what they must play, and nothing more in any later move', () => {
    const desk = expose(table(), ones);
    expect(desk.view('ada').sheets[0]?.adventurer?.curses).toMatchObject([
      { curse: { name: 'a Curse', compulsion: wolf.compulsion, grants: { gift: 'Fangs' } } },
    ]);
    expect(JSON.stringify(desk.view('bo'))).not.toContain('Fangs');
    const compel: Move = {
      kind: 'compel-curse',
      creature: 'ada',
      curse: 'wolf',
      cause: 'compulsion',
    };
    expect(seenBy(desk.step(GM, [compel]))).not.toMatch(SECRET);
    desk
      .answer({ faces: [20] })
      .step(['ada'], [{ kind: 'draw-strength', creature: 'ada', from: 0, dots: 1 }], tens);
    desk.play({ kind: 'perform-rite', creature: 'ada', curse: 'wolf', succeeded: true });
    expect(seenBy(desk)).not.toMatch(SECRET);
    const german = rules.viewFor(desk.journal, { creatures: ['ada'], language: de });
    expect(german.entries.flatMap(({ sentences }) => sentences).join()).not.toContain('a Curse');
  });

  it.each([{ curse: 'wolf' }, { creature: 'beast' }])('is named once the GM reveals %j', (what) => {
    const desk = expose(table(), ones);
    expect(rules.viewFor(desk.journal, GM).moves).toContainEqual({
      move: reveal({ curse: 'wolf' }),
      needs: [],
    });
    expect(desk.play(reveal(what)).view('ada').sheets[0]?.adventurer?.curses).toMatchObject([
      { curse },
    ]);
    expect(seenBy(desk.undo()).replace(/"entries".*?"pending"/g, '')).not.toMatch(SECRET);
  });
});

it('the Guides of a foe whose figures are secret are not told', () => {
  const guides = [{ kind: 'curse', curse }] as const;
  const desk = table().play({ kind: 'make-adventurer', creature: 'beast', guides });
  expect(seenBy(desk)).not.toMatch(SECRET);
  expect(JSON.stringify(desk.view('beast').entries)).toMatch(SECRET);
});
