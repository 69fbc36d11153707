/** The tools that change the journal. Each sends one command as the GM. */
import {
  diceFromRandom,
  viewFor,
  type Command,
  type Move,
} from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';
import { z } from 'zod';
import type { JournalFile } from '../../journal-file/journal-file';
import { logLines, promptLines } from '../../view-lines';
import { errorFor } from './refusal';
import { optional, tool, unlisted, WRITES } from './tool';

const dice = diceFromRandom(Math.random);

async function send(store: JournalFile, command: Command, byHand?: string[]) {
  const result = await store.send(() => ({ gm: true, byHand }), command, dice);
  if (result.kind === 'refused')
    throw errorFor(result, command.kind === 'play' ? command.moves.length : 0);
  const { journal, since } = result;
  const view = viewFor(journal, { gm: true, since, moves: false });
  const lines = [...logLines(view), ...promptLines(view, 'answer-roll')];
  return lines.length > 0 ? lines : ['Done.'];
}

const correction = (
  kind: 'undo' | 'redo' | 'cancel',
  title: string,
  description: string,
) =>
  tool({
    title,
    description,
    inputSchema: z.strictObject({}),
    annotations: { ...WRITES, idempotentHint: kind === 'cancel' },
    run: (_, store) => send(store, { kind }),
  });

const kind = z.string().meta({ enum: Object.keys(moveSchemas) });

export const PLAY_TOOLS = {
  play: tool({
    title: 'Play moves',
    description: `Plays moves in order as one step, all or none, and tells what \
happened. A move is its kind and its fields, which describe-moves gives. To set \
a fight up, add-creature for each fighter, as in {"kind":"add-creature",\
"creature":"ada","side":"party","health":12,"hitDC":13,"attacks":[{"name":\
"sword","kind":"melee","toHit":"1d20+5","damage":"1d8+3","type":"lethal"}]}. A \
shrine takes build-shrine and activate-shrine, and works on those who enter. \
Give it a dc, and give them "checks":[{"check":{"roll":"1d20+2"}}]. In \
each round play what the players choose, as in {"kind":"attack","by":"ada",\
"target":"goblin"}, and then {"kind":"play-round"}, in which everyone else acts.`,
    inputSchema: z.strictObject({
      moves: z.array(unlisted<Move>({ kind })),
      secret: optional(
        z.enum(['figures', 'all']),
        'Hides the step and what it brings in from players, until a reveal move: its numbers, or all of it.',
      ),
      byHand: optional(
        z.array(z.string()),
        'Ids of creatures whose players roll real dice. The step then waits for answer-roll.',
      ),
    }),
    annotations: WRITES,
    run: ({ byHand, ...step }, store) =>
      send(store, { kind: 'play', ...step }, byHand),
  }),

  'answer-roll': tool({
    title: 'Answer a roll',
    description: 'Gives the waiting step the dice that a player rolled.',
    inputSchema: z.strictObject({
      key: z.string().describe('The key that came with the request.'),
      roll: z
        .string()
        .describe(
          'The faces without any bonus, as "4 17"; or "total 19", bonus included; or "auto", for the server to roll.',
        ),
    }),
    annotations: { ...WRITES, idempotentHint: true },
    run: ({ key, roll }, store) =>
      send(store, {
        kind: 'answer',
        key,
        ...(/^\s*auto\s*$/i.test(roll) ? { auto: true } : { text: roll }),
      }),
  }),

  undo: correction('undo', 'Undo', 'Takes back the last step.'),
  redo: correction('redo', 'Redo', 'Restores an undone step, rolls and all.'),
  cancel: correction('cancel', 'Cancel', 'Drops the step that awaits a roll.'),
};
