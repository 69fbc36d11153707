// Six creatures between two overlapping shrines, for three rounds and then a week. Once the shrines
// are built, nothing here names an effect.
import * as rules from 'hallowed-rules';

const dice = rules.seededDice('ford');
let { campaign } = rules.createCampaign();

/** A move that the game refuses, such as a turn of the dead, is passed over. */
function play(move: rules.Move): void {
  const result = rules.playMove(campaign, move, dice);
  if (result.kind === 'refused') return;
  campaign = result.campaign;
  for (const event of result.events)
    console.log(`  ${rules.describeEvent(event)}`);
}

play({
  kind: 'build-shrine',
  id: 'Sunstone',
  effects: ['healing', 'universal-precision', 'fearlessness'],
  creator: { id: 'Ada', training: 8 },
  helpers: [{ id: 'Bo', training: 1 }],
});
play({
  kind: 'build-shrine',
  id: 'Skullgate',
  effects: [
    'fear',
    'nightmares',
    'unlife',
    'feast-of-blood',
    'self-defense',
    'striking',
  ],
  creator: { id: 'Sedge', training: 16 },
  helpers: [{ id: 'Grub', training: 1 }],
  within: ['Sunstone'],
});

// #region fight
const fighters = [
  { creature: 'Ada', health: 40, foe: 'Grub' },
  { creature: 'Bo', health: 30, foe: 'Grub' },
  { creature: 'Cy', health: 45, foe: null },
  { creature: 'Sedge', health: 40, foe: 'Ada' },
  { creature: 'Grub', health: 12, foe: 'Bo' },
  { creature: 'Snag', health: 30, foe: 'Ada' },
];
const checks = [
  { test: 'to-hit', check: { roll: '1d20+3', dc: 12 } },
  { check: { roll: '1d20+2', dc: 12 } },
];
for (const { creature, health } of fighters)
  play({ kind: 'add-creature', creature, kinds: ['humanoid'], health, checks });
for (const { id: shrine } of campaign.shrines) {
  play({ kind: 'activate-shrine', shrine });
  for (const { creature } of fighters)
    play({ kind: 'enter', creature, shrine });
}

const shrine = 'Skullgate';
for (const round of [1, 2, 3]) {
  console.log(`Round ${round}`);
  for (const { creature: by, foe } of fighters) {
    play({ kind: 'take-turn', creature: by });
    const blow = { by, melee: true, damage: '1d8', type: 'lethal' } as const;
    if (foe) play({ kind: 'harm', creature: foe, ...blow });
    else play({ kind: 'strike-shrine', shrine, ...blow });
  }
  const bolt = { shrine, target: 'Bo', dc: 12, damage: '1d8' };
  play({ kind: 'end-round', shrines: [bolt] });
}

console.log('A week passes');
play({ kind: 'pass-time', span: { weeks: 1 } });

console.log('At the end');
for (const { id, health, exhaustion } of campaign.creatures)
  console.log(`  ${id}: ${health ?? 0} health, ${exhaustion} exhaustion`);
// #endregion fight
