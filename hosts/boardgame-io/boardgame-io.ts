import type { Game, LongFormMove } from 'boardgame.io';
import {
  createCampaign,
  diceFromRandom,
  openJournal,
  redoMove,
  submitMove,
  undoMove,
  viewFor,
  type Journal,
  type JournalView,
  type MoveSubmission,
  type ReviseJournalResult,
  type SubmitMoveResult,
} from 'hallowed-rules';

/** `G` on the server. */
interface Table {
  readonly journal: Journal;
  /** By seat: why its last move changed nothing. */
  readonly refusals: Readonly<Record<string, string | null>>;
}

/** `G` on a client. */
export interface SeatView extends JournalView {
  readonly refusal: string | null;
}

/** Seat 0 is the GM. Any other plays the creature whose id is its number. */
const GM = '0';

// Every client is sent the seed of the framework's `random`, and could foresee its rolls.
const dice = diceFromRandom(Math.random);

function serverMove<Args extends unknown[]>(
  act: (
    journal: Journal,
    as: string[] | undefined,
    ...args: Args
  ) => SubmitMoveResult | ReviseJournalResult<'undone' | 'redone'>,
): LongFormMove<Table> {
  return {
    client: false,
    redact: true,
    ignoreStaleStateID: true,
    move({ G, playerID }, ...args: Args): Table {
      const as = playerID === GM ? undefined : [playerID];
      const result = act(G.journal, as, ...args);
      const refused = result.kind === 'refused';
      return {
        journal: refused ? G.journal : result.journal,
        refusals: {
          ...G.refusals,
          [playerID]: refused ? result.message : null,
        },
      };
    },
  };
}

export const game: Game<Table> = {
  name: 'hallowed',

  // Every client is sent this first state whole, so all else comes in by moves.
  setup: () => ({
    journal: openJournal(createCampaign().campaign),
    refusals: {},
  }),

  // Anybody may move at any time, and the journal says who may do what.
  turn: { activePlayers: { all: 'table' } },
  disableUndo: true,
  events: {
    endGame: false,
    endTurn: false,
    pass: false,
    endPhase: false,
    setPhase: false,
    endStage: false,
    setStage: false,
    setActivePlayers: false,
  },

  moves: {
    play: serverMove(
      (
        journal,
        as,
        move: MoveSubmission['move'],
        secret: MoveSubmission['secret'],
      ) => submitMove(journal, { move, secret, as }, dice),
    ),
    takeBack: serverMove((journal, as) => undoMove(journal, { as })),
    restore: serverMove((journal, as) => redoMove(journal, { as })),
  },

  playerView({ G, playerID }): SeatView {
    const viewer =
      playerID === GM
        ? { gm: true as const }
        : { creatures: playerID ? [playerID] : [] };
    return {
      ...viewFor(G.journal, { ...viewer, last: 100 }),
      refusal: G.refusals[playerID ?? ''] ?? null,
    };
  },
};
