/** The questions for a shrine's side, and for the figures that its effects leave to the GM. */
import { figuresNeeded, shrineSheetOf } from 'hallowed-rules';
import type {
  Campaign,
  Shrine,
  ShrineEffectInput,
  ShrineFigures,
  ShrineSheet,
  Statblock,
} from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { FOES } from '../table/party';
import { isTaken, listed, NAME_TAKEN } from '../words/names';
import type { Action } from './action';
import { PLAIN_CHECK } from './checks';
import { HARM_TYPES } from './fights';
import { askSide } from './joining';
import { askDice, askFighting, askTestRoll, PLAIN_FIGHTER } from './statblock';

const PLAIN_SPAWN: Statblock = { ...PLAIN_FIGHTER, health: 5 };

function askBrought(ask: Ask, campaign: Campaign, now = PLAIN_SPAWN): Statblock {
  return {
    health: ask.optionalWhole('health', 'Health', {
      initial: now.health,
      placeholder: 'Not tracked',
    }),
    stun: ask.optionalWhole('stun', 'Stun', { initial: now.stun, placeholder: 'Not tracked' }),
    checks: askTestRoll(ask, now.checks),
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
    ask.group(`What it brings: ${sort ?? listed(sorts)}`, 'titled', (own) => ({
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
  const { damage = '1d8', type } = now?.bolt ?? {};
  return {
    side: askSide(ask, campaign, now ? now.side : FOES),
    hitDC: ask.optionalWhole('hitDC', 'DC to hit the shrine', {
      initial: now?.hitDC,
      placeholder: 'Always hit',
    }),
    dc: needs.dc
      ? ask.optionalWhole('dc', 'DC of its tests', { initial: now ? now.dc : PLAIN_CHECK.dc })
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
