import { namesOf, type Campaign, type MoveFields, type TimeSpan } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { capitalised } from '../words/names';
import type { Action } from './action';
import { askShrineTurn } from './shrines';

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
    allowed: true,
    moves: (ask) => [{ kind: 'end-round', shrines: askPicks(ask, campaign) }],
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
  allowed: true,
  moves: (ask) => [{ kind: 'pass-time', span: askSpan(ask, 'span', 1, 'days') }],
};
