/** The ledger that a forecast gives to a step. It keeps no events, and its campaign has been checked whole. */
import { Halted, type Ledger } from '../../campaign/ledger/ledger';
import type { Campaign } from '../../campaign/state/campaign';
import { CellShelf } from './cell-shelf';
import type { Cells, Changes, Field } from './cells';

export interface CellLedger extends Ledger {
  readonly clock: Field;
  /** The fields that a new round resets for everyone. */
  readonly turns: readonly Field[];
  /** Whether the running step has changed anything. */
  hasChanges(): boolean;
  /** Ends a step. What it did is not yet in the state. */
  close(): Changes;
}

/** What a forecast is of, and how it is played. */
export interface Setting {
  /** The campaign, with nobody's turn taken. */
  readonly campaign: Campaign;
  /** Whether creatures choose for themselves, so that one with no statblock would be a danger left out. */
  readonly playsItself: boolean;
  /** Whether the clock is kept still, so that a state can recur in a later round. */
  readonly frozen: boolean;
  /** The last round that any fact tells from later ones. Rounds are counted no further, so that states can recur. */
  readonly lastRoundAsked: number;
}

/** Thrown when a rule reads a clock that was kept still. The forecast then starts again with a running clock. */
export class ClockNeeded extends Error {}

export function openCellLedger(
  { campaign, playsItself, frozen, lastRoundAsked }: Setting,
  cells: Cells,
  flow: Pick<Ledger, 'next' | 'ask' | 'roller'>,
): CellLedger {
  const creatures = new CellShelf(cells, 'creatures', campaign.creatures);
  const shrines = new CellShelf(cells, 'shrines', campaign.shrines);
  const shrineSheets = new CellShelf(cells, 'shrineSheets', campaign.shrineSheets);
  const worlds = new CellShelf(cells, 'world', [{ ...campaign, id: '' }]);
  const shelves = [creatures, shrines, shrineSheets, worlds];
  const world = (): Campaign => worlds.find('') ?? campaign;
  const clock = worlds.field('seconds');
  const turns = [
    creatures.field('hadTurn'),
    creatures.field('acted'),
    shrineSheets.field('hadTurn'),
  ];
  let clockIsLate = false;
  let roundBegins = false;

  return {
    ...flow,
    keepsSecrets: false,
    creatures,
    shrines,
    shrineSheets,
    world,
    clock,
    turns,
    amend(change) {
      worlds.amend('', change);
    },
    moveClock(seconds) {
      clockIsLate = frozen;
      if (frozen) return;
      const { wasRead } = clock;
      worlds.amend('', { seconds: world().seconds + seconds });
      clock.wasRead = wasRead;
    },
    // No rule reads what the players have sent.
    beginRound() {
      roundBegins = true;
      if (lastRoundAsked > 0 && world().round <= lastRoundAsked)
        worlds.amend('', { round: world().round + 1 });
    },
    halt(refusal) {
      throw new Halted(refusal);
    },
    leaveToGm(lack) {
      if (playsItself || lack.facts?.field !== 'brings') throw new Halted(lack);
    },
    withTimersChecked: (shrine) => shrine,
    tell: () => undefined,
    hasChanges: () => shelves.some(({ changed }) => changed),
    close() {
      if (clockIsLate && clock.wasRead) throw new ClockNeeded();
      const changes: Changes = { pairs: [], endsTurns: roundBegins, fields: 0 };
      for (const shelf of shelves) shelf.close(changes);
      for (const field of roundBegins ? turns : []) {
        cells.watcher?.wrote(field);
        changes.fields |= field.bit;
      }
      roundBegins = false;
      return changes;
    },
  };
}
