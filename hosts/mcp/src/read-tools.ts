/** The tools that tell of the table, the moves and the rules. */
import {
  legalMoves,
  sheetOf,
  shrineSheetOf,
  viewFor,
  type Journal,
  type LegalMove,
} from 'hallowed-rules';
import { z } from 'zod';
import { logLines, promptLines, tableLines } from '../../view-lines';
import { realId } from './aliases';
import { lean } from './lean';
import { lookUp } from './look-up';
import { everyKind, outline } from './outline';
import { optional, READS, tool } from './tool';

/** The GM's attacks alone grow with the square of the fighters. */
const MOST_OFFERS = 12;

function offerLines(all: readonly LegalMove[], most: number): string[] {
  const byKind = new Map<string, string[]>();
  for (const { move, needs } of all) {
    const { kind, ...ids } = move;
    const head = kind + (needs.length ? ` (needs ${needs.join(', ')})` : '');
    const offers = byKind.get(head) ?? [];
    byKind.set(head, offers);
    offers.push(
      Object.entries(ids)
        .map((pair) => pair.join('='))
        .join(' '),
    );
  }
  return [...byKind].map(([head, offers]) => {
    const more =
      offers.length > most ? `; and ${offers.length - most} more` : '';
    return `${head} ${offers.slice(0, most).join('; ')}${more}`.trim();
  });
}

const player = optional(
  z.string(),
  "A creature's id, to get only what its player may. Default the GM.",
);

/** `sheetOf` throws for an id that nobody has, and suggests the nearest. */
const viewerIn = ({ campaign }: Journal, creature?: string) =>
  creature === undefined
    ? { gm: true as const }
    : { creatures: [sheetOf(campaign, { creature }).id] };

export const READ_TOOLS = {
  'read-table': tool({
    title: 'Read the table',
    description:
      'The clock, a line for each creature and shrine, the end of the log, and any roll that is due.',
    inputSchema: z.strictObject({
      player,
      log: optional(z.number(), 'How many sentences of the log. Default 5.'),
    }),
    annotations: READS,
    run({ player, log = 5 }, { store }) {
      const journal = store.read();
      const viewer = viewerIn(journal, player);
      const view = viewFor(journal, { ...viewer, moves: false });
      const latest = log >= 1 ? logLines(view).slice(-log) : [];
      return [
        ...tableLines(view),
        ...(latest.length > 0 ? ['Log:', ...latest] : []),
        ...promptLines(view, 'answer-roll'),
      ];
    },
  }),

  'read-sheet': tool({
    title: 'Read a sheet',
    description:
      "All that the GM knows of one creature or shrine: attacks, tactics, checks, DCs, modifiers, and an adventurer's slots and Curses.",
    inputSchema: z.strictObject({ id: z.string() }),
    annotations: READS,
    run(given, { store }) {
      const journal = store.read();
      const { campaign } = journal;
      const id = realId(journal, given.id);
      const shrine = campaign.shrines.find((one) => one.id === id);
      if (shrine)
        return [
          lean({ ...shrine, ...shrineSheetOf(campaign, { shrine: id }) }),
        ];
      const stored = campaign.creatures.find((one) => one.id === id);
      if (!stored)
        throw new Error(
          `No creature or shrine has the id ${JSON.stringify(id)}. read-table gives each id.`,
        );
      return [lean({ ...stored, ...sheetOf(campaign, { creature: id }) })];
    },
  }),

  'legal-moves': tool({
    title: 'List legal moves',
    description:
      'The moves that the rules allow now, with the fields that each still needs.',
    inputSchema: z.strictObject({ player }),
    annotations: READS,
    run({ player }, { store }) {
      const journal = store.read();
      const view = viewFor(journal, { ...viewerIn(journal, player), last: 0 });
      // The GM's view leaves the moves out in a large fight.
      const lines =
        player || view.pending
          ? offerLines(view.moves, Infinity)
          : offerLines(legalMoves(journal.campaign), MOST_OFFERS);
      if (lines.length === 0) lines.push('None now.');
      return [...lines, ...promptLines(view, 'answer-roll')];
    },
  }),

  'describe-moves': tool({
    title: 'Describe moves',
    description:
      'The fields of these kinds of move, and what each means. The kind "fact" gives the facts that forecast and advise can ask about, and "tactic" what a creature can do by itself. An empty list gives a line on every kind.',
    inputSchema: z.strictObject({ kinds: z.array(z.string()) }),
    annotations: READS,
    run: ({ kinds }) =>
      kinds.length > 0 ? kinds.flatMap(outline) : everyKind(),
  }),

  'look-up': tool({
    title: 'Look up an effect or a ruling',
    description:
      'Finds shrine effects, moves, and the rulings on shrines, curses, magic and fights, by id ("mental-pain"), tag ("S16") or words. The query "" lists them all.',
    inputSchema: z.strictObject({ query: z.string() }),
    annotations: READS,
    run: ({ query }) => lookUp(query),
  }),
};
