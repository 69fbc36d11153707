/** An attack from the sheet takes one press, and any other a dialog. */
import { namesOf, sheetOf, targetsOf } from 'hallowed-rules';
import type { Campaign, Creature, Move } from 'hallowed-rules';
import { sayAttack } from '../words/sheets';
import { livingIn, type Action } from './action';
import { askBlow, askSiege, askStrike } from './fights';
import { withMissingFigures } from './missing-figures';

function foesOf(campaign: Campaign, { side }: Creature): string[] {
  if (side === null) return [];
  const { creatures, shrines } = targetsOf(campaign, { side });
  return [...creatures, ...shrines];
}

/** A move as an attack, though its figures may have been given on the spot. */
function asAttack(move: Move): Pick<Move<'attack'>, 'by' | 'target' | 'with'> | [] {
  if (move.kind === 'harm' && move.by) return { by: move.by, target: move.creature };
  if (move.kind === 'strike-shrine' && move.by) return { by: move.by, target: move.shrine };
  return move.kind === 'attack' ? move : [];
}

/** The attacker's last target while that is still a foe, and else the next foe. A friend is never proposed. */
function proposalFor(
  campaign: Campaign,
  attacker: Creature,
  played: readonly Move[],
): (Move<'attack'> & { target: string }) | null {
  const { id: by, attacks } = attacker;
  const last = played.flatMap(asAttack).findLast((move) => move.by === by);
  const foes = foesOf(campaign, attacker);
  const target = foes.find((id) => id === last?.target) ?? foes[0];
  const weapon = attacks.find(({ name }) => name === last?.with)?.name;
  return target === undefined ? null : { kind: 'attack', by, target, with: weapon };
}

export function attackAgain(
  campaign: Campaign,
  attacker: Creature,
  played: readonly Move[],
): Action | null {
  const move = attacker.attacks.length > 0 && proposalFor(campaign, attacker, played);
  if (!move) return null;
  const name = namesOf(campaign);
  return {
    label: `Attack ${name(move.target)}`,
    title: `${name(move.by)} attacks ${name(move.target)}`,
    verb: 'Attack',
    allowed: canAct(campaign, attacker),
    moves: (ask) => withMissingFigures(ask, campaign, move),
  };
}

function canAct(campaign: Campaign, { id: creature, status }: Creature): boolean {
  return status === 'alive' && sheetOf(campaign, { creature }).unconsciousFor === 0;
}

const ON_THE_SPOT = '';

export function attack(campaign: Campaign, attacker: Creature, played: readonly Move[]): Action {
  const name = namesOf(campaign);
  const others = livingIn(campaign).filter(({ id }) => id !== attacker.id);
  const shrines = campaign.shrines.filter(({ status }) => status === 'active');
  return {
    label: 'Attack…',
    title: `${name(attacker.id)} attacks`,
    verb: 'Attack',
    draft: `attack:${attacker.id}`,
    remembers: true,
    allowed: canAct(campaign, attacker) && others.length + shrines.length > 0,
    moves(ask) {
      const ids = new Set([
        ...foesOf(campaign, attacker),
        ...[...others, ...shrines].map(({ id }) => id),
      ]);
      const target = ask.choice(
        'target',
        'Target',
        [['', 'Pick one'], ...[...ids].map((id) => [id, name(id)] as const)],
        {
          initial: proposalFor(campaign, attacker, played)?.target,
          once: true,
          wide: true,
        },
      );
      const weapons = attacker.attacks.map((each) => [each.name, sayAttack(each)] as const);
      const weapon =
        weapons.length > 0 &&
        ask.choice('with', 'With', [...weapons, [ON_THE_SPOT, 'Figures given here']], {
          wide: true,
        });
      if (weapon || !target)
        return withMissingFigures(ask, campaign, {
          kind: 'attack',
          by: attacker.id,
          target,
          with: weapon || undefined,
        });

      const victim = others.find(({ id }) => id === target);
      const blow = victim
        ? [askBlow(ask, victim, attacker)]
        : askStrike(ask, campaign, target, askSiege(ask), attacker);
      // Or else the round would play them a second attack.
      const due = weapons.length > 0 && !attacker.hadTurn;
      return due
        ? [
            ...withMissingFigures(ask, campaign, { kind: 'take-turn', creature: attacker.id }),
            ...blow,
          ]
        : blow;
    },
  };
}

export function followTactics(campaign: Campaign, creature: Creature): Action {
  return {
    label: 'Follow its tactics',
    allowed: canAct(campaign, creature) && creature.side !== null,
    moves: (ask) => withMissingFigures(ask, campaign, { kind: 'act', creature: creature.id }),
  };
}
