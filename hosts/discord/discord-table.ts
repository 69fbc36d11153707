/** A Discord bot with one table in each channel. */
import { join } from 'node:path';
import {
  Events,
  InteractionContextType,
  MessageFlags,
  PermissionFlagsBits,
  Routes,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Client,
} from 'discord.js';
import {
  answerRoll,
  cancelMove,
  diceFromRandom,
  parseMove,
  redoMove,
  SHRINE_EFFECTS,
  submitMove,
  undoMove,
  viewFor,
  type Journal,
  type Viewer,
} from 'hallowed-rules';
import { COMMANDS } from './discord-commands';
import { logLines, messageOf, sheetLine } from './discord-messages';
import { moveFrom } from './discord-moves';
import { journalFile, type JournalStore } from '../journal-file';

type Command = ChatInputCommandInteraction;

const dice = diceFromRandom(Math.random);
const EVERYONE: Viewer = { creatures: [] };

/** /add-creature notes in `meta` who plays a creature, and whether they roll by hand. */
const creaturesWith = ({ campaign }: Journal, key: string, value: unknown) =>
  campaign.creatures
    .filter(({ meta }) => Reflect.get(Object(meta), key) === value)
    .map(({ id }) => id);

function viewerOf(
  { memberPermissions, user }: Command | AutocompleteInteraction,
  journal: Journal,
): Viewer {
  return memberPermissions?.has(PermissionFlagsBits.ManageGuild)
    ? { gm: true }
    : { creatures: creaturesWith(journal, 'player', user.id) };
}

function act(
  { commandName, options, id }: Command,
  journal: Journal,
  as: Viewer['creatures'],
) {
  if (commandName === 'cancel') return cancelMove(journal, { as });
  if (commandName === 'undo') return undoMove(journal, { as });
  if (commandName === 'redo') return redoMove(journal, { as });
  if (commandName === 'roll') {
    const key = options.getString('key', true);
    const text = options.getString('dice') ?? undefined;
    return answerRoll(journal, { key, text, auto: !text, as }, dice);
  }
  const { secret: hidden, ...given } = Object.fromEntries(
    options.data.map(({ name, value }) => [name, value]),
  );
  const parsed = parseMove(moveFrom(commandName, given));
  if (parsed.kind === 'refused') return parsed;
  const secret = hidden === 'all' || hidden === 'figures' ? hidden : undefined;
  const byHand = creaturesWith(journal, 'byHand', true);
  return submitMove(
    journal,
    { move: parsed.move, id, as, secret, byHand },
    dice,
  );
}

/** What the sender alone is told, and what the channel is. */
interface Replies {
  readonly sender?: readonly string[];
  readonly channel?: readonly string[];
}

/** Nothing is awaited between the read and the write, so commands cannot overlap. */
function run(command: Command, store: JournalStore): Replies {
  const journal = store.read();
  const viewer = viewerOf(command, journal);
  if (command.commandName === 'table') {
    const view = viewFor(journal, { ...viewer, last: 5 });
    return {
      sender: [
        'The table, as you see it:',
        ...view.sheets.map(sheetLine),
        ...logLines(view),
      ],
    };
  }
  const result = act(command, journal, viewer.creatures);
  if (result.kind === 'refused') return { sender: [result.message] };

  const newsFor = (who: Viewer) =>
    logLines(viewFor(result.journal, { ...who, since: journal.revision }));
  const isSecret = command.options.get('secret') ?? journal.pending?.secret;
  const replies = {
    channel: newsFor(EVERYONE),
    ...(isSecret && { sender: newsFor(viewer) }),
  };
  store.write(result.journal);
  return replies;
}

function tryToRun(command: Command, store: JournalStore): Replies {
  try {
    return run(command, store);
  } catch (error) {
    if (error instanceof SyntaxError)
      return { sender: [`That is not JSON. ${error.message}`] };
    // The error may quote the journal, so it is for the log alone.
    console.error(error);
    return {
      sender: [
        'The table could not be opened or saved, so nothing has changed.',
      ],
    };
  }
}

async function send(command: Command, { sender, channel = [] }: Replies) {
  if (!sender) return void (await command.reply(messageOf(channel)));
  await command.reply({ ...messageOf(sender), flags: MessageFlags.Ephemeral });
  // Anybody can see the options behind a public reply, so this is a plain message.
  if (channel.length > 0 && command.channel?.isSendable())
    await command.channel.send(messageOf(channel));
}

/** A player is offered only the creatures and shrines that their own log speaks of. */
function suggest(request: AutocompleteInteraction, journal: Journal) {
  const { name: option, value: typed } = request.options.getFocused(true);
  const viewer = viewerOf(request, journal);
  const seen = viewFor(journal, viewer).entries.flatMap(({ events }) =>
    events.flatMap(Object.values),
  );
  const { shrines, creatures } = journal.campaign;
  const choices = option.startsWith('effect')
    ? SHRINE_EFFECTS.map(({ id, name }) => ({ name, value: id }))
    : (option === 'shrine' ? shrines : creatures)
        .filter(
          ({ id }) =>
            viewer.gm || viewer.creatures.includes(id) || seen.includes(id),
        )
        .map(({ id }) => ({ name: id, value: id }));
  return choices
    .filter(
      ({ name }) =>
        name.length <= 100 && name.toLowerCase().includes(typed.toLowerCase()),
    )
    .slice(0, 25);
}

/** Registers the commands once the client logs in, and keeps the journals in `folder`. */
export function hostTables(client: Client, folder: string): void {
  client.once(Events.ClientReady, ({ application, rest }) =>
    rest.put(Routes.applicationCommands(application.id), {
      body: COMMANDS.map((command) => ({
        ...command,
        contexts: [InteractionContextType.Guild],
      })),
    }),
  );
  client.on(Events.InteractionCreate, async (interaction) => {
    const store = journalFile(join(folder, `${interaction.channelId}.json`));
    if (interaction.isAutocomplete())
      await interaction.respond(suggest(interaction, store.read()));
    if (interaction.isChatInputCommand())
      await send(interaction, tryToRun(interaction, store));
  });
}
