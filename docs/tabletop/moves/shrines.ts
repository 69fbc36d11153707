import {
  figuresNeeded,
  namesOf,
  roleOf,
  SHRINE_ROLES,
  shrineDuration,
  shrineSheetOf,
  type Campaign,
  type MoveFields,
  type Shrine,
  type ShrineEffect,
  type TimeSpan,
} from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { capitalised, idFinder, nameOf } from '../words/names';
import { atOnce, creatureOptions, livingIn, type Action, type Offers } from './action';
import { askGround, askWithin } from './building';
import { HARM_TYPES } from './fights';

const isOpenEnded = ({ durationBoost }: Shrine): boolean =>
  shrineDuration(durationBoost).kind === 'vague';

export function askLasts(ask: Ask, shrine: Shrine): TimeSpan | undefined {
  if (!isOpenEnded(shrine)) return undefined;
  const years = ask.optionalWhole('lasts', 'Years that it lasts', {
    hint: 'Left blank, it never runs out.',
  });
  return years === undefined ? undefined : { years };
}

export function activate(campaign: Campaign, state: Shrine, offers: Offers): Action {
  const { id: shrine, status } = state;
  const verb = status === 'active' ? 'Activate afresh' : 'Activate';
  return {
    label: isOpenEnded(state) ? `${verb}…` : verb,
    title: `Activate ${namesOf(campaign)(shrine)}`,
    verb,
    allowed: offers('activate-shrine', { shrine }),
    moves: (ask) => [{ kind: 'activate-shrine', shrine, lasts: askLasts(ask, state) }],
  };
}

export function endings({ id: shrine }: Shrine, offers: Offers): Action[] {
  return [
    atOnce('End the activation', offers('deactivate-shrine', { shrine }), {
      kind: 'deactivate-shrine',
      shrine,
    }),
    atOnce('Destroy', offers('destroy-shrine', { shrine }), { kind: 'destroy-shrine', shrine }),
  ];
}

export function whoStandsThere(campaign: Campaign, { id: shrine }: Shrine): Action {
  const movable = campaign.creatures.filter(({ status }) => status !== 'lost');
  const inside = movable.filter(({ areas }) => areas.includes(shrine)).map(({ id }) => id);
  return {
    label: 'Who is here…',
    title: `Who stands in the area of ${namesOf(campaign)(shrine)}`,
    verb: 'Move them',

    allowed: movable.length > 0,
    moves(ask) {
      const now = ask.picks('creature', 'In the area', creatureOptions(movable), inside);
      return [
        ...inside
          .filter((id) => !now.includes(id))
          .map((creature) => ({ kind: 'leave', creature, shrine }) as const),
        ...now
          .filter((id) => !inside.includes(id))
          .map((creature) => ({ kind: 'enter', creature, shrine }) as const),
      ];
    },
  };
}

export function spawnOptions(effects: readonly Pick<ShrineEffect, 'mechanics'>[]): string[] {
  return effects
    .flatMap(({ mechanics }) => mechanics)
    .flatMap((each) => (each.kind === 'spawn' && each.when === 'turn' ? each.options : []))
    .map(({ sort }) => sort);
}

/** The GM's picks for a shrine's turn. It asks nothing of one that neither strikes nor has a choice of spawn. */
export function askShrineTurn(
  ask: Ask,
  campaign: Campaign,
  shrine: Shrine,
): MoveFields['take-shrine-turn'] {
  const { bolt: usual, spawns } = shrineSheetOf(campaign, { shrine: shrine.id });
  const sorts = spawnOptions(shrine.effects);
  const spawn =
    sorts.length > 1
      ? ask.choice(
          'spawn',
          'It brings forth',
          sorts.map((sort) => [sort, sort] as const),
          { initial: spawns ?? undefined },
        )
      : undefined;

  const target =
    figuresNeeded({ effects: shrine.effects }).bolt &&
    ask.choice('target', 'Its bolt strikes at', [
      ['', usual ? 'Its usual target' : 'Nobody yet'],
      ...creatureOptions(livingIn(campaign)),
    ]);
  if (!target || usual) return { shrine: shrine.id, spawn, target: target || undefined };
  const damage = ask.text('damage', 'Damage', { initial: '1d8' });
  const bolt = damage && {
    damage,
    type: ask.choice('type', 'Type of damage', HARM_TYPES),
    dc: ask.optionalWhole('dc', 'Against DC', { placeholder: 'Always hits' }),
  };
  return { shrine: shrine.id, spawn, target, ...bolt };
}

export function shrineActs(campaign: Campaign, shrine: Shrine, offers: Offers): Action {
  return {
    label: 'Let it act now',
    title: `${namesOf(campaign)(shrine.id)} acts`,
    verb: 'Let it act',
    allowed: offers('take-shrine-turn', { shrine: shrine.id }),
    moves: (ask) => [{ kind: 'take-shrine-turn', ...askShrineTurn(ask, campaign, shrine) }],
  };
}

export function shrineCorrections(campaign: Campaign, state: Shrine, offers: Offers): Action[] {
  const shrine = state.id;
  return [
    {
      label: "Someone's role…",
      title: `A role at ${namesOf(campaign)(shrine)}`,
      verb: 'Set the role',

      allowed: offers('set-role', { shrine }),
      moves(ask) {
        const names = campaign.creatures.map(nameOf);
        const creature = idFinder(campaign)(
          ask.text('creature', 'Who', { initial: names[0], suggestions: names }),
        );
        const known = campaign.creatures.some(({ id }) => id === creature);
        const roles = SHRINE_ROLES.map((role) => [role, capitalised(role)] as const);
        const here = shrineSheetOf(campaign, { shrine }).present.find(
          (each) => each.creature === creature,
        );
        const initial = here?.role ?? (known ? roleOf(state, { creature }) : undefined);
        return [
          {
            kind: 'set-role',
            shrine,
            creature,
            role: ask.choice('role', 'Role', roles, { initial }),
          },
        ];
      },
    },
    {
      label: 'Damage and ground…',
      title: `Correct ${namesOf(campaign)(shrine)}`,
      verb: 'Correct',

      allowed: offers('update-shrine', { shrine }),
      moves: (ask) => [
        {
          kind: 'update-shrine',
          shrine,
          damage:
            state.status === 'active'
              ? ask.optionalWhole('damage', 'Damage taken', { placeholder: `${state.damage}` })
              : undefined,
          ...askGround(ask, state),
          within: askWithin(ask, campaign, shrine),
        },
      ],
    },
    atOnce('Remove from the game', offers('remove-shrine', { shrine }), {
      kind: 'remove-shrine',
      shrine,
    }),
  ];
}
