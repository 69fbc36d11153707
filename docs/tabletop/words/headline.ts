/** The bar has room for a sentence or two, so it tells how a step came out before it tells how. */
import { namesOf, type JournalStep, type Move, type RulesEvent } from 'hallowed-rules';
import type { Table } from '../table/table';
import { signed } from './figures';
import { logOf, type LogLine } from './log';
import { wordsOf } from './screen-words';

type Kinds = readonly RulesEvent['kind'][];

const RITUALS: Kinds = ['soul-returned', 'soul-departed'];

const FATES: Kinds = [
  'character-died',
  'status-changed',
  'shrine-deactivated',
  'shrine-expired',
  'corpse-rose',
  'adventurer-lost',
  'curse-broken',
  'creature-fled',
];

const RESULTS: Kinds = [
  'creature-damaged',
  'shrine-damaged',
  'creature-healed',
  'condition-gained',
  'curse-spread',
  'spread-waiting',
  'creature-barred',
  'attack-strayed',
  'revealed',
  'creatures-spawned',
  'fight-begun',
  'fight-ended',
];
/** In a round there are too many of these to read, so they are summed. */
const SUMMED: Kinds = ['creature-damaged', 'shrine-damaged', 'creature-healed'];

function rankOf({ event }: LogLine): number {
  // "Ada dies" says it better than the status that goes with it.
  if (
    !event ||
    (event.kind === 'status-changed' && event.status === 'dead' && event.ruling !== 'X4')
  )
    return 4;
  const failed = 'check' in event && !event.check.passed;
  if (RITUALS.includes(event.kind) || (failed && event.kind === 'resurrection-attempted')) return 0;
  if (FATES.includes(event.kind)) return 1;
  if (RESULTS.includes(event.kind)) return 2;
  return failed && event.kind === 'attack-made' ? 3 : 4;
}

/** A ritual's step may begin with the death that it mends, which is no news after the return. */
function sinceRitual(lines: readonly LogLine[]): readonly LogLine[] {
  const start = lines.findIndex(
    ({ event }) => event?.kind === 'contribution-made' || event?.kind === 'resurrection-attempted',
  );
  return lines.slice(Math.max(start, 0));
}

/** What each creature and shrine has lost or gained, such as "Ada −8 · Ghoul 1 −11". */
function tallyOf(lines: readonly LogLine[], name: (id: string) => string): string {
  const changes = new Map<string, number>();
  const add = (id: string, change: number): unknown =>
    changes.set(id, (changes.get(id) ?? 0) + change);
  for (const { event } of lines) {
    if (event?.kind === 'points-changed') add(event.creature, event.change);
    if (event?.kind === 'shrine-damaged') add(event.shrine, -event.dealt);
  }
  return [...changes].map(([id, change]) => `${name(id)}\u00a0${signed(change)}`).join(' · ');
}

function plays({ entries }: JournalStep, kind: Move['kind']): boolean {
  return entries.some(({ move }) => move.kind === kind);
}

export function headlineOf(table: Table, step: JournalStep): string {
  const lines = sinceRitual(logOf(table, [step])[0]?.lines ?? []).toSorted(
    (a, b) => rankOf(a) - rankOf(b),
  );
  const say = (some: readonly LogLine[]): string => some.map(({ text }) => text).join(' ');
  const isNight = plays(step, 'rest') && step.entries.length > 1;
  if (!isNight && !plays(step, 'play-round')) return say(lines);
  const words = wordsOf(table.language);
  const tally = tallyOf(lines, namesOf(table.journal.campaign));
  const results = lines.filter(
    (line) => rankOf(line) === 2 && line.event && !SUMMED.includes(line.event.kind),
  );
  return [
    isNight ? words.partyRests : '',
    say(lines.filter((line) => rankOf(line) < 2)),
    tally ? `${tally}.` : words.unharmed,
    say(results),
  ]
    .filter(Boolean)
    .join(' ');
}
