/** The options that `advise` makes up for a side: whom to attack first, which shrine first, and when to flee. */
import { allCreatures, creatureIn, type Ledger } from '../../campaign/ledger/ledger';
import { foesOf, shrinesAgainst } from '../../campaign/fights/sides';
import type { Move } from '../../campaign/moves/move';
import { isInPlay, type Creature } from '../../campaign/state/campaign';
import { sameSide } from '../../campaign/state/side';
import { MOST_TACTICS, USUAL_TACTICS, type Aim, type Tactic } from '../../campaign/state/tactic';
import type { Strategy } from '../../campaign/strategy';

export interface Option {
  readonly name: string;
  readonly moves: readonly Move[];
  readonly strategy?: Strategy;
}

const MOST_FOES = 5;
const MOST_SHRINES = 5;

/** The options for a side. Of those that lead to the same tactics, only the first is kept. */
export function optionsFor(ledger: Ledger, side: string): Option[] {
  const members = allCreatures(ledger).filter(
    (each) => sameSide(side, each.side) && isInPlay(each),
  );
  const options = new Map<string, Option>();
  for (const strategy of strategiesFor(ledger, side)) {
    const moves = members.flatMap((member): Move[] => {
      const tactics = tacticsUnder(strategy, member);
      const isNew = textOf(tactics) !== textOf(member.tactics) && tactics.length <= MOST_TACTICS;
      return isNew ? [{ kind: 'update-creature', creature: member.id, tactics }] : [];
    });
    const key = JSON.stringify(moves);
    if (!options.has(key)) options.set(key, { name: nameOf(strategy), moves, strategy });
  }
  return [...options.values()];
}

/** A key for a list of tactics. Spelling out the usual tactics does not change it. */
function textOf(tactics: readonly Tactic[]): string {
  const texts = [...tactics, ...USUAL_TACTICS].map((tactic) => JSON.stringify(tactic));
  return [...new Set(texts)].join();
}

function strategiesFor(ledger: Ledger, side: string): Strategy[] {
  const foes = foesOf(ledger, side).map((id) => creatureIn(ledger, id));
  const shrines = shrinesAgainst(ledger, side).slice(0, MOST_SHRINES);
  return [
    { kind: 'as-they-stand', side },
    { kind: 'foes-first', side, which: 'weakest' },
    { kind: 'foes-first', side, which: 'strongest' },
    ...shrines.map((shrine): Strategy => ({ kind: 'shrine-first', side, shrine })),
    ...oneOfEachSort(foes).map(({ id }): Strategy => ({
      kind: 'creature-first',
      side,
      creature: id,
    })),
    { kind: 'flee', side, at: 'quarter' },
    { kind: 'flee', side, at: 'half' },
    { kind: 'never-flee', side },
  ];
}

/** One of each sort of foe, the rarest sorts first, unless all are of one. */
function oneOfEachSort(foes: readonly Creature[]): Creature[] {
  const sorts = new Map<string, Creature[]>();
  for (const foe of foes) {
    const sort = JSON.stringify([foe.maxHealth, foe.hitDC, foe.attacks]);
    sorts.set(sort, [...(sorts.get(sort) ?? []), foe]);
  }
  const rarest = [...sorts.values()].sort((a, b) => a.length - b.length).slice(0, MOST_FOES);
  return sorts.size > 1 ? rarest.flatMap((sort) => sort.slice(0, 1)) : [];
}

function tacticsUnder(strategy: Strategy, member: Creature): readonly Tactic[] {
  const { tactics, maxHealth } = member;
  const staying = tactics.filter(({ kind }) => kind !== 'flee');
  switch (strategy.kind) {
    case 'as-they-stand':
      return tactics;
    case 'never-flee':
      return staying;
    case 'foes-first':
      return aiming(member, strategy.which);
    case 'creature-first':
      return aiming(member, { id: strategy.creature });
    case 'shrine-first':
      return aiming(member, { id: strategy.shrine });
    case 'flee': {
      const healthAtMost = Math.floor((maxHealth ?? 0) / (strategy.at === 'half' ? 2 : 4));
      return healthAtMost > 0 ? [{ if: [{ healthAtMost }], kind: 'flee' }, ...staying] : tactics;
    }
  }
}

/** The new aim goes before the member's first attack, and with the same weapon. A Draw or a flight before that stays there. */
function aiming({ tactics, attacks }: Creature, target: Aim): readonly Tactic[] {
  if (attacks.length === 0) return tactics;
  const found = tactics.findIndex(
    (tactic) => tactic.kind === 'attack' || (tactic.kind === 'wait' && !tactic.if?.length),
  );
  const place = found < 0 ? tactics.length : found;
  const usual = tactics.find((tactic) => tactic.kind === 'attack' && !tactic.if?.length);
  const weapon = usual?.kind === 'attack' && usual.with !== undefined && { with: usual.with };
  return [
    ...tactics.slice(0, place),
    { kind: 'attack', target, ...weapon },
    ...tactics.slice(place),
  ];
}

function nameOf(strategy: Strategy): string {
  switch (strategy.kind) {
    case 'as-they-stand':
      return 'as they stand';
    case 'never-flee':
      return 'never flee';
    case 'foes-first':
      return `the ${strategy.which} first`;
    case 'creature-first':
      return `${strategy.creature} first`;
    case 'shrine-first':
      return `${strategy.shrine} first`;
    case 'flee':
      return `flee at ${strategy.at === 'half' ? 'half' : 'a quarter'}`;
  }
}
