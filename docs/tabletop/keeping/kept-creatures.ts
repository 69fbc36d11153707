/** The creatures that this browser keeps for any table, each in local storage as the moves that add it. */

import { parseMove, type Move } from 'hallowed-rules';
import * as v from 'valibot';
import { storedText } from './web-storage';

const PREFIX = 'hallowed-rules:creature:';

export interface KeptCreature {
  readonly name: string;
  readonly arrival: Move<'add-creature'>;
  readonly guides: Move<'make-adventurer'> | undefined;
}

const movesSchema = v.pipe(v.string(), v.parseJson(), v.array(v.unknown()));

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** By name. One that cannot be read is left out, and stays in storage. */
export function keptCreatures(): KeptCreature[] {
  const keys = storedKeys().filter((key) => key.startsWith(PREFIX));
  return keys.sort().flatMap((key) => {
    const stored = v.safeParse(movesSchema, storedText('localStorage', key));
    const moves = (stored.success ? stored.output : [])
      .map(parseMove)
      .flatMap((read) => (read.kind === 'parsed' ? read.move : []));
    const arrival = moves.find((move) => move.kind === 'add-creature');
    const guides = moves.find((move) => move.kind === 'make-adventurer');
    return arrival ? { name: key.slice(PREFIX.length), arrival, guides } : [];
  });
}

/** It replaces one of the same name. False if the browser would not store it. */
export function keepCreature({ name, arrival, guides }: KeptCreature): boolean {
  const text = JSON.stringify(guides ? [arrival, guides] : [arrival]);
  try {
    localStorage.setItem(PREFIX + name, text);
    return localStorage.getItem(PREFIX + name) === text;
  } catch {
    return false;
  }
}

export function forgetCreature(name: string): void {
  localStorage.removeItem(PREFIX + name);
}
