/**
 * The conditions, Curses, sides and ids that can come up in a fight. A question about any other is
 * refused as a slip.
 */
import type { Move } from '../../campaign/moves/move';
import type { Campaign } from '../../campaign/state/campaign';
import { isList, isRecord, isText } from '../../core/reader';
import { findShrineEffect } from '../../shrines/effects/find-shrine-effect';
import { CHOICE } from '../../shrines/effects/mechanics';
import { spawnerOf } from '../../shrines/state/roles';

export interface Possible {
  readonly conditions: readonly string[];
  /** The ids of the Curses. */
  readonly curses: readonly string[];
  readonly sides: readonly string[];
  /** Whether a creature of this id is in the ledger, or may yet come into it. */
  hasCreature(id: string): boolean;
  hasShrine(id: string): boolean;
}

/**
 * These words stand on sheets and in attacks, statblocks, tasks and imported states. So they are
 * found by their shapes, wherever they are.
 */
export function possibleIn(campaign: Campaign, moves: readonly Move[]): Possible {
  const conditions = new Set(['away']);
  const choices = new Set<string>();
  const curses = new Set<string>();
  const sides = new Set<string>();
  const shrines = new Set<string>();
  const spawners = new Set<string>();
  const numbered = new Set<string>();
  const creatures = new Set(campaign.creatures.map(({ id }) => id));

  function search(part: unknown, shrine: string): void {
    if (isList(part)) for (const item of part) search(item, shrine);
    if (!isRecord(part)) return;
    const { kind, id, side, effects } = part;
    if (kind === 'condition') conditions.add(String(part['condition']));
    if (isText(part['choice'])) choices.add(part['choice']);
    if (kind === 'spawn') spawners.add(shrine);
    if (kind === 'add-creature')
      (part['count'] ? numbered : creatures).add(String(part['creature']));
    if (isText(id) && 'compulsion' in part) curses.add(id);
    if (isText(side)) sides.add(side);
    for (const condition of wordsOf(part['conditions'])) conditions.add(condition);
    const within = isText(id) && isList(effects) ? id : shrine;
    if (isList(effects)) {
      shrines.add(within);
      const named = effects.map((effect) => (isRecord(effect) ? effect['effect'] : effect));
      search(wordsOf(named).map(findShrineEffect), within);
    }
    // A host's own data and the facts of a tactic bring nothing about.
    for (const key in part) if (key !== 'meta' && key !== 'if') search(part[key], within);
  }
  search([campaign, moves], '');

  for (const move of moves)
    if (move.kind === 'import-adventurer' || move.kind === 'import-soul')
      creatures.add(move.state.id);
  return {
    conditions: [...conditions].flatMap((each) => (each === CHOICE ? [...choices] : each)),
    curses: [...curses],
    sides: [...sides],
    hasCreature: (id) =>
      creatures.has(id) ||
      spawners.has(spawnerOf(id) ?? '') ||
      numbered.has(/^(.*) \d+$/s.exec(id)?.[1] ?? ''),
    hasShrine: (id) => shrines.has(id),
  };
}

function wordsOf(list: unknown): string[] {
  return isList(list) ? list.filter(isText) : [];
}
