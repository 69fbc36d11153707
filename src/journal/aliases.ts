/** A spawn's id names its shrine. Players who meet the spawn first know it by another id. */
import type { Ledger } from '../campaign/engine/ledger';
import { readingLedger } from '../campaign/engine/open-ledger';
import { namesSecretShrine } from '../campaign/engine/spawning';
import { spawnerOf } from '../shrines/state/roles';
import { idsKeptIn, type Alias, type Change, type Untold } from './untold';
import { identitiesIn, hiddenIn } from '../campaign/identities';
import { numbered } from '../campaign/engine/names';
import { withIds } from '../campaign/ids';

/** The spawn that a move has let players know of, and whose shrine they do not know. */
function straysIn({ before, after }: Change, gone: readonly string[]): string[] {
  const wasHidden = hiddenIn(before);
  if (wasHidden.size === 0) return [];
  const met = after.creatures.filter(({ id, secret }) => secret !== 'all' && wasHidden.has(id));
  if (met.length === 0) return [];
  const ledger = readingLedger(after);
  return met
    .map(idOf)
    .filter((id) => namesSecretShrine(ledger, id) || gone.includes(spawnerOf(id) ?? ''));
}

function idOf({ id }: { readonly id: string }): string {
  return id;
}

function namesKnownShrine(ledger: Ledger, id: string): boolean {
  return ledger.shrines.find(spawnerOf(id) ?? '') !== undefined && !namesSecretShrine(ledger, id);
}

/** An alias lasts until its shrine is known or nothing names its spawn, and is never anyone's id. */
export function aliasesAfter({ aliases, gone }: Untold, change: Change): readonly Alias[] {
  const strays = straysIn(change, gone);
  if (aliases.length === 0 && strays.length === 0) return aliases;
  const { before, after } = change;
  const ledger = readingLedger(after);
  const named = new Set([...before.creatures.map(idOf), ...idsKeptIn(before)]);
  const lasting = aliases.filter(({ id }) => named.has(id) && !namesKnownShrine(ledger, id));

  const taken = new Set(identitiesIn(after).map(idOf));
  const next = lasting.filter(({ knownAs }) => !taken.has(knownAs));
  const needed = new Set([...lasting.map(idOf), ...strays]);
  for (const { id, knownAs } of next) {
    needed.delete(id);
    taken.add(knownAs);
  }
  for (const id of needed) {
    const sort = after.creatures.find((each) => each.id === id)?.kinds[0] ?? 'creature';
    let number = 1;
    while (taken.has(numbered(sort, `#${number}`))) number++;
    const knownAs = numbered(sort, `#${number}`);
    taken.add(knownAs);
    next.push({ id, knownAs });
  }
  return next;
}

/** Between the campaign's ids and those that one viewer goes by. */
export interface Translation {
  readonly asKnown: <Data>(data: Data) => Data;
  readonly asReal: <Data>(data: Data) => Data;
}

/** The player of a creature has its own id, which their host gave them. */
export function translationOf(
  aliases: readonly { readonly id: string; readonly knownAs?: string | undefined }[],
  own: ReadonlySet<string>,
): Translation {
  const pairs = aliases.flatMap(({ id, knownAs }) =>
    knownAs === undefined || own.has(id) ? [] : [[id, knownAs] as const],
  );
  return {
    asKnown: replacing(new Map(pairs)),
    asReal: replacing(new Map(pairs.map(([id, knownAs]) => [knownAs, id]))),
  };
}

function replacing(ids: ReadonlyMap<string, string>): <Data>(data: Data) => Data {
  return (data) => (ids.size === 0 ? data : withIds(data, (id) => ids.get(id) ?? id));
}
