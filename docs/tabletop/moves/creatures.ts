import {
  namesOf,
  sheetOf,
  type Campaign,
  type Creature,
  type Move,
  type ShrineTestCheck,
} from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { POOLS } from '../sheets/traits';
import { isTaken, NAME_TAKEN, nameOf } from '../words/names';
import { atOnce, type Action, type Offers } from './action';
import { askOptionalCheck, askUsualCheck, PLAIN_CHECK, TO_HIT } from './checks';

export function askKinds(ask: Ask, initial: readonly string[]): string[] {
  return ask.phrases('kinds', 'Kinds', {
    initial: initial.join(', '),
    suggestions: ['humanoid', 'animal', 'undead'],
  });
}

/** All but the id of one who comes to a workshop's shrine, which has no figures of its own. */
export function askVisitor(ask: Ask): Omit<Move<'add-creature'>, 'creature'> {
  const kinds = askKinds(ask, ['humanoid']);
  const health = ask.optionalWhole('health', 'Health', { initial: 20, placeholder: 'Not tracked' });
  const stun = ask.optionalWhole('stun', 'Stun', { placeholder: 'Not tracked' });
  const checks: ShrineTestCheck[] = [];
  ask.group('Usual checks', 'folded', (usual) => {
    for (const [title, test, initial, placeholder] of [
      ['Tests that shrines set', undefined, PLAIN_CHECK, 'Ask when due'],
      ['To hit', TO_HIT, undefined, 'Always hits'],
    ] as const) {
      const check = usual.group(title, 'titled', (own) =>
        askOptionalCheck(own.within(test ?? 'tests', `checks[${checks.length}].check`), initial, {
          placeholder,
          diceOnly: true,
        }),
      );
      if (check) checks.push({ test, check });
    }
  });
  return { kind: 'add-creature', kinds, health, stun, checks };
}

export function heal(creature: Creature, offers: Offers): Action {
  return {
    label: 'Heal…',
    title: `Heal ${nameOf(creature)}`,
    verb: 'Heal',
    allowed: offers('heal'),
    moves: (ask) => [
      {
        kind: 'heal',
        creature: creature.id,
        amount: ask.text('amount', 'Amount', { initial: '1d8' }),
        points: ask.choice('points', 'Points', POOLS),
      },
    ],
  };
}

export function areaActions(
  campaign: Campaign,
  { id: creature }: Creature,
  offers: Offers,
): Action[] {
  const name = namesOf(campaign);
  return [
    ...campaign.shrines.flatMap(({ id: shrine, building }) => {
      const [enters, leaves] = [offers('enter', { shrine }), offers('leave', { shrine })];
      return [
        atOnce(`Enter ${name(shrine)}`, enters, { kind: 'enter', creature, shrine }),
        atOnce(`Go inside ${name(shrine)}`, building && (enters || leaves), {
          kind: 'enter',
          creature,
          shrine,
          intoBuilding: true,
        }),
        atOnce(`Leave ${name(shrine)}`, leaves, { kind: 'leave', creature, shrine }),
      ];
    }),
    atOnce('Flee', offers('flee'), { kind: 'flee', creature }),
  ];
}

function askCorrection(ask: Ask, campaign: Campaign, creature: Creature): Move {
  const name = ask.text('name', 'Name', { initial: nameOf(creature) });
  const renamed = name !== nameOf(creature);
  if (renamed && isTaken(campaign, name, creature.id)) ask.complain('name', NAME_TAKEN);
  const figure = (
    name: 'health' | 'maxHealth' | 'stun' | 'maxStun' | 'exhaustion',
    label: string,
  ) => {
    const given = ask.optionalWhole(name, label, { initial: creature[name] });
    return given === creature[name] ? undefined : given;
  };
  return {
    kind: 'update-creature',
    creature: creature.id,
    name: renamed ? name : undefined,
    kinds: askKinds(ask, creature.kinds),
    conditions: ask.phrases('conditions', 'Conditions, with commas between', {
      initial: creature.conditions.join(', '),
      wide: true,
    }),
    health: figure('health', 'Health'),
    maxHealth: figure('maxHealth', 'Most health'),
    exhaustion: figure('exhaustion', 'Exhaustion'),
    stun: figure('stun', 'Stun'),
    maxStun: figure('maxStun', 'Most stun'),
  };
}

function askUsualChecks(ask: Ask, { id, checks }: Creature): Move {
  const details = { noun: 'Check', adding: 'Add a check', initial: checks.length };
  return {
    kind: 'update-creature',
    creature: id,
    checks: ask.rows('checks', details, (row, index) => ({
      ...checks[index],
      test: row.optionalText('test', 'For', {
        initial: checks[index]?.test,
        placeholder: 'Any test',
        suggestions: [TO_HIT, 'courage', 'dodge', 'endurance'],
      }),
      check: askUsualCheck(row.within('check'), checks[index]?.check ?? PLAIN_CHECK),
    })),
  };
}

export function creatureCorrections(
  campaign: Campaign,
  creature: Creature,
  offers: Offers,
): Action[] {
  const [{ id, status }, name] = [creature, nameOf(creature)];
  const asleep = sheetOf(campaign, { creature: id }).unconsciousFor > 0;
  const correcting = { verb: 'Correct', allowed: offers('update-creature') };
  return [
    {
      ...correcting,
      label: 'Name, figures and conditions…',
      title: `Correct ${name}`,

      moves: (ask) => [askCorrection(ask, campaign, creature)],
    },
    {
      ...correcting,
      label: 'Usual checks…',
      title: `The usual checks of ${name}`,

      moves: (ask) => [askUsualChecks(ask, creature)],
    },
    atOnce(
      status === 'dead' ? 'Take back the death' : 'Wake them now',
      status === 'dead' || asleep,
      {
        kind: 'update-creature',
        creature: id,
        status: 'alive',
      },
    ),
    atOnce('Declare dead', offers('die'), { kind: 'die', creature: id }),
    atOnce('Remove from the game', offers('remove-creature'), {
      kind: 'remove-creature',
      creature: id,
    }),
  ];
}
