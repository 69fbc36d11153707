import { formatShrineTime, namesOf, shrineDuration } from 'hallowed-rules';
import type { Campaign, Shrine, ShrineBuilder, ShrineDraft, ShrineEffect } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { counted, wholeIn } from '../words/figures';
import { idFinder, nameOf } from '../words/names';
import { livingIn } from './action';

export const BOOSTS = [0, 1, 2, 3, 4];

/** More than the library takes, so that it is the one to say how many is too many. */
const MOST_MADE_UP = 9999;

/** The count decides. Names are for those among them whom the shrine should know as its creators. */
function askTrainedHelpers(ask: Ask, idOf: (name: string) => string): ShrineBuilder[] {
  const given = ask.optionalWhole('helpers', 'Trained helpers', { placeholder: 'How many' });
  const names = ask.names('helperNames', 'Their names, if any', { at: ['helpers'] }).map(idOf);
  const count = given ?? names.length;
  if (!(count >= 0)) ask.complain('helpers', 'Type how many, in digits.');
  else if (count < names.length)
    ask.complain(
      'helpers',
      `There ${names.length > 1 ? 'are' : 'is'} ${counted(names.length, 'name')}, so type at least ${names.length}.`,
    );
  const unnamed = Math.min(Math.max(0, count - names.length) || 0, MOST_MADE_UP);
  const ids = [...names, ...Array.from({ length: unnamed }, (_, index) => `Helper ${index + 1}`)];
  return ids.map((id) => ({ id, training: 1 }));
}

export function askGround(ask: Ask, shrine?: Shrine): Pick<ShrineDraft, 'radius' | 'building'> {
  return {
    radius: ask.optionalWhole('radius', 'Radius, in metres', {
      initial: shrine?.radius,
      placeholder: 'The usual',
    }),
    building: ask.flag('building', 'It stands in a building', shrine?.building),
  };
}

function discountIn(text: string): number | undefined {
  return text ? wholeIn(text.replace(/%$/, '')) : undefined;
}

/** A barrier is about a kind of creature, which is free text. */
function aboutKinds(
  { mechanics }: ShrineEffect,
  { creatures }: Campaign,
): { suggestions?: string[]; hint?: string } {
  if (!mechanics.some(({ kind }) => kind === 'barrier')) return {};
  const suggestions = [...new Set(['undead', ...creatures.flatMap(({ kinds }) => kinds)])];
  return { suggestions, hint: 'It bars only creatures that have this as one of their kinds.' };
}

export function askEffects(ask: Ask, campaign: Campaign): ShrineDraft['effects'] {
  return ask.effects('effects', (own, effect) => {
    const { id, asks } = effect;
    if (!asks) return id;
    const label = `Choose ${asks.about}`;
    const options = asks.options?.map((option) => [option, option] as const);
    return {
      id,
      choice: options
        ? own.choice('choice', label, options)
        : own.text('choice', label, aboutKinds(effect, campaign)),
    };
  });
}

export function askDuration(ask: Ask): number {
  const durations = BOOSTS.map(
    (boost) => [boost, `${formatShrineTime(shrineDuration(boost))} (+${boost})`] as const,
  );
  return ask.choice('durationBoost', 'Duration', durations);
}

export function askDiscount(ask: Ask): number | undefined {
  return discountIn(ask.text('discountPercent', "GM's discount, %", { sort: 'whole' }));
}

export function askCrew(
  ask: Ask,
  campaign: Campaign,
): Pick<ShrineDraft, 'creator' | 'crowd' | 'helpers' | 'observers'> {
  const idOf = idFinder(campaign);
  const suggestions = livingIn(campaign).map(nameOf);
  return {
    creator: {
      id: idOf(ask.text('creator.id', 'Lead creator', { suggestions })),
      training: ask.optionalWhole('creator.training', 'Their training', { initial: 3 }) ?? 0,
    },
    crowd: ask.optionalWhole('crowd', 'Untrained helpers', { placeholder: 'How many' }),
    ...ask.group('Helpers and observers', 'bare', (row) => ({
      helpers: askTrainedHelpers(row, idOf),
      observers: row.names('observers', 'Observers, by name').map(idOf),
    })),
  };
}

export function askShrineDraft(ask: Ask, campaign: Campaign): ShrineDraft {
  const effects = askEffects(ask, campaign);
  const shrine = ask.group('The shrine', 'titled', (own) => ({
    id: own.text('id', "Shrine's name"),
    durationBoost: askDuration(own),
    discountPercent: askDiscount(own),
  }));
  const crew = ask.group('The crew', 'titled', (own) => askCrew(own, campaign));
  return { ...shrine, effects, ...crew, ...ask.group('Its ground', 'folded', askGround) };
}

export function askWithin(ask: Ask, campaign: Campaign, shrine?: string): string[] {
  const [{ shrines, overlaps }, name] = [campaign, namesOf(campaign)];
  return ask.picks(
    'within',
    'It stands in the area of',
    shrines.filter(({ id }) => id !== shrine).map(({ id }) => [id, name(id)]),
    overlaps.filter((overlap) => overlap.shrine === shrine).map(({ within }) => within),
  );
}
