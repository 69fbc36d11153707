import { MAGIC_REGIONS, seededDice, type Move } from 'hallowed-rules';
import { Ask } from '../forms/ask';
import { openScene } from '../table/party';
import { playStep } from '../table/play';
import { rehearse } from '../table/rehearse';
import type { Table } from '../table/table';
import { capitalised } from '../words/names';
import type { Action } from './action';
import { askCurseAmong } from './curses';

export const REGIONS = MAGIC_REGIONS.map((region) => [region, capitalised(region)] as const);

const SEEN = [
  ['all', 'All of it'],
  ['place', 'The land, but not its Curse'],
  ['nothing', 'Nothing of this'],
] as const;

/** A land is set whole, so what is secret about it starts as secret again. */
function askLand(ask: Ask, { journal, secret }: Table): { open: Move[]; hidden: Move[] } {
  const { campaign } = journal;
  const [{ land }, known] = [campaign, openScene(journal).land];
  const regions = [['', 'Not said'] as const, ...REGIONS];
  const place = {
    kind: 'set-land',
    name: ask.optionalText('name', "The land's name", { initial: land?.name }),
    region:
      ask.choice('region', 'Its law on magic', regions, { initial: land?.region ?? '' }) ||
      undefined,
  } as const;
  const curse = askCurseAmong(ask, "A night's rest Stirs", campaign, land?.curses[0]);
  const whole = { ...place, curse };
  const isPlaceKnown =
    (known?.name ?? null) === (land?.name ?? null) &&
    (known?.region ?? null) === (land?.region ?? null);
  const isCurseKnown = (known?.curseName ?? undefined) === land?.curses[0]?.name;
  const initial = !isPlaceKnown ? 'nothing' : isCurseKnown ? 'all' : 'place';
  if (secret === 'all') return { open: [], hidden: [whole] };
  const seen = ask.choice('seen', 'The players learn', SEEN, { initial, wide: true });
  if (seen === 'nothing') return { open: [], hidden: [whole] };
  return seen === 'place' && curse
    ? { open: [place], hidden: [whole] }
    : { open: [whole], hidden: [] };
}

export function setLand(table: Table): Action {
  return {
    label: 'The land…',
    title: 'Where the party is',
    verb: 'Set the land',
    allowed: true,
    moves(ask) {
      const { open, hidden } = askLand(ask, table);
      ask.complainOf(rehearse(table.journal.campaign, hidden).problems);
      return open;
    },
    andThen: (played, _, ask) => playStep(played, askLand(ask, table).hidden, seededDice(0), 'all'),
  };
}
