import type { Piece } from './memory';

/** A plan, as the pieces that the memory knows. */
export interface Fight {
  readonly moves: readonly Piece[];
  readonly rounds: number;
  readonly questions: readonly { readonly pieces: readonly Piece[]; readonly all: boolean }[];
  readonly healths: readonly Piece[];
}
