import { expect, it } from 'vitest';
import { createCampaign, figuresNeeded, playMove, seededDice, unwrap } from '../../src';
import { outcomeOf, SHRINE_EFFECTS, shrineSheetOf, targetsOf, type Move } from '../../src';

const creator = { id: 'witch', training: 9 };
const MOVES: Move[] = [
  { kind: 'add-creature', creature: 'ada', side: 'Party' },
  { kind: 'add-creature', creature: 'orc', side: 'foes' },
  { kind: 'add-creature', creature: 'lurker', side: 'foes', away: true },
  { kind: 'add-creature', creature: 'corpse', side: 'foes' },
  { kind: 'add-creature', creature: 'cow' },
  { kind: 'die', creature: 'corpse' },
  { kind: 'build-shrine', id: 'altar', effects: ['blight'], creator, side: 'foes' },
  { kind: 'build-shrine', id: 'cold', effects: ['blight'], creator, side: 'foes' },
  { kind: 'activate-shrine', shrine: 'altar' },
  { kind: 'enter', creature: 'ada', shrine: 'altar' },
  { kind: 'enter', creature: 'orc', shrine: 'altar' },
];
const campaign = MOVES.reduce(
  (sofar, move) => unwrap(playMove(sofar, move, seededDice(1))).campaign,
  createCampaign().campaign,
);

it('gives a side only the targets that stand and are in the fight', () => {
  expect(targetsOf(campaign, { side: 'party' })).toEqual({
    creatures: ['orc'],
    shrines: ['altar'],
  });
});

it('decides a fight only once the foes and their shrine are both out', () => {
  const outcomeAfter = (...moves: Move[]) =>
    outcomeOf(
      moves.reduce(
        (sofar, move) => unwrap(playMove(sofar, move, seededDice(1))).campaign,
        campaign,
      ),
      { side: 'party' },
    );
  const slain = { kind: 'die', creature: 'orc' } as const;
  expect(outcomeAfter(slain)).toBeNull();
  expect(outcomeAfter(slain, { kind: 'deactivate-shrine', shrine: 'altar' })).toBe('win');
  expect(outcomeAfter({ kind: 'flee', creature: 'ada' })).toBe('loss');
});

it('counts one on a shrine’s side as its observer, and names an unknown shrine', () => {
  expect(shrineSheetOf(campaign, { shrine: 'altar' }).present).toEqual([
    { creature: 'ada', role: 'opponent' },
    { creature: 'orc', role: 'observer' },
  ]);
  expect(() => shrineSheetOf(campaign, { shrine: 'alter' })).toThrow(/altar/);
});

it('knows which built-in effects leave a figure to the GM', () => {
  const needing = (has: (needs: ReturnType<typeof figuresNeeded>) => boolean) =>
    SHRINE_EFFECTS.map(({ id }) => id).filter((id) => has(figuresNeeded({ effects: [id] })));
  expect(needing(({ dc }) => dc)).toEqual([
    'berserkers-soul',
    'mental-pain',
    'self-defense',
    'poisonous-fog',
    'fear',
  ]);
  expect(needing(({ bolt }) => bolt)).toEqual(['striking']);
  expect(needing(({ brings }) => brings.length > 0)).toEqual(['unlife', 'vermin-spawn']);
  expect(figuresNeeded({ effects: [{ id: 'summoning', choice: 'wolf' }] }).brings).toEqual([
    'wolf',
  ]);
});
