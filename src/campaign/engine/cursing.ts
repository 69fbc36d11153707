/** What the curse rules do to a creature of the ledger (X6), and the Stirs that come unasked (X16). */
import { fail } from '../../core/errors';
import { isText } from '../../core/reader';
import { fold } from '../../core/spelling';
import { placeWaiting } from '../../curses/engine/spread';
import { stir, UNASKED } from '../../curses/engine/stir';
import { differsFromBorne, unknownCurse } from '../../curses/messages/problems';
import { borneCurse, resolveCurse, type Adventurer } from '../../curses/state/adventurer';
import type { CurseEvent, CurseSource, DrawnEffect } from '../../curses/state/events';
import { sameCurse, type Curse } from '../../curses/state/guide';
import { allCreatures, creatureIn, shrineSheetIn, type Ledger } from '../ledger/ledger';
import { changePoints, leavePlay, shortGain } from './life';
import { isHindered } from '../ledger/refusals';

export interface CursePlayed {
  readonly adventurer: Adventurer;
  readonly events: readonly CurseEvent[];
  readonly deedPool?: number;
  readonly effect?: DrawnEffect;
}

/** A Curse cannot affect a character who is in one of these states. */
export const BEFALLS = ['dead', 'lost', 'risen'] as const;

/** A character cannot use their Guides in any of these states. */
export const DOES = ['dead', 'lost', 'risen', 'down', 'unconscious'] as const;

export function enterResult(
  ledger: Ledger,
  { adventurer, events, deedPool, effect }: CursePlayed,
): void {
  const creature = adventurer.id;
  ledger.creatures.amend(creature, { adventurer });
  ledger.tell(
    events.map((event) =>
      event.kind === 'strength-drawn' && event.effect.kind === 'bond'
        ? {
            ...event,
            ...(adventurer.status === 'lost'
              ? { gained: 0 }
              : shortGain(ledger, creature, 'health', event.effect.hitPoints)),
          }
        : event,
    ),
  );
  if (deedPool !== undefined) ledger.amend({ deedPool });
  if (adventurer.status === 'lost') leavePlay(ledger, creature);
  else if (effect?.kind === 'bond')
    ledger.next(changePoints, {
      creature,
      points: 'health',
      change: effect.hitPoints,
      ruling: 'X6',
    });
}

/** Those that are borne, the land's, and those on the attacks of creatures and of what shrines bring. */
export function knownCurses(ledger: Ledger): Curse[] {
  const { land } = ledger.world();
  return [
    ...allCreatures(ledger).flatMap(({ adventurer }) => adventurer?.curses ?? []),
    ...(land?.curses ?? []),
    ...[...ledger.creatures.ids(), ...ledger.shrines.ids()].flatMap((id) =>
      cursesPassedOnBy(ledger, id),
    ),
  ];
}

/** Those on the attacks of a creature, or of what a shrine brings. */
export function cursesPassedOnBy(ledger: Ledger, id: string): Curse[] {
  const creature = ledger.creatures.find(id);
  const sheets = creature ? [creature] : shrineSheetIn(ledger, id).brings;
  return sheets.flatMap(({ attacks = [] }) =>
    attacks.flatMap(({ curse }) => (typeof curse === 'object' ? curse : [])),
  );
}

/** A Curse given whole, or the one that the campaign knows by this id. */
function curseNamed(ledger: Ledger, curse: Curse | string, path: string): Curse {
  if (!isText(curse)) return curse;
  const known = knownCurses(ledger);
  return known.find(({ id }) => id === curse) ?? fail(unknownCurse(curse, known), path);
}

/** The Curse that a move names. One that is given whole must not differ from a borne Curse with its id. */
export function checkedCurse(ledger: Ledger, given: Curse | string, path: string): Curse {
  if (isText(given)) return curseNamed(ledger, given, path);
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

export function placeWaitingSpreads(ledger: Ledger, creature: string): void {
  const { adventurer } = creatureIn(ledger, creature);
  if (adventurer?.status === 'needs-slot') enterResult(ledger, placeWaiting(adventurer));
}

/** X16: it goes by the adventurer's own Defense and slots, and passes over anyone who is no adventurer. */
export function expose(
  ledger: Ledger,
  {
    creature,
    curse,
    source,
  }: { readonly creature: string; readonly curse: Curse | string; readonly source: CurseSource },
): void {
  if (!creatureIn(ledger, creature).adventurer || isHindered(BEFALLS, ledger, creature)) return;
  placeWaitingSpreads(ledger, creature);
  const { adventurer } = creatureIn(ledger, creature);
  if (!adventurer) return;
  const given = curseNamed(ledger, curse, 'move.curse');
  const own = borneCurse(adventurer, given.id) ?? resolveCurse(adventurer, given, 'move.curse');
  enterResult(ledger, stir(adventurer, own, source, UNASKED, ledger.roller));
}
