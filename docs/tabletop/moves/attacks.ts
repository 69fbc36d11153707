/** What a creature does with its action: what its tactics say takes one press, and all else a dialog. */

import {
  fightOf,
  namesOf,
  sheetOf,
  shrineSheetOf,
  targetsOf,
  type Campaign,
  type Creature,
  type Dice,
  type Move,
  type RulesEvent,
  type Shrine,
} from 'hallowed-rules';
import { Ask } from '../forms/ask';
import type { Options } from '../forms/parts';
import { rehearse } from '../table/rehearse';
import { nameOf } from '../words/names';
import { sayAttack } from '../words/sheets';
import { creatureOptions, livingIn, type Action, type Offers } from './action';
import { askAttacker, askBlow } from './fights';
import { withMissingFigures } from './missing-figures';

type Choice = Extract<RulesEvent, { kind: 'tactic-chosen' }>['choice'];

/** With these a creature passes the tests that open its turn, so that a preview shows what it means to do. */
const HIGHEST_DICE: Dice = ({ count, sides }) => Array<number>(count).fill(sides);

/** What the creature's tactics would pick now, which only playing them can tell. */
function choiceOf(campaign: Campaign, { id: creature }: Creature): Choice | undefined {
  const { events } = rehearse(campaign, [{ kind: 'act', creature }], HIGHEST_DICE);
  return events.findLast((event) => event.kind === 'tactic-chosen')?.choice;
}

/** The label of a turn in which the tactics find nothing to do. */
export const PASS = 'Pass the turn';

function sayChoice(choice: Choice | undefined, name: (id: string) => string): string {
  if (!choice) return 'Follow its tactics';
  switch (choice.kind) {
    case 'attack':
      return choice.aim === 'random' ? 'Attack at random' : `Attack ${name(choice.target)}`;
    case 'aid':
      return `${choice.with} for ${name(choice.target)}`;
    case 'draw':
      return 'Draw Strength';
    case 'flee':
      return 'Flee';
    case 'wait':
    case 'nothing':
      return PASS;
  }
}

function canAct(campaign: Campaign, { id: creature, status }: Creature): boolean {
  return status === 'alive' && sheetOf(campaign, { creature }).unconsciousFor === 0;
}

export function followTactics(campaign: Campaign, creature: Creature): Action {
  const allowed = canAct(campaign, creature) && creature.side !== null;
  return {
    label: sayChoice(allowed ? choiceOf(campaign, creature) : undefined, namesOf(campaign)),
    title: `The turn of ${nameOf(creature)} needs some figures`,
    verb: 'Play the turn',
    allowed,
    moves: (ask) => withMissingFigures(ask, campaign, { kind: 'act', creature: creature.id }),
  };
}

const ON_THE_SPOT = '';

/** An attack from the sheet, which may have further targets, or a blow with figures of its own. */
function askAttackOn(
  ask: Ask,
  campaign: Campaign,
  attacker: Creature,
  target: string,
  others: Options<string> = [],
): Move[] {
  const { id: by, attacks, side, hadTurn } = attacker;
  const weapons = attacks.map((each) => [each.name, sayAttack(each)] as const);
  const choice = choiceOf(campaign, attacker);
  const picked =
    weapons.length > 0 &&
    ask.choice('with', 'With', [...weapons, [ON_THE_SPOT, 'Figures given here']], {
      initial: choice?.kind === 'attack' ? choice.with : undefined,
      wide: true,
    });
  const weapon = attacks.find(({ name }) => name === picked);
  if (weapon || !target) {
    const rest = others.filter(([id]) => id !== target);
    const further = (weapon?.targets ?? 1) > 1 ? ask.picks('further', 'And also', rest) : [];
    const targets = further.length > 0 ? [target, ...further] : target;
    const move = { kind: 'attack', by, target: targets, with: weapon?.name } as const;
    return withMissingFigures(ask, campaign, move);
  }
  const blow = askBlow(ask, campaign, target, attacker);
  if (side === null || hadTurn) return blow;
  // Or else the fight would still wait for their turn.
  return [...withMissingFigures(ask, campaign, { kind: 'take-turn', creature: by }), ...blow];
}

export function attack(campaign: Campaign, attacker: Creature): Action {
  const name = namesOf(campaign);
  const others = livingIn(campaign).filter(({ id }) => id !== attacker.id);
  const shrines = campaign.shrines.filter(({ status }) => status === 'active');
  return {
    label: 'Attack…',
    title: `${name(attacker.id)} attacks`,
    verb: 'Attack',
    allowed: canAct(campaign, attacker) && others.length + shrines.length > 0,
    moves(ask) {
      const foes = attacker.side === null ? null : targetsOf(campaign, { side: attacker.side });
      const ids = new Set([
        ...(foes ? [...foes.creatures, ...foes.shrines] : []),
        ...[...others, ...shrines].map(({ id }) => id),
      ]);
      const options = [...ids].map((id) => [id, name(id)] as const);
      const choice = choiceOf(campaign, attacker);
      const target = ask.choice('target', 'Target', [['', 'Pick one'], ...options], {
        initial: choice?.kind === 'attack' ? choice.target : undefined,
        wide: true,
      });
      return askAttackOn(ask, campaign, attacker, target, options);
    },
  };
}

/** It starts from the foe of the shrine whose turn it is, or else from the first. */
export function strike(campaign: Campaign, { id: shrine }: Shrine, offers: Offers): Action {
  return {
    label: 'Strike…',
    title: `Strike ${namesOf(campaign)(shrine)}`,
    verb: 'Strike',
    allowed: offers('strike-shrine', { shrine }),
    moves(ask) {
      const { side } = shrineSheetOf(campaign, { shrine });
      const foes = side === null ? [] : targetsOf(campaign, { side }).creatures;
      const turn = fightOf(campaign)?.turn;
      const attacker = askAttacker(ask, campaign, foes.find((id) => id === turn) ?? foes[0]);
      // Each attacker has fields of their own, so that one's figures never stand in for another's.
      return attacker
        ? askAttackOn(ask.within(`by ${attacker.id}`, ''), campaign, attacker, shrine)
        : askBlow(ask, campaign, shrine, undefined);
    },
  };
}

export function aids(campaign: Campaign, giver: Creature): Action[] {
  const { id: by, side } = giver;
  const { uses } = sheetOf(campaign, { creature: by });
  return giver.aids.map(({ name }) => ({
    label: `${name}…`,
    title: `${nameOf(giver)} gives ${name}`,
    verb: 'Give it',
    allowed:
      canAct(campaign, giver) &&
      !uses.some((each) => each.of === 'aid' && each.name === name && each.left === 0),
    moves(ask) {
      const friends = livingIn(campaign).toSorted(
        (a, b) => Number(b.side === side) - Number(a.side === side),
      );
      const choice = choiceOf(campaign, giver);
      const target = ask.choice('target', 'To', creatureOptions(friends), {
        initial: choice?.kind === 'aid' ? choice.target : by,
        wide: true,
      });
      return withMissingFigures(ask, campaign, { kind: 'aid', by, target, with: name });
    },
  }));
}
