/** A move's rule says all there is to know of its kind: its fields, who may send it, how it is offered, and how it is refused and played. */
import { readMeta } from '../../core/json';
import { oneOf, optional, record, refined } from '../../core/read';
import {
  isText,
  type Checked,
  type Fields,
  type Given,
  type Mode,
  type Reader,
} from '../../core/reader';
import type { Refusal, RefusalFacts } from '../../core/refusal-facts';
import { readId } from '../../core/values';
import type { Ledger } from '../ledger/ledger';
import type { Count } from '../state/campaign';
import { readUsualCheckList } from '../state/usual-check';
import type { MoveFields, MoveKind } from './move';
import type { Activity } from '../../vocabulary/trait';

type RefusalCode = keyof RefusalFacts;

/** What a player may send of a kind of move, for their own creature. */
export interface PlayerRights<Field extends string = string, Sent = object> {
  /** The field that names that creature. */
  readonly actor: 'creature' | 'by';
  /** The other fields that they may give. All the rest are the GM's. */
  readonly mayGive: readonly Field[];
  /** What it uses up, of the things that a creature has one of in a round. */
  readonly uses?: readonly Count[];
  /** Nothing in the rules bounds how often it is sent, so the journal does. */
  readonly repeatable?: true;
  /** What it does, of the things that a `cannot` may forbid. With any list, `cannot act` forbids it too. */
  activities?(ledger: Ledger, move: Sent): readonly Activity[];
  /** The areas that it would close in on, which takes the round's movement. */
  entering?(ledger: Ledger, move: Sent): readonly string[];
  /** Their turn begins first, so that the move dodges no test. */
  readonly beginsTurn?: true;
}

/** How `legalMoves` offers a kind of move. */
export interface Offers<Move> {
  /** The ids and slots to try. With `by`, those of that creature's own moves. */
  readonly about: (ledger: Ledger, by: string | undefined) => readonly Partial<Move>[];
  /** The fields still to give. Unless there is a `least`, `about` gives only what the game allows. */
  readonly needs?: readonly (keyof Move & string)[];
  /** Stand-in values for those fields, so that `refuse` can judge the offer. */
  readonly least?: Partial<Move>;
  /** The refusals that some more fields would lift. */
  readonly mendedBy?: Readonly<Partial<Record<RefusalCode, readonly (keyof Move & string)[]>>>;
  /** For a move about a pair, at a table with too many pairs: it leaves the second id to `needs`. */
  readonly briefly?: Offers<Move>;
}

/** The parts of a rule that describe its kind of move, and play nothing. */
export interface Outline<F> {
  /** The ids that the move is about. Default those in its own `creature`, `shrine`, `id` and `by`. */
  readonly subjects?: (move: Given<F>) => readonly string[];
  /** What a player may send of it. With none, it is the GM's alone. */
  readonly players?: PlayerRights<keyof F & string, Partial<Given<F>>>;
  /** It sets lasting figures on its first subject, so a journal tracks what players believe of those. */
  readonly setsSheet?: true;
  readonly offers: Offers<Given<F>>;
  /** The refusals that luck may lift in a later round, so that a forecast skips the move meanwhile. */
  readonly awaits?: readonly RefusalCode[];
}

export interface Definition<F> extends Outline<F> {
  /** Checks that the fields agree with each other. It needs no campaign. */
  readonly agree?: (move: Checked<F>) => unknown;
  /** It may also throw a `RulesError`, for a field that does not fit the campaign. */
  readonly refuse: (ledger: Ledger, move: Checked<F>) => Refusal | null;
  /**
   * For a move in which creatures choose for themselves: a figure that is missing and that any of
   * their choices could need. It spares a table the rolls that would come before `halt`.
   */
  readonly foresee?: (ledger: Ledger, move: Checked<F>) => Refusal | null;
  readonly play: (ledger: Ledger, move: Checked<F>) => void;
}

/** A move that has been read. */
export interface ReadMove {
  readonly awaits: readonly RefusalCode[];
  refuse(ledger: Ledger): Refusal | null;
  foresee(ledger: Ledger): Refusal | null;
  play(ledger: Ledger): void;
}

export interface MoveRule<F> {
  readonly fields: F;
  readonly players: PlayerRights | null;
  readonly setsSheet: boolean;
  readonly offers: Offers<Record<string, unknown>>;
  subjectsOf(move: Given<F>): readonly string[];
  readerFor(kind: string): (value: unknown, mode?: Mode) => ReadMove;
}

/** The rules of some kinds of move. A kind or a field with no reader does not compile. */
export type MoveRules<Kind extends MoveKind> = {
  readonly [Own in Kind]: MoveRule<Fields<MoveFields[Own]>>;
};

export type AnyFields = Readonly<Record<string, Reader<unknown, never>>>;

// @__NO_SIDE_EFFECTS__
export function rule<F extends AnyFields>(
  fields: F,
  definition: NoInfer<Definition<F>>,
): MoveRule<F> {
  const { subjects = usualSubjects, players = null, setsSheet = false, awaits = [] } = definition;
  const { offers, agree, refuse, foresee, play } = definition;
  return {
    fields,
    players,
    setsSheet,
    offers,
    subjectsOf: subjects,
    readerFor(kind) {
      const withKind: F = { kind: oneOf([kind]), ...fields };
      return refined(record(withKind), (move): ReadMove => {
        agree?.(move);
        return {
          awaits,
          refuse: (ledger) => refuse(ledger, move),
          foresee: (ledger) => foresee?.(ledger, move) ?? null,
          play: (ledger) => {
            play(ledger, move);
          },
        };
      });
    },
  };
}

function usualSubjects(move: object): string[] {
  const { creature, shrine, id, by }: Record<string, unknown> = { ...move };
  return [creature, shrine, id, by].filter(isText);
}

export const ON_CREATURE = { creature: readId };
export const ON_SHRINE = { shrine: readId };
export const readMoveMeta = optional(readMeta);

export const readMoveChecks = optional(readUsualCheckList, []);
