import * as rules from 'hallowed-rules';

const sword = { name: 'Sword', kind: 'melee', toHit: '1d20+5', damage: '1d8+3', type: 'lethal' } as const;
const fighter = { kind: 'add-creature', initiative: '1d20', attacks: [sword] } as const;
const { campaign } = rules.unwrap(rules.playMoves(rules.createCampaign().campaign, [
  { ...fighter, creature: 'Ada', side: 'party', health: 20, hitDC: 16 },
  { ...fighter, creature: 'Orc', side: 'foes', health: 15, hitDC: 13 },
], rules.seededDice('duel')));

const { win } = rules.unwrap(rules.fightOdds(campaign, { side: 'party' }));
console.log(`Ada wins ${Math.round(100 * win.probability)} times in 100.`);
