import type { Reasons } from '../../core/refusal';

export const FORECAST_REASONS: Reasons<'forecast-too-large' | 'never-playable'> = {
  'forecast-too-large': ({ method }) =>
    method === 'exact'
      ? 'That is too large to work out exactly. Ask for the method "sampled", or for fewer rounds or creatures.'
      : 'That is too large to sample. Ask for a wider margin, fewer rounds or moves, or smaller dice.',
  'never-playable': ({ index, refusal }) =>
    `Move ${index + 1} of the round can never be played. ${refusal.message}`,
};
