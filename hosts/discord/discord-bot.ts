// With DISCORD_TOKEN set:  tsx discord-bot.ts [FOLDER] [--replace]
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Client, GatewayIntentBits } from 'discord.js';
import { hostTables } from './discord-table';

const { values, positionals } = parseArgs({
  options: { replace: { type: 'boolean' } },
  allowPositionals: true,
});
const [folder = 'tables'] = positionals;
mkdirSync(folder, { recursive: true });

const client = new Client({ intents: [GatewayIntentBits.Guilds] });
// Whatever a listener rejects with comes here, and the bot carries on.
client.on('error', console.error);
hostTables(client, folder, values.replace);
void client.login();
