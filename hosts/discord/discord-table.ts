/** A Discord bot with one table in each channel, which its threads share, and one in each post of a forum. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  DiscordAPIError,
  Events,
  MessageFlags,
  PermissionFlagsBits,
  type AutocompleteInteraction as Typing,
  type ChatInputCommandInteraction as Slash,
  type Client,
} from 'discord.js';
import * as rules from 'hallowed-rules';
import { journalFile, type JournalFile } from '../journal-file/journal-file';
import { logLines, promptLines, tableLines } from '../view-lines';
import { COMMANDS } from './discord-commands';
import { messageOf } from './discord-messages';
import { register } from './discord-register';

const dice = rules.diceFromRandom(Math.random);

/** /add-creature notes in `meta` who plays a creature, and whether they roll by hand. */
const idsWith = ({ campaign }: rules.Journal, key: string, value: unknown) =>
  campaign.creatures
    .filter(({ meta }) => Reflect.get(Object(meta), key) === value)
    .map(({ id }) => id);

const personOf = (from: Slash | Typing, journal: rules.Journal) =>
  from.memberPermissions?.has(PermissionFlagsBits.ManageGuild)
    ? { gm: true as const }
    : { creatures: idsWith(journal, 'player', from.user.id) };

/** Whatever the options hold, `sendCommand` checks it. */
function commandOf(slash: Slash, journal: rules.Journal): unknown {
  const { id, commandName: kind, options, user } = slash;
  const { secret, ...given } = Object.fromEntries(
    options.data.map(({ name, value }) => [name, value]),
  );
  const { key, dice: text } = given;
  if (kind === 'roll')
    return { kind: 'answer', key, ...(text ? { text } : { auto: true }) };
  const spell = COMMANDS.find(({ name }) => name === kind)?.spell;
  if (!spell) return { kind };
  const [own, another] = idsWith(journal, 'player', user.id);
  const played = journal.campaign.creatures.flatMap((creature) =>
    Reflect.get(Object(creature.meta), 'player') ? creature.id : [],
  );
  const moves = [spell(given, another ? undefined : own, played)].flat();
  return { kind: 'play', moves, id, secret };
}

function linesFor(journal: rules.Journal, viewer: rules.Viewer) {
  const view = rules.viewFor(journal, { ...viewer, moves: false });
  const table = viewer.last ? tableLines(view) : [];
  return [...table, ...logLines(view), ...promptLines(view, '/roll')];
}

/** Gives what the sender alone is told. */
async function run(slash: Slash, store: JournalFile): Promise<string[]> {
  if (slash.commandName === 'table') {
    const journal = store.read();
    return linesFor(journal, { ...personOf(slash, journal), last: 5 });
  }
  const result = await store.send(
    (journal) => ({
      ...personOf(slash, journal),
      byHand: idsWith(journal, 'byHand', true),
    }),
    commandOf(slash, store.read()),
    dice,
  );
  if (result.kind === 'refused') return [result.message];

  const { journal, since } = result;
  const own = linesFor(journal, { ...personOf(slash, journal), since });
  const open = linesFor(journal, { creatures: [], since });
  if (open.length === 0) return own;
  try {
    if (!slash.channel?.isSendable()) throw new Error('No such channel.');
    await slash.channel.send(messageOf(open));
    return own.join() === open.join() ? [] : own;
  } catch (error) {
    return [...own, `This was played, but the channel was not told. ${error}`];
  }
}

function apologyFor(error: unknown): string[] {
  if (error instanceof SyntaxError)
    return [`That is not JSON. ${error.message}`];
  if (error instanceof DiscordAPIError)
    return [`Add the bot to this channel or thread. ${error.message}`];
  // The error may quote the journal, so it is for the log alone.
  console.error(error);
  return ['The table could not be opened or saved, so nothing has changed.'];
}

function suggest(typing: Typing, journal: rules.Journal) {
  const { name: option, value: typed } = typing.options.getFocused(true);
  const viewer = { ...personOf(typing, journal), last: 0, moves: false };
  const { sheets, creatures, shrines } = rules.viewFor(journal, viewer);
  const everyone = [...sheets, ...creatures];
  const abilities = sheets.flatMap(({ attacks, aids }) =>
    (typing.commandName === 'aid' ? aids : attacks).map(({ name }) => name),
  );
  const lists: Record<string, readonly { id: string; name: string }[]> = {
    effect: rules.SHRINE_EFFECTS,
    shrine: shrines,
    target: [...everyone, ...shrines],
    with: [...new Set(abilities)].map((name) => ({ id: name, name })),
  };
  return (lists[option.replace(/-\d$/, '')] ?? everyone)
    .filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()))
    .filter(({ id, name }) => id.length <= 100 && name.length <= 100)
    .map(({ id, name }) => ({ name, value: id }))
    .slice(0, 25);
}

/** Registers the commands once the client logs in, and keeps the journals in `folder`. */
export function hostTables(client: Client, folder: string, replace = false) {
  const own = new Set(COMMANDS.map(({ name }) => name));
  client.once(Events.ClientReady, ({ application }) =>
    register(application, join(folder, 'commands.txt'), replace, (name) => {
      own.delete(name);
      console.warn(`Another /${name} exists. To take it over, add --replace.`);
    }),
  );

  async function storeFor({ channelId }: Slash | Typing) {
    const fileOf = (id: string | null) => join(folder, `${id}.json`);
    const channel = await client.channels.fetch(channelId);
    const file = fileOf(channelId);
    if (!channel?.isThread() || existsSync(file)) return journalFile(file);
    const shared = fileOf(channel.parentId);
    // A forum has a table only if version 1.0.0 gave it one.
    const isApart = channel.parent?.isThreadOnly() && !existsSync(shared);
    return journalFile(isApart ? file : shared);
  }

  client.on(Events.InteractionCreate, async (from) => {
    if (from.isAutocomplete() && own.has(from.commandName))
      await from.respond(suggest(from, (await storeFor(from)).read()));
    if (!from.isChatInputCommand() || !own.has(from.commandName)) return;
    // Anybody can see the options behind a public reply, so none is public.
    await from.deferReply({ flags: MessageFlags.Ephemeral });
    const lines = await storeFor(from)
      .then((store) => run(from, store))
      .catch(apologyFor);
    await from.editReply(messageOf(lines));
  });
}
