import { sayProblems } from '../../core/messages/refusals';
import { counted, didYouMean, listed, show } from '../../core/messages/words';
import type { Reasons } from '../../core/refusal';

const STATES = {
  dead: 'is dead',
  lost: 'is lost to a Curse and has left play',
  down: 'is down, and cannot act until healed',
  unconscious: 'has only just returned, and is still unconscious',
  risen: 'has risen from the dead, and must be slain before the character can return',
};

const FIGURES = {
  hitDC: 'a hitDC, which an attack on it must reach',
  dc: 'a dc for its tests, as the check has none',
  bolt: 'the figures of its bolt',
  brings: 'a statblock in brings, for what it spawns, summons or raises',
  level: 'a level for its spell, as the house rules limit spell levels',
  side: 'a side, without which it fights nobody',
  health: 'its health, without which it cannot fall',
  'brings.health': 'health in the statblock of what it brings',
};

function orMeant(suggestion: string | undefined): string {
  return didYouMean(suggestion) || '.';
}

function sayNames(wanted: string | null, names: readonly string[]): string {
  return `${wanted === null ? '' : ` named ${show(wanted)}`}${names.length > 0 ? `, only ${listed(names.map(show))}` : ''}`;
}

export const CAMPAIGN_REASONS: Reasons<
  | 'invalid-move'
  | 'unknown-creature'
  | 'unknown-shrine'
  | 'id-taken'
  | 'known-as'
  | 'creature-unable'
  | 'out-of-reach'
  | 'fight-under-way'
  | 'not-your-turn'
  | 'turn-over'
  | 'no-such-attack'
  | 'no-such-aid'
  | 'no-uses-left'
  | 'figure-needed'
  | 'already-working'
  | 'task-under-way'
  | 'no-such-task'
  | 'no-offer'
  | 'already-inside'
  | 'not-inside'
  | 'check-needed'
  | 'no-adventurer'
  | 'has-adventurer'
  | 'no-soul'
  | 'has-soul'
  | 'not-stirring'
  | 'already-sent'
  | 'forbidden'
  | 'too-few-deeds'
> = {
  'invalid-move': ({ problems }) => `This move cannot be played.\n${sayProblems(problems)}`,
  'unknown-creature': ({ creature, suggestion }) =>
    `No creature has the id ${show(creature)}${orMeant(suggestion)}`,
  'unknown-shrine': ({ shrine, suggestion }) =>
    `No shrine has the id ${show(shrine)}${orMeant(suggestion)}`,
  'id-taken': ({ id }) => `A creature or a shrine already has the id ${show(id)}.`,
  'known-as': ({ id, suggestion }) =>
    `A shrine knows someone by an id very like ${show(id)}${didYouMean(suggestion)}`,
  'creature-unable': ({ creature, because }, name) => `${name(creature)} ${STATES[because]}.`,
  'out-of-reach': ({ id, barrier }, name) =>
    barrier === undefined
      ? `${name(id)} is away, and out of the fight.`
      : `${name(id)} is out of reach, beyond the barrier of ${name(barrier)}.`,
  'fight-under-way': () => 'A fight is under way already. End it first.',
  'not-your-turn': ({ creature, turn }, name) =>
    `${name(creature)} must wait for the turn of ${name(turn)}.`,
  'turn-over': ({ creature }, name) => `The turn of ${name(creature)} is over for this round.`,
  'no-such-attack': ({ creature, attack, attacks }, name) =>
    `${name(creature)} has no attack${sayNames(attack, attacks)}.`,
  'no-such-aid': ({ creature, aid, aids }, name) =>
    `${name(creature)} has no aid${sayNames(aid, aids)}.`,
  'no-uses-left': (facts, name) =>
    `${name(facts.creature)} has no use of ${show(facts.with)} left.`,
  'figure-needed': ({ id, field }, name) => `${name(id)} needs ${FIGURES[field]}.`,
  'already-working': ({ creature }, name) => `${name(creature)} is at work on another task.`,
  'task-under-way': ({ shrine }, name) => `That work on ${name(shrine)} is under way already.`,
  'no-such-task': () => 'No such task is under way.',
  'no-offer': ({ creature, by }, name) =>
    `${name(by)} has no open offer to the ritual for ${name(creature)}.`,
  'already-inside': ({ creature, shrine }, name) =>
    `${name(creature)} is already in the area of ${name(shrine)}.`,
  'not-inside': ({ creature, shrine }, name) =>
    `${name(creature)} is not in the area of ${name(shrine)}.`,
  'check-needed': ({ creature, test, effectName, misspelt }, name) =>
    `${name(creature)} needs a check for the ${test} test against ${effectName}${misspelt ? `; ${show(misspelt)} looks like a misspelling` : ''}.`,
  'no-adventurer': ({ creature }, name) => `${name(creature)} is no adventurer yet.`,
  'has-adventurer': ({ creature }, name) => `${name(creature)} is an adventurer already.`,
  'no-soul': ({ creature }, name) => `${name(creature)} has never died.`,
  'has-soul': ({ creature }, name) =>
    `${name(creature)} has died before, and has a soul's record already.`,
  'not-stirring': ({ creature }, name) => `${name(creature)} is not about to rise.`,
  'already-sent': ({ creature, used }, name) =>
    `${name(creature)} has already ${{ turn: 'begun a turn', action: 'acted', movement: 'moved' }[used]} this round.`,
  forbidden: ({ creature, activity, by }, name) =>
    `${name(creature)} cannot ${activity} just now (${by}).`,
  'too-few-deeds': ({ required, available }) =>
    `The pool has ${counted(available, 'Deed')}, not ${required}.`,
};
