/** Why a journal or a forecast says no. Both stand above the languages, so their words are here. */
import type { Reasons } from '../../core/refusal';
import { show } from '../../core/messages/words';

export const JOURNAL_REASONS: Reasons<
  | 'repeated-id'
  | 'move-waiting'
  | 'no-move-waiting'
  | 'stale-answer'
  | 'cannot-resume'
  | 'impossible-total'
  | 'maybe-total'
  | 'faces-needed'
  | 'gm-only'
  | 'not-yours'
  | 'not-by-hand'
  | 'not-now'
  | 'too-often'
  | 'cannot-be-secret'
  | 'nothing-to-undo'
  | 'nothing-to-redo'
> = {
  'repeated-id': ({ id }) =>
    `The move ${show(id)} is in the journal already, and is not played again.`,
  'move-waiting': ({ who }, name) =>
    `Another move is waiting for a roll${who === undefined ? '' : ` by ${name(who)}`}. Answer it, or have the GM cancel it.`,
  'no-move-waiting': () => 'No move is waiting for a roll.',
  'stale-answer': ({ key }) => `${show(key)} is not the roll that is due.`,
  'cannot-resume': () =>
    'The waiting move no longer asks for the rolls made so far. Have the GM cancel it.',
  'impossible-total': ({ total, min, max, step }) =>
    `With its bonus, that roll comes to ${min} to ${max}${step > 1 ? ` in steps of ${step}` : ''}, and never to ${total}.`,
  'maybe-total': ({ count, sides, total }) =>
    `If that is your total with its bonus, say "total ${total}". Otherwise give the faces of ${count}d${sides}.`,
  'faces-needed': ({ count, sides }) =>
    `A total will not do here. Give the faces of ${count}d${sides}.`,
  'gm-only': ({ field }) =>
    field === null ? 'Only the GM can do that.' : `Only the GM can give ${field}.`,
  'not-yours': ({ creature }, name) =>
    creature === null
      ? 'A player acts and rolls only for their own creatures.'
      : `You do not play ${name(creature)}.`,
  'not-by-hand': () => 'That roll is not made by hand.',
  'not-now': () => 'That cannot be done just now. Ask the GM.',
  'too-often': ({ max }) =>
    `That can be sent ${max} times before the GM's next move. Wait for the GM.`,
  'cannot-be-secret': ({ move, id }, name) =>
    `This ${move} cannot be kept secret, as players would see what it changes${id === null ? '' : ` about ${name(id)}`}. Send it openly.`,
  'nothing-to-undo': () => 'There is no move to take back.',
  'nothing-to-redo': () => 'There is no move to restore.',
};

export const FORECAST_REASONS: Reasons<
  'forecast-too-large' | 'never-playable' | 'no-sides' | 'unknown-target' | 'bad-option'
> = {
  'forecast-too-large': ({ method }) =>
    method === 'exact'
      ? 'That is too large to work out exactly. Ask for the method "sampled", or for fewer rounds or creatures.'
      : 'That is too large to sample. Ask for a wider margin, fewer rounds or moves, or smaller dice.',
  'never-playable': ({ index, refusal }) =>
    `Move ${index + 1} of the round can never be played. ${refusal.message}`,
  'no-sides': () =>
    'Nobody has a side, so the scene cannot play itself. Give the creatures a side, or the plan a round.',
  'unknown-target': ({ id, target }, name) =>
    `A tactic of ${name(id)} aims at ${show(target)}, which is not in the campaign.`,
  'bad-option': ({ option, refusal }) =>
    `The option ${show(option)} cannot be weighed. ${refusal.message}`,
};
