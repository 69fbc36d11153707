/** One monster of 5e-database as an `add-creature` move, with a list of what that cannot say. */
import type { Attack, Move, Trait } from 'hallowed-rules';
import { attacksOf, withBonus, type Action } from './srd-actions.js';

const ABILITIES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
] as const;

export interface Monster extends Record<(typeof ABILITIES)[number], number> {
  index: string;
  name: string;
  type: string;
  subtype?: string;
  hit_points: number;
  armor_class: { value: number }[];
  proficiencies?: { value: number; proficiency: { index: string } }[];
  damage_vulnerabilities?: string[];
  damage_resistances?: string[];
  damage_immunities?: string[];
  condition_immunities?: { index: string }[];
  actions?: Action[];
  special_abilities?: { name: string }[];
  legendary_actions?: { name: string }[];
  reactions?: { name: string }[];
}

/** The tests of the built-in shrine effects, by the saving throw that serves each. */
const SHRINE_TESTS: Record<string, string[]> = {
  dex: ['dodge'],
  con: ['endurance'],
  wis: ['courage'],
};

const bonusOf = (score: number) => Math.floor((score - 10) / 2);

function checksOf(monster: Monster) {
  return ABILITIES.flatMap((ability) => {
    const save = ability.slice(0, 3);
    const trained = monster.proficiencies?.find(
      ({ proficiency }) => proficiency.index === `saving-throw-${save}`,
    );
    const roll = withBonus(trained?.value ?? bonusOf(monster[ability]));
    return [save, ...(SHRINE_TESTS[save] ?? [])].map((test) => ({
      test,
      check: { roll },
    }));
  });
}

function traitsOf(monster: Monster, leftOut: string[]): Trait[] {
  const traits: Trait[] = [];
  for (const [list, figures] of [
    ['vulnerabilities', { stat: 'damage-taken', value: 2 }],
    ['resistances', { stat: 'damage-taken', value: 0.5 }],
    ['immunities', { stat: 'damage-immunity' }],
  ] as const)
    for (const entry of new Set(monster[`damage_${list}`])) {
      const types = entry.trim().split(/, and |, | and /);
      // More words are a proviso, such as "from nonmagical weapons".
      if (types.some((type) => type.includes(' ')))
        leftOut.push(`Of its ${list}: ${entry}`);
      else
        for (const of of types)
          traits.push({ kind: 'modifier', ...figures, of });
    }
  for (const { index } of monster.condition_immunities ?? []) {
    const of = index === 'frightened' ? 'feared' : index;
    if (index === 'exhaustion') leftOut.push('Of its immunities: exhaustion');
    else traits.push({ kind: 'modifier', stat: 'condition-immunity', of });
  }
  return traits;
}

const isLimited = ({ uses, recharge }: Attack) => Boolean(uses ?? recharge);

export function monsterMove(monster: Monster): {
  move: Move<'add-creature'>;
  leftOut: string[];
} {
  const { index, name, type, subtype, armor_class: armours } = monster;
  const leftOut = [
    monster.special_abilities,
    monster.legendary_actions,
    monster.reactions,
  ].flatMap((abilities = []) => abilities.map((ability) => ability.name));
  for (const { value } of armours.slice(1))
    leftOut.push(`Its other armour class: ${value}`);
  const attacks = attacksOf(monster.actions ?? [], leftOut);
  const move: Move<'add-creature'> = {
    kind: 'add-creature',
    creature: index,
    name,
    kinds: [subtype ? `${type} (${subtype})` : type],
    side: 'monsters',
    health: monster.hit_points,
    zeroHealth: 'dies',
    hitDC: armours[0]?.value,
    initiative: withBonus(bonusOf(monster.dexterity)),
    checks: checksOf(monster),
    traits: traitsOf(monster, leftOut),
    attacks,
    // It breathes whenever it can, and otherwise makes the first of its attacks.
    tactics: attacks.filter(isLimited).map((attack) => ({
      kind: 'attack',
      target: 'weakest',
      with: attack.name,
    })),
  };
  return { move, leftOut: [...new Set(leftOut)] };
}
