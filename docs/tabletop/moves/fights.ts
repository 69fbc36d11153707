import {
  DAMAGE_TYPES,
  testsDue,
  type Attack,
  type Campaign,
  type Check,
  type Creature,
  type Move,
  type OpenCheck,
  type ShrineHarmType,
  type ShrineSiege,
} from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { capitalised, nameOf } from '../words/names';
import { sayDice } from '../words/sheets';
import { creatureOptions, livingIn, type Action, type Offers } from './action';
import { askOptionalCheck, askTestChecks, TO_HIT, withMissingChecks } from './checks';

export const HARM_TYPES = [
  ['lethal', 'Lethal'],
  ['impact', 'Impact'],
] as const;

export const ATTACK_KINDS = [
  ['melee', 'In melee'],
  ['ranged', 'At range'],
  ['spell', 'As a spell'],
] as const;

type Hit = Pick<ShrineSiege, 'type' | 'opposing'>;

/** Every sort of hit on a shrine, by the word that stands for it in a draft. */
export const HITS: readonly (readonly [word: string, label: string, hit: Hit])[] = [
  ...DAMAGE_TYPES.map((type) => [type, capitalised(type), { type }] as const),
  ...(['spell', 'prayer'] as const).map(
    (type) => [`opposing-${type}`, `Opposing ${type}`, { type, opposing: true }] as const,
  ),
];

function askDamage(ask: Ask, usual?: Attack): string {
  const initial = usual?.damage === undefined ? '1d8' : sayDice(usual.damage);
  return ask.text('damage', 'Damage', { initial });
}

export function askSiege(ask: Ask, damage: string, initial?: string): Hit & { damage: string } {
  const options = HITS.map(([word, name]) => [word, name] as const);
  const chosen = ask.choice('type', 'Type of damage', options, { initial });
  return { damage, ...(HITS.find(([word]) => word === chosen)?.[2] ?? { type: 'lethal' }) };
}

/** It starts from the attacker's sheet, against the target's DC. Left blank, the attack hits. */
function askToHit(
  ask: Ask,
  attacker: Creature | undefined,
  hitDC: number | null,
): Check | undefined {
  const usual = attacker?.checks.find(({ test }) => test === TO_HIT)?.check;
  const start: OpenCheck = usual ?? { roll: (hitDC !== null && attacker?.attacks[0]?.toHit) || '' };
  const initial =
    start.passed === undefined && start.atMost === undefined
      ? { ...start, dc: hitDC ?? start.dc }
      : start;
  const given = ask.group('To hit', 'titled', (own) =>
    askOptionalCheck(own.within('toHit'), initial, { placeholder: 'Always hits' }),
  );
  return given ?? (usual && { passed: true });
}

export function askAttacker(ask: Ask, campaign: Campaign, initial?: string): Creature | undefined {
  const living = livingIn(campaign);
  if (living.length === 0) return undefined;
  const options = [['', 'Not named'] as const, ...creatureOptions(living)];
  const by = ask.choice('by', 'Attacker', options, { initial });
  return living.find(({ id }) => id === by);
}

/** The strike is the last of the moves. Any before it put a check on the attacker's sheet. */
export function askStrike(
  ask: Ask,
  campaign: Campaign,
  shrine: string,
  siege: Hit & { damage: string },
  attacker: Creature | undefined,
): Move[] {
  const melee = attacker && ask.flag('melee', 'In melee', attacker.attacks[0]?.kind !== 'ranged');
  const hitDC = campaign.shrineSheets.find(({ id }) => id === shrine)?.hitDC ?? null;
  const toHit = askToHit(ask, attacker, hitDC);
  const strike = {
    kind: 'strike-shrine',
    shrine,
    ...siege,
    by: attacker?.id,
    melee,
    toHit,
  } as const;
  if (!attacker) return [strike];
  return withMissingChecks<Move<'strike-shrine'>>(ask, campaign, attacker, strike, {
    ...strike,
    damage: 0,
    toHit: undefined,
  });
}

const harmTypeOf = (attack?: Attack): ShrineHarmType =>
  !attack?.type || attack.type === 'lethal' ? 'lethal' : 'impact';

/** A blow on a creature or a shrine. Its figures are given on the spot, and start from the attacker's first attack. */
export function askBlow(
  ask: Ask,
  campaign: Campaign,
  target: string,
  attacker: Creature | undefined,
): Move[] {
  const usual = attacker?.attacks[0];
  const damage = askDamage(ask, usual);
  const victim = campaign.creatures.find(({ id }) => id === target);
  if (!victim) {
    const siege = askSiege(ask, damage, usual?.kind === 'spell' ? 'spell' : harmTypeOf(usual));
    return askStrike(ask, campaign, target, siege, attacker);
  }
  const type = ask.choice('type', 'Type of damage', HARM_TYPES, { initial: harmTypeOf(usual) });
  const way = ask.choice('way', 'Made', ATTACK_KINDS, { initial: usual?.kind });
  const toHit = askToHit(ask, attacker, victim.hitDC);
  const [melee, spell] = [way === 'melee', way === 'spell'];
  return [{ kind: 'harm', creature: target, by: attacker?.id, damage, type, melee, spell, toHit }];
}

export function harm(creature: Creature, offers: Offers): Action {
  return {
    label: 'Harm…',
    title: `Harm ${nameOf(creature)}`,
    verb: 'Harm',
    allowed: offers('harm'),
    moves: (ask) => [
      {
        kind: 'harm',
        creature: creature.id,
        damage: askDamage(ask),
        type: ask.choice('type', 'Type of damage', HARM_TYPES),
      },
    ],
  };
}

export function takeTurn(campaign: Campaign, creature: Creature, offers: Offers): Action {
  return {
    label: 'Turn',
    title: `${nameOf(creature)} takes a turn`,
    verb: 'Take the turn',
    allowed: offers('take-turn'),
    moves: (ask) =>
      withMissingChecks(ask, campaign, creature, { kind: 'take-turn', creature: creature.id }),
  };
}

export function takeTurnWithChecks(campaign: Campaign, creature: Creature, offers: Offers): Action {
  const { id, kinds, areas } = creature;
  const over = campaign.shrines.filter((shrine) => areas.includes(shrine.id));
  const tests = [...new Set(testsDue(over, { creature: { id, kinds } }).map(({ test }) => test))];
  return {
    ...takeTurn(campaign, creature, offers),
    label: 'Turn, with other checks…',
    allowed: offers('take-turn') && tests.length > 0,
    moves: (ask) => [{ kind: 'take-turn', creature: id, checks: askTestChecks(ask, tests) }],
  };
}
