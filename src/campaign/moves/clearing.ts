import { fail } from '../../core/errors';
import { setAndCleared } from '../messages/problems';

/** In a move a null is absent, so a field is emptied by naming it in `clear`. */
export function cleared<Sheet, Key extends keyof Sheet & string>(
  sheet: Sheet,
  blank: Sheet,
  move: { readonly clear?: readonly Key[] } & Readonly<Partial<Record<NoInfer<Key>, unknown>>>,
): Sheet {
  return (move.clear ?? []).reduce(
    (sofar, key) =>
      move[key] === undefined
        ? { ...sofar, [key]: blank[key] }
        : fail(setAndCleared(key), 'move.clear'),
    sheet,
  );
}
