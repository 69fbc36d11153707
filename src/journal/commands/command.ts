import type { Move } from '../../campaign/moves/move';
import { readSecrecy } from '../../campaign/state/secrecy';
import { byKind, list, oneOf, optional, record, refined } from '../../core/read';
import type { Fields, Read, Reader } from '../../core/reader';
import { joined } from '../../core/shapes';
import { readId } from '../../core/values';
import { ANSWER_FIELDS, requireOneAnswer, type JournalAnswer } from './answer-roll';
import { MOST_STEP_MOVES } from '../journal';

/**
 * Whatever arrives from someone at the table.
 *
 * @group Journal
 */
export type Command =
  | {
      readonly kind: 'play';
      /** One step: up to 200 moves from the GM, and 20 from a player. */
      readonly moves: readonly Move[];
      /** An id such as the message's. A step whose id is in the journal is not played again. */
      readonly id?: string | undefined;
      /** What players do not see of it, and of all that it brings in. It is the GM's to give. */
      readonly secret?: 'figures' | 'all' | undefined;
    }
  | ({ readonly kind: 'answer' } & JournalAnswer)
  | { readonly kind: 'undo' | 'redo' | 'cancel' };

/** A move is read once the rest of the command has been, so that a bad one is refused as a move. */
export const readSentMove: Reader<unknown, Move> = (move) => move;

const readPlay = record({
  kind: oneOf(['play']),
  moves: list(readSentMove, MOST_STEP_MOVES, 1),
  id: optional(readId),
  secret: optional(readSecrecy),
} satisfies Fields<Extract<Command, { kind: 'play' }>>);

type PlayCommand = Read<typeof readPlay>;

const readRevision = record<Exclude<Command, { kind: 'play' | 'answer' }>>({
  kind: oneOf(['undo', 'redo', 'cancel']),
});

export const readCommand = byKind<PlayCommand | Exclude<Command, { kind: 'play' }>, never>({
  play: readPlay,
  answer: refined(record(joined({ kind: oneOf(['answer']) }, ANSWER_FIELDS)), requireOneAnswer),
  undo: readRevision,
  redo: readRevision,
  cancel: readRevision,
});
