import * as rules from 'hallowed-rules';
import type { Move, MoveFields } from 'hallowed-rules';
import { activate, ada, attack, bite, bonded, build, compel, cursed, die, enter } from './cast';
import { fighter, foe, lighting, lit, manifest, offer, rat, spell } from './cast';
import { wolf, wound } from './cast';

const creature = 'Ada';
const shrine = 'Idol';
const creator = { id: 'Witch', training: 3 };

/** For each kind of move, the moves that set a scene, and then one of that kind. */
export const MOVE_EXAMPLES: { [Kind in keyof MoveFields]: [...Move[], Move<Kind>] } = {
  'add-creature': [fighter],
  'update-creature': [
    ada,
    { kind: 'update-creature', creature, health: 12, conditions: ['prone'] },
  ],
  'remove-creature': [ada, { kind: 'remove-creature', creature }],
  harm: [ada, { kind: 'harm', creature, damage: '2d6', type: 'lethal' }],
  heal: [ada, wound, { kind: 'heal', creature, amount: '1d8+2' }],
  rest: [ada, wound, { kind: 'rest', creature, health: 5 }],
  die: [ada, { kind: 'die', creature }],
  'build-shrine': [build('fear')],
  'activate-shrine': [build('fear'), activate],
  'destroy-shrine': [build('fear'), { kind: 'destroy-shrine', shrine }],
  'deactivate-shrine': [...lit('fear'), { kind: 'deactivate-shrine', shrine }],
  'begin-task': [
    ada,
    build('fear'),
    { kind: 'begin-task', task: activate, by: 'Ada', takes: { minutes: 5 } },
  ],
  'abandon-task': [build('fear'), lighting, { kind: 'abandon-task', shrine }],
  'strike-shrine': [
    ...lit('fear'),
    { kind: 'strike-shrine', shrine, damage: '2d8+4', type: 'impact' },
  ],
  'set-role': [build('fear'), { kind: 'set-role', shrine, creature, role: 'observer' }],
  'update-shrine': [build('fear'), { kind: 'update-shrine', shrine, dc: 14 }],
  'remove-shrine': [build('fear'), { kind: 'remove-shrine', shrine }],
  enter: [ada, ...lit('nightmares'), { kind: 'enter', creature, shrine }],
  leave: [ada, build('fear'), enter, { kind: 'leave', creature, shrine }],
  'take-turn': [
    ada,
    ...lit('fear'),
    enter,
    { kind: 'take-turn', creature, checks: [{ check: { roll: '1d20', dc: 21 } }] },
  ],
  attack: [fighter, foe, attack],
  aid: [
    { ...ada, aids: [{ name: 'Bandage', kind: 'deed', gives: [{ kind: 'heal', roll: '1d6' }] }] },
    wound,
    { kind: 'aid', by: 'Ada', target: 'Ada' },
  ],
  flee: [fighter, { kind: 'flee', creature }],
  act: [fighter, foe, { kind: 'act', creature }],
  'begin-fight': [
    { ...fighter, initiative: '1d20+2' },
    { ...foe, initiative: 10 },
    { kind: 'begin-fight' },
  ],
  'play-round': [fighter, foe, { kind: 'play-round' }],
  'end-fight': [fighter, foe, { kind: 'begin-fight' }, { kind: 'end-fight', clear: ['foes'] }],
  'take-shrine-turn': [
    ada,
    ...lit('striking'),
    enter,
    { kind: 'take-shrine-turn', shrine, target: 'Ada', damage: '1d6' },
  ],
  'end-round': [...lit('vermin-spawn'), { kind: 'end-round' }],
  'pass-time': [build('fear'), lighting, { kind: 'pass-time', span: { days: 30 } }],
  'make-adventurer': [ada, bonded],
  'update-adventurer': [ada, bonded, { kind: 'update-adventurer', creature, burden: 2 }],
  'stir-curse': [ada, bonded, bite],
  'place-curse': [
    ada,
    bonded,
    { ...bite, spreadTo: 'ask' },
    { kind: 'place-curse', creature, slot: 0 },
  ],
  'compel-curse': [ada, cursed, compel],
  'gain-strength': [ada, bonded, { kind: 'gain-strength', creature, slot: 0 }],
  'draw-strength': [ada, bonded, wound, { kind: 'draw-strength', creature, from: 0, dots: 1 }],
  'change-guide': [
    ada,
    bonded,
    { kind: 'change-guide', creature, slot: 0, guide: { kind: 'bond', name: 'Glory' } },
  ],
  'perform-rite': [ada, cursed, { kind: 'perform-rite', creature, curse: 'wolf', succeeded: true }],
  'perform-deed': [ada, cursed, { kind: 'perform-deed', creature, curse: 'wolf' }],
  'manifest-curse': [ada, cursed, manifest],
  'end-manifestation': [
    ada,
    cursed,
    manifest,
    { kind: 'end-manifestation', creature, curse: 'wolf', drivenOff: false },
  ],
  'spend-deeds': [
    { kind: 'reset-deeds', deeds: 3 },
    { kind: 'spend-deeds', deeds: 2 },
  ],
  'reset-deeds': [{ kind: 'reset-deeds', deeds: 3 }],
  'cast-spell': [ada, { ...spell, region: 'prohibited' }],
  'offer-contribution': [ada, die, offer],
  'decline-contribution': [ada, die, offer, { kind: 'decline-contribution', creature, by: 'Bo' }],
  'judge-contribution': [
    ada,
    die,
    offer,
    { kind: 'judge-contribution', creature, by: 'Bo', check: { roll: '1d20+3', dc: 12 } },
  ],
  resurrect: [ada, die, { kind: 'resurrect', creature, performer: { id: 'Bo', total: 15 } }],
  'lay-to-rest': [ada, ...lit('unlife'), enter, die, { kind: 'lay-to-rest', creature }],
  'update-soul': [ada, { kind: 'update-soul', creature, previousResurrections: 1 }],
  reveal: [
    { ...rat, secret: 'all' },
    { kind: 'reveal', creature: 'Rat' },
  ],
  'set-land': [{ kind: 'set-land', name: 'The Moor', curse: wolf, region: 'hunted' }],
  'import-shrine': [
    {
      kind: 'import-shrine',
      state: rules.unwrap(rules.createShrine({ id: shrine, effects: ['fear'], creator })).shrine,
    },
  ],
  'import-adventurer': [
    {
      kind: 'import-adventurer',
      state: rules.createAdventurer({ id: creature, guides: [] }).adventurer,
    },
  ],
  'import-soul': [{ kind: 'import-soul', state: rules.createSoul({ id: creature }).soul }],
  'set-house-rules': [{ kind: 'set-house-rules', ledger: { zeroHealth: 'down' } }],
};
