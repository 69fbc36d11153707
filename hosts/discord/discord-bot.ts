// With DISCORD_TOKEN set:  tsx discord-bot.ts [FOLDER]
import { mkdirSync } from 'node:fs';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { hostTables } from './discord-table';

const [folder = 'tables'] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });

const client = new Client({ intents: [GatewayIntentBits.Guilds] });
// Whatever a listener rejects with comes here, and the bot carries on.
client.on(Events.Error, console.error);
hostTables(client, folder);
await client.login();
