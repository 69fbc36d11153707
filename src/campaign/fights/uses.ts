/** X23: attacks and aids that can be used only so often. */
import { named, type Ability, type Attack } from '../state/attack';
import type { Creature } from '../state/campaign';
import { creatureIn, type Ledger } from '../ledger/ledger';
import { compareText } from '../../core/values';
import { dieOf } from '../../dice/formula';
import { resolveCheck } from '../../dice/check';

export function listOf(ability: Ability): 'attack' | 'aid' {
  return 'gives' in ability ? 'aid' : 'attack';
}

export function mostUses(ability: Ability): number | undefined {
  return 'recharge' in ability && ability.recharge ? 1 : ability.uses;
}

function isFor(ability: Ability, { of, name }: Creature['spent'][number]): boolean {
  return of === listOf(ability) && name === ability.name;
}

export function usesLeft(creature: Creature, ability: Ability): number {
  const most = mostUses(ability);
  if (most === undefined) return Infinity;
  return Math.max(0, most - (creature.spent.find((each) => isFor(ability, each))?.uses ?? 0));
}

export function spendUse(ledger: Ledger, id: string, ability: Ability): void {
  const most = mostUses(ability);
  if (most === undefined) return;
  const creature = creatureIn(ledger, id);
  const entry = {
    of: listOf(ability),
    name: ability.name,
    uses: most - usesLeft(creature, ability) + 1,
  };
  const spent = [...creature.spent.filter((each) => !isFor(ability, each)), entry];
  // In one order, so that a forecast can merge states that were reached in different ways.
  ledger.creatures.amend(id, {
    spent: spent.sort((a, b) => compareText(a.of + a.name, b.of + b.name)),
  });
}

export function regainUses(ledger: Ledger, id: string, ability: Ability): void {
  ledger.creatures.amend(id, {
    spent: creatureIn(ledger, id).spent.filter((each) => !isFor(ability, each)),
  });
}

/** What is spent of the attacks and aids that a sheet still has. */
export function stillSpent({ spent, attacks, aids }: Creature): Creature['spent'] {
  return spent.filter((each) =>
    [...attacks, ...aids].some((ability) => isFor(ability, each) && mostUses(ability)),
  );
}

export function awaitingRecharge(creature: Creature): Attack[] {
  return creature.attacks.filter((attack) => attack.recharge && usesLeft(creature, attack) === 0);
}

export function rollRecharge(
  ledger: Ledger,
  { creature, with: name }: { readonly creature: string; readonly with: string },
): void {
  const attack = named(creatureIn(ledger, creature).attacks, name);
  if (!attack?.recharge) return;
  const check = { roll: dieOf(6), dc: attack.recharge, advantage: 0 };
  const outcome = resolveCheck(check, ledger.roller, {
    purpose: 'recharge',
    who: creature,
    facts: {},
  });
  ledger.tell([{ kind: 'recharge-rolled', creature, with: name, check: outcome }]);
  if (outcome.passed) regainUses(ledger, creature, attack);
}
