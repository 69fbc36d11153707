import { either, list, oneOf, optional, record, whole } from '../../core/read';
import { isRecord } from '../../core/reader';
import { variants } from '../../core/shapes';
import { readCount, readId, readName, unlessEmpty } from '../../core/values';
import { readTacticFact, type TacticFact } from './fact';

/**
 * What a creature does when it plays itself. Of a list, the first that applies is played: all the
 * facts in its `if` hold, it has a target, and the game allows it (X12).
 *
 * @group Fights
 */
export type Tactic = {
  /** The facts that must all hold. */
  readonly if?: readonly TacticFact[] | undefined;
} & (
  | {
      readonly kind: 'attack';
      /** A foe by its health or by a die, the first active shrine of another side, or one by id. */
      readonly target:
        | 'weakest'
        | 'strongest'
        | 'random'
        | 'shrine'
        | {
            /** The id of a foe or a shrine. */
            readonly id: string;
          };
      /** The name of the attack. Default the first that can work on anyone. */
      readonly with?: string | undefined;
    }
  | {
      readonly kind: 'aid';
      /** Whoever of its side has the least health and at most half their maximum, itself, or one by id. */
      readonly target:
        | 'wounded'
        | 'self'
        | {
            /** The id of a creature. */
            readonly id: string;
          };
      /** The name of the aid. Default the first healing one that can work on anyone. */
      readonly with?: string | undefined;
    }
  | {
      readonly kind: 'draw';
      /** The slot, counting from 0. */
      readonly from: number;
      /** How many dots to spend. */
      readonly dots: number;
    }
  | { readonly kind: 'flee' }
  | { readonly kind: 'wait' }
);

export type Aim = Extract<Tactic, { kind: 'attack' }>['target'];

export const AIMS = ['weakest', 'strongest', 'random', 'shrine'] as const;

/** X12: what every creature falls back on, after its own. */
export const USUAL_TACTICS: readonly Tactic[] = [
  { kind: 'aid', target: 'wounded' },
  { kind: 'attack', target: 'weakest' },
  { kind: 'attack', target: 'shrine' },
];

const readIf = unlessEmpty(list<TacticFact, TacticFact>(readTacticFact, 10));

const readNamed = record<{ id: string }>({ id: readId });

export const readTactic = variants<Tactic>({
  attack: {
    if: readIf,
    target: either(isRecord, readNamed, oneOf(AIMS)),
    with: optional(readName),
  },
  aid: {
    if: readIf,
    target: either(isRecord, readNamed, oneOf(['wounded', 'self'])),
    with: optional(readName),
  },
  draw: { if: readIf, from: readCount, dots: whole(1, 1_000_000) },
  flee: { if: readIf },
  wait: { if: readIf },
});

export const MOST_TACTICS = 20;

export const readTactics = list(readTactic, MOST_TACTICS);
