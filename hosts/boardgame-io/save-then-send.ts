/** The framework sends a state and then stores it, so a failed write would lose a move that clients have seen. */
import { EventEmitter } from 'node:events';
import type { State } from 'boardgame.io';
import type { SocketIO } from 'boardgame.io/server';
import type { Table } from './boardgame-io';
import type { MatchFiles } from './match-files';

type PubSub = NonNullable<
  NonNullable<ConstructorParameters<typeof SocketIO>[0]>['pubSub']
>;

const UNSAVED = 'The match could not be saved, so nothing has changed.';

/** The state that stands: the new one, or else the old journal with a refusal for the sender. */
function stored(
  db: MatchFiles,
  id: string,
  { deltalog, ...state }: State<Table>,
): State<Table> {
  try {
    db.saveState(id, state);
    return state;
  } catch (error) {
    console.error(`Match ${id} cannot be saved. ${error}`);
    const seat = deltalog?.[0]?.action.payload.playerID ?? '';
    const refusals = { ...state.G.refusals, [seat]: UNSAVED };
    return db.keepJournal(id, { ...state, G: { ...state.G, refusals } });
  }
}

/** What the framework broadcasts through. */
export function saveThenSend(db: MatchFiles): PubSub {
  const channels = new EventEmitter();
  return {
    subscribe: (channel, listener) => void channels.on(channel, listener),
    unsubscribeAll: (channel) => channels.removeAllListeners(channel),
    publish(channel, data) {
      if (data.type !== 'update') return channels.emit(channel, data);
      const [id, state] = data.args;
      return channels.emit(channel, {
        ...data,
        args: [id, stored(db, id, state)],
      });
    },
  };
}
