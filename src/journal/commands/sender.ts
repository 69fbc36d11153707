import { oneAnswer, senderMoved } from '../../campaign/messages/problems';
import { fail } from '../../core/errors';
import { either, flag, optional, record, refined } from '../../core/read';
import { isList, isRecord, type Fields } from '../../core/reader';
import { readCreatureIds } from '../history/read-entry';

/**
 * Someone at the table: a player with their `creatures`, or the GM. Your program says who, and never
 * the command.
 *
 * @group Journal
 */
export type Sender = (
  | {
      /** The creatures that they play. With none, they only watch. */
      readonly creatures: readonly string[];
      readonly gm?: false | undefined;
    }
  | {
      /** The GM may do anything, and sees every secret. */
      readonly gm: true;
      readonly creatures?: undefined;
    }
) & {
  /**
   * The creatures whose rolls wait for an answer in the steps that they send, even when dice are
   * given. `true` is a player's own, and for the GM every roll.
   */
  readonly byHand?: boolean | readonly string[] | undefined;
};

export const SENDER_FIELDS = {
  creatures: optional(readCreatureIds),
  gm: optional(flag, false),
  byHand: optional(either(isList, readCreatureIds, flag), false),
} satisfies Fields<Pick<Sender, keyof Sender>>;

export function requireOneSeat<Given extends { gm: boolean; creatures: unknown }>(
  given: Given,
): Given {
  return given.gm === (given.creatures === undefined)
    ? given
    : fail(oneAnswer(['creatures', 'gm']));
}

export const readSender = refined(record(SENDER_FIELDS), requireOneSeat);

/** An `as`, even one that is `undefined`, means that the caller takes this for a player's call. */
export function requireNoSender(input: unknown, path: string): void {
  if (isRecord(input) && 'as' in input) fail(senderMoved(), `${path}.as`);
}
