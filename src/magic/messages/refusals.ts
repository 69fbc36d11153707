import type { Reasons } from '../../core/refusal';

export const MAGIC_REASONS: Reasons<
  | 'spell-too-high'
  | 'self-only'
  | 'not-touching'
  | 'too-little-health'
  | 'not-dead'
  | 'not-alive'
  | 'soul-gone'
  | 'dead-cannot-help'
  | 'too-many-contributors'
  | 'duplicate-contributor'
  | 'impossible-history'
> = {
  'spell-too-high': ({ spell, level, highest }) =>
    `${spell} is of level ${level}, and no spell here is above ${highest}.`,
  'self-only': ({ spell }) => `${spell} can only be cast on oneself.`,
  'not-touching': ({ spell }) => `${spell} reaches only what the caster touches.`,
  'too-little-health': ({ required, available }) =>
    `The blood deed costs ${required} health, and the caster can pay ${available}.`,
  'not-dead': () => 'The character is alive.',
  'not-alive': () => 'The character is already dead.',
  'soul-gone': () => 'The soul is beyond recall.',
  'dead-cannot-help': () =>
    'The dead character can neither perform the ritual nor contribute to it.',
  'too-many-contributors': ({ allowed, given }) =>
    `At most ${allowed} may contribute, not ${given}.`,
  'duplicate-contributor': () => 'Nobody can contribute twice.',
  'impossible-history': ({ soul, field }, name) =>
    `Under those house rules, the record of ${name(soul)} cannot have that ${field}.`,
};
