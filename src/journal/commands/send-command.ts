import type { Move } from '../../campaign/moves/move';
import { invalidMove } from '../../campaign/moves/refusal-of';
import { orInvalidInput, parseMoveFor } from '../../campaign/play-move';
import { fail, RulesError } from '../../core/errors';
import { tooManyItems } from '../../core/messages/input';
import { isList, read, type Read } from '../../core/reader';
import { listed, type RulesRefusal } from '../../core/refusal';
import type { Refusal } from '../../core/refusal-facts';
import { requireDice, type Dice } from '../../dice/dice';
import { notDice } from '../../dice/messages/problems';
import { answerAsGm } from './answer-roll';
import { readCommand, type Command } from './command';
import { refuseJournal, type Journal } from '../journal';
import { beginGmStep } from './play-step';
import { answerAsPlayer, playAsPlayer } from './player-step';
import { requireJournal, requireSomeJournal } from '../history/read-journal';
import { cancelMove, redoMove, undoMove } from '../history/revise';
import { readSender, type Sender } from './sender';
import { knownCampaign } from '../secrets/believed/known-campaign';
import type { Campaign } from '../../campaign/state/campaign';

/**
 * The result of {@link sendCommand}. A refusal is safe to show to the sender, and the journal is not.
 *
 * @group Journal
 */
export type SendCommandResult = { readonly kind: 'done'; readonly journal: Journal } | RulesRefusal;

type Outcome = { readonly journal: Journal } | Refusal;

const MOST_PLAYER_MOVES = 20;

/**
 * The one door for what comes from outside. Your program says who the sender is, and the command is
 * whatever arrived. Bad input of any sort is refused, a missing sender included. With no `dice`,
 * every roll waits for an answer.
 *
 * @example
 * ```ts
 * const start = openJournal(createCampaign().campaign);
 * const command = { kind: 'play', moves: [{ kind: 'add-creature', creature: 'ada' }] } as const;
 * sendCommand(start, { gm: true }, command).kind; // => 'done'
 * const refused = sendCommand(start, { creatures: ['bo'] }, command);
 * refused.kind === 'refused' && refused.message; // => 'Only the GM can do that.'
 * ```
 * @group Journal
 */
export function sendCommand(
  journal: Journal,
  sender: Sender | undefined,
  // This is `unknown`, spelt so that an editor still offers the fields of a command.
  // eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type
  command: Command | NonNullable<unknown> | null | undefined,
  dice?: Dice,
): SendCommandResult {
  const outcome = orInvalidInput((): Outcome => {
    const { creatures, byHand } = read(readSender, sender, 'sender');
    const checked = read(readCommand, command, 'command');
    requireSomeJournal(journal);
    if (dice !== undefined) requireDice(dice);
    return creatures
      ? fromPlayer(journal, creatures, byHand, checked, dice)
      : fromGm(journal, byHand, checked, dice);
  });
  return 'journal' in outcome ? { kind: 'done', journal: outcome.journal } : listed<never>(outcome);
}

type ByHand = boolean | readonly string[];

function fromGm(
  journal: Journal,
  byHand: ByHand,
  command: Read<typeof readCommand>,
  dice: Dice | undefined,
): Outcome {
  requireJournal(journal);
  if (command.kind === 'answer') return answerAsGm(journal, command, dice);
  if (command.kind !== 'play')
    return { undo: undoMove, redo: redoMove, cancel: cancelMove }[command.kind](journal);
  const moves = movesIn(command.moves, () => journal.campaign);
  if ('kind' in moves) return moves;
  const { id = null, secret = null } = command;
  const hands = { byHand: isList(byHand) ? byHand : [], allByHand: byHand === true };
  return beginGmStep(journal, { id, as: null, secret, ...hands }, moves, dice);
}

function fromPlayer(
  journal: Journal,
  as: readonly string[],
  byHand: ByHand,
  command: Read<typeof readCommand>,
  dice: Dice | undefined,
): Outcome {
  if (command.kind === 'answer') {
    if (command.auto && !dice) fail(notDice(dice), 'dice');
    return hidingErrors(journal, () => answerAsPlayer(journal, as, command, dice));
  }
  if (command.kind !== 'play') return refuseJournal('gm-only', { field: null });
  if (command.secret) return refuseJournal('gm-only', { field: 'secret' });
  if (command.moves.length > MOST_PLAYER_MOVES)
    fail(tooManyItems(MOST_PLAYER_MOVES, command.moves), 'command.moves');
  const hands = { byHand: isList(byHand) ? byHand : byHand ? as : [], allByHand: false };
  const sending = { id: command.id ?? null, as, secret: null, ...hands };
  return hidingErrors(journal, () => {
    const moves = movesIn(command.moves, () => knownCampaign(journal, new Set(as)));
    return 'kind' in moves ? moves : playAsPlayer(journal, sending, moves, dice);
  });
}

/** Hides from a player why a journal is damaged or full, since the reason may name a secret. */
function hidingErrors(journal: Journal, call: () => Outcome): Outcome {
  try {
    requireJournal(journal);
    return call();
  } catch (error) {
    if (!(error instanceof RulesError) || error.path === 'dice') throw error;
    return refuseJournal('not-now', {});
  }
}

/** Of several moves, a refusal says which one is malformed. */
function movesIn(given: readonly unknown[], campaign: () => Campaign): Move[] | Refusal {
  const moves: Move[] = [];
  for (const [index, data] of given.entries()) {
    const parsed = parseMoveFor(campaign, data);
    if (parsed.kind === 'parsed') moves.push(parsed.move);
    else return invalidMove(parsed.problems, given.length > 1 ? `moves[${index}]` : 'move');
  }
  return moves;
}
