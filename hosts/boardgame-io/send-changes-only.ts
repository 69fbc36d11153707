/**
 * After any command the framework sends every client a state, with a log and counts of each seat's
 * moves. From those a player could tell when the GM has played a secret step.
 */
import type { State, SyncInfo } from 'boardgame.io';
import type { Socket } from 'socket.io';

const uncounted = (state: State): State => ({
  ...state,
  ctx: { ...state.ctx, numMoves: 0, _activePlayersNumMoves: {} },
  _stateID: 0,
});

/** From now on `socket` gets a state only if its `G` is new, and nothing else in it ever changes. */
export function sendChangesOnly(socket: Socket): void {
  const emit = socket.emit.bind(socket);
  let shown: State | undefined;

  function sync(match: string, info: SyncInfo): boolean {
    shown = uncounted(info.state);
    // The framework counts moves in an object that the first state shares.
    const initialState = uncounted(info.initialState);
    return emit('sync', match, {
      ...info,
      state: shown,
      initialState,
      log: [],
    });
  }

  function update(match: string, { G }: State): boolean {
    if (!shown || JSON.stringify(G) === JSON.stringify(shown.G)) return true;
    shown = { ...shown, G };
    return emit('update', match, shown, []);
  }

  socket.emit = (event, ...args) => {
    if (event === 'sync') return sync(args[0], args[1]);
    if (event === 'update') return update(args[0], args[1]);
    return emit(event, ...args);
  };
}
