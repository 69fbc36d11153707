import { McpServer, type ServerContext } from '@modelcontextprotocol/server';
import pLimit from 'p-limit';
import type { JournalFile } from '../../journal-file/journal-file';
import { ODDS_TOOLS } from './odds-tools';
import { PLAY_TOOLS } from './play-tools';
import { READ_TOOLS } from './read-tools';
import type { Call } from './tool';

const INSTRUCTIONS = `You are the GM. These tools hold the rules, the dice and \
every figure: play each thing that happens as a move, and narrate what comes \
back. Never make up a roll or an outcome. You are told every secret, so tell a \
player only what read-table shows to them. Begin with read-table.`;

const TOOLS = { ...PLAY_TOOLS, ...READ_TOOLS, ...ODDS_TOOLS };

function callOf(store: JournalFile, { mcpReq }: ServerContext): Call {
  const progressToken = mcpReq._meta?.progressToken;
  let told = -1;
  function tellProgress(done: number): void {
    const progress = Math.floor(done * 100);
    // The protocol asks that each figure be above the last.
    if (progressToken === undefined || progress <= told) return;
    told = progress;
    const params = { progressToken, progress, total: 100 };
    mcpReq
      .notify({ method: 'notifications/progress', params })
      .catch(console.error);
  }
  return { store, signal: mcpReq.signal, tellProgress };
}

export function createServer(store: JournalFile, version: string): McpServer {
  const server = new McpServer(
    { name: 'hallowed-rules', version },
    { instructions: INSTRUCTIONS },
  );
  // Calls that a model sends together begin in the order in which they came.
  const inTurn = pLimit(1);
  // The SDK turns whatever a tool throws into a tool error, and carries on.
  for (const [name, { run, ...config }] of Object.entries(TOOLS))
    server.registerTool(name, config, async (input, context) => {
      const { answer } = await inTurn(async () => {
        const answer = run(input, callOf(store, context));
        // Only a write holds up the calls behind it.
        if (!config.annotations.readOnlyHint) await answer;
        return { answer };
      });
      return { content: [{ type: 'text', text: (await answer).join('\n') }] };
    });
  return server;
}
