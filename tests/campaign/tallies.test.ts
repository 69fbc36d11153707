import { expect, it } from 'vitest';
import * as rules from '../../src';

it('a campaign whose deed pool is at the most that can be stored still opens after a gain', () => {
  const guides = [{ kind: 'bond', name: 'Home' }] as const;
  const campaign = { ...rules.createCampaign().campaign, deedPool: 1e15 };
  const moves: rules.Move[] = [
    { kind: 'add-creature', creature: 'ada' },
    { kind: 'make-adventurer', creature: 'ada', guides },
    { kind: 'gain-strength', creature: 'ada', slot: 0 },
  ];
  const after = rules.unwrap(rules.playMoves(campaign, moves, rules.seededDice(1))).campaign;
  expect(rules.loadCampaign(after)).toMatchObject({ kind: 'loaded', campaign: { deedPool: 1e15 } });
});
