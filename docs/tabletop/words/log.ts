import {
  describeEvent,
  describeTactic,
  namesOf,
  type JournalStep,
  type Move,
  type RulesEvent,
  type ViewEntry,
} from 'hallowed-rules';
import type { Table } from '../table/table';
import { languageOf, wordsOf } from './screen-words';

export interface LogLine {
  readonly text: string;
  /** Null for a caption of the site's own. */
  readonly event: RulesEvent | null;
}

export interface LogItem {
  readonly key: number;
  readonly lines: readonly LogLine[];
  readonly faces: readonly number[];
  readonly secret: Table['secret'];
  readonly undone: boolean;
}

/** The library tells a correction without its figures. One that sets a single figure, as an applied option does, is told by that. */
function sayChange(
  move: Move,
  code: Table['language'],
  names: (id: string) => string,
): string | null {
  const words = wordsOf(code);
  const setsOnly = (...fields: string[]): boolean =>
    Object.keys(move).every((field) => field === 'kind' || fields.includes(field));
  if (move.kind !== 'update-shrine' && move.kind !== 'update-creature') return null;
  if (move.away !== undefined && setsOnly('creature', 'shrine', 'away')) {
    const name = names(move.kind === 'update-shrine' ? move.shrine : move.creature);
    return move.away ? words.waitsAway(name) : words.joinsFight(name);
  }
  if (move.kind === 'update-shrine' && move.dc !== undefined && setsOnly('shrine', 'dc'))
    return words.hasDC(names(move.shrine), move.dc);
  if (move.kind !== 'update-creature') return null;
  if (move.maxHealth !== undefined && setsOnly('creature', 'health', 'maxHealth'))
    return words.hasHealth(names(move.creature), move.maxHealth);
  if (!move.tactics || !setsOnly('creature', 'tactics')) return null;
  const options = { names, language: languageOf(code) };
  const tactics = move.tactics.map((tactic) => describeTactic(tactic, options));
  return words.hasTactics(names(move.creature), tactics.join(' '));
}

/** Some steps of a table, as the GM reads them. */
export function logOf(
  { journal: { campaign }, language: code }: Table,
  steps: readonly JournalStep[],
): LogItem[] {
  const names = namesOf(campaign);
  const options = { names, language: languageOf(code), calendar: campaign.houseRules.shrines };
  const words = wordsOf(code);
  return steps.map(({ revision, secret, entries }) => {
    const lines = entries.flatMap(({ move, events }): LogLine[] =>
      move.kind === 'take-turn' && events.length === 0
        ? [{ text: words.takesTurn(names(move.creature)), event: null }]
        : events.map((event) => ({
            text:
              (event.kind.endsWith('-updated') && sayChange(move, code, names)) ||
              describeEvent(event, options),
            event,
          })),
    );
    return {
      key: revision,
      lines: lines.length > 0 ? lines : [{ text: words.nothing, event: null }],
      faces: entries.flatMap(({ rolled }) =>
        rolled.flatMap((roll) => (typeof roll === 'number' ? [] : roll)),
      ),
      secret,
      undone: false,
    };
  });
}

/** The steps of a players' view, in the library's own sentences, since even a name may be secret. */
export function playersLogOf(entries: readonly ViewEntry[]): LogItem[] {
  const steps = new Map<number, LogItem>();
  for (const { step, events, sentences, undone } of entries) {
    const earlier = steps.get(step)?.lines ?? [];
    const lines = [
      ...earlier,
      ...events.map((event, at) => ({ text: sentences[at] ?? '', event })),
    ];
    if (lines.length > 0) steps.set(step, { key: step, lines, faces: [], secret: null, undone });
  }
  return [...steps.values()];
}
