/** Calls that between them ask for every sort of roll. It imports no code, so any release can play it. */
import type { Dice } from '../../src';
import type { Rules } from './world';

export function pausedCalls(rules: Rules): Record<string, (dice: Dice) => unknown> {
  const { unwrap } = rules;
  const ones: Dice = ({ count }) => new Array(count).fill(1);
  const built = (effects: Parameters<Rules['createShrine']>[0]['effects']) =>
    unwrap(rules.createShrine({ id: 's', effects, creator: { id: 'ada', training: 99 } })).shrine;
  const active = (effects: Parameters<typeof built>[0]) =>
    unwrap(rules.activateShrine(built(effects), {}, ones)).shrine;
  const mixed = {
    id: 'mixed',
    name: 'Mixed blessing',
    level: 1,
    mechanics: [{ kind: 'gain', reach: 'everyone', points: 'stun', roll: '1d4+2d6-1' }],
  } as const;
  const curse = { id: 'rot', name: 'Rot', compulsion: 'Decay', grants: { kind: 'bond' } } as const;
  const { adventurer } = rules.createAdventurer({ id: 'ada', burden: 2, guides: [] });
  const turn = (roll: string, advantage: number) => (dice: Dice) =>
    rules.takeTurn(
      [active(['mental-pain'])],
      { creature: 'orc', checks: [{ check: { roll, dc: 30, advantage } }] },
      dice,
    );
  return {
    roll: (dice) => rules.roll('2d6-1d4+1', dice),
    'own request': (dice) => dice({ count: 1, sides: 8, purpose: 'leap', label: 'a leap', dc: 4 }),
    stir: (dice) => rules.stirCurse(adventurer, { curse, source: 'land', bonus: 3 }, dice),
    'stir with disadvantage': (dice) =>
      rules.stirCurse(adventurer, { curse, source: 'land', advantage: -2 }, dice),
    ritual: (dice) =>
      rules.attemptResurrection(
        rules.createSoul({ id: 'cy' }).soul,
        {
          performer: { id: 'ada', bonus: -1 },
          contributions: [
            { by: 'bo', check: { roll: 'd20', dc: 12 } },
            { by: 'di', skill: 'Song', check: { roll: 'd20+3', dc: 12, advantage: 1 } },
          ],
        },
        dice,
      ),
    test: turn('1d20+2', 0),
    'test of two dice with advantage': turn('2d6+1', 1),
    'test of two groups with disadvantage': turn('1d20+1d4', -1),
    'test of a die taken away': turn('20-1d6', 0),
    gains: (dice) =>
      rules.takeTurn([active(['healing', 'envigorating', mixed])], { creature: 'ada' }, dice),
    spawn: (dice) =>
      rules.takeShrineTurn(active(['vermin-spawn']), { spawn: 'swarming creature' }, dice),
    days: (dice) =>
      rules.activateShrine(built(['rainfall', 'nightmares']), { present: ['orc'] }, dice),
    rising: (dice) => rules.dieNearShrines([active(['unlife'])], { creature: 'orc' }, dice),
    'relabelled by the host': (dice) =>
      turn('1d20+2', 0)((request) => dice({ ...request, label: 'eine Probe' })),
  };
}
