import { expect, it } from 'vitest';
import * as rules from '../../src';

it('a turn under a shrine with no DC is offered, and needs checks', () => {
  const moves: rules.Move[] = [
    { kind: 'add-creature', creature: 'ada', checks: [{ check: { roll: '1d20' } }] },
    { kind: 'build-shrine', id: 'idol', effects: ['fear'], creator: { id: 'witch', training: 3 } },
    { kind: 'activate-shrine', shrine: 'idol' },
    { kind: 'enter', creature: 'ada', shrine: 'idol' },
  ];
  const played = rules.playMoves(rules.createCampaign().campaign, moves, rules.seededDice(1));
  expect(rules.legalMoves(rules.unwrap(played).campaign)).toContainEqual({
    move: { kind: 'take-turn', creature: 'ada' },
    needs: ['checks'],
  });
});
