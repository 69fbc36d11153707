import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type ClientApplication,
} from 'discord.js';
import { COMMANDS } from './discord-commands';

/**
 * Adds the commands one by one, since setting them all at once deletes an application's others.
 * One that has the name of ours but other words is another program's, and stays unless `replace`.
 */
export async function register(
  { commands }: ClientApplication,
  replace: boolean,
  leaveAlone: (name: string) => void,
) {
  const existing = await commands.fetch();
  const due = COMMANDS.flatMap(({ name, description, options }) => {
    const wanted = {
      name,
      description,
      options,
      contexts: [InteractionContextType.Guild],
      // Installed by a user alone, the bot could not tell the channel what happened.
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
    const known = existing.find(
      (one) =>
        one.name === name && one.type === ApplicationCommandType.ChatInput,
    );
    if (!known) return [wanted];
    const { id, applicationId: application_id, type, version } = known;
    const stored = {
      id,
      application_id,
      type,
      version,
      default_member_permissions: null,
    };
    if (known.description !== description && !replace) leaveAlone(name);
    else if (!known.equals({ ...stored, ...wanted })) return [wanted];
    return [];
  });
  for (const command of due) await commands.create(command);
}
