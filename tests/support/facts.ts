import type { Fact, Tactic } from '../../src';

const creature = 'ada';

export const EVERY_FACT: Fact[] = [
  ...(['active', 'inactive', 'destroyed'] as const).map((is) => ({ shrine: 'nest', is })),
  ...(['alive', 'down', 'dead', 'lost', 'risen'] as const).map((is) => ({ creature, is })),
  ...(['alive', 'dead', 'gone'] as const).map((soulIs) => ({ creature, soulIs })),
  ...[0, 1, 2].flatMap((count) => [
    { side: 'party', aliveAtMost: count },
    { side: 'party', aliveAtLeast: count },
    { side: 'party', fightingAtMost: count },
    { creature, healthAtMost: count },
    { creature, stunAtMost: count },
    { creature, exhaustionAtLeast: count },
    { creature, resurrectionsAtLeast: count },
  ]),
  { creature, condition: 'feared' },
  { creature, curse: 'rot' },
  { creature, curse: 'rot', slotsAtLeast: 2 },
];

export const EVERY_TACTIC: Tactic[] = [
  ...(['weakest', 'strongest', 'random', 'shrine', { id: 'ada' }] as const).map(
    (target) => ({ kind: 'attack', target }) as const,
  ),
  { kind: 'attack', target: 'weakest', with: 'bow' },
  { kind: 'draw', from: 0, dots: 2 },
  { kind: 'wait' },
  { kind: 'flee' },
  { kind: 'flee', if: [{ healthAtMost: 5 }, { shrine: 'nest', is: 'active' }] },
];
