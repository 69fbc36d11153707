import { MAGIC_REGIONS, type Campaign } from 'hallowed-rules';
import { capitalised } from '../words/names';
import type { Action } from './action';
import { askCurseAmong } from './curses';

export const REGIONS = MAGIC_REGIONS.map((region) => [region, capitalised(region)] as const);

export function setLand(campaign: Campaign): Action {
  const { land } = campaign;
  return {
    label: 'The land…',
    title: 'Where the party is',
    verb: 'Set the land',
    allowed: true,
    moves: (ask) => [
      {
        kind: 'set-land',
        name: ask.optionalText('name', "The land's name", { initial: land?.name }),
        region:
          ask.choice('region', 'Its law on magic', [['', 'Not said'], ...REGIONS], {
            initial: land?.region ?? '',
          }) || undefined,
        curse: askCurseAmong(ask, "A night's rest Stirs", campaign, land?.curses[0]),
      },
    ],
  };
}
