import { McpServer } from '@modelcontextprotocol/server';
import pLimit from 'p-limit';
import type { JournalFile } from '../../journal-file/journal-file';
import { ODDS_TOOLS } from './odds-tools';
import { PLAY_TOOLS } from './play-tools';
import { READ_TOOLS } from './read-tools';

const INSTRUCTIONS = `You are the GM. These tools hold the rules, the dice and \
every figure: play each thing that happens as a move, and narrate what comes \
back. Never make up a roll or an outcome. You are told every secret, so tell a \
player only what read-table shows to them. Begin with read-table.`;

const TOOLS = { ...PLAY_TOOLS, ...READ_TOOLS, ...ODDS_TOOLS };

export function createServer(store: JournalFile, version: string): McpServer {
  const server = new McpServer(
    { name: 'hallowed-rules', version },
    { instructions: INSTRUCTIONS },
  );
  // Calls that a model sends together are run in the order in which they came.
  const inTurn = pLimit(1);
  // The SDK turns whatever a tool throws into a tool error, and carries on.
  for (const [name, { run, ...config }] of Object.entries(TOOLS))
    server.registerTool(name, config, async (input) => {
      const lines = await inTurn(() => run(input, store));
      return { content: [{ type: 'text', text: lines.join('\n') }] };
    });
  return server;
}
