/** Each Curse of each bearer is secret, or known, by itself. */
import { expect, it } from 'vitest';
import * as rules from '../../src';
import type { Curse, Move } from '../../src';
import { rot, wolf } from '../support/curses';
import { GM } from '../support/desk';
import { attack, fighter, sure, update } from '../support/scenes';
import { after, journalAfter, type Step } from '../support/secret-steps';
import { reveal } from '../support/table';

const UNKNOWN = 'a Curse';
const adventurer = (creature: string, more: Partial<Move<'make-adventurer'>> = {}): Move => ({
  kind: 'make-adventurer',
  creature,
  guides: [],
  burden: 9,
  ...more,
});
const stir = (creature: string, curse: Curse): Move => ({
  kind: 'stir-curse',
  creature,
  curse,
  source: 'gift',
});
const secretly = (...moves: Move[]): Step => ['all', ...moves];
const land: Move = { kind: 'set-land', curse: wolf };
const rest: Move = { kind: 'rest', creature: 'ada' };
const bite = { attacks: [sure(1, { curse: wolf })] };
const beast = fighter('beast', 'foes', { ...bite, secret: 'figures' });
const bitten = [beast, attack('beast', 'ada')];
const both = secretly(stir('ada', wolf), stir('ada', rot), stir('bo', wolf));
const party = (...steps: Step[]) => after(adventurer('ada'), adventurer('bo'), ...steps);

it.each<[string, Step[], ada: string[], bo: string[]]>([
  ['secret Stirs', [both], [UNKNOWN, UNKNOWN], [UNKNOWN]],
  [
    'an open Stir and a secret one',
    [stir('ada', rot), secretly(stir('ada', wolf))],
    [rot.name, UNKNOWN],
    [],
  ],
  [
    'a secret Stir of a Curse that she bore openly',
    [stir('ada', rot), secretly(stir('ada', rot))],
    [rot.name],
    [],
  ],
  [
    'an open Stir in another',
    [secretly(stir('ada', wolf)), stir('bo', wolf)],
    [UNKNOWN],
    [wolf.name],
  ],
  ['a Curse is revealed', [both, reveal({ curse: 'wolf' })], [wolf.name, UNKNOWN], [wolf.name]],
  [
    'a Curse is revealed in secret',
    [both, secretly(reveal({ curse: 'wolf' }))],
    [UNKNOWN, UNKNOWN],
    [UNKNOWN],
  ],
  ['a bearer is revealed', [both, reveal({ creature: 'ada' })], [wolf.name, rot.name], [UNKNOWN]],
  ['a bystander is revealed', [...bitten, reveal({ creature: 'orc' })], [UNKNOWN], []],
  [
    'the source is revealed but for its figures',
    [...bitten, reveal({ creature: 'beast', keep: 'figures' })],
    [UNKNOWN],
    [],
  ],
  ['a rest in an open land', [land, rest], [wolf.name], []],
  ['an open Stir in a secret land', [secretly(land), stir('ada', rot)], [rot.name], []],
  [
    'an open bite, beside a secret figure of another’s',
    [update('orc', bite), secretly(update('bo', { hitDC: 3 })), attack('orc', 'ada')],
    [wolf.name],
    [],
  ],
  [
    'an open bite under a secret name',
    [update('orc', bite), secretly(update('orc', { name: 'Imp' })), attack('orc', 'ada')],
    [wolf.name],
    [],
  ],
])('after %s, each sheet names just the Curses that are known', (_, steps, ...expected) => {
  const { sheets } = party(...steps).view('ada', 'bo');
  expect(sheets.map((sheet) => sheet.adventurer?.curses.map(({ curse }) => curse.name))).toEqual(
    expected,
  );
});

it('a Curse that a hidden adventurer began with is named only if the step was open', () => {
  const begins = adventurer('spy', { guides: [{ kind: 'curse', curse: wolf }] });
  const spy = secretly(fighter('spy', 'party'));
  const names = [begins, secretly(begins)].map(
    (step) => after(spy, step).view('spy').sheets[0]?.adventurer?.curses[0]?.curse.name,
  );
  expect(names).toEqual([wolf.name, UNKNOWN]);
});

it('two secret Curses are told apart by number, however often they Stir', () => {
  const { view } = party(secretly(stir('ada', wolf), stir('ada', wolf), stir('ada', rot)));
  expect(view('ada').sheets[0]?.adventurer?.curses.map(({ curse }) => curse.id)).toEqual([
    'a Curse #1',
    'a Curse #2',
  ]);
  expect(JSON.stringify(view('ada'))).not.toMatch(/wolf|\brot\b/i);
});

it('the log names an open Curse beside a secret one, to every viewer', () => {
  const { view } = party(secretly(stir('ada', wolf)), stir('ada', rot));
  for (const viewer of ['ada', 'bo'])
    expect(view(viewer).entries.at(-1)?.events).toMatchObject([
      { kind: 'curse-stirred', curseName: rot.name },
      { kind: 'curse-spread', curseName: rot.name, guide: { name: rot.name } },
    ]);
});

it('the log names neither of two secret Curses, and gives their Guides to the bearer alone', () => {
  const { view } = party(both, stir('ada', wolf));
  expect([view('ada'), view('bo')].map(({ entries }) => entries.at(-1)?.events)).toMatchObject([
    [
      { kind: 'curse-stirred', curseName: UNKNOWN },
      { kind: 'curse-spread', curseName: UNKNOWN, guide: { name: UNKNOWN, gift: 'Fangs' } },
    ],
    [{ kind: 'curse-stirred', curseName: UNKNOWN }, { kind: 'spread-seen' }],
  ]);
});

it.each<[string, Step[], Move]>([
  ['an open Stir', [], stir('ada', wolf)],
  [
    'a secret foe’s bite, if she bears it openly',
    [stir('ada', wolf), beast],
    attack('beast', 'ada'),
  ],
])('the roll that waits names the Curse of %s', (_, steps, move) => {
  const start = journalAfter(adventurer('ada'), ...steps);
  const { journal } = rules.unwrap(rules.sendCommand(start, GM, { kind: 'play', moves: [move] }));
  expect(rules.viewFor(journal, { creatures: ['ada'] }).prompt).toContain(wolf.name);
});

it('a secret Curse that is broken is forgotten, though another is borne', () => {
  const deed: Move = { kind: 'perform-deed', creature: 'ada', curse: 'wolf' };
  const { view } = party(both, deed, stir('ada', wolf));
  expect(view('ada').sheets[0]?.adventurer?.curses.map(({ curse }) => curse.name)).toEqual([
    UNKNOWN,
    wolf.name,
  ]);
});
