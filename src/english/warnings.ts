import type { Language } from '../describe/language';
import { sayShrineTime } from './amounts';
import { listed } from './words';

export const WARNINGS: Language['warnings'] = {
  'duration-wasted': () =>
    'Every effect fires once on activation, so the levels spent on duration buy nothing.',
  'ritual-outlasts-effect': ({ ritual, duration }) =>
    `Each activation takes ${sayShrineTime(ritual)} and lasts only ${sayShrineTime(duration)}.`,
  'effects-conflict': ({ effects }) =>
    `${listed(effects.map(({ effectName }) => effectName))} work against each other.`,
};
