import type { Game } from 'boardgame.io';
import * as rules from 'hallowed-rules';

/** `G` on the server. */
export interface Table {
  readonly journal: rules.Journal;
  /** By seat: why its last command changed nothing. */
  readonly refusals: Readonly<Record<string, string | null>>;
  /** By seat: how many of its commands have been played or refused. */
  readonly answered?: Readonly<Record<string, number>>;
}

/** `G` on a client. */
export interface SeatView extends rules.JournalView {
  readonly refusal: string | null;
  readonly answered: number;
}

/** Seat 0 is the GM. Any other plays the creature whose id is its number. */
const personAt = (seat: string | null) =>
  seat === '0' ? { gm: true as const } : { creatures: seat ? [seat] : [] };

// Every client is sent the seed of the framework's `random`, and could foresee its rolls.
const dice = rules.diceFromRandom(Math.random);

export const game: Game<Table> = {
  name: 'hallowed',

  // Every client is sent this first state whole, so all else comes in by moves.
  setup: () => ({
    journal: rules.openJournal(rules.createCampaign().campaign),
    refusals: {},
  }),

  // Anybody may send at any time, and the library says who may do what.
  turn: { activePlayers: { all: 'table' } },
  disableUndo: true,

  moves: {
    send: {
      client: false,
      redact: true,
      ignoreStaleStateID: true,
      move({ G, playerID }, command: unknown): Table {
        const sender = personAt(playerID);
        const result = rules.sendCommand(G.journal, sender, command, dice);
        const refusal = result.kind === 'refused' ? result.message : null;
        const answered = (G.answered?.[playerID] ?? 0) + 1;
        return {
          journal: result.kind === 'done' ? result.journal : G.journal,
          refusals: { ...G.refusals, [playerID]: refusal },
          answered: { ...G.answered, [playerID]: answered },
        };
      },
    },
  },

  playerView: ({ G, playerID }): SeatView => ({
    ...rules.viewFor(G.journal, { ...personAt(playerID), last: 100 }),
    refusal: G.refusals[playerID ?? ''] ?? null,
    answered: G.answered?.[playerID ?? ''] ?? 0,
  }),
};
