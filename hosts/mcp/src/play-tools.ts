/** The tools that change the journal. Each sends one command as the GM. */
import {
  diceFromRandom,
  viewFor,
  type Command,
  type Journal,
  type Move,
} from 'hallowed-rules';
import { moveSchemas } from 'hallowed-rules/schemas';
import { z } from 'zod';
import { logLines, promptLines } from '../../view-lines';
import { withRealIds } from './aliases';
import { errorFor } from './refusal';
import { optional, tool, unlisted, WRITES, type Call } from './tool';

const dice = diceFromRandom(Math.random);

/** The step that the last entry undid or redid, if it did so. */
function reversedLines(journal: Journal): string[] {
  const last = journal.entries.at(-1);
  if (!last || !('of' in last)) return [];
  const view = viewFor(journal, { gm: true, since: last.of - 1, moves: false });
  const entries = view.entries.filter(({ revision }) => revision === last.of);
  const kinds = entries.map(({ move }) => move).join(', ');
  return kinds
    ? [`The step was: ${kinds}.`, ...logLines({ ...view, entries })]
    : [];
}

async function send(
  { store, signal }: Call,
  command: Command,
  byHand?: string[],
): Promise<string[]> {
  const result = await store.send(
    () => ({ gm: true, byHand }),
    command,
    dice,
    signal,
  );
  if (result.kind === 'refused')
    throw errorFor(result, command.kind === 'play' ? command.moves.length : 0);
  const { journal, since } = result;
  const view = viewFor(journal, { gm: true, since, moves: false });
  const lines = [
    ...logLines(view),
    ...(view.entries.length > 0 ? reversedLines(journal) : []),
    ...promptLines(view, 'answer-roll'),
  ];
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
    annotations: WRITES,
    run: (_, call) => send(call, { kind }),
  });

const kind = z.string().meta({ enum: Object.keys(moveSchemas) });

export const PLAY_TOOLS = {
  play: tool({
    title: 'Play moves',
    description: `Plays moves in order as one step, all or none, and tells what \
happened. Give each move's kind, and in json its fields, which describe-moves \
gives. To set \
a fight up, add-creature for each fighter, with a json such as \
{"kind":"add-creature",\
"creature":"ada","side":"party","health":12,"hitDC":13,"attacks":[{"name":\
"sword","kind":"melee","toHit":"1d20+5","damage":"1d8+3","type":"lethal"}]}. A \
shrine takes build-shrine and activate-shrine, and works on those who enter. \
Give it a dc, and give them "checks":[{"check":{"roll":"1d20+2"}}]. In \
each round play what the players choose, as in {"kind":"attack","by":"ada",\
"target":"goblin"}, and then {"kind":"play-round"}, in which everyone else acts. \
Give sheets an "initiative", and play-round "until" the players' ids, to go in \
order. Sheets may also have "aids" and "traits". Close with end-fight.`,
    inputSchema: z.strictObject({
      moves: z.array(unlisted<Move>({ kind })),
      id: optional(
        z.string(),
        'A new id for the step. Sent again with that id, it is not played twice.',
      ),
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
    run({ byHand, moves: given, ...step }, call) {
      const journal = call.store.read();
      const moves = given.map((move) => withRealIds(journal, move));
      return send(call, { kind: 'play', moves, ...step }, byHand);
    },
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
    run: ({ key, roll }, call) =>
      send(call, {
        kind: 'answer',
        key,
        ...(/^\s*auto\s*$/i.test(roll) ? { auto: true } : { text: roll }),
      }),
  }),

  undo: correction('undo', 'Undo', 'Takes back the last step.'),
  redo: correction('redo', 'Redo', 'Restores an undone step, rolls and all.'),
  cancel: correction('cancel', 'Cancel', 'Drops the step that awaits a roll.'),
};
