import {
  formatShrineTime,
  parseMove,
  planShrine,
  roleOf,
  SHRINE_ROLES,
  shrineDuration,
} from 'hallowed-rules';
import type { Campaign, MoveFields, Shrine, ShrineBuilder, ShrineDraft } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { sayCost } from '../words/amounts';
import { counted } from '../words/figures';
import { capitalised, idFinder, nameOf } from '../words/names';
import { atOnce, creatureOptions, livingIn, type Action, type Offers } from './action';
import { askAttacker, askSiege, askStrike, HARM_TYPES } from './fights';

export const BOOSTS = [0, 1, 2, 3, 4];

/** More than the library takes, so that it is the one to say how many is too many. */
const MOST_MADE_UP = 9999;

/** The count decides. Names are for those among them whom the shrine should know as its creators. */
function askTrainedHelpers(ask: Ask, idOf: (name: string) => string): ShrineBuilder[] {
  const given = ask.optionalWhole('helpers', 'Trained helpers', { placeholder: 'How many' });
  const names = ask.names('helperNames', 'Their names, if any', { at: ['helpers'] }).map(idOf);
  const count = given ?? names.length;
  if (!(count >= 0)) ask.complain('helpers', 'Type how many, in digits.');
  else if (count < names.length)
    ask.complain(
      'helpers',
      `There ${names.length > 1 ? 'are' : 'is'} ${counted(names.length, 'name')}, so type at least ${names.length}.`,
    );
  const unnamed = Math.min(Math.max(0, count - names.length) || 0, MOST_MADE_UP);
  const ids = [...names, ...Array.from({ length: unnamed }, (_, index) => `Helper ${index + 1}`)];
  return ids.map((id) => ({ id, training: 1 }));
}

function askGround(ask: Ask, shrine?: Shrine): Pick<ShrineDraft, 'radius' | 'building'> {
  return {
    radius: ask.optionalWhole('radius', 'Radius, in metres', {
      initial: shrine?.radius,
      placeholder: 'The usual',
    }),
    building: ask.flag('building', 'It stands in a building', shrine?.building),
  };
}

export function askShrineDraft(ask: Ask, campaign: Campaign): ShrineDraft {
  const idOf = idFinder(campaign);
  const effects = ask.effects('effects', (own, { id, asks }) => {
    if (!asks) return id;
    const label = `Choose ${asks.about}`;
    const options = asks.options?.map((option) => [option, option] as const);
    return {
      id,
      choice: options ? own.choice('choice', label, options) : own.text('choice', label),
    };
  });
  const durations = BOOSTS.map(
    (boost) => [boost, `${formatShrineTime(shrineDuration(boost))} (+${boost})`] as const,
  );
  const shrine = ask.group('The shrine', 'titled', (own) => ({
    id: own.text('id', "Shrine's name"),
    durationBoost: own.choice('durationBoost', 'Duration', durations),
    discountPercent: own.optionalWhole('discountPercent', "GM's discount, %"),
  }));
  const crew = ask.group('The crew', 'titled', (own) => ({
    creator: {
      id: idOf(
        own.text('creator.id', 'Lead creator', { suggestions: livingIn(campaign).map(nameOf) }),
      ),
      training: own.optionalWhole('creator.training', 'Their training', { initial: 3 }) ?? 0,
    },
    crowd: own.optionalWhole('crowd', 'Untrained helpers', { placeholder: 'How many' }),
    ...own.group('Helpers and observers', 'bare', (row) => ({
      helpers: askTrainedHelpers(row, idOf),
      observers: row.names('observers', 'Observers, by name').map(idOf),
    })),
  }));
  return { ...shrine, effects, ...crew, ...ask.group('Its ground', 'folded', askGround) };
}

function askWithin(ask: Ask, { shrines, overlaps }: Campaign, shrine?: string): string[] {
  return ask.picks(
    'within',
    'It stands in the area of',
    shrines.filter(({ id }) => id !== shrine).map(({ id }) => [id, id]),
    overlaps.filter((overlap) => overlap.shrine === shrine).map(({ within }) => within),
  );
}

export function buildShrine(campaign: Campaign): Action {
  return {
    label: 'Build a shrine…',
    title: 'A crew builds a shrine',
    verb: 'Build the shrine',
    draft: 'new-shrine',
    allowed: true,
    moves(ask) {
      const draft = askShrineDraft(ask, campaign);
      const move = { kind: 'build-shrine', ...draft, within: askWithin(ask, campaign) } as const;
      const plan = parseMove(move).kind === 'parsed' && planShrine(draft);
      if (plan && plan.kind === 'planned')
        ask.note(
          'plan',
          `It is level ${plan.level}, and costs ${sayCost(plan.level, plan.cost)}. The crew can build up to level ${plan.capacity.level}.`,
        );
      return [move];
    },
  };
}

export function activate({ id: shrine, status, durationBoost }: Shrine, offers: Offers): Action {
  const open = shrineDuration(durationBoost).kind === 'vague';
  const verb = status === 'active' ? 'Activate afresh' : 'Activate';
  return {
    label: open ? `${verb}…` : verb,
    title: `Activate ${shrine}`,
    verb,
    draft: `activate:${shrine}`,
    remembers: true,
    allowed: offers('activate-shrine', { shrine }),
    moves(ask) {
      const years = open
        ? ask.optionalWhole('lasts', 'Years that it lasts', {
            hint: 'Left blank, it never runs out.',
          })
        : undefined;
      return [
        { kind: 'activate-shrine', shrine, lasts: years === undefined ? undefined : { years } },
      ];
    },
  };
}

export function strike(campaign: Campaign, { id: shrine }: Shrine, offers: Offers): Action {
  return {
    label: 'Strike…',
    title: `Strike ${shrine}`,
    verb: 'Strike',
    draft: `strike:${shrine}`,
    remembers: true,
    allowed: offers('strike-shrine', { shrine }),
    moves: (ask) => askStrike(ask, campaign, shrine, askSiege(ask), askAttacker(ask, campaign)),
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
    title: `Who stands in the area of ${shrine}`,
    verb: 'Move them',
    draft: `area:${shrine}`,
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

/** The GM's picks for a shrine's turn. It asks nothing of one that neither strikes nor has a choice of spawn. */
export function askShrineTurn(
  ask: Ask,
  campaign: Campaign,
  shrine: Shrine,
): MoveFields['take-shrine-turn'] {
  const mechanics = shrine.effects.flatMap((effect) => effect.mechanics);
  const sorts = mechanics.flatMap((mechanic) =>
    mechanic.kind === 'spawn' && mechanic.when === 'turn'
      ? mechanic.options.map(({ sort }) => sort)
      : [],
  );
  const spawn =
    sorts.length > 1
      ? ask.choice(
          'spawn',
          'It brings forth',
          sorts.map((sort) => [sort, sort] as const),
        )
      : undefined;
  const target =
    mechanics.some(({ kind }) => kind === 'strike') &&
    ask.choice('target', 'Its bolt strikes at', [
      ['', 'Nobody yet'],
      ...creatureOptions(livingIn(campaign)),
    ]);
  if (!target) return { shrine: shrine.id, spawn };
  const damage = ask.optionalText('damage', 'Damage', { initial: '1d8' });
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
    title: `${shrine.id} acts`,
    verb: 'Let it act',
    draft: `acts:${shrine.id}`,
    remembers: true,
    allowed: offers('take-shrine-turn', { shrine: shrine.id }),
    moves: (ask) => [{ kind: 'take-shrine-turn', ...askShrineTurn(ask, campaign, shrine) }],
  };
}

export function shrineCorrections(campaign: Campaign, state: Shrine, offers: Offers): Action[] {
  const shrine = state.id;
  return [
    {
      label: "Someone's role…",
      title: `A role at ${shrine}`,
      verb: 'Set the role',
      draft: `role:${shrine}`,
      allowed: offers('set-role', { shrine }),
      moves(ask) {
        const names = campaign.creatures.map(nameOf);
        const creature = idFinder(campaign)(
          ask.text('creature', 'Who', { initial: names[0], suggestions: names }),
        );
        const known = campaign.creatures.some(({ id }) => id === creature);
        const roles = SHRINE_ROLES.map((role) => [role, capitalised(role)] as const);
        const initial = known ? roleOf(state, { creature }) : undefined;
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
      title: `Correct ${shrine}`,
      verb: 'Correct',
      draft: `correct:${shrine}`,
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
