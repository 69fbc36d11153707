/** The Curses that a campaign knows, and that a move or a consequence may therefore name by id. */
import type { GivenFigures, Figures } from '../state/figures';
import { sameCurse, type Curse } from '../../curses/state/guide';
import { consequencesOf, type Consequence } from '../../vocabulary/consequence';
import { consequencesIn } from '../state/attack';
import type { ChosenShrineEffect } from '../../shrines/state/shrine';
import { fillChoice } from '../../shrines/engine/overlap';
import { shrineSheetIn, allCreatures, type Ledger } from '../ledger/ledger';
import { fail } from '../../core/errors';
import { unknownCurse, differsFromBorne } from '../../curses/messages/problems';
import { isText } from '../../core/reader';
import { fold } from '../../core/spelling';

/** The Curses that a sheet's attacks hold whole. */
export function cursesCarriedBy({ attacks = [] }: GivenFigures | Figures): Curse[] {
  return attacks.flatMap(({ curse }) => (typeof curse === 'object' ? curse : []));
}

function stirsAmong(consequences: readonly Consequence[]): string[] {
  return consequences.flatMap((each) => (each.kind === 'stir' ? each.curse : []));
}

/** The ids of the Curses that a sheet's consequences Stir. */
export function stirsOf({ attacks = [], aids = [] }: GivenFigures | Figures): string[] {
  return stirsAmong([...attacks, ...aids].flatMap(consequencesIn));
}

export function stirsOfEffects(effects: readonly ChosenShrineEffect[]): string[] {
  return effects.flatMap((effect) =>
    stirsAmong(
      effect.mechanics.flatMap((each) => ('onFailure' in each ? consequencesOf(each) : [])),
    ).map((id) => fillChoice(id, effect)),
  );
}

function sheetsOf(ledger: Ledger, id: string): readonly (GivenFigures | Figures)[] {
  const creature = ledger.creatures.find(id);
  return creature ? [creature] : shrineSheetIn(ledger, id).brings;
}

/** The ids of the Curses that a creature or a shrine can pass on. */
export function cursesPassedOnBy(ledger: Ledger, id: string): string[] {
  const sheets = sheetsOf(ledger, id);
  const carried = sheets.flatMap(cursesCarriedBy).map((curse) => curse.id);
  return [
    ...carried,
    ...sheets.flatMap(stirsOf),
    ...stirsOfEffects(ledger.shrines.find(id)?.effects ?? []),
  ];
}

/** Those that are borne, the land's, those on sheets, and those that consequences name. */
export function knownCurses(ledger: Ledger): Curse[] {
  const { land, curses } = ledger.world();
  const shrines = ledger.shrines.ids();
  return [
    ...allCreatures(ledger).flatMap(({ adventurer }) => adventurer?.curses ?? []),
    ...(land?.curses ?? []),
    ...[...ledger.creatures.ids(), ...shrines].flatMap((id) =>
      sheetsOf(ledger, id).flatMap(cursesCarriedBy),
    ),
    ...shrines.flatMap((id) => shrineSheetIn(ledger, id).curse ?? []),
    ...curses,
  ];
}

/** The Curses with these ids, among those that come with the move and those that are known. */
export function cursesNamed(
  ledger: Ledger,
  ids: readonly string[],
  given: readonly Curse[],
  path: string,
): Curse[] {
  const known = ids.length > 0 ? [...given, ...knownCurses(ledger)] : [];
  return ids.map(
    (id) => known.find((curse) => curse.id === id) ?? fail(unknownCurse(id, known), path),
  );
}

/** Keeps Curses that a consequence names, since their last bearer may be cured. */
export function keepCurses(ledger: Ledger, named: readonly Curse[]): void {
  if (named.length === 0) return;
  const all = new Map([...ledger.world().curses, ...named].map((curse) => [curse.id, curse]));
  ledger.amend({ curses: [...all.values()] });
}

/** The Curse that a move names. One that is given whole must not differ from a borne Curse with its id. */
export function checkedCurse(ledger: Ledger, given: Curse | string, path: string): Curse {
  if (isText(given)) {
    const known = knownCurses(ledger);
    return known.find(({ id }) => id === given) ?? fail(unknownCurse(given, known), path);
  }
  const borne = allCreatures(ledger).flatMap(({ adventurer }) => adventurer?.curses ?? []);
  const namesakes = borne.filter(({ id }) => fold(id) === fold(given.id));
  const [first] = namesakes;
  if (!first || namesakes.some((curse) => curse.id === given.id && sameCurse(curse, given)))
    return given;
  return fail(
    first.id === given.id ? differsFromBorne(given.id) : unknownCurse(given.id, namesakes),
    path,
  );
}
