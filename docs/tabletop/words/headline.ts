/** The bar has room for a sentence or two, so it tells how a step came out before it tells how. */
import type { RulesEvent } from 'hallowed-rules';
import type { LogLine } from './log';

type Kinds = readonly RulesEvent['kind'][];

const FATES: Kinds = [
  'status-changed',
  'shrine-deactivated',
  'shrine-expired',
  'corpse-rose',
  'soul-returned',
  'soul-departed',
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
];

function rankOf({ event }: LogLine): number {
  if (!event) return 3;
  if (FATES.includes(event.kind)) return 0;
  if (RESULTS.includes(event.kind)) return 1;
  const failed = 'check' in event && !event.check.passed;
  return failed && (event.kind === 'attack-made' || event.kind === 'resurrection-attempted') ? 2 : 3;
}

export function headlineOf(lines: readonly LogLine[]): string {
  return lines
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(({ text }) => text)
    .join(' ');
}
