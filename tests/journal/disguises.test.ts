/** What players are not told of the creatures and shrines that they know. */
import { describe, expect, it } from 'vitest';
import { update } from '../support/scenes';
import {
  activate,
  add,
  D20,
  die,
  enter,
  harm,
  raise,
  reveal,
  strike,
  turn,
  wait,
} from '../support/table';
import { type Step, shrine, after, setShrine, adventurer, END } from '../support/secret-steps';

describe('disguises', () => {
  const orc = { name: 'orc', side: 'foes', kinds: [] };
  const renamed: Step = ['all', update('orc', { name: 'Mimic' })];
  const veiled: Step = ['figures', harm('orc', 1)];
  const lit = [shrine('fear'), activate()];
  const [dcs, pools] = [{ dcs: true }, { pools: true }];
  const brings = { health: 3, hitDC: 9 };
  const nest = [shrine('vermin-spawn', { side: 'foes', brings }), activate()];
  const tomb = [shrine('unlife', { side: 'foes', brings }), activate(), enter('bo')];
  const rising = [die('bo'), wait({ minutes: 1 })];

  it.each<[string, Step[], Record<string, object>]>([
    ['a secret name', [renamed], { orc: { looks: orc } }],
    [
      'a second secret name',
      [renamed, ['all', update('orc', { name: 'Imp' })]],
      { orc: { looks: orc } },
    ],
    ['a name that is given openly', [renamed, update('orc', { name: 'Mimic' })], {}],
    ['a name that is cleared openly', [renamed, update('orc', { clear: ['name'] })], {}],
    [
      'a name that is taken back',
      [['all', update('ada', { name: 'A' }), update('ada', { name: 'Ada' })]],
      {},
    ],
    [
      'a name under secret figures',
      [['figures', update('orc', { name: 'Mimic' })]],
      { orc: pools },
    ],
    [
      'an open side',
      [renamed, update('orc', { side: 'party' })],
      { orc: { looks: { ...orc, side: 'party' } } },
    ],
    [
      'a side that is cleared',
      [renamed, update('orc', { clear: ['side'] })],
      { orc: { looks: { ...orc, side: null } } },
    ],
    [
      'open kinds',
      [renamed, update('orc', { kinds: ['fey'] })],
      { orc: { looks: { ...orc, kinds: ['fey'] } } },
    ],
    [
      'a name of one who is secret',
      [['all', add('spy'), update('spy', { name: 'Spy', hitDC: 3 })]],
      {},
    ],
    [
      "a shrine's name",
      [shrine('fear'), ['all', setShrine({ name: 'Maw' })]],
      { s: { looks: { name: 's', side: null, kinds: [] } } },
    ],
    ...[{ hitDC: 3 }, { checks: [{ check: D20 }] }, { attacks: [] }].map(
      (figure): [string, Step[], Record<string, object>] => [
        `a secret ${Object.keys(figure).join()}`,
        [['all', update('orc', figure)]],
        { orc: dcs },
      ],
    ),
    ...[{ dc: 3 }, { brings }].map((figure): [string, Step[], Record<string, object>] => [
      `a shrine's secret ${Object.keys(figure).join()}`,
      [...nest, ['all', setShrine(figure)]],
      { s: dcs },
    ]),
    ["a shrine's secret house rules", [...lit, ['all', setShrine({ houseRules: {} })]], { s: dcs }],
    ['a secret Defense', [['figures', adventurer({ defense: 2 })]], { bo: dcs }],
    [
      'a Defense that is corrected',
      [adventurer(), ['all', { kind: 'update-adventurer', creature: 'bo', defense: 2 }]],
      { bo: dcs },
    ],
    ['an open DC', [renamed, update('bo', { hitDC: 3 })], { orc: { looks: orc } }],
    [
      'a DC that serves one move',
      [['all', { kind: 'take-turn', creature: 'orc', checks: [{ check: D20 }] }]],
      {},
    ],
    ['harm under secret figures', [veiled], { orc: pools }],
    ['harm in secret, which is told', [['all', harm('orc', 1)]], {}],
    ['a blow that changes nothing', [['figures', harm('orc', 0)]], { orc: pools }],
    [
      'healing that changes nothing',
      [['figures', { kind: 'heal', creature: 'orc', amount: 0 }]],
      { orc: pools },
    ],
    [
      'a gain that changes nothing',
      [
        shrine('healing', { creator: { id: 'bo', training: 99 } }),
        activate(),
        enter('bo'),
        ['figures', turn('bo')],
      ],
      { bo: pools },
    ],
    [
      'a correction under secret figures',
      [['figures', update('orc', { health: 3 })]],
      { orc: pools },
    ],
    ['open harm, which gives the health', [veiled, harm('orc', 1)], {}],
    ['open harm to another', [veiled, harm('bo', 1)], { orc: pools }],
    ['an open correction, which does not', [veiled, update('orc', { health: 3 })], { orc: pools }],
    ['an activation under secret figures', [shrine('fear'), ['figures', activate()]], { s: pools }],
    ['a strike under secret figures', [...lit, ['figures', strike(1)]], { s: pools }],
    ['an open strike', [...lit, ['figures', strike(1)], strike(1)], {}],
    [
      'an open activation',
      [...lit, ['figures', strike(1)], { kind: 'deactivate-shrine', shrine: 's' }, activate()],
      {},
    ],
    [
      "a shrine's correction",
      [...lit, ['figures', setShrine({ damage: 1 })], setShrine({ damage: 2 })],
      { s: pools },
    ],
    ['a reveal', [renamed, veiled, reveal({ creature: 'orc' })], {}],
    [
      'a reveal in secret',
      [renamed, ['all', reveal({ creature: 'orc' })]],
      { orc: { looks: orc } },
    ],
    ['a death', [renamed, die('orc')], { orc: { looks: orc } }],
    [
      'a removal',
      [renamed, ['all', update('bo', { hitDC: 3 })], { kind: 'remove-creature', creature: 'orc' }],
      { bo: dcs },
    ],
    [
      "a shrine's removal",
      [...lit, ['figures', strike(1)], { kind: 'remove-shrine', shrine: 's' }],
      {},
    ],
    ['an open rising', [...tomb, ...rising], {}],
    [
      'a rising under a secret DC',
      [...tomb, ['all', setShrine({ dc: 3 })], ...rising],
      { s: dcs, bo: dcs },
    ],
    [
      'a rising with no side',
      [['all', shrine('unlife', { brings }), activate(), enter('bo')], ...rising],
      {},
    ],
    [
      'a rising by a secret shrine',
      [['all', ...tomb], ['all', update('bo', { name: 'Imp' })], ...rising],
      { bo: { looks: { name: 'bo', side: null, kinds: expect.any(Array) } } },
    ],

    [
      'an open rising of one with a secret name',
      [...tomb, ['all', update('bo', { name: 'Imp' })], ...rising],
      { bo: { looks: { name: 'bo', side: 'foes', kinds: expect.any(Array) } } },
    ],
    [
      'spawn that are as secret as their shrine',
      [['all', ...nest], ['all', setShrine({ name: 'Maw' })], renamed, END],
      { orc: { looks: orc } },
    ],
    [
      'a secret correction that kills and changes sides',
      [['all', update('bo', { health: 0, side: 'foes' })]],
      { bo: { looks: { name: 'bo', side: 'party', kinds: [] } } },
    ],
    ['a return', [['all', ...tomb], ...rising, die('bo'), raise('bo')], {}],
    ['the spawn of a secret shrine', [['all', ...nest], END], {}],
  ])('after %s', (_, steps, expected) => {
    const { disguises } = after(...steps).untold;
    const noted = disguises.flatMap(({ id, looks, dcs, pools }) =>
      looks || dcs || pools ? [[id, { looks, dcs, pools }]] : [],
    );
    expect(Object.fromEntries(noted)).toEqual(expected);
  });

  it('hide the pools of others, and not those of their own player', () => {
    const { view } = after(veiled);
    expect(view().creatures.map(({ health }) => health)).toEqual([20, 20, null]);
    expect(view('orc').sheets).toMatchObject([{ health: 19, secret: null }]);
  });
});
