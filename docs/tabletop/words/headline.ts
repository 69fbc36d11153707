/** The bar has room for a sentence or two, so it tells how a step came out before it tells how. */
import type { RulesEvent } from 'hallowed-rules';
import type { LogLine } from './log';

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
];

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

export function headlineOf(lines: readonly LogLine[]): string {
  return sinceRitual(lines)
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(({ text }) => text)
    .join(' ');
}
