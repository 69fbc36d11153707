import { DAMAGE_TYPES, shrineSheetOf, testsDue } from 'hallowed-rules';
import type { Campaign, Check, Creature, Move, ShrineSiege } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { capitalised, nameOf } from '../words/names';
import { creatureOptions, livingIn, type Action, type Offers } from './action';
import { askOptionalCheck, askTestChecks, TO_HIT, withMissingChecks } from './checks';

export const HARM_TYPES = [
  ['lethal', 'Lethal'],
  ['impact', 'Impact'],
] as const;

type Hit = Pick<ShrineSiege, 'type' | 'opposing'>;

/** Every sort of hit on a shrine, by the word that stands for it in a draft. */
export const HITS: readonly (readonly [word: string, label: string, hit: Hit])[] = [
  ...DAMAGE_TYPES.map((type) => [type, capitalised(type), { type }] as const),
  ...(['spell', 'prayer'] as const).map(
    (type) => [`opposing-${type}`, `Opposing ${type}`, { type, opposing: true }] as const,
  ),
];

function askDamage(ask: Ask): string {
  return ask.roll('damage', 'Damage', { initial: '1d8' });
}

export function askSiege(ask: Ask, damage = askDamage(ask)): Hit & { damage: string } {
  const chosen = ask.choice(
    'type',
    'Type of damage',
    HITS.map(([word, name]) => [word, name] as const),
  );
  return { damage, ...(HITS.find(([word]) => word === chosen)?.[2] ?? { type: 'lethal' }) };
}

/** It starts as the attacker's usual check, against the target's DC. Left blank, the attack hits. */
function askToHit(ask: Ask, attacker: Creature, hitDC: number | null): Check | undefined {
  const usual = attacker.checks.find(({ test }) => test === TO_HIT)?.check;
  const start = usual ?? { roll: '' };
  const initial = start.passed === undefined ? { ...start, dc: hitDC ?? start.dc } : start;
  const given = ask.group('To hit', 'titled', (own) =>
    askOptionalCheck(own.within('toHit'), initial, 'Always hits'),
  );
  return given ?? (usual && { passed: true });
}

export function askAttacker(ask: Ask, campaign: Campaign): Creature | undefined {
  const living = livingIn(campaign);
  if (living.length === 0) return undefined;
  const by = ask.choice('by', 'Attacker', [['', 'Not named'], ...creatureOptions(living)]);
  return living.find(({ id }) => id === by);
}

export function askStrike(
  ask: Ask,
  campaign: Campaign,
  shrine: string,
  siege: Hit & { damage: string },
  attacker: Creature | undefined,
): Move[] {
  const blow = { kind: 'strike-shrine', shrine, ...siege } as const;
  if (!attacker) return [blow];
  const melee = ask.flag('melee', 'In melee', true);
  const strike = {
    ...blow,
    by: attacker.id,
    melee,
    toHit: askToHit(ask, attacker, shrineSheetOf(campaign, { shrine }).hitDC),
  };
  return withMissingChecks<Move<'strike-shrine'>>(ask, campaign, attacker, strike, {
    ...strike,
    damage: 0,
    toHit: undefined,
  });
}

export function askBlow(ask: Ask, { id: creature, hitDC }: Creature, attacker: Creature): Move {
  const damage = askDamage(ask);
  const type = ask.choice('type', 'Type of damage', HARM_TYPES);
  const way = ask.choice('way', 'Made with', [
    ['melee', 'A blow in melee'],
    ['shot', 'A shot'],
    ['spell', 'A spell'],
  ]);
  const toHit = askToHit(ask, attacker, hitDC);
  return {
    kind: 'harm',
    creature,
    by: attacker.id,
    damage,
    type,
    melee: way === 'melee',
    spell: way === 'spell',
    toHit,
  };
}

export function harm(creature: Creature, offers: Offers): Action {
  return {
    label: 'Harm…',
    title: `Harm ${nameOf(creature)}`,
    verb: 'Harm',
    draft: 'harm',
    remembers: true,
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
    draft: `turn:${creature.id}`,
    remembers: true,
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
