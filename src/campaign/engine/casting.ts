/** X5: a casting in the campaign. */
import type { Refusal } from '../../core/refusal-facts';
import { playCasting, refuseCasting } from '../../magic/casting/cast-spell';
import {
  readCasting,
  type Casting,
  type MagicOrigin,
  type SpellCaster,
} from '../../magic/casting/casting';
import { castingWith, type Modifiers } from '../../shrines/engine/standing';
import { joinFight } from '../fights/away';
import { creatureIn, houseRulesIn, type Ledger, type Step } from '../ledger/ledger';
import { changePoints } from './life';
import { spendAction } from './turn';
import { modifiersOver } from '../ledger/modifiers';
import { sameWord } from '../../shrines/effects/spelling';
import type { Ability } from '../state/attack';

export interface Cast extends Casting {
  readonly by: string;
  readonly origin?: MagicOrigin | undefined;
  readonly prayer: boolean;
  readonly magicTypes: readonly string[];
}

/** X23: a spell with the tag `prayer` is a prayer. */
export function magicOf(tags: readonly string[] = []): 'spell' | 'prayer' {
  return tags.some((tag) => sameWord(tag, 'prayer')) ? 'prayer' : 'spell';
}

/** X11: a spell from a sheet is cast by touch. */
export function castOf(
  ledger: Ledger,
  by: string,
  { name, level, tags = [] }: Ability,
  target: string,
): Cast {
  const kind = ledger.shrines.find(target) ? 'object' : 'creature';
  const casting = readCasting(
    { spell: { name, range: 'touch', level }, targets: [{ kind, id: target, touching: true }] },
    'stored',
  );
  return { ...casting, by, prayer: magicOf(tags) === 'prayer', magicTypes: tags };
}

export function mustMiscast(modifiers: Modifiers, { tags = [] }: Ability): boolean {
  return castingWith(modifiers, [magicOf(tags), ...tags]).alwaysMiscasts.value;
}

/** Casts a spell from a sheet, and plays `effect` before the blood deed comes off (M2). One that must miscast has no effect (X23). */
export function castFromSheet<Given>(
  ledger: Ledger,
  {
    by,
    target,
    spell,
    isPaid,
  }: {
    readonly by: string;
    readonly target: string;
    readonly spell: Ability;
    readonly isPaid?: boolean | undefined;
  },
  effect: Step<Given>,
  given: Given,
): void {
  const cast = castOf(ledger, by, spell, target);
  if (!isPaid && refuseCast(ledger, cast)) return;
  const miscasts = mustMiscast(modifiersOver(ledger, creatureIn(ledger, by)), spell);
  if (!miscasts) ledger.next(effect, given);
  if (!isPaid) playCast(ledger, cast);
  if (miscasts) ledger.tell([{ kind: 'spell-miscast', by, target, ruling: 'X23' }]);
}

export function refuseCast(ledger: Ledger, cast: Cast): Refusal | null {
  return refuseCasting(casterIn(ledger, cast), cast, houseRulesIn(ledger).casting);
}

/** X1: a caster whose health the host keeps can pay any price, as far as the ledger knows. */
function casterIn(ledger: Ledger, { by, origin }: Cast): SpellCaster {
  return { id: by, health: creatureIn(ledger, by).health ?? Infinity, origin };
}

export function playCast(ledger: Ledger, cast: Cast): void {
  const { by, prayer, magicTypes } = cast;
  spendAction(ledger, by);
  joinFight(ledger, by);
  const caster = creatureIn(ledger, by);
  const { bloodPaid, events } = playCasting(
    casterIn(ledger, cast),
    { ...cast, region: cast.region ?? ledger.world().land?.region ?? undefined },
    houseRulesIn(ledger).casting,
  );
  ledger.tell(
    events.map((event) =>
      event.kind === 'spell-cast' && caster.health === null
        ? { ...event, health: 0, untracked: true }
        : event,
    ),
  );
  const modifiers = modifiersOver(ledger, caster);
  const { advantage, disadvantage, alwaysMiscasts } = castingWith(modifiers, [
    prayer ? 'prayer' : 'spell',
    ...magicTypes,
  ]);
  const modifiedBy = [advantage, disadvantage, alwaysMiscasts].flatMap(({ sources }) => sources);
  if (modifiedBy.length > 0)
    ledger.tell([
      {
        kind: 'casting-modified',
        by,
        advantage: advantage.value,
        disadvantage: disadvantage.value,
        alwaysMiscasts: alwaysMiscasts.value,
        modifiedBy,
        ruling: 'X5',
      },
    ]);
  ledger.next(changePoints, { creature: by, points: 'health', change: -bloodPaid, ruling: 'X5' });
}
