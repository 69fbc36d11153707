import type { SeenEvent } from '../../campaign/events/seen-events';
import { counted } from '../../core/messages/words';
import type { Sentences } from '../language';
import { sayFrom } from './shrines';

const CHANGES = {
  'worked-on': 'is being worked on',
  built: 'is built',
  activated: 'is active',
  expired: 'runs out',
};

export const SEEN_SENTENCES: Sentences<SeenEvent> = {
  'harm-seen': ({ target, by, type }, name) =>
    `${name(target)} takes ${type} damage${by === null ? '' : ` from ${name(by)}`}.`,

  'healing-seen': ({ creature, points }, name) => `${name(creature)} regains ${points} points.`,

  'condition-seen': ({ creature, condition }, name) =>
    `${name(creature)} gains the ${condition} condition.`,

  'exhaustion-seen': ({ creature, change }, name) =>
    `${name(creature)} ${change < 0 ? 'loses' : 'gains'} ${counted(Math.abs(change), 'level')} of exhaustion.`,

  'rising-seen': ({ creature }, name) => `The corpse of ${name(creature)} rises.`,

  'spread-seen': ({ adventurer }, name) => `A Curse Spreads in ${name(adventurer)}.`,
  'rolling-seen': ({ by }, name) => `${by === null ? 'The GM' : name(by)} is rolling.`,
  'spell-seen': ({ caster, spell, target }, name) =>
    `${name(caster)} casts ${spell}${target === null ? '' : ` on ${name(target)}`}.`,

  'shrine-seen': ({ shrine, change }, name) => `The shrine ${name(shrine)} ${CHANGES[change]}.`,

  'timer-seen': (event, name) =>
    `${sayFrom(event, name)} ${event.began ? 'brings' : 'no longer brings'} ${event.creature === null ? '' : `${name(event.creature)} `}${event.fact}.`,

  'stirring-seen': (event, name) =>
    `${sayFrom(event, name)} stirs the corpse of ${name(event.creature)}.`,
};
