import {
  answerRoll,
  describeRequest,
  namesOf,
  submitMove,
  undoMove,
  type Move,
} from 'hallowed-rules';
import { asText, facesOf, formulaFor, say } from './foundry-chat';
import {
  loadTable,
  MODULE,
  registerTable,
  saveTable,
  type Table,
} from './foundry-store';

const queue = new foundry.utils.Semaphore(1);

/** One change at a time, on one client. If it fails, the user is told why and this gives `false`. */
async function inTurn(
  change: (mode: string) => Promise<unknown>,
): Promise<boolean> {
  const mode = game.settings.get('core', 'messageMode');
  try {
    if (!game.user.isActiveGM)
      throw new Error('Only the active GM plays moves.');
    await queue.add(() => change(mode));
    return true;
  } catch (error) {
    ui.notifications.error(
      asText(error instanceof Error ? error.message : String(error)),
    );
    return false;
  }
}

async function play(table: Table, move: Move, mode: string): Promise<Table> {
  const names = namesOf(table.journal.campaign);
  const rolls: { roll: Roll; flavor: string }[] = [];
  let step = submitMove(table.journal, { move });
  while (step.kind === 'needs-roll') {
    const { journal, request, key } = step;
    const roll = await new Roll(formulaFor(request)).evaluate({
      allowInteractive: mode !== 'blind',
    });
    rolls.push({ roll, flavor: asText(describeRequest(request, { names })) });
    step = answerRoll(journal, { key, faces: facesOf(roll) });
  }
  if (step.kind === 'refused') throw new Error(step.message);

  // Chat hears only of what has been saved.
  const after = { ...table, journal: step.journal };
  await saveTable(after);
  for (const { roll, flavor } of rolls)
    await roll.toMessage({ flavor }, { messageMode: mode });
  await say(step.events, step.journal.campaign, mode);
  return after;
}

/** The campaign follows the world in whole seconds, and waits for it after a rewind. */
async function catchUp(
  table: Table,
  worldTime: number,
  mode: string,
): Promise<Table> {
  const seconds =
    Math.floor(worldTime - table.epoch) - table.journal.campaign.seconds;
  return seconds > 0
    ? play(table, { kind: 'pass-time', span: { seconds } }, mode)
    : table;
}

export const api = {
  play(move: Move): Promise<boolean> {
    const now = game.time.worldTime;
    return inTurn(async (mode) =>
      play(await catchUp(loadTable(now), now, mode), move, mode),
    );
  },
  undo: (): Promise<boolean> =>
    inTurn(async (mode) => {
      const table = loadTable(game.time.worldTime);
      const result = undoMove(table.journal);
      if (result.kind === 'refused') throw new Error(result.message);
      await saveTable({ ...table, journal: result.journal });
      await say(result.events, result.journal.campaign, mode);
    }),
  campaign: () => loadTable(game.time.worldTime).journal.campaign,
};

Hooks.once('init', () => {
  registerTable();
  game.modules.get(MODULE).api = api;
});

Hooks.on('updateWorldTime', async (worldTime) => {
  if (game.user.isActiveGM)
    await inTurn((mode) => catchUp(loadTable(worldTime), worldTime, mode));
});
