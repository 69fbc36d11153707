import { namesOf } from 'hallowed-rules';
import type { Campaign, Move, MoveFields, TimeSpan } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { capitalised } from '../words/names';
import type { Action } from './action';
import { withMissingFigures } from './missing-figures';
import { askShrineTurn, spawnOptions } from './shrines';

const UNITS = ['turns', 'minutes', 'hours', 'days', 'weeks', 'months', 'years'] as const;

export function askSpan(ask: Ask, name: string, initial: number, unit: string): TimeSpan {
  const amount = ask.whole(name, 'How many', { initial });
  const units = UNITS.map((each) => [each, capitalised(each)] as const);
  return {
    [ask.choice('unit', 'Unit', units, { initial: UNITS.find((each) => each === unit) })]: amount,
  };
}

function askPicks(ask: Ask, campaign: Campaign): MoveFields['take-shrine-turn'][] {
  const name = namesOf(campaign);
  return campaign.shrines
    .filter(({ status }) => status === 'active')
    .map((shrine, index) =>
      ask.group(name(shrine.id), 'titled', (own) =>
        askShrineTurn(own.within(`shrines.${shrine.id}`, `shrines[${index}]`), campaign, shrine),
      ),
    );
}

export function endRound(campaign: Campaign): Action {
  return {
    label: 'End the round',
    title: 'The shrines act, and a turn passes',
    verb: 'End the round',
    draft: 'end-round',
    remembers: true,
    allowed: true,
    moves: (ask) => [{ kind: 'end-round', shrines: askPicks(ask, campaign) }],
  };
}

/** Each shrine goes on bringing forth what was last picked for it. */
export function nextRound({ shrines }: Campaign, played: readonly Move[]): Move<'play-round'> {
  const picks = played.flatMap((move) => {
    if (move.kind === 'take-shrine-turn') return move;
    return move.kind === 'play-round' || move.kind === 'end-round' ? (move.shrines ?? []) : [];
  });
  return {
    kind: 'play-round',
    shrines: shrines.flatMap((state) => {
      const spawn = picks.findLast(({ shrine }) => shrine === state.id)?.spawn;
      return state.status === 'active' && spawn && spawnOptions(state).includes(spawn)
        ? { shrine: state.id, spawn }
        : [];
    }),
  };
}

export function playRound(campaign: Campaign, played: readonly Move[]): Action {
  return {
    label: 'Play the round',
    title: 'The round needs some figures',
    allowed: true,
    moves: (ask) => withMissingFigures(ask, campaign, nextRound(campaign, played)),
  };
}

export function playRoundWithPicks(campaign: Campaign): Action {
  return {
    ...endRound(campaign),
    label: "Play it, with the shrines' picks…",
    title: 'Everyone else acts, and then the shrines',
    verb: 'Play the round',
    moves: (ask) => [{ kind: 'play-round', shrines: askPicks(ask, campaign) }],
  };
}

export const PASS_TIME: Action = {
  label: 'Pass time…',
  title: 'The clock moves on',
  verb: 'Let time pass',
  draft: 'pass-time',
  remembers: true,
  allowed: true,
  moves: (ask) => [{ kind: 'pass-time', span: askSpan(ask, 'span', 1, 'days') }],
};
