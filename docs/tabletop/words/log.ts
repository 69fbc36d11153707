import { describeEvent, namesOf } from 'hallowed-rules';
import type { RulesEvent, ViewEntry } from 'hallowed-rules';
import type { PlayedEntry } from '../table/history';
import type { Table } from '../table/table';
import { languageOf } from './language';

export interface LogLine {
  readonly text: string;
  /** The tag of the ruling behind it. */
  readonly ruling: string | undefined;
}

export interface LogItem {
  readonly key: number;
  readonly lines: readonly LogLine[];
  readonly faces: readonly number[];
  readonly secret: Table['secret'];
  readonly undone: boolean;
}

/** For moves that may lead to no event. */
const CAPTIONS = {
  en: { turn: (name: string) => `${name} takes a turn.`, nothing: 'Nothing comes of it.' },
  de: { turn: (name: string) => `${name} ist am Zug.`, nothing: 'Nichts geschieht.' },
};

function lineOf(text: string, event: RulesEvent): LogLine {
  return { text, ruling: 'ruling' in event ? event.ruling : undefined };
}

/** Some steps of a table, as the GM reads them. */
export function logOf(table: Table, steps: readonly (readonly PlayedEntry[])[]): LogItem[] {
  const names = namesOf(table.journal.campaign);
  const language = languageOf(table.language);
  const calendar = table.journal.campaign.houseRules.shrines;
  const { turn, nothing } = CAPTIONS[table.language];
  const caption = (text: string): LogLine[] => [{ text, ruling: undefined }];
  return steps.map((step) => {
    const lines = step.flatMap(({ move, events }) =>
      move.kind === 'take-turn' && events.length === 0
        ? caption(turn(names(move.creature)))
        : events.map((event) => lineOf(describeEvent(event, { names, language, calendar }), event)),
    );
    return {
      key: step[0]?.revision ?? 0,
      lines: lines.length > 0 ? lines : caption(nothing),
      faces: step
        .flatMap(({ revision }) => table.rolls[revision] ?? [])
        .flatMap((roll) => ('faces' in roll ? roll.faces : [])),
      secret: step[0]?.secret ?? null,
      undone: false,
    };
  });
}

/** The entries of a players' view, in the library's own sentences, since even a name may be secret. */
export function playersLogOf(entries: readonly ViewEntry[]): LogItem[] {
  return entries
    .filter(({ events }) => events.length > 0)
    .map(({ events, sentences, undone }, key) => ({
      key,
      lines: events.map((event, index) => lineOf(sentences[index] ?? '', event)),
      faces: [],
      secret: null,
      undone,
    }));
}
