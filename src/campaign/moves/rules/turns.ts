/** Moves of a creature's turn, which take their figures from its sheet. */
import { fail } from '../../../core/errors';
import { optional } from '../../../core/read';
import type { Checked, Given } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { readId, readName } from '../../../core/values';
import { refuseUnlessActive } from '../../../shrines/state/shrine';
import { flee } from '../../fights/away';
import { foreseeActs } from '../../fights/foresight';
import { creatureIn, type Ledger } from '../../ledger/ledger';
import {
  GONE,
  HELPLESS,
  isHindered,
  refuseIf,
  refuseMove,
  refuseUnknownCreature,
  refuseIfAway,
} from '../../ledger/refusals';
import { lackFor, makeAttack, refuseIfSpell, type Assault } from '../../fights/sheet-attack';
import { act } from '../../fights/tactics';
import {
  beginTurn,
  beginTurnIfDue,
  NO_TURN,
  refuseTurn,
  refuseTurnIfDue,
  spendAction,
} from '../../engine/turn';
import { ownTarget } from '../../messages/problems';
import { attackNamed } from '../../state/attack';
import { isAway } from '../../state/campaign';
import { eachActor, eachCreature } from '../offers';
import { ON_CREATURE, readMoveChecks, rule, type MoveRules } from '../rule';
import { refuseIfSheltered, areasOnTheWay } from '../../fights/reach';

const ATTACK_FIELDS = { by: readId, target: readId, with: optional(readName) };

type AttackMove = Checked<typeof ATTACK_FIELDS>;

function refuseTarget(ledger: Ledger, id: string): Refusal | null {
  const shrine = ledger.shrines.find(id);
  return (
    (shrine ? refuseUnlessActive(shrine) : refuseIf(GONE, ledger, id)) ?? refuseIfAway(ledger, id)
  );
}

function refuseAttack(ledger: Ledger, { by, target, with: named }: AttackMove): Refusal | null {
  if (by === target) fail(ownTarget(by), 'move.target');
  const refusal =
    refuseUnknownCreature(ledger, by) ??
    (ledger.shrines.find(target) ? null : refuseUnknownCreature(ledger, target)) ??
    refuseIf(HELPLESS, ledger, by);
  if (refusal) return refusal;
  const attacker = creatureIn(ledger, by);
  const attack = attackNamed(attacker.attacks, named);
  if (!attack)
    return refuseMove('no-such-attack', {
      creature: by,
      attack: named ?? null,
      attacks: attacker.attacks.map(({ name }) => name),
    });
  const assault = { by, target, with: attack.name };
  return (
    refuseTarget(ledger, target) ??
    (attack.kind === 'ranged' ? null : refuseIfSheltered(ledger, by, target)) ??
    refuseTurnIfDue(ledger, attacker) ??
    lackFor(ledger, assault) ??
    refuseIfSpell(ledger, assault)
  );
}

/** The turn's tests may have felled the attacker, or left it too little health for a spell. */
function attackIfAble(ledger: Ledger, { by, target, with: named }: AttackMove): void {
  const attack = attackNamed(creatureIn(ledger, by).attacks, named);
  if (!attack || isHindered(HELPLESS, ledger, by)) return;
  const assault = { by, target, with: attack.name };
  if (refuseIfSpell(ledger, assault)) return;
  ledger.tell([{ kind: 'attack-declared', ...assault }]);
  makeAttack(ledger, assault);
}

function enteredBy(
  ledger: Ledger,
  { by, target, with: named }: Partial<Given<typeof ATTACK_FIELDS>>,
): string[] {
  if (by === undefined || target === undefined || refuseTarget(ledger, target)) return [];
  const attack = attackNamed(creatureIn(ledger, by).attacks, named);
  return attack && attack.kind !== 'ranged' ? areasOnTheWay(ledger, by, target) : [];
}

function eachWeapon(ledger: Ledger, only?: string): Omit<Assault, 'target'>[] {
  return eachActor(ledger, only).flatMap(({ by }) =>
    creatureIn(ledger, by).attacks.map(({ name }) => ({ by, with: name })),
  );
}

function eachAttack(ledger: Ledger, only?: string): Assault[] {
  const targets = [...ledger.creatures.ids(), ...ledger.shrines.ids()];
  return eachWeapon(ledger, only).flatMap(({ by, with: name }) =>
    targets.flatMap((target) => (target === by ? [] : { by, target, with: name })),
  );
}

export const TURN_MOVES: MoveRules<'take-turn' | 'attack' | 'flee' | 'act'> = {
  'take-turn': rule(joined(ON_CREATURE, { checks: readMoveChecks }), {
    players: { actor: 'creature', mayGive: [], uses: ['turn'] },
    offers: { about: eachCreature, mendedBy: { 'check-needed': 'checks' } },
    refuse: (ledger, { creature, checks }) =>
      refuseIf(NO_TURN, ledger, creature) ??
      refuseTurn(ledger, creatureIn(ledger, creature), checks),
    play(ledger, { creature, checks }) {
      beginTurn(ledger, creature, checks);
    },
  }),

  attack: rule(ATTACK_FIELDS, {
    subjects: ({ by, target }) => [by, target],
    players: {
      actor: 'by',
      mayGive: ['target', 'with'],
      uses: ['action'],
      beginsTurn: true,
      attacks: true,
      entering: enteredBy,
    },
    offers: { about: eachAttack, briefly: { about: eachWeapon, needs: ['target'] } },
    awaits: ['out-of-reach'],

    refuse: refuseAttack,
    play(ledger, move) {
      beginTurnIfDue(ledger, move.by);
      ledger.next(attackIfAble, move);
    },
  }),

  flee: rule(ON_CREATURE, {
    players: { actor: 'creature', mayGive: [], uses: ['action', 'movement'], beginsTurn: true },
    offers: { about: eachCreature },
    awaits: ['out-of-reach'],
    refuse(ledger, { creature: id }) {
      const refusal = refuseIf(HELPLESS, ledger, id);
      if (refusal) return refusal;
      const creature = creatureIn(ledger, id);
      return isAway(creature) && creature.areas.length === 0
        ? refuseMove('out-of-reach', { id })
        : null;
    },
    play(ledger, { creature }) {
      spendAction(ledger, creature);
      flee(ledger, creature);
    },
  }),

  act: rule(ON_CREATURE, {
    offers: { about: eachCreature },
    refuse: (ledger, { creature }) => refuseIf(NO_TURN, ledger, creature),
    foresee: (ledger, { creature }) => foreseeActs(ledger, [creature]),
    play(ledger, { creature }) {
      act(ledger, creature);
    },
  }),
};
