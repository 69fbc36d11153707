import type { ShrineTime } from '../building/tables';
import { sayShrineTime } from './amounts';
import { listed } from '../../core/messages/words';

/**
 * The `facts` of each warning, by its code.
 *
 * @group Shrines
 */
export interface WarningFacts {
  'duration-wasted': { readonly effects: readonly string[]; readonly durationBoost: number };
  'ritual-outlasts-effect': { readonly ritual: ShrineTime; readonly duration: ShrineTime };
  'effects-conflict': {
    readonly effects: readonly { readonly effect: string; readonly effectName: string }[];
  };
}

export const WARNINGS: {
  readonly [Code in keyof WarningFacts]: (facts: WarningFacts[Code]) => string;
} = {
  'duration-wasted': () =>
    'Every effect fires once on activation, so the levels spent on duration buy nothing.',
  'ritual-outlasts-effect': ({ ritual, duration }) =>
    `Each activation takes ${sayShrineTime(ritual)} and lasts only ${sayShrineTime(duration)}.`,
  'effects-conflict': ({ effects }) =>
    `${listed(effects.map(({ effectName }) => effectName))} work against each other.`,
};
