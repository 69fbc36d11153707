/**
 * If a player typed a spawn's alias as a description or a name, format 2 stored the spawn's real id in
 * its place. That id names a secret shrine, so the text is put back as it was typed.
 */
import { isList, isRecord, isText } from '../../core/reader';
import { mapValues } from '../../core/shapes';
import { changesIn } from '../history/patch';
import { readWholeJournal } from '../history/read-journal';
import type { Journal } from '../journal';

const TYPED_FIELD =
  /\.(description|skill|spell|gift|guideName|(spell|guide|original|alterTo)\.name)$/;

function aliasesIn({ untold, entries }: Journal): Map<string, string> {
  const mentions = entries.flatMap((entry) =>
    entry.kind === 'played' && entry.as ? entry.known.mentions : [],
  );
  return new Map(
    [...mentions, ...untold.aliases].flatMap(({ id, knownAs }) => (knownAs ? [[id, knownAs]] : [])),
  );
}

export function withTypedTexts(journal: Journal): Journal {
  const aliases = aliasesIn(journal);
  const written = [...aliases.keys()].map((id) => JSON.stringify(id));
  const visit = (part: unknown, path: string): unknown => {
    if (/\.meta(\.|$)/.test(path)) return part;
    if (isList(part)) return part.map((item) => visit(item, path));
    if (isRecord(part)) return mapValues(part, (value, key) => visit(value, `${path}.${key}`));
    if (!isText(part)) return part;
    // A patch that needs no change is left unread, so that a damaged one stops only its own undo.
    if (path.endsWith('.patch') && written.some((id) => part.includes(id)))
      return JSON.stringify(
        changesIn(part).map(([at, value, ...run]) => [at, visit(value, at.join('.')), ...run]),
      );
    return (TYPED_FIELD.test(path) && aliases.get(part)) || part;
  };
  return aliases.size > 0 ? readWholeJournal(visit(journal, ''), 'stored') : journal;
}
