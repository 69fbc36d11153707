/** A kind of move is three parts: the readers of its fields, `refuse` and `play`. */
import { readMeta } from '../../core/json';
import { either, oneOf, optional, record, refined } from '../../core/read';
import type { Checked, Fields, Reader } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { readAmount, readId } from '../../core/values';
import { readRoll } from '../../dice/check';
import type { DiceFormula } from '../../dice/formula';
import type { Ledger } from '../engine/ledger';
import type { MoveFields, MoveKind } from './move';

/** A move that has been read. `refuse` may also throw a `RulesError`, for a field that does not fit the campaign. */
export interface ReadMove {
  refuse(ledger: Ledger): Refusal | null;
  play(ledger: Ledger): void;
}

export interface MoveRule<F> {
  readonly fields: F;
  readerFor(kind: string): Reader<ReadMove, never>;
}

/** The rules of some kinds of move. A kind or a field with no reader does not compile. */
export type MoveRules<Kind extends MoveKind> = {
  readonly [Own in Kind]: MoveRule<Fields<MoveFields[Own]>>;
};

export type AnyFields = Readonly<Record<string, Reader<unknown, never>>>;

/** `agree` checks what lies between the fields, and needs no campaign. */
export function rule<F extends AnyFields>(
  fields: F,
  refuse: (ledger: Ledger, move: Checked<F>) => Refusal | null,
  play: (ledger: Ledger, move: Checked<F>) => void,
  agree?: (move: Checked<F>) => unknown,
): MoveRule<F>;
// @__NO_SIDE_EFFECTS__
export function rule(
  fields: AnyFields,
  refuse: (ledger: Ledger, move: Checked<AnyFields>) => Refusal | null,
  play: (ledger: Ledger, move: Checked<AnyFields>) => void,
  agree?: (move: Checked<AnyFields>) => unknown,
): MoveRule<AnyFields> {
  return {
    fields,
    readerFor: (kind) =>
      refined(record({ kind: oneOf([kind]), ...fields }), (move) => {
        agree?.(move);
        return {
          refuse: (ledger) => refuse(ledger, move),
          play: (ledger) => {
            play(ledger, move);
          },
        };
      }),
  };
}

export const ON_CREATURE = { creature: readId };
export const ON_SHRINE = { shrine: readId };
export const readMoveMeta = optional(readMeta);

/** A number, or dice. */
export const readPointsRoll = either(
  (value) => typeof value === 'number',
  refined(readAmount, (modifier): DiceFormula => ({ terms: [], modifier })),
  readRoll,
);
