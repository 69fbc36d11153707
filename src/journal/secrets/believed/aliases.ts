/**
 * A spawn's id, such as `nest#3`, names its shrine. While that shrine is secret, players know the
 * spawn by another id.
 */
import type { Ledger } from '../../../campaign/ledger/ledger';
import { readingLedger } from '../../../campaign/ledger/open-ledger';
import { namesSecretShrine } from '../../../campaign/engine/spawning';
import { spawnerOf } from '../../../shrines/state/roles';
import { idsKeptIn, type BelievedId, type Change, type Beliefs } from './beliefs';
import { identitiesIn, hiddenIn } from '../../../campaign/identities';
import { numbered } from '../../../campaign/ledger/names';
import { withIds } from '../../../campaign/ids';

/** The spawn that a move has let players know of, and whose shrine they do not know. */
function newlyMetSpawn({ before, after }: Change, gone: readonly string[]): string[] {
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

/**
 * The ids that players know spawn by, after a move. Each lasts until the shrine is known or the
 * spawn is gone, and none is anyone's real id.
 */
export function aliasesAfter({ aliases, gone }: Beliefs, change: Change): readonly BelievedId[] {
  const strays = newlyMetSpawn(change, gone);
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

/** Translates between the campaign's ids and those that one viewer knows. */
export interface Translation {
  readonly asKnown: <Data>(data: Data) => Data;
  readonly asReal: <Data>(data: Data) => Data;
}

/** A creature's own player always uses its real id, which their host gave them. */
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
