import { aidsFor } from '../../campaign/fights/aid';
import { mostUses } from '../../campaign/fights/uses';
import type { Move } from '../../campaign/moves/move';
import type { Creature } from '../../campaign/state/campaign';
import type { TacticFact } from '../../campaign/state/fact';
import { type Aim, MOST_TACTICS, type Tactic, USUAL_TACTICS } from '../../campaign/state/tactic';
import type { Strategy } from '../../campaign/strategy';
import { canonicalJson } from '../../core/json';
import type { Option } from './contest';
import { nameOfWay, type Way } from './strategies';

/** Turns the strategies of `advise` into tactics. What a creature does already is kept where it can be. */

export interface WayOption extends Option {
  readonly strategy: Strategy;
}

/** The option of doing some things together. `round` is the one in which the fight goes on. */
export function optionOf(
  side: string,
  ways: readonly Way[],
  members: readonly Creature[],
  round: number,
): WayOption {
  // The first aim must end up first, and a weapon must reach every aim but those with a weapon of their own.
  const stageOf = (way: Way): number => (way.kind !== 'weapon' ? 0 : way.targets ? 2 : 1);
  const inTurn = [...ways].reverse().sort((a, b) => stageOf(a) - stageOf(b));
  const moves = members.flatMap((member): Move[] => {
    const tactics = inTurn.reduce((tactics, way) => {
      const changed = tacticsUnder(way, { ...member, tactics }, round);
      return changed.length <= MOST_TACTICS ? changed : tactics;
    }, member.tactics);
    const isNew = textOf(member, tactics) !== textOf(member, member.tactics);
    return isNew ? [{ kind: 'update-creature', creature: member.id, tactics }] : [];
  });
  const [only, ...more] = ways;
  return {
    name: ways.map(nameOfWay).join('; '),
    moves,
    strategy: only && more.length === 0 ? only : { kind: 'combined', side, parts: ways },
  };
}

/** The usual tactics that a creature has the means for. */
function usualFor(creature: Creature): Tactic[] {
  return USUAL_TACTICS.filter(
    (tactic) => tactic.kind !== 'aid' || aidsFor(creature, tactic).length > 0,
  );
}

/** A key for a list of tactics. Spelling out the usual tactics does not change it. */
function textOf(creature: Creature, tactics: readonly Tactic[]): string {
  return [
    ...new Set([...tactics, ...usualFor(creature)].map((tactic) => canonicalJson(tactic))),
  ].join();
}

function tacticsUnder(way: Way, member: Creature, round: number): readonly Tactic[] {
  const { id, tactics, maxHealth } = member;
  const staying = tactics.filter(({ kind }) => kind !== 'flee');
  const atMost = (share: number): TacticFact[] => [
    { healthAtMost: Math.floor((maxHealth ?? 0) * share) },
  ];
  switch (way.kind) {
    case 'as-they-stand':
      return tactics;
    case 'never-flee':
      return staying;
    case 'never-aid': {
      const attacks = USUAL_TACTICS.filter(({ kind }) => kind === 'attack');
      return member.aids.length === 0 || member.attacks.length === 0
        ? tactics
        : [...tactics.filter(({ kind }) => kind !== 'aid'), ...attacks];
    }
    case 'foes-first':
      return aiming(member, [way.which]);
    case 'creature-first':
      return aiming(member, [{ id: way.creature }]);
    case 'sort-first':
      return aiming(
        member,
        way.creatures.map((foe) => ({ id: foe })),
      );
    case 'shrine-first':
      return aiming(member, [{ id: way.shrine }]);
    case 'flee': {
      const share = way.at === 'half' ? 1 / 2 : 1 / 4;
      return (maxHealth ?? 0) * share >= 1
        ? [{ if: atMost(share), kind: 'flee' }, ...staying]
        : tactics;
    }
    case 'weapon':
      if (!way.creatures.includes(id)) return tactics;
      if (!way.targets) return arming(member, way.with);
      return aiming(
        member,
        way.targets.map((foe) => ({ id: foe })),
        way.with,
      );
    case 'aid': {
      if (!way.creatures.includes(id)) return tactics;
      const ally = way.creature === null ? 'self' : { id: way.creature };
      const target = way.when === 'wounded' ? way.when : ally;
      const early = way.when === 'first-round' && { if: [{ roundAtMost: round }] };
      return beforeAttacks(
        member,
        [{ ...early, kind: 'aid', target, with: way.with }],
        way.when === 'always',
      );
    }
    case 'draw': {
      const { from, dots, when } = way;
      const wounded = when === 'wounded' && { if: atMost(1 / 2) };
      return way.creature === id ? [{ ...wounded, kind: 'draw', from, dots }, ...tactics] : tactics;
    }
  }
}

/** A Draw or a flight stays before the new tactics. With `healsFirst`, so does the usual healing. */
function beforeAttacks(member: Creature, added: readonly Tactic[], healsFirst: boolean): Tactic[] {
  const { tactics } = member;
  const place = tactics.findIndex(
    (tactic) => tactic.kind === 'attack' || (tactic.kind === 'wait' && !tactic.if?.length),
  );
  const healing = healsFirst ? usualFor(member).filter(({ kind }) => kind === 'aid') : [];
  return place < 0
    ? [...tactics, ...healing, ...added]
    : [...tactics.slice(0, place), ...added, ...tactics.slice(place)];
}

/** Tactics that are kept free for other ways. */
const SPARE_TACTICS = 5;

/** With no weapon named, the new aims keep that of the member's usual attack. */
function aiming(member: Creature, aims: readonly Aim[], named?: string): readonly Tactic[] {
  const { tactics, attacks } = member;
  if (attacks.length === 0) return tactics;
  const usual = tactics.find((tactic) => tactic.kind === 'attack' && !tactic.if?.length);
  const name = named ?? (usual?.kind === 'attack' ? usual.with : undefined);
  const weapon = name !== undefined && { with: name };
  const added = aims
    .slice(0, Math.max(1, MOST_TACTICS - SPARE_TACTICS - tactics.length))
    .map((target): Tactic => ({ kind: 'attack', target, ...weapon }));
  return beforeAttacks(member, added, true);
}

/** Each aim takes the weapon. Where that can be spent, the aim stays for the other weapons too. */
function arming(member: Creature, name: string): readonly Tactic[] {
  const all = [...member.tactics, ...usualFor(member)];
  const armed = (tactic: Tactic): Tactic =>
    tactic.kind === 'attack' ? { ...tactic, with: name } : tactic;
  const both = all.flatMap((tactic) =>
    tactic.kind === 'attack' ? [armed(tactic), tactic] : tactic,
  );
  const isLimited = member.attacks.some((attack) => attack.name === name && mostUses(attack));
  return isLimited && both.length <= MOST_TACTICS ? both : all.map(armed);
}
