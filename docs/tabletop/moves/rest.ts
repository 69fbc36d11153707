/** A night's rest. What it restores is for each game to say, so the journal's last night is the usual one. */

import type { Campaign, Creature, JournalStep, Move } from 'hallowed-rules';
import { Ask } from '../forms/ask';
import type { Session } from '../frame/session';
import { charactersIn } from '../table/party';
import { nameOf } from '../words/names';
import { sayDice } from '../words/sheets';
import type { Action, Offers } from './action';

type Recovery = Pick<Move<'rest'>, 'health' | 'stun' | 'exhaustion'>;

const FIRST_NIGHT: Recovery = { health: '1d8', exhaustion: 1 };

/** A whole day, so that one morning falls in it. */
const NIGHT: Move = { kind: 'pass-time', span: { days: 1 } };

function usualRecovery(steps: readonly JournalStep[]): Recovery {
  const last = steps.findLast(
    ({ entries }) => entries[0]?.move.kind === 'rest' && entries.at(-1)?.move.kind === 'pass-time',
  )?.entries[0]?.move;
  if (last?.kind !== 'rest') return FIRST_NIGHT;
  return { health: last.health, stun: last.stun, exhaustion: last.exhaustion };
}

function askRecovery(ask: Ask, usual: Recovery): Recovery {
  const points = (pool: 'health' | 'stun', label: string): string | undefined => {
    const dice = usual[pool];
    return ask.optionalText(pool, label, { initial: dice === undefined ? '' : sayDice(dice) });
  };
  return {
    health: points('health', 'Health regained'),
    stun: points('stun', 'Stun regained'),
    exhaustion: ask.optionalWhole('exhaustion', 'Exhaustion lost', { initial: usual.exhaustion }),
  };
}

export function rest({ steps }: Session, creature: Creature, offers: Offers): Action {
  return {
    label: 'Rest for the night…',
    title: `${nameOf(creature)} rests`,
    verb: 'Rest',
    allowed: offers('rest'),
    moves: (ask) => [
      { kind: 'rest', creature: creature.id, ...askRecovery(ask, usualRecovery(steps)) },
    ],
  };
}

function nightOf(campaign: Campaign, recovery: Recovery): Move[] {
  const sleepers = charactersIn(campaign).filter(
    ({ status, risen }) => (status === 'alive' || status === 'down') && !risen,
  );
  return [...sleepers.map(({ id }): Move => ({ kind: 'rest', creature: id, ...recovery })), NIGHT];
}

export function partyRests({ campaign, steps }: Session): Action {
  const moves = nightOf(campaign, usualRecovery(steps));
  return { label: 'The party rests', allowed: moves.length > 1, moves: () => moves };
}

export function partyRestsOtherwise(session: Session): Action {
  return {
    ...partyRests(session),
    label: 'Rest, with other figures…',
    title: 'What a night restores',
    verb: 'Rest',
    moves(ask) {
      ask.note('lasting', 'From now on, “The party rests” goes by these figures.');
      return nightOf(session.campaign, askRecovery(ask, usualRecovery(session.steps)));
    },
  };
}
