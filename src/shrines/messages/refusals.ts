import type { Reasons } from '../../core/refusal';

export const SHRINE_REASONS: Reasons<
  | 'no-effects'
  | 'duplicate-effect'
  | 'insufficient-training'
  | 'not-active'
  | 'still-active'
  | 'already-destroyed'
  | 'already-stirring'
  | 'shrine-conflict'
> = {
  'no-effects': () => 'A shrine needs at least one effect.',
  'duplicate-effect': ({ effectName, otherChoiceAllowed }) =>
    `${effectName} cannot be taken twice${otherChoiceAllowed ? ' with the same choice' : ''}.`,
  'insufficient-training': ({ required, available }) =>
    `A level ${required} shrine needs training ${required}, and this crew has ${available}.`,
  'not-active': ({ status }) => `The shrine is ${status}, not active.`,
  'still-active': () => 'The shrine must be deactivated before it can be destroyed.',
  'already-destroyed': () => 'The shrine has been destroyed.',
  'already-stirring': () => 'That creature is already dead, and about to rise.',
  'shrine-conflict': ({ shrine, field }, name) =>
    field === 'damage'
      ? `The damage of ${name(shrine)} must stay below its threshold, and be whole while hits are rounded.`
      : `By that calendar, ${name(shrine)} has more time left than an activation lasts.`,
};
