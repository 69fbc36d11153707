/** Characters and creatures join the game, and the GM changes how they fight. */
import type { Campaign, Creature, CreatureFigures, Move } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import {
  askFighting,
  askTestRoll,
  askZeroHealth,
  figuresOf,
  PLAIN_FIGHTER,
} from '../sheets/statblock';
import { FOES, isParty, PARTY, sidesIn } from '../table/party';
import type { Table } from '../table/table';
import { idFinder, isTaken, NAME_TAKEN, nameOf, speller, withoutNumber } from '../words/names';
import type { Action } from './action';
import { askKinds } from './creatures';
import { askPresence } from './secrets';

export function askSide(ask: Ask, campaign: Campaign, initial: string | null): string | undefined {
  const sides = [...new Set([...sidesIn(campaign), FOES])];
  const side = ask.text('side', 'Side', { initial, suggestions: sides, placeholder: 'None' });
  return side ? speller(sides)(side) : undefined;
}

function askNewcomer(ask: Ask, campaign: Campaign, now: CreatureFigures): CreatureFigures {
  const untracked = { placeholder: 'Not tracked' };
  return {
    health: ask.optionalWhole('health', 'Health', { initial: now.health, ...untracked }),
    stun: ask.optionalWhole('stun', 'Stun', { initial: now.stun, ...untracked }),
    ...askFighting(ask, campaign, now),
    ...ask.group('Kinds, tests and death', 'folded', (more) => ({
      kinds: askKinds(more, now.kinds ?? ['humanoid']),
      checks: askTestRoll(more, now.checks),
      zeroHealth: askZeroHealth(more, now.zeroHealth),
    })),
  };
}

/** One whom a shrine knows already keeps that id, and so their role, under the name as it is typed. */
function named(ask: Ask, campaign: Campaign, name: string): { creature: string; name?: string } {
  const creature = idFinder(campaign)(name);
  if (isTaken(campaign, name)) ask.complain('creature', NAME_TAKEN);
  return creature === name ? { creature } : { creature, name };
}

export function addCharacter(campaign: Campaign): Action {
  return {
    label: 'Add a character…',
    title: 'A character joins the party',
    verb: 'Add',
    allowed: true,
    moves(ask) {
      const name = ask.text('creature', 'Name', { wide: true });
      return [
        {
          kind: 'add-creature',
          ...named(ask, campaign, name),
          side: PARTY,
          ...askNewcomer(ask, campaign, { ...PLAIN_FIGHTER, health: 20 }),
        },
      ];
    },
  };
}

/** Several are numbered by the library, and so is one who would share a name. */
export function numberedIfNeeded(
  campaign: Campaign,
  name: string,
  count: number,
): { creature: string; count?: number } {
  const creature = speller(campaign.creatures.map(({ id }) => withoutNumber(id)))(name);
  const hasLike = campaign.creatures.some(({ id }) => withoutNumber(id) === creature);
  return count !== 1 || hasLike ? { creature, count } : { creature };
}

/** A new creature with the figures of another, and none of its wounds. */
export function likeness(creature: Creature): Move<'add-creature'> {
  return {
    kind: 'add-creature',
    creature: withoutNumber(nameOf(creature)),
    kinds: creature.kinds,
    side: creature.side ?? undefined,
    secret: creature.secret ?? undefined,
    health: creature.maxHealth ?? undefined,
    stun: creature.maxStun ?? undefined,
    ...figuresOf(creature),
  };
}

const STRANGER: Move<'add-creature'> = {
  kind: 'add-creature',
  creature: '',
  side: FOES,
  secret: 'figures',
  health: 10,
  ...PLAIN_FIGHTER,
};

/** With a `model`, the form starts as a copy of it. */
export function addCreatures(campaign: Campaign, model?: Creature): Action {
  return {
    label: model ? 'Copy…' : 'Add creatures…',
    title: 'Creatures join the game',
    verb: 'Add',
    allowed: true,
    moves(ask) {
      const start = model ? likeness(model) : STRANGER;
      const name = ask.text('creature', 'Name', { initial: start.creature });
      const count = ask.optionalWhole('count', 'How many', { initial: 1 }) ?? 1;
      const isOne = count === 1 && !(model && name === start.creature);
      return [
        {
          kind: 'add-creature',
          ...(isOne ? named(ask, campaign, name) : numberedIfNeeded(campaign, name, count)),
          side: askSide(ask, campaign, start.side ?? null),
          ...askPresence(ask, start.secret ?? null),
          ...ask.group('Its figures', 'titled', (own) => askNewcomer(own, campaign, start)),
        },
      ];
    },
  };
}

/** The form starts from the first of them, and all get what it says. */
export function changeFighting(
  campaign: Campaign,
  title: string,
  [first, ...others]: readonly [Creature, ...Creature[]],
): Action {
  return {
    label: 'Side, attacks and tactics…',
    title: `${title} in a fight`,
    verb: 'Change',
    allowed: true,
    moves(ask): Move[] {
      const now = figuresOf(first);
      const figures = {
        side: askSide(ask, campaign, first.side),
        zeroHealth: askZeroHealth(ask, now.zeroHealth),
        ...askFighting(ask, campaign, now),
      };
      const clear = (['side', 'hitDC', 'initiative', 'zeroHealth'] as const).filter(
        (field) => figures[field] === undefined,
      );
      return [first, ...others].map(({ id }) => ({
        kind: 'update-creature',
        creature: id,
        ...figures,
        clear,
      }));
    },
  };
}

export function partyMembership(table: Table, { id: creature, secret, side }: Creature): Action {
  const member = isParty(side);
  // To hide the figures of one who leaves in secret would tell the players of it.
  const hidden = table.secret === 'all' ? undefined : (secret ?? 'figures');
  const leaving: Move[] = [{ kind: 'update-creature', creature, clear: ['side'], secret: hidden }];
  const joining: Move[] = [
    ...(secret && table.secret !== 'all' ? [{ kind: 'reveal', creature } as const] : []),
    { kind: 'update-creature', creature, side: PARTY },
  ];
  return {
    label: member ? 'Leave the party' : 'Join the party',
    allowed: true,
    moves: () => (member ? leaving : joining),
  };
}
