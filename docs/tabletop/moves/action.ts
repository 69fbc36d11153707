import { legalMoves, type Campaign, type Creature, type Move } from 'hallowed-rules';
import type { Ask } from '../forms/ask';
import type { Options } from '../forms/parts';
import type { Sequel } from '../forms/use-form';
import { nameOf } from '../words/names';

/**
 * What one button does. If it asks nothing it is played at once, and otherwise it opens a dialog,
 * whose fields start from the game each time.
 */
export interface Action {
  readonly label: string;
  /** The heading of its dialog. */
  readonly title?: string;
  /** The label of the dialog's button. */
  readonly verb?: string;
  readonly allowed: boolean;
  /** What would make it allowed. With this, a menu still shows it. */
  readonly lacks?: string | undefined;
  moves(ask: Ask): readonly Move[];
  readonly andThen?: Sequel;
}

export interface Menu {
  readonly title: string;
  readonly sections: readonly { readonly title: string; readonly actions: readonly Action[] }[];
}

/** Whether the library offers a move of this kind, with these ids and slots. */
export type Offers = (
  kind: Move['kind'],
  about?: Readonly<Record<string, string | number>>,
) => boolean;

/** The offers about one creature, or about none. The others are left out, since a crowd has thousands. */
export function offersIn(campaign: Campaign, creature?: Creature): Offers {
  const alone = { ...campaign, creatures: creature ? [creature] : [] };
  const offers = legalMoves(alone);
  return (kind, about = {}) =>
    offers.some(
      ({ move }) =>
        move.kind === kind &&
        Object.entries(about).every(([field, value]) => Reflect.get(move, field) === value),
    );
}

/** An action that is one move, with nothing to ask. */
export function atOnce(label: string, allowed: boolean, move: Move): Action {
  return { label, allowed, moves: () => [move] };
}

export function creatureOptions(creatures: readonly Creature[]): Options<string> {
  return creatures.map((creature) => [creature.id, nameOf(creature)]);
}

export function livingIn({ creatures }: Campaign): Creature[] {
  return creatures.filter(({ status }) => status === 'alive' || status === 'down');
}
