import { describeEvent, namesOf } from 'hallowed-rules';
import type { JournalStep, RulesEvent, ViewEntry } from 'hallowed-rules';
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
        : events.map((event) => ({ text: describeEvent(event, options), event })),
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
