import type { LegalMove } from '../../campaign/legal-moves';
import type { CreatureSheet } from '../../campaign/sheet';
import type { Contribution, Creature } from '../../campaign/state/campaign';
import type { Land } from '../../campaign/state/land';
import type { ShrineSheet } from '../../campaign/state/shrine-sheet';
import type { ShrineWork, Task } from '../../campaign/state/task';
import type { Calendar } from '../../core/time';
import type { RollRequest } from '../../dice/dice';
import type { LingeringShrineEffect } from '../../shrines/engine/timers';
import type { Shrine } from '../../shrines/state/shrine';
import type { ViewEntry } from './log';
import type { FightSoFar } from '../../campaign/fights/order';

/**
 * A sheet on a screen.
 *
 * @group Journal
 */
export interface SeenSheet
  extends Omit<CreatureSheet, 'lingering' | 'task'>, Pick<Creature, 'secret'> {
  /** What it works at. */
  readonly task: Omit<SeenTask, 'by' | 'name'> | null;
  /** The luck and nightmares that follow it. The time left is `null` where it is secret. */
  readonly lingering: readonly (Omit<LingeringShrineEffect, 'secondsLeft'> & {
    readonly secondsLeft: number | null;
  })[];
}

/**
 * Another creature, as the viewer knows it. Its pools are `null` where they are secret.
 *
 * @group Journal
 */
export interface SeenCreature
  extends
    Pick<
      Creature,
      | 'id'
      | 'kinds'
      | 'side'
      | 'status'
      | 'conditions'
      | 'hadTurn'
      | 'areas'
      | 'secret'
      | 'health'
      | 'maxHealth'
      | 'stun'
      | 'maxStun'
    >,
    Pick<CreatureSheet, 'name' | 'risen' | 'unconsciousFor'> {}

/**
 * A shrine, as the viewer knows it.
 *
 * @group Journal
 */
export interface SeenShrine extends Pick<ShrineSheet, 'id' | 'side' | 'away' | 'secret'> {
  /** Its name, or else its id. */
  readonly name: string;
  /** Whether its effects run, and whether it still stands. */
  readonly status: Shrine['status'];
  /** What it does. */
  readonly effects: readonly {
    readonly effect: string;
    readonly effectName: string;
    readonly choice: string | null;
  }[];
  /** Taken since it was activated, or `null` if it is not active or that is secret. */
  readonly damage: number | null;
  /** The damage that deactivates it, or `null` if that is secret. */
  readonly threshold: number | null;
  /** Until it runs out, or `null` if it will not or that is secret. */
  readonly secondsLeft: number | null;
}

/**
 * Work that is under way, as the viewer knows it.
 *
 * @group Journal
 */
export interface SeenTask extends Pick<Task, 'shrine' | 'by'> {
  /** The move that it comes to. */
  readonly kind: ShrineWork['kind'];
  /** The name of the shrine, which may not be built yet. */
  readonly name: string;
  /** Until it falls due, or `null` if that is secret. */
  readonly secondsLeft: number | null;
}

/**
 * What has been offered to a resurrection, as the viewer knows it.
 *
 * @group Journal
 */
export interface SeenOffer extends Contribution {
  /** The id of the dead character. */
  readonly creature: string;
}

/**
 * A whole screen for one person at the table, as plain JSON that is safe to send them.
 *
 * @group Journal
 */
export interface JournalView {
  /** The clock, less any time that passed in secret. */
  readonly seconds: number;
  /** Which round it is, less any that passed in secret. */
  readonly round: number;
  /** The fight that is under way, with only those whom the viewer knows of, or `null`. */
  readonly fight: FightSoFar | null;
  /** The Deeds in the pool, as the viewer has counted them. */
  readonly deedPool: number;
  /** Where the party is, as far as the viewer has been told. */
  readonly land: (Pick<Land, 'name' | 'region'> & { readonly curseName: string | null }) | null;
  /** The most dots that a slot holds. */
  readonly maxDots: number;
  /** The lengths of a turn, a month and a year. */
  readonly calendar: Calendar;
  /** The sheets of the viewer's creatures, which for the GM are all. */
  readonly sheets: readonly SeenSheet[];
  /** The other creatures that the viewer knows of, sorted by id. */
  readonly creatures: readonly SeenCreature[];
  /** How many of the dead are left out of those two lists, as their side has more than 30. */
  readonly longDead: number;
  /** The shrines that the viewer knows of, sorted by id. */
  readonly shrines: readonly SeenShrine[];
  /** The work under way that the viewer knows of. */
  readonly tasks: readonly SeenTask[];
  /** The offers to rituals that the viewer knows of. */
  readonly offers: readonly SeenOffer[];
  /** What the viewer may send now, as {@link legalMoves} gives it. */
  readonly moves: readonly LegalMove[];
  /** The log, oldest first. */
  readonly entries: readonly ViewEntry[];
  /** What has happened so far in the step that waits. The sheets show it too. It joins `entries` when the step ends. */
  readonly soFar: Pick<ViewEntry, 'events' | 'sentences'>;
  /** The roll that the table waits for, or `null`. */
  readonly pending: { readonly request: RollRequest; readonly key: string } | null;
  /** That roll as a sentence, or `null`. If its dice are secret, this says who is rolling, and `pending` is `null`. */
  readonly prompt: string | null;
  /** Whether that roll is the viewer's to answer. */
  readonly canAnswer: boolean;
  /** Whether the viewer could undo a step now. */
  readonly canUndo: boolean;
  /** Whether the viewer could redo a step now. */
  readonly canRedo: boolean;
}
