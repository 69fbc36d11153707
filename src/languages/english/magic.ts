import { counted, listed, plus } from '../../core/messages/words';
import type { MagicEvent } from '../../magic/events';
import { dcLabel } from '../../magic/messages/labels';
import type { Sentences } from '../language';
import { sayCheck } from './words';

const ORIGINS = {
  research: 'from lone study',
  instinct: 'by instinct',
  gift: 'by the gift of a greater power',
};

const REACTIONS = {
  rejected: 'is shunned as a worker of evil',
  prosecuted: 'has committed a crime, and will be prosecuted',
  hunted: 'will be hunted down and publicly executed',
  secret: 'must keep it secret',
  revered: 'is seen as a worker of wonders',
};

export const MAGIC_SENTENCES: Sentences<MagicEvent> = {
  'spell-cast': (
    { caster, origin, spell, onSelf, targets, bloodPaid, health, untracked },
    name,
  ) => {
    const whom = listed([...(onSelf ? ['themself'] : []), ...targets.map(name)]);
    const price =
      bloodPaid > 0
        ? `, paying a blood deed of ${bloodPaid} health${untracked ? '' : ` with ${health} left`}`
        : '';
    return `${name(caster)} casts ${spell}${origin ? `, known ${ORIGINS[origin]},` : ''} on ${whom}${price}.`;
  },

  'magic-witnessed': ({ caster, reaction }, name) =>
    `For casting that here, ${name(caster)} ${REACTIONS[reaction]}.`,

  'character-died': ({ soul, previousResurrections: returns }, name) =>
    `${name(soul)} dies${returns > 0 ? `, having come back ${returns === 1 ? 'once' : counted(returns, 'time')} before` : ''}.`,

  'contribution-made': ({ by, skill, description, check }, name) => {
    const how = [skill, description].filter(Boolean).join(': ');
    return `${name(by)} contributes to the ritual${how && ` (${how})`} and ${check.passed ? 'succeeds' : 'fails'}${sayCheck(check)}.`;
  },

  'resurrection-attempted': ({ soul, performer, items, check }, name) => {
    const sum = items.map(({ reason, amount, count }) =>
      reason === 'base' ? amount : `${plus(amount) || ' + 0'} for ${dcLabel(reason, count)}`,
    );
    const why = items.length > 1 ? `, the DC being ${sum.join('')}` : '';
    return `${name(performer)} tries to call ${name(soul)} back and ${check.passed ? 'succeeds' : 'fails'}${sayCheck(check)}${why}.`;
  },

  'soul-returned': ({ soul, unconsciousMinutes, exhaustion }, name) =>
    `${name(soul)} returns to life, unconscious for ${counted(unconsciousMinutes, 'minute')} and with ${counted(exhaustion, 'level')} of exhaustion.`,

  'soul-updated': ({ soul, previousResurrections, failedAttempts }, name) =>
    `The record of ${name(soul)} now has ${counted(previousResurrections, 'return')} and ${counted(failedAttempts, 'failed attempt')}.`,

  'soul-departed': ({ soul }, name) => `${name(soul)} is now beyond recall.`,
};
