/** The questions for a shrine's side, and for the figures that its effects leave to the GM. */
import {
  figuresNeeded,
  findShrineEffect,
  shrineSheetOf,
  type Campaign,
  type Shrine,
  type ShrineEffectInput,
  type ShrineFigures,
  type ShrineSheet,
  type Statblock,
} from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import type { Action } from '../moves/action';
import { PLAIN_CHECK } from '../moves/checks';
import { HARM_TYPES } from '../moves/fights';
import { askSide } from '../moves/joining';
import { spawnOptions } from '../moves/shrines';
import { FOES } from '../table/party';
import { isTaken, listed, NAME_TAKEN } from '../words/names';
import { askDice, askFighting, askTestRoll, askZeroHealth, PLAIN_FIGHTER } from './statblock';

const PLAIN_SPAWN: Statblock = { ...PLAIN_FIGHTER, health: 5 };

function askBrought(ask: Ask, campaign: Campaign, now = PLAIN_SPAWN): Statblock {
  return {
    name: ask.optionalText('name', 'Called', { initial: now.name, placeholder: 'By its sort' }),
    health: ask.optionalWhole('health', 'Health', {
      initial: now.health,
      placeholder: 'Not tracked',
    }),
    stun: ask.optionalWhole('stun', 'Stun', { initial: now.stun, placeholder: 'Not tracked' }),
    checks: askTestRoll(ask, now.checks),
    zeroHealth: askZeroHealth(ask, now.zeroHealth),
    ...askFighting(ask, campaign, now),
  };
}

function askBrings(
  ask: Ask,
  campaign: Campaign,
  sorts: readonly string[],
  now: readonly Statblock[],
): Statblock[] {
  const apart =
    sorts.length > 1 &&
    ask.flag(
      'apart',
      'Each sort that it brings has figures of its own',
      now.some(({ sort }) => sort),
    );
  const common = now.find(({ sort }) => sort === undefined) ?? now[0];
  return (apart ? sorts : [undefined]).map((sort, index) =>
    ask.group(`What it brings: ${sort ?? listed(sorts)}`, 'folded', (own) => ({
      sort,
      ...askBrought(
        own.within(`brings.${sort ?? ''}`, `brings[${index}]`),
        campaign,
        now.find((block) => block.sort === sort) ?? common,
      ),
    })),
  );
}

export function askShrineFigures(
  ask: Ask,
  campaign: Campaign,
  effects: readonly ShrineEffectInput[],
  now?: ShrineSheet,
): ShrineFigures {
  const needs = figuresNeeded({ effects });
  const rows = effects.flatMap((effect) =>
    typeof effect === 'object' && 'mechanics' in effect
      ? effect
      : (findShrineEffect(typeof effect === 'string' ? effect : effect.id) ?? []),
  );
  const sorts = spawnOptions(rows).map((sort) => [sort, sort] as const);
  const { damage = '1d8', type } = now?.bolt ?? {};
  return {
    side: askSide(ask, campaign, now ? now.side : FOES),
    dc: needs.dc
      ? ask.optionalWhole('dc', 'DC of its tests', { initial: now ? now.dc : PLAIN_CHECK.dc })
      : undefined,
    spawns:
      sorts.length > 1
        ? ask.choice('spawns', 'It brings forth', sorts, { initial: now?.spawns ?? undefined })
        : undefined,
    bolt: needs.bolt
      ? {
          damage: askDice(ask, 'bolt.damage', "Its bolt's damage", damage),
          type: ask.choice('bolt.type', "The bolt's type", HARM_TYPES, {
            initial: type === 'stun' ? 'impact' : type,
          }),
        }
      : undefined,
    brings:
      needs.brings.length > 0
        ? askBrings(ask, campaign, needs.brings, now?.brings ?? [])
        : undefined,
    ...ask.group('More figures', 'folded', (more) => ({
      hitDC: more.optionalWhole('hitDC', 'DC to hit the shrine', {
        initial: now?.hitDC,
        placeholder: 'Always hit',
      }),
      opposedBy: more.phrases('opposedBy', 'Opposed by the tags', {
        initial: now?.opposedBy.join(', '),
        placeholder: 'None',
      }),
    })),
  };
}

export function changeShrineFigures(campaign: Campaign, { id: shrine, effects }: Shrine): Action {
  const now = shrineSheetOf(campaign, { shrine });
  const called = now.name ?? shrine;
  return {
    label: 'Name, side and figures…',
    title: `${called} in a fight`,
    verb: 'Change',
    allowed: true,
    moves(ask) {
      const name = ask.text('name', 'Name', { initial: called });
      if (isTaken(campaign, name, shrine)) ask.complain('name', NAME_TAKEN);
      const figures = askShrineFigures(ask, campaign, effects, now);
      const clear = (['side', 'hitDC', 'dc'] as const).filter(
        (field) => figures[field] === undefined,
      );
      return [
        {
          kind: 'update-shrine',
          shrine,
          name: name === called ? undefined : name,
          ...figures,
          clear,
        },
      ];
    },
  };
}
