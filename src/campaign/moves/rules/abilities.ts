/** Moves that use an attack or an aid from a creature's sheet. */
import { fail } from '../../../core/errors';
import { either, list as listOf, optional, refined } from '../../../core/read';
import { isList, type Checked } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { readId, readName, requireDistinct } from '../../../core/values';
import { refuseUnlessActive } from '../../../shrines/state/shrine';
import { castOf, refuseCast } from '../../engine/casting';
import { beginTurnIfDue, refuseTurnIfDue } from '../../engine/turn';
import { giveAid } from '../../fights/aid';
import { attacksOfAction, activitiesOf, lackFor } from '../../fights/attacks/can-work';
import { areasOnTheWay, refuseIfSheltered } from '../../fights/reach';
import { makeAttack } from '../../fights/attacks/sheet-attack';
import { usesLeft } from '../../fights/uses';
import { creatureIn, type Ledger } from '../../ledger/ledger';
import {
  firstRefusal,
  GONE,
  HELPLESS,
  isHindered,
  refuseIf,
  refuseIfAway,
  refuseMove,
  refuseUnknownCreature,
} from '../../ledger/refusals';
import { harmsNoShrine, ownTarget, tooManyTargets } from '../../messages/problems';
import { MOST_TARGETS, named, type Ability } from '../../state/attack';
import type { Creature } from '../../state/campaign';
import { eachActor } from '../offers';
import { rule, type Definition, type MoveRules } from '../rule';

const ATTACK_FIELDS = {
  by: readId,
  target: either(
    isList,
    listOf(readId, MOST_TARGETS, 1),
    refined(readId, (id) => [id]),
  ),
  with: optional(readName),
};
const AID_FIELDS = { by: readId, target: readId, with: optional(readName) };

/** An attack or an aid as a move names it. */
interface Using {
  readonly by: string;
  readonly target: string | readonly string[];
  readonly with?: string | undefined;
}

type List = 'attacks' | 'aids';

function abilityIn(
  ledger: Ledger,
  list: List,
  { by = '', with: name }: Partial<Using>,
): Ability | undefined {
  return named<Ability>(ledger.creatures.find(by)?.[list] ?? [], name);
}

function refuseUnknownTarget(ledger: Ledger, list: List, id: string): Refusal | null {
  return list === 'attacks' && ledger.shrines.find(id) ? null : refuseUnknownCreature(ledger, id);
}

function refuseTarget(
  ledger: Ledger,
  by: string,
  ability: Ability,
  target: string,
): Refusal | null {
  if (target === by && !('gives' in ability)) fail(ownTarget(by), 'move.target');
  const shrine = ledger.shrines.find(target);
  if (shrine && !('damage' in ability)) fail(harmsNoShrine(ability.name), 'move.target');
  return (
    (shrine ? refuseUnlessActive(shrine) : refuseIf(GONE, ledger, target)) ??
    (target === by ? null : refuseIfAway(ledger, target)) ??
    (target === by || ability.kind === 'ranged' ? null : refuseIfSheltered(ledger, by, target))
  );
}

function refuseIfSpell(
  ledger: Ledger,
  by: string,
  ability: Ability,
  target: string,
): Refusal | null {
  return ability.kind === 'spell' ? refuseCast(ledger, castOf(ledger, by, ability, target)) : null;
}

/** An attack that recharges may be back once the turn has begun. */
function refuseIfSpent(creature: Creature, ability: Ability): Refusal | null {
  const mayRecharge = 'recharge' in ability && !creature.hadTurn;
  return usesLeft(creature, ability) > 0 || mayRecharge
    ? null
    : refuseMove('no-uses-left', { creature: creature.id, with: ability.name });
}

function refuseUse(ledger: Ledger, list: List, move: Using): Refusal | null {
  const { by, with: name = null } = move;
  const targets = [move.target].flat();
  const refusal =
    refuseUnknownCreature(ledger, by) ??
    firstRefusal(targets, (id) => refuseUnknownTarget(ledger, list, id)) ??
    refuseIf(HELPLESS, ledger, by);
  if (refusal) return refusal;
  const creature = creatureIn(ledger, by);
  const ability = abilityIn(ledger, list, move);
  const names = creature[list].map((each) => each.name);
  if (!ability)
    return list === 'aids'
      ? refuseMove('no-such-aid', { creature: by, aid: name, aids: names })
      : refuseMove('no-such-attack', { creature: by, attack: name, attacks: names });

  const all: readonly Ability[] =
    'gives' in ability ? [ability] : attacksOfAction(creature, ability);
  const most = Math.max(...all.map((each) => ('targets' in each && each.targets) || 1));
  if (targets.length > most) fail(tooManyTargets(most, targets.length), 'move.target');
  return (
    firstRefusal(targets, (target) => refuseTarget(ledger, by, ability, target)) ??
    refuseIfSpent(creature, ability) ??
    refuseTurnIfDue(ledger, creature) ??
    firstRefusal(targets, (target) =>
      firstRefusal(all, (each) => lackFor(ledger, by, each, target)),
    ) ??
    refuseIfSpell(ledger, by, ability, targets[0] ?? '')
  );
}

/** The turn's tests may have felled the creature or left it too little health for a spell, and a recharge may have failed. */
function useIfAble(ledger: Ledger, { list, ...move }: Using & { readonly list: List }): void {
  const { by } = move;
  const targets = [move.target].flat();
  const [[target = ''], ability] = [targets, abilityIn(ledger, list, move)];
  if (
    !ability ||
    isHindered(HELPLESS, ledger, by) ||
    usesLeft(creatureIn(ledger, by), ability) === 0
  )
    return;
  if (refuseIfSpell(ledger, by, ability, target)) return;
  const using = { by, target, with: ability.name };
  ledger.tell([{ kind: list === 'aids' ? 'aid-given' : 'attack-declared', ...using }]);
  if (list === 'aids') giveAid(ledger, using);
  else makeAttack(ledger, { by, with: ability.name, targets, aim: null });
}

/** The parts of the two rules that differ only in the list that they take from. */
// @__NO_SIDE_EFFECTS__
function usingRule(list: List): Definition<typeof AID_FIELDS> & Definition<typeof ATTACK_FIELDS> {
  const eachAbility = (ledger: Ledger, only?: string): { by: string; with: string }[] =>
    eachActor(ledger, only).flatMap(({ by }) =>
      creatureIn(ledger, by)[list].map(({ name }) => ({ by, with: name })),
    );
  const targetsIn = (ledger: Ledger, by: string): readonly string[] =>
    list === 'aids'
      ? ledger.creatures.ids()
      : [...ledger.creatures.ids().filter((id) => id !== by), ...ledger.shrines.ids()];
  return {
    subjects: ({ by, target }: Using) => [by, ...[target].flat()],
    players: {
      actor: 'by',
      mayGive: ['target', 'with'],
      uses: ['action'],
      beginsTurn: true,
      activities(ledger: Ledger, move: Partial<Using>) {
        const ability = abilityIn(ledger, list, move);
        return ability && 'target' in move
          ? activitiesOf(ability)
          : [list === 'aids' ? 'aid' : 'attack'];
      },
      entering(ledger: Ledger, { by = '', target = [], with: name }: Partial<Using>) {
        const isThere = (id: string): boolean => !refuseUnknownTarget(ledger, list, id);
        const ability = abilityIn(ledger, list, { by, with: name });
        const all =
          ability && 'followedBy' in ability
            ? attacksOfAction(creatureIn(ledger, by), ability)
            : [ability];
        if (all.every((each) => !each || each.kind === 'ranged')) return [];
        return [target]
          .flat()
          .filter(isThere)
          .flatMap((id) => areasOnTheWay(ledger, by, id));
      },
    },
    offers: {
      about: (ledger: Ledger, only?: string) =>
        eachAbility(ledger, only).flatMap(({ by, with: name }) =>
          targetsIn(ledger, by).map((target) => ({ by, target, with: name })),
        ),
      briefly: { about: eachAbility, needs: ['target'] },
    },
    awaits: ['out-of-reach', 'no-uses-left'],
    refuse: (ledger: Ledger, move: Using) => refuseUse(ledger, list, move),
    play(ledger: Ledger, { by, target, with: name }: Using) {
      beginTurnIfDue(ledger, by);
      ledger.next(useIfAble, { list, by, target, with: name });
    },
  };
}

export const ABILITY_MOVES: MoveRules<'attack' | 'aid'> = {
  attack: rule(ATTACK_FIELDS, joined(usingRule('attacks'), { agree: requireDistinctTargets })),
  aid: rule(AID_FIELDS, usingRule('aids')),
};

function requireDistinctTargets({ target }: Checked<typeof ATTACK_FIELDS>): void {
  requireDistinct(target, '.target');
}
