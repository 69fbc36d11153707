/** What can be done about a Curse that is borne: Compel it, or break it by Rite, Deed or Ritual. */
import type { BorneCurse, Creature } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import type { Options } from '../forms/parts';
import { atOnce, type Action, type Offers } from './action';
import type { AskTest } from './curses';

/** Asks nothing where there is only one slot to pick. */
function askWhichSlot(
  ask: Ask,
  name: string,
  label: string,
  owner: Creature,
  slots: readonly number[],
): number | undefined {
  if (slots.length < 2) return undefined;
  const options: Options<number> = slots
    .toSorted((a, b) => a - b)
    .map((slot) => [slot, `Slot ${slot + 1}: ${owner.adventurer?.slots[slot]?.guide?.name}`]);
  const picked = ask.choice(name, label, [[-1, 'The usual one'], ...options], { wide: true });
  return picked < 0 ? undefined : picked;
}

export function compulsions(
  owner: Creature,
  borne: BorneCurse,
  offers: Offers,
  test: AskTest,
): Action[] {
  const { id: curse, name } = borne.curse;
  const causes = [
    ['compulsion', 'By its Compulsion'],
    ['doomed-effort', 'By a Doomed Effort'],
  ] as const;
  return causes.map(([cause, label]) => ({
    label,
    title: `${name} is Compelled`,
    verb: 'Compel it',
    allowed: offers('compel-curse', { curse }),
    moves: (ask) => [
      {
        kind: 'compel-curse',
        creature: owner.id,
        curse,
        cause,
        ...test(ask),
        dotTo: askWhichSlot(
          ask,
          'dotTo',
          'The slot that gains the dot',
          owner,
          borne.slotsWithRoom,
        ),
      },
    ],
  }));
}

export function breakings(owner: Creature, borne: BorneCurse, offers: Offers): Action[] {
  const which = { creature: owner.id, curse: borne.curse.id };
  const [rite, fought] = [offers('perform-rite', which), offers('end-manifestation', which)];
  return [
    {
      label: 'Rite won',
      title: `A Rite against ${borne.curse.name}`,
      verb: 'Clear the slot',

      allowed: rite,
      moves: (ask) => [
        {
          kind: 'perform-rite',
          ...which,
          succeeded: true,
          slot: askWhichSlot(ask, 'slot', 'The slot that it clears', owner, borne.slots),
        },
      ],
    },
    atOnce('Rite failed', rite, { kind: 'perform-rite', ...which, succeeded: false }),
    atOnce('Deed done', offers('perform-deed', which), { kind: 'perform-deed', ...which }),
    ...(borne.manifest
      ? [
          atOnce('Driven off', fought, { kind: 'end-manifestation', ...which, drivenOff: true }),
          atOnce('Ritual lapses', fought, {
            kind: 'end-manifestation',
            ...which,
            drivenOff: false,
          }),
        ]
      : [
          atOnce('Make it manifest', offers('manifest-curse', which), {
            kind: 'manifest-curse',
            ...which,
          }),
        ]),
  ];
}

export function deedActions(offers: Offers): Action[] {
  return [
    {
      label: 'Spend…',
      title: 'Spend Deeds from the pool',
      verb: 'Spend',

      allowed: offers('spend-deeds'),
      moves: (ask) => [
        { kind: 'spend-deeds', deeds: ask.whole('deeds', 'How many', { initial: 1 }) },
      ],
    },
    {
      label: 'Reset…',
      title: 'Reset the pool of Deeds',
      verb: 'Reset',

      allowed: offers('reset-deeds'),
      moves: (ask) => [
        {
          kind: 'reset-deeds',
          deeds: ask.optionalWhole('deeds', 'Deeds in the pool', { initial: 0 }),
        },
      ],
    },
  ];
}
