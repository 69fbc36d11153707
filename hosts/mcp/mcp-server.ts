// A language model runs the game:  tsx mcp-server.ts [JOURNAL_FILE]
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import {
  answerRoll,
  cancelMove,
  describeEvent,
  describeRefusal,
  describeRequest,
  diceFromRandom,
  forecast,
  legalMoves,
  namesOf,
  parseMove,
  redoMove,
  submitMove,
  undoMove,
  viewFor,
  type Journal,
  type Refusal,
  type ReviseJournalResult,
  type SubmitMoveResult,
} from 'hallowed-rules';
import { EMPTY_JOURNAL, journalFile, type JournalStore } from '../journal-file';
import { MOVE_TOOLS, TOOLS } from './mcp-tools';

const INSTRUCTIONS = `You are the GM. These tools hold the rules, the dice and \
every figure: play each thing that happens as a move, and narrate what comes \
back. Never make up a roll or an outcome. Begin with read-table.`;

const dice = diceFromRandom(Math.random);
const [file] = process.argv.slice(2);
const store = file === undefined ? inMemory() : journalFile(file);

function inMemory(): JournalStore {
  let kept = EMPTY_JOURNAL;
  return { read: () => kept, write: (journal) => void (kept = journal) };
}

const say = (text: string, isError = false): CallToolResult => ({
  content: [{ type: 'text', text }],
  isError,
});

type Change =
  | SubmitMoveResult
  | ReviseJournalResult<'cancelled' | 'undone' | 'redone'>
  | Refusal;

/** Nothing is awaited between the read and the write, so calls cannot overlap. */
function change(act: (journal: Journal) => Change): CallToolResult {
  const journal = store.read();
  const result = act(journal);
  if (result.kind === 'refused')
    return say(
      describeRefusal(result, { names: namesOf(journal.campaign) }),
      true,
    );
  store.write(result.journal);
  const options = { names: namesOf(result.journal.campaign) };
  if (result.kind === 'needs-roll') {
    const prompt = describeRequest(result.request, options);
    return say(`${prompt} Call answer-roll with the key ${result.key}.`);
  }
  const lines = result.events.map((event) => describeEvent(event, options));
  return say(lines.join('\n') || 'Nothing comes of it.');
}

function readTable(last: number): CallToolResult {
  const journal = store.read();
  const { entries, ...view } = viewFor(journal, { gm: true, last });
  const log = entries.map(({ sentences, undone }) => ({ sentences, undone }));
  const { shrines } = journal.campaign;
  return say(JSON.stringify({ ...view, shrines, log }));
}

// The SDK turns whatever a tool throws into a tool error, and carries on.
function createServer(): McpServer {
  const server = new McpServer(
    { name: 'hallowed-rules', version: '1.0.0' },
    { instructions: INSTRUCTIONS },
  );

  for (const { kind, ...tool } of MOVE_TOOLS)
    server.registerTool(kind, tool, ({ byHand, ...fields }) =>
      change((journal) => {
        const parsed = parseMove({ ...fields, kind });
        return parsed.kind === 'refused'
          ? parsed
          : submitMove(journal, { move: parsed.move, byHand }, dice);
      }),
    );

  server.registerTool('answer-roll', TOOLS.answerRoll, (answer) =>
    change((journal) => answerRoll(journal, answer, dice)),
  );
  server.registerTool('cancel', TOOLS.cancel, () => change(cancelMove));
  server.registerTool('undo', TOOLS.undo, () => change(undoMove));
  server.registerTool('redo', TOOLS.redo, () => change(redoMove));

  server.registerTool('read-table', TOOLS.readTable, ({ last = 10 }) =>
    readTable(last),
  );
  server.registerTool('legal-moves', TOOLS.legalMoves, (question) =>
    say(JSON.stringify(legalMoves(store.read().campaign, question))),
  );
  server.registerTool(
    'forecast',
    TOOLS.forecast,
    ({ method, seed, ...plan }) => {
      const result = forecast(store.read().campaign, plan, { method, seed });
      return result.kind === 'refused'
        ? say(result.message, true)
        : say(JSON.stringify(result));
    },
  );
  return server;
}

try {
  store.read();
  serveStdio(createServer);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
