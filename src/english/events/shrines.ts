import { formatTimeSpan } from '../../core/time';
import { formatShrineCost, formatShrineTime } from '../../describe/format';
import type { ShrineEvent, ShrineMultiplier, ShrineSource } from '../../shrines/state/events';
import { sayCheck, sayDice } from '../rolls';
import { counted, listed, plus, type Namer, type Sentences } from '../words';

function from({ shrine, effectName }: ShrineSource, name: Namer): string {
  return `${effectName} at ${name(shrine)}`;
}

/** Past an hour, the odd seconds that a fight leaves behind are not worth reading aloud. */
function later(seconds: number): string {
  if (seconds === 0) return 'At once';
  const said = seconds < 3600 ? seconds : Math.round(seconds / 60) * 60;
  return `After ${said === seconds ? '' : 'about '}${formatTimeSpan({ seconds: said })}`;
}

function times(factor: number): string {
  return ` × ${factor === 0.5 ? '½' : factor}`;
}

function timesEach(multipliers: readonly ShrineMultiplier[]): string {
  return multipliers.map(({ factor, effectName }) => `${times(factor)} for ${effectName}`).join('');
}

function effectsOf(sources: readonly ShrineSource[]): string {
  return listed([...new Set(sources.map(({ effectName }) => effectName))]);
}

export const SHRINE_SENTENCES: Sentences<ShrineEvent> = {
  'shrine-built': ({ creator, shrine, level, effectNames, time, cost }, name) =>
    `${name(creator)} builds ${name(shrine)}, a level ${level} shrine of ${listed(effectNames)}, which takes ${formatShrineTime(time)} and costs ${formatShrineCost(cost)}.`,

  'shrine-activated': ({ shrine, time, seconds }, name) =>
    `After ${formatShrineTime(time)} of ritual, ${name(shrine)} is active ${seconds === null ? 'until something ends it' : `for ${formatTimeSpan({ seconds })}`}.`,

  'shrine-damaged': (event, name) => {
    const { type, amount, factor, dealt } = event;
    const harm = `${amount} ${event.opposing ? 'opposing ' : ''}${type} damage`;
    const working = (factor === 1 ? '' : times(factor)) + timesEach(event.multipliers);
    const counts =
      working &&
      ` that counts as ${dealt} (${amount}${working}${event.ruling === 'S8' ? ', rounded' : ''})`;
    return `A hit on ${name(event.shrine)} deals ${harm}${counts}, making ${event.damage} of the ${event.threshold} needed.`;
  },

  'shrine-deactivated': ({ shrine, cause }, name) =>
    `${cause === 'gm' ? 'The GM' : 'The damage'} deactivates ${name(shrine)}.`,

  'shrine-expired': ({ shrine, after }, name) =>
    `${later(after)}, the activation of ${name(shrine)} runs out.`,

  'shrine-destroyed': ({ shrine, time }, name) =>
    `After ${formatShrineTime(time)} of work, ${name(shrine)} is destroyed.`,

  'role-set': ({ shrine, creature, role }, name) =>
    `${name(creature)} is now ${role === 'creator' ? 'a' : 'an'} ${role} of ${name(shrine)}.`,

  'creature-damaged': (event, name) => {
    const { type, amount, taken, reduction, immunity } = event;
    const cause = event.from ? ` from ${from(event.from, name)}${sayDice(event.from.roll)}` : '';
    if (immunity.length > 0) {
      return `${name(event.creature)} takes none of ${amount} ${type} damage${cause}, thanks to ${effectsOf(immunity)}.`;
    }
    const working =
      timesEach(event.multipliers) +
      (event.ruling === 'S8' ? ', rounded' : '') +
      (reduction > 0 ? `${plus(-reduction)} for ${effectsOf(event.reducedBy)}` : '');
    return `${name(event.creature)} takes ${taken} ${type} damage${cause}${working && `, which is ${amount}${working}`}.`;
  },

  'test-due': (event, name) =>
    `${name(event.creature)} must make the ${event.test} test against ${from(event, name)}.`,

  'test-made': (event, name) =>
    `${name(event.creature)} ${event.check.passed ? 'passes' : 'fails'} the ${event.test} test of ${from(event, name)}${sayCheck(event.check)}.`,

  'condition-gained': (event, name) =>
    `${name(event.creature)} gains the ${event.condition} condition from ${from(event, name)}.`,

  'points-gained': (event, name) =>
    `${name(event.creature)} gains ${counted(event.amount, `${event.points} point`)} from ${from(event, name)}${sayDice(event.roll)}.`,

  'creatures-spawned': (event, name) =>
    `${from(event, name)} brings forth ${event.creatures.length} × ${event.sort}${sayDice(event.roll)}.`,

  'strike-due': (event, name) => {
    const { spell, target, bonus, advantage, disadvantage, modifiedBy } = event;
    const edges = [
      advantage && counted(advantage, 'advantage'),
      disadvantage && counted(disadvantage, 'disadvantage'),
    ];
    const edge =
      modifiedBy.length > 0
        ? `, with ${listed(edges.filter(Boolean))} from ${effectsOf(modifiedBy)}`
        : '';
    return `${from(event, name)} casts ${spell} on ${target === null ? "a target of the GM's choice" : name(target)} at ${bonus < 0 ? '' : '+'}${bonus}${edge}, and cannot miscast.`;
  },

  'creature-barred': (event, name) =>
    `${from(event, name)}, a ward against ${event.against}, keeps ${name(event.creature)} out.`,

  'timer-started': (event, name) => {
    const { creature, fact, roll, seconds, ruling } = event;
    const stands = ruling
      ? `, and the later end stands, ${formatTimeSpan({ seconds })} from now`
      : '';
    return `${from(event, name)} brings ${creature === null ? '' : `${name(creature)} `}${counted(roll.total, 'day')} of ${fact}${sayDice(roll)}${stands}.`;
  },

  'timer-ended': ({ after, creature, fact, shrine }, name) =>
    `${later(after)}, ${creature === null ? 'there is' : `${name(creature)} has`} no more ${fact} from ${name(shrine)}.`,

  'exhaustion-gained': (event, name) =>
    `${later(event.after)}, ${name(event.creature)} wakes with ${event.amount} more exhaustion from ${from(event, name)}.`,

  'corpse-stirred': (event, name) =>
    `${from(event, name)} ${event.ruling ? 'would' : 'will'} raise ${name(event.creature)} in ${counted(event.roll.total, 'turn')}${sayDice(event.roll)}${event.ruling ? ', but another comes first' : ''}.`,

  'corpse-rested': (event, name) =>
    event.reason === 'prevented'
      ? `${from(event, name)} keeps ${name(event.creature)} from rising.`
      : `${from(event, name)} cannot raise ${name(event.creature)}, who has risen once already.`,

  'corpse-rose': (event, name) =>
    `${later(event.after)}, ${from(event, name)} raises ${name(event.creature)} in ${event.risesAs ?? 'undead'} form.`,
};
