import { counted, listed, plus, type Namer } from '../../core/messages/words';
import { carried } from '../../core/time';
import { later, sayCost, sayShrineTime, sayTimeSpan } from '../../shrines/messages/amounts';
import type { ShrineEvent, ShrineMultiplier, ShrineSource } from '../../shrines/state/events';
import type { Sentences } from '../language';
import { sayCheck, sayDice } from './words';
import { UNKNOWN_ATTACK } from '../../campaign/events/seen-events';

export function sayFrom({ shrine, effectName, origin }: ShrineSource, name: Namer): string {
  if (!origin) return `${effectName} at ${name(shrine)}`;
  return (origin === 'attack' || origin === 'aid') && effectName !== UNKNOWN_ATTACK
    ? `${name(shrine)}'s ${effectName}`
    : effectName;
}

function times(factor: number): string {
  return ` × ${factor === 0.5 ? '½' : factor}`;
}

/** A multiplier from the damage's own source is the half that a passed test leaves. */
function timesEach(multipliers: readonly ShrineMultiplier[], from?: ShrineSource | null): string {
  const isHalf = ({ shrine, effect, factor }: ShrineMultiplier, place: number): boolean =>
    factor === 0.5 &&
    place === multipliers.length - 1 &&
    shrine === from?.shrine &&
    effect === from.effect;
  return multipliers
    .map(
      (each, place) =>
        `${times(each.factor)} for ${isHalf(each, place) ? 'the test' : each.effectName}`,
    )
    .join('');
}

export function effectsOf(sources: readonly ShrineSource[]): string {
  return listed([...new Set(sources.map(({ effectName }) => effectName))]);
}

export function edgesOf(advantage: number, disadvantage: number): string[] {
  return [counted(advantage, 'advantage'), counted(disadvantage, 'disadvantage')].filter(
    (edge) => !edge.startsWith('0'),
  );
}

export const SHRINE_SENTENCES: Sentences<ShrineEvent> = {
  'shrine-built': ({ creator, shrine, level, effectNames, time, cost }, name) =>
    `${name(creator)} builds ${name(shrine)}, a level ${level} shrine of ${listed(effectNames)}, which takes ${sayShrineTime(time)} and costs ${sayCost({ ...cost, level })}.`,

  'shrine-activated': ({ shrine, time, seconds }, name, calendar) =>
    `After ${sayShrineTime(time)} of ritual, ${name(shrine)} is active ${seconds === null ? 'until something ends it' : `for ${sayTimeSpan(carried(seconds, calendar))}`}.`,

  'shrine-damaged': (event, name) => {
    const { type, amount, factor, dealt } = event;
    const harm = `${amount} ${event.opposing ? 'opposing ' : ''}${type} damage`;
    const arithmetic = (factor === 1 ? '' : times(factor)) + timesEach(event.multipliers);
    const counts =
      arithmetic &&
      ` that counts as ${dealt} (${amount}${arithmetic}${event.ruling === 'S8' ? ', rounded' : ''})`;
    return `${event.by === undefined ? 'A' : `${name(event.by)}'s`} hit on ${name(event.shrine)} deals ${harm}${counts}, making ${event.damage} of the ${event.threshold} needed.`;
  },

  'shrine-deactivated': ({ shrine, cause }, name) =>
    `${cause === 'gm' ? 'The GM' : 'The damage'} deactivates ${name(shrine)}.`,

  'shrine-updated': ({ shrine }, name) => `The GM corrects ${name(shrine)}.`,

  'shrine-expired': ({ shrine, after }, name, calendar) =>
    `${later(after, calendar)}, the activation of ${name(shrine)} runs out.`,

  'shrine-destroyed': ({ shrine, time }, name) =>
    `After ${sayShrineTime(time)} of work, ${name(shrine)} is destroyed.`,

  'role-set': ({ shrine, creature, role }, name) =>
    `${name(creature)} is now ${role === 'creator' ? 'a' : 'an'} ${role} of ${name(shrine)}.`,

  'creature-damaged': (event, name) => {
    const { type, amount, taken, reduction, immunity } = event;
    const attacker = event.by === undefined ? '' : ` from ${name(event.by)}`;
    const cause = event.from
      ? ` from ${sayFrom(event.from, name)}${sayDice(event.from.roll)}`
      : attacker;
    if (immunity.length > 0) {
      return `${name(event.creature)} takes none of ${amount} ${type} damage${cause}, thanks to ${effectsOf(immunity)}.`;
    }
    const arithmetic =
      timesEach(event.multipliers, event.from) +
      (event.ruling === 'S8' ? ', rounded' : '') +
      (reduction > 0 ? `${plus(-reduction)} for ${effectsOf(event.reducedBy)}` : '');
    return `${name(event.creature)} takes ${taken} ${type} damage${cause}${arithmetic && `, which is ${amount}${arithmetic}`}.`;
  },

  'stir-due': (event, name) =>
    `${name(event.creature)} is exposed to a Curse by ${sayFrom(event, name)}.`,
  'test-modified': ({ creature, test, bonus, modifiedBy }, name) =>
    `${name(creature)} has ${bonus > 0 ? '+' : ''}${bonus} on the ${test} test, from ${effectsOf(modifiedBy)}.`,
  'test-due': (event, name) =>
    `${name(event.creature)} must make the ${event.test} test against ${sayFrom(event, name)}.`,

  'test-made': (event, name) =>
    `${name(event.creature)} ${event.check.passed ? 'passes' : 'fails'} the ${event.test} test of ${sayFrom(event, name)}${sayCheck(event.check)}.`,

  'condition-gained': (event, name) =>
    `${name(event.creature)} gains the ${event.condition} condition from ${sayFrom(event, name)}${event.turns ? `, for ${counted(event.turns, 'turn')}` : ''}.`,

  'points-gained': (event, name) =>
    `${name(event.creature)} gains ${counted(event.gained ?? event.amount, `${event.points} point`)} from ${sayFrom(event, name)}${sayDice(event.roll)}.`,

  'creatures-spawned': (event, name) =>
    `${sayFrom(event, name)} brings forth ${event.creatures.length} × ${event.sort}${sayDice(event.roll)}.`,

  'strike-due': (event, name) => {
    const { spell, target, bonus, advantage, disadvantage, modifiedBy } = event;
    if (event.idle) return `${sayFrom(event, name)} has no target in reach.`;

    const edge =
      modifiedBy.length > 0
        ? `, with ${listed(edgesOf(advantage, disadvantage))} from ${effectsOf(modifiedBy)}`
        : '';
    return `${sayFrom(event, name)} casts ${spell} on ${target === null ? "a target of the GM's choice" : name(target)} at ${bonus < 0 ? '' : '+'}${bonus}${edge}, and cannot miscast.`;
  },

  'creature-barred': (event, name) =>
    `${sayFrom(event, name)}, a ward against ${event.against}, keeps ${name(event.creature)} out.`,

  'timer-started': (event, name, calendar) => {
    const { creature, fact, roll, seconds, ruling } = event;
    const stands = ruling
      ? `, and the later end stands, ${sayTimeSpan(carried(seconds, calendar))} from now`
      : '';
    return `${sayFrom(event, name)} brings ${creature === null ? '' : `${name(creature)} `}${counted(roll.total, 'day')} of ${fact}${sayDice(roll)}${stands}.`;
  },

  'timer-ended': ({ after, creature, fact, shrine }, name, calendar) =>
    `${later(after, calendar)}, ${creature === null ? 'there is' : `${name(creature)} has`} no more ${fact} from ${name(shrine)}.`,

  'exhaustion-gained': (event, name, calendar) =>
    `${later(event.after, calendar)}, ${name(event.creature)} wakes with ${event.amount} more exhaustion from ${sayFrom(event, name)}.`,

  'corpse-stirred': (event, name) =>
    `${sayFrom(event, name)} ${event.ruling ? 'would' : 'will'} raise ${name(event.creature)} in ${counted(event.roll.total, 'turn')}${sayDice(event.roll)}${event.ruling ? ', but another comes first' : ''}.`,

  'corpse-rested': (event, name) =>
    event.reason === 'prevented'
      ? `${sayFrom(event, name)} keeps ${name(event.creature)} from rising.`
      : `${sayFrom(event, name)} cannot raise ${name(event.creature)}, who has risen once already.`,

  'corpse-laid-to-rest': (event, name) =>
    `${name(event.creature)} is laid to rest, and ${sayFrom(event, name)} raises nothing.`,

  'corpse-rose': (event, name, calendar) =>
    `${later(event.after, calendar)}, ${sayFrom(event, name)} raises ${name(event.creature)} in ${event.risesAs ?? 'undead'} form.`,
};
