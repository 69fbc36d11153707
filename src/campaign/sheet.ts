import { copyOf } from '../core/json';
import { record } from '../core/read';
import { read } from '../core/reader';
import { cursesOf, slotsOf, type BorneCurse, type GuideSlotView } from '../curses/questions/sheet';
import type { Adventurer } from '../curses/state/adventurer';
import { withoutMeta } from '../curses/state/guide';
import type { Soul } from '../magic/resurrection/soul';
import { timersOver, type LingeringShrineEffect } from '../shrines/engine/timers';
import { mergeModifiers, type ShrineModifiers } from '../shrines/questions/modifiers-for';
import type { Shrine, ShrineRole } from '../shrines/state/shrine';
import {
  allShrines,
  asSubject,
  creatureNamed,
  roleAt,
  shrinesNamed,
  type Ledger,
} from './ledger/ledger';
import { readingLedger } from './ledger/open-ledger';
import { unconsciousFor } from './ledger/refusals';
import { taskOf } from './engine/tasks';
import { ON_CREATURE } from './moves/rule';
import { isAway, isInPlay, type Campaign, type Creature } from './state/campaign';
import type { ShrineWork, Task } from './state/task';
import { nameIn, toldApart } from './ledger/names';
import { sheetFiguresOf, type SheetFigures } from './state/figures';
import { picked } from '../core/shapes';
import { mostUses, listOf, usesLeft } from './fights/uses';
import { modifiersOver } from './ledger/modifiers';

/**
 * All that a character sheet shows. It holds no `meta` and no DC but its own, so it is fit for the player.
 *
 * @group Campaign
 */
export interface CreatureSheet
  extends
    SheetFigures,
    Pick<
      Creature,
      | 'id'
      | 'kinds'
      | 'status'
      | 'health'
      | 'maxHealth'
      | 'stun'
      | 'maxStun'
      | 'exhaustion'
      | 'conditions'
      | 'side'
      | 'boons'
      | 'hadTurn'
      | 'contributions'
    > {
  /** Its name, or else its id. A spawn with no name goes by its sort. */
  readonly name: string;
  /** Its attacks and aids that can be used only so often, and how often that still is. */
  readonly uses: readonly {
    readonly of: 'attack' | 'aid';
    readonly name: string;
    readonly left: number;
    readonly max: number;
    /** What a d6 must reach to bring it back, or `null` if only a rest does. */
    readonly recharge: number | null;
  }[];
  /** Those of its conditions that end by themselves, and how many more of its turns each holds through. */
  readonly fleeting: readonly { readonly condition: string; readonly turns: number }[];
  /** Whether it waits out of the fight. */
  readonly away: boolean;
  /** Whether it walks as a risen corpse. */
  readonly risen: boolean;
  /** The seconds until it can act after a resurrection, or 0. */
  readonly unconsciousFor: number;
  /** What it works at, and the seconds until that is done. */
  readonly task:
    (Pick<Task, 'shrine' | 'secondsLeft'> & { readonly kind: ShrineWork['kind'] }) | null;
  /** The shrines in whose areas it stands, and what it is to each. */
  readonly areas: readonly {
    readonly shrine: string;
    readonly status: Shrine['status'];
    readonly role: ShrineRole;
  }[];
  /** The modifiers of those shrines and of its own traits, conditions and Boons, merged. */
  readonly modifiers: ShrineModifiers;
  /** The luck and nightmares that follow it wherever it goes. */
  readonly lingering: readonly LingeringShrineEffect[];
  /** Its Burden, Guides and Curses, if it is an adventurer. */
  readonly adventurer:
    | (Pick<Adventurer, 'status' | 'burden' | 'mastery' | 'defense' | 'spreadTo'> & {
        readonly slots: readonly GuideSlotView[];
        readonly curses: readonly BorneCurse[];
      })
    | null;
  /** Its deaths and returns, if it has had any. */
  readonly soul: Pick<Soul, 'status' | 'previousResurrections' | 'failedAttempts'> | null;
}

const readQuestion = record<Parameters<typeof sheetOf>[1]>(ON_CREATURE);

/**
 * One creature's sheet: its figures, with the areas, modifiers, lingering effects, Curses and soul
 * that bear on it.
 *
 * @example
 * ```ts
 * const add = { kind: 'add-creature', creature: 'ada', name: 'Ada', health: 9 } as const;
 * const { campaign } = unwrap(playMove(createCampaign().campaign, add, seededDice(1)));
 * const { name, health, areas } = sheetOf(campaign, { creature: 'ada' });
 * [name, health, areas]; // => ['Ada', 9, []]
 * ```
 * @group Campaign
 */
export function sheetOf(campaign: Campaign, input: { readonly creature: string }): CreatureSheet {
  const ledger = readingLedger(campaign);
  return sheetIn(
    ledger,
    creatureNamed(ledger, read(readQuestion, input, 'input', 'stored').creature, 'input.creature'),
  );
}

function usesOf(creature: Creature): CreatureSheet['uses'] {
  return [...creature.attacks, ...creature.aids].flatMap((ability) => {
    const [max, recharge] = [
      mostUses(ability),
      ('recharge' in ability && ability.recharge) || null,
    ];
    return max
      ? {
          of: listOf(ability),
          name: ability.name,
          left: usesLeft(creature, ability),
          max,
          recharge,
        }
      : [];
  });
}

export function sheetIn(ledger: Ledger, creature: Creature): CreatureSheet {
  const { id, attacks, adventurer, soul } = creature;
  const shrines = allShrines(ledger);
  const over = shrinesNamed(ledger, creature.areas);
  const subject = asSubject(ledger, creature);
  const task = taskOf(ledger, id);
  return copyOf({
    id,
    name: nameIn(ledger, creature),
    ...picked(creature, ['kinds', 'status', 'health', 'maxHealth', 'stun', 'maxStun']),
    ...picked(creature, ['exhaustion', 'conditions', 'boons', 'side', 'hadTurn', 'contributions']),
    uses: usesOf(creature),
    fleeting: creature.conditions.flatMap((condition) => {
      const turns = creature.fleeting.flatMap((each) =>
        each.condition === condition ? each.turns : [],
      );
      return turns.length > 0 ? { condition, turns: Math.max(...turns) } : [];
    }),
    ...sheetFiguresOf(creature),
    attacks: attacks.map((attack) =>
      typeof attack.curse === 'object' ? { ...attack, curse: withoutMeta(attack.curse) } : attack,
    ),

    away: isAway(creature),
    risen: creature.risen !== null && isInPlay(creature),
    unconsciousFor: unconsciousFor(ledger, creature),
    task: task
      ? { kind: task.task.kind, shrine: task.shrine, secondsLeft: task.secondsLeft }
      : null,
    areas: over.map((shrine) => ({
      shrine: shrine.id,
      status: shrine.status,
      role: roleAt(ledger, shrine, creature),
    })),
    modifiers: mergeModifiers(over, subject, [], modifiersOver(ledger, creature)),
    lingering: isInPlay(creature) ? timersOver(shrines, subject, 'creature') : [],
    adventurer: adventurer && {
      ...picked(adventurer, ['status', 'burden', 'mastery', 'defense', 'spreadTo']),
      slots: slotsOf(adventurer).map((slot) => ({ ...slot, curses: slot.curses.map(withoutMeta) })),
      curses: cursesOf(adventurer).map((borne) => ({ ...borne, curse: withoutMeta(borne.curse) })),
    },
    soul: soul && picked(soul, ['status', 'previousResurrections', 'failedAttempts']),
  });
}

/**
 * The display names of a campaign's creatures and shrines, for the `names` of {@link describeEvent}.
 * Those that share a name are told apart by their ids.
 *
 * @example
 * ```ts
 * const add = { kind: 'add-creature', creature: 'u17', name: 'Ada' } as const;
 * const { campaign, events } = unwrap(playMove(createCampaign().campaign, add, seededDice(1)));
 * events.map((event) => describeEvent(event, { names: namesOf(campaign) })); // => ['Ada joins the game.']
 * ```
 * @group Campaign
 */
export function namesOf(campaign: Campaign): (id: string) => string {
  const ledger = readingLedger(campaign);
  const { creatures, shrines, shrineSheets } = ledger;
  const plainName = (id: string): string =>
    nameIn(ledger, creatures.find(id) ?? shrineSheets.find(id) ?? { id, name: null });
  let all: string[] | undefined;
  return (id) => {
    const name = plainName(id);
    if (name === id) return name;
    all ??= [...creatures.ids(), ...shrines.ids()].map(plainName);
    return all.indexOf(name) === all.lastIndexOf(name) ? name : toldApart(name, id);
  };
}
