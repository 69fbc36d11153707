import * as rules from 'hallowed-rules';
import { asText, facesOf, formulaFor, newsIn, say } from './foundry-chat';
import { loadTable, MODULE, registerTable, saveTable } from './foundry-store';
import type { Table } from './foundry-store';

const GM = { gm: true } as const;
const queue = new foundry.utils.Semaphore(1);

/** World time that moves by less at once is a calendar's tick. */
const JUMP_SECONDS = 60;
/** Any wait has these events, so they do not make time fall due. */
const ROUTINE = ['effect-skipped', 'fight-ended'];
const NO_SECRETS =
  'Foundry sends the table to every player, so it takes no secrets.';

/** One change at a time, on one client. If it fails, the user is told why and this gives `false`. */
async function inTurn(change: (table: Table, now: number) => Promise<unknown>) {
  const now = game.time.worldTime;
  try {
    if (!game.user.isActiveGM)
      throw new Error('Only the active GM plays moves.');
    await queue.add(() => change(loadTable(now), now));
    return true;
  } catch (error) {
    ui.notifications.error(
      asText(error instanceof Error ? error.message : String(error)),
    );
    return false;
  }
}

function sent(journal: rules.Journal, command: rules.Command): rules.Journal {
  const result = rules.sendCommand(journal, GM, command);
  if (result.kind === 'refused') throw new Error(result.message);
  return result.journal;
}

const newsSince = (
  before: rules.Journal,
  after: rules.Journal,
  apartFrom?: string[],
) =>
  newsIn(
    rules.viewFor(after, { ...GM, since: before.revision, moves: false }),
    apartFrom,
  );

async function play(table: Table, moves: rules.Move[]): Promise<void> {
  const rolls: { roll: Roll; flavor: string }[] = [];
  let journal = sent(table.journal, { kind: 'play', moves });
  while (journal.pending) {
    const { request, key } = journal.pending;
    const { prompt } = rules.viewFor(journal, { ...GM, last: 0 });
    const roll = await new Roll(formulaFor(request)).evaluate();
    rolls.push({ roll, flavor: asText(prompt ?? '') });
    journal = sent(journal, { kind: 'answer', key, faces: facesOf(roll) });
  }
  // Chat hears only of what has been saved.
  await saveTable({ ...table, journal });
  for (const { roll, flavor } of rolls)
    await roll.toMessage({ flavor }, { messageMode: 'public' });
  await say(newsSince(table.journal, journal));
}

/** The whole seconds by which the campaign is behind the world, if it is. */
function lag({ journal, epoch }: Table, now: number): rules.Move[] {
  const seconds = Math.floor(now - epoch) - journal.campaign.seconds;
  return seconds > 0 ? [{ kind: 'pass-time', span: { seconds } }] : [];
}

function fallsDue(table: Table, now: number): boolean {
  const moves = lag(table, now);
  if (moves.length === 0) return false;
  const tried = sent(table.journal, { kind: 'play', moves });
  return (
    tried.pending !== null ||
    newsSince(table.journal, tried, ROUTINE).length > 0
  );
}

/** Passing time would end the fight, and give everyone a second turn. */
function isFighting({ journal: { campaign } }: Table): boolean {
  const { creatures, shrineSheets, fight } = campaign;
  const hasTargets = ({ side, status }: rules.Creature) =>
    side !== null &&
    status === 'alive' &&
    Object.values(rules.targetsOf(campaign, { side })).flat().length > 0;
  return (
    [...creatures, ...shrineSheets].some(({ hadTurn }) => hadTurn) ||
    (fight !== null && creatures.some(hasTargets))
  );
}

function refuseSecrets(moves: rules.Move[], mode: string): void {
  if (!['public', 'ic'].includes(mode))
    throw new Error(`${NO_SECRETS} Set the chat's mode to public.`);
  JSON.stringify(moves, (key, part: unknown) => {
    if (key === 'secret' && part) throw new Error(NO_SECRETS);
    return key === 'meta' ? null : part;
  });
}

export const api = {
  play(...moves: rules.Move[]): Promise<boolean> {
    const mode = game.settings.get('core', 'messageMode');
    return inTurn((table, now) => {
      refuseSecrets(moves, mode);
      const catchUp = isFighting(table) ? [] : lag(table, now);
      return play(table, [...catchUp, ...moves]);
    });
  },
  undo: (): Promise<boolean> =>
    inTurn(async (table, now) => {
      const journal = sent(table.journal, { kind: 'undo' });
      // Time in which something fell due is given up, or the next tick would play it again.
      const epoch = fallsDue({ ...table, journal }, now)
        ? now - journal.campaign.seconds
        : table.epoch;
      await saveTable({ journal, epoch });
      await say(newsSince(table.journal, journal));
    }),
  campaign: () => loadTable(game.time.worldTime).journal.campaign,
};

Hooks.once('init', () => {
  registerTable();
  game.modules.get(MODULE).api = api;
});

Hooks.on('updateWorldTime', async (_, delta) => {
  if (game.user.isActiveGM)
    await inTurn(async (table, now) => {
      const moves = lag(table, now);
      const due = isFighting(table)
        ? delta >= JUMP_SECONDS
        : fallsDue(table, now);
      if (due && moves.length > 0) await play(table, moves);
    });
});
