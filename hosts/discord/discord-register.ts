import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type ApplicationCommand,
  type ClientApplication,
} from 'discord.js';
import { COMMANDS, SECRET } from './discord-commands';

/** For a command whose id is not on record, as in a new folder. */
const looksOurs = (known: ApplicationCommand, description: string): boolean =>
  known.description === description ||
  known.options.some((option) => option.description === SECRET.description);

/**
 * Adds the commands one by one, since setting them all at once deletes an application's others.
 * The file `record` lists the ids of ours. Another program's of the same name stays unless `replace`.
 */
export async function register(
  { commands }: ClientApplication,
  record: string,
  replace: boolean,
  leaveAlone: (name: string) => void,
): Promise<void> {
  const existing = await commands.fetch();
  const ids = existsSync(record)
    ? readFileSync(record, 'utf8').split('\n')
    : [];
  const ours = COMMANDS.flatMap((command) => {
    const known = existing.find(
      ({ name, type }) =>
        name === command.name && type === ApplicationCommandType.ChatInput,
    );
    if (
      !known ||
      replace ||
      ids.includes(known.id) ||
      looksOurs(known, command.description)
    )
      return [{ ...command, known }];
    leaveAlone(command.name);
    return [];
  });

  for (const { name, description, options, known } of ours) {
    const wanted = {
      name,
      description,
      options,
      contexts: [InteractionContextType.Guild],
      // Installed by a user alone, the bot could not tell the channel what happened.
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
    const isCurrent = known?.equals({
      id: known.id,
      application_id: known.applicationId,
      type: known.type,
      version: known.version,
      default_member_permissions: null,
      ...wanted,
    });
    const { id } = known && isCurrent ? known : await commands.create(wanted);
    if (!ids.includes(id)) appendFileSync(record, `${id}\n`);
  }
}
