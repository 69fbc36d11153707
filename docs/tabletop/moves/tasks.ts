/** Work on a shrine that happens when the clock gets there. */
import { activationTime, destructionTime, formatShrineTime, namesOf } from 'hallowed-rules';
import type { Campaign, Move, Shrine, ShrineTime, ShrineWork, Task } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { atOnce, creatureOptions, livingIn, type Action, type Offers } from './action';
import { reveal } from './secrets';
import { askLasts } from './shrines';
import { askSpan } from './time';

/** `time` is the table's. */
export function askTask(ask: Ask, campaign: Campaign, task: ShrineWork, time: ShrineTime): Move {
  ask.note('time', `By the rules it takes ${formatShrineTime(time)}.`);
  const takes = askSpan(ask, 'takes', time.kind === 'exact' ? time.amount : 1, `${time.unit}s`);
  const by = ask.picks('by', 'Who works at it', creatureOptions(livingIn(campaign)));
  return { kind: 'begin-task', task, takes, by };
}

export function beginnings(campaign: Campaign, state: Shrine, offers: Offers): Action[] {
  const { id: shrine, level } = state;
  const name = namesOf(campaign)(shrine);
  return [
    {
      label: 'Begin to activate…',
      title: `Activating ${name}`,
      verb: 'Begin',
      allowed: offers('activate-shrine', { shrine }),
      moves: (ask) => [
        askTask(
          ask,
          campaign,
          { kind: 'activate-shrine', shrine, lasts: askLasts(ask.within('task'), state) },
          activationTime(level),
        ),
      ],
    },
    {
      label: 'Begin to destroy…',
      title: `Destroying ${name}`,
      verb: 'Begin',
      allowed: offers('destroy-shrine', { shrine }),
      lacks:
        state.status === 'active' ? 'It can be destroyed once it is no longer active.' : undefined,
      moves: (ask) => [
        askTask(ask, campaign, { kind: 'destroy-shrine', shrine }, destructionTime(level)),
      ],
    },
  ];
}

export function taskActions({ shrine, task, secondsLeft, secret }: Task): Action[] {
  return [
    ...(secret === 'all' ? [reveal([{ shrine }], { secret, away: false })] : []),
    atOnce('Wait for it', true, { kind: 'pass-time', span: { seconds: secondsLeft } }),
    atOnce('Abandon', true, { kind: 'abandon-task', shrine, task: task.kind }),
  ];
}
