import type { Campaign } from 'hallowed-rules';
import { capitalised } from '../words/names';
import type { Action } from './action';
import { askShrineTurn } from './shrines';

const UNITS = ['turns', 'minutes', 'hours', 'days', 'weeks', 'months', 'years'] as const;

export function endRound(campaign: Campaign): Action {
  const active = campaign.shrines.filter(({ status }) => status === 'active');
  return {
    label: 'End the round',
    title: 'The shrines act, and a turn passes',
    verb: 'End the round',
    draft: 'end-round',
    remembers: true,
    allowed: true,
    moves: (ask) => [
      {
        kind: 'end-round',
        shrines: active.map((shrine, index) =>
          ask.group(shrine.id, 'titled', (own) =>
            askShrineTurn(
              own.within(`shrines.${shrine.id}`, `shrines[${index}]`),
              campaign,
              shrine,
            ),
          ),
        ),
      },
    ],
  };
}

export const PASS_TIME: Action = {
  label: 'Pass time…',
  title: 'The clock moves on',
  verb: 'Let time pass',
  draft: 'pass-time',
  remembers: true,
  allowed: true,
  moves(ask) {
    const amount = ask.whole('span', 'How many', { initial: 1 });
    const units = UNITS.map((unit) => [unit, capitalised(unit)] as const);
    return [
      {
        kind: 'pass-time',
        span: { [ask.choice('unit', 'Unit', units, { initial: 'days' })]: amount },
      },
    ];
  },
};
