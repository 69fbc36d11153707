/** Characters and creatures join the game, and the GM changes how they fight. */
import type { Campaign, Creature, CreatureFigures, Move } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import { FOES, PARTY, sidesIn } from '../table/party';
import { idFinder, isTaken, NAME_TAKEN, speller } from '../words/names';
import type { Action } from './action';
import { askKinds } from './creatures';
import { askPresence } from './secrets';
import { askFighting, askTestRoll, PLAIN_FIGHTER } from './statblock';

const MOST_AT_ONCE = 50;

export function askSide(ask: Ask, campaign: Campaign, initial: string | null): string | undefined {
  const sides = [...new Set([...sidesIn(campaign), FOES])];
  const side = ask.text('side', 'Side', { initial, suggestions: sides, placeholder: 'None' });
  return side ? speller(sides)(side) : undefined;
}

function askNewcomer(ask: Ask, campaign: Campaign, health: number): CreatureFigures {
  return {
    health: ask.optionalWhole('health', 'Health', { initial: health, placeholder: 'Not tracked' }),
    stun: ask.optionalWhole('stun', 'Stun', { placeholder: 'Not tracked' }),
    kinds: askKinds(ask, ['humanoid']),
    checks: askTestRoll(ask),
    ...askFighting(ask, campaign, PLAIN_FIGHTER),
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
    draft: 'add-character',
    allowed: true,
    moves(ask) {
      const name = ask.text('creature', 'Name', { wide: true });
      return [
        {
          kind: 'add-creature',
          ...named(ask, campaign, name),
          side: PARTY,
          ...askNewcomer(ask, campaign, 20),
        },
      ];
    },
  };
}

/** "Goblin 1", "Goblin 2" and so on, past those that are taken. */
function numbered(campaign: Campaign, name: string, count: number): string[] {
  const names: string[] = [];
  for (let number = 1; names.length < count; number++)
    if (!isTaken(campaign, `${name} ${number}`)) names.push(`${name} ${number}`);
  return names;
}

export function addCreatures(campaign: Campaign): Action {
  return {
    label: 'Add creatures…',
    title: 'Creatures join the game',
    verb: 'Add',
    draft: 'add-creatures',
    allowed: true,
    moves(ask) {
      const name = ask.text('creature', 'Name');
      const count = ask.optionalWhole('count', 'How many', { initial: 1 }) ?? 1;
      const sheet = {
        kind: 'add-creature',
        side: askSide(ask, campaign, FOES),
        ...askPresence(ask),
        ...ask.group('Its figures', 'titled', (own) => askNewcomer(own, campaign, 10)),
      } as const;
      const possible = count >= 1 && count <= MOST_AT_ONCE;
      if (!possible) ask.complain('count', `Type a number from 1 to ${MOST_AT_ONCE}.`);
      return name && possible && count > 1
        ? numbered(campaign, name, count).map((creature) => ({ ...sheet, creature }))
        : [{ ...sheet, ...named(ask, campaign, name) }];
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
      const now = {
        ...first,
        hitDC: first.hitDC ?? undefined,
        zeroHealth: first.zeroHealth ?? undefined,
      };
      const figures = {
        side: askSide(ask, campaign, first.side),
        ...askFighting(ask, campaign, now),
      };
      const clear = (['side', 'hitDC', 'zeroHealth'] as const).filter(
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

export function partyMembership({ id: creature, secret }: Creature, member: boolean): Action {
  const leaving: Move[] = [
    { kind: 'update-creature', creature, clear: ['side'], secret: secret ?? 'figures' },
  ];
  const joining: Move[] = [
    ...(secret ? [{ kind: 'reveal', creature } as const] : []),
    { kind: 'update-creature', creature, side: PARTY },
  ];
  return {
    label: member ? 'Leave the party' : 'Join the party',
    allowed: true,
    moves: () => (member ? leaving : joining),
  };
}
