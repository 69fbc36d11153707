/** What the odds of a scene rest on: all that could change them, and that the fight leaves out or takes for granted. */

import type { Assumption, AssumptionFacts } from '../../campaign/assumption';
import { fightersIn, isAtWork, needsPresence, usualPlace } from '../../campaign/fights/beginning';
import { isFoeOfShrine } from '../../campaign/fights/sides';
import {
  allCreatures,
  allShrines,
  asSubject,
  shrineIn,
  shrineSheetIn,
  type Ledger,
} from '../../campaign/ledger/ledger';
import { readingLedger } from '../../campaign/ledger/open-ledger';
import { namesOf } from '../../campaign/sheet';
import { isAway, isInPlay, type Campaign, type Creature } from '../../campaign/state/campaign';
import { sayAssumption } from '../../languages/english/assumptions';
import { barring } from '../../shrines/engine/barriers';
import { mechanicsAtWork, reaches } from '../../shrines/engine/overlap';
import type { Shrine } from '../../shrines/state/shrine';
import { inertIn } from './inert';

/** Where the creatures do not play themselves, their order and their place are the plan's. */
export function assumedIn(campaign: Campaign, isScene: boolean): Assumption[] {
  const ledger = { ...readingLedger(campaign), keepsSecrets: false };
  const found = [...(isScene ? aboutScene(ledger) : []), ...inertIn(ledger)];
  const name = namesOf(campaign);
  return found
    .filter(({ ids }) => ids.length > 0)
    .map((facts) => ({ ...facts, message: sayAssumption(facts, name) }));
}

function aboutScene(ledger: Ledger): AssumptionFacts[] {
  const fighters = fightersIn(ledger);
  const shrines = allShrines(ledger).filter((shrine) => isAtWork(ledger, shrine));
  const sheets = shrines.map(({ id }) => shrineSheetIn(ledger, id));
  const present = sheets.filter(({ away }) => !away);
  const place = ledger.world().fight ? [] : usualPlace(ledger);
  const absent = allCreatures(ledger).filter(
    (each) => isInPlay(each) && isAway(each) && each.attacks.length + each.aids.length > 0,
  );
  return [
    orderAmong(ledger, fighters),
    { kind: 'away', ids: idsOf([...absent, ...sheets.filter(({ away }) => away)]) },
    ...present.map(({ id: shrine }): AssumptionFacts => {
      if (place.includes(shrine)) return { kind: 'place', shrine, ids: idsOf(fighters) };
      const outside = fighters.filter((each) => wouldTouch(ledger, shrineIn(ledger, shrine), each));
      return { kind: 'outside', shrine, ids: idsOf(outside) };
    }),
    {
      kind: 'hidden',
      ids: idsOf([...fighters, ...present].filter(({ secret }) => secret === 'all')),
    },
  ];
}

function idsOf(all: readonly { readonly id: string }[]): string[] {
  return all.map(({ id }) => id);
}

function orderAmong(ledger: Ledger, fighters: readonly Creature[]): AssumptionFacts {
  const { fight } = ledger.world();
  const rolled = new Set(
    fight?.order ?? idsOf(fighters.filter(({ initiative }) => initiative !== null)),
  );
  const ids = fighters.length > 1 ? idsOf(fighters).filter((id) => !rolled.has(id)) : [];
  return { kind: 'order', ids, nobody: ids.length === fighters.length };
}

/** Whether a creature stands outside a shrine's area, and would be acted on or sheltered inside it. */
function wouldTouch(ledger: Ledger, shrine: Shrine, creature: Creature): boolean {
  if (creature.areas.includes(shrine.id)) return false;
  if (barring(mechanicsAtWork([shrine], 'barrier', shrine.id), creature, false).length > 0)
    return false;
  return shrine.effects.some((effect) =>
    effect.mechanics.some((mechanic) =>
      mechanic.kind === 'strike'
        ? isFoeOfShrine(ledger, shrine.id, creature)
        : needsPresence(mechanic) &&
          reaches({ shrine, effect, mechanic }, asSubject(ledger, creature)),
    ),
  );
}
