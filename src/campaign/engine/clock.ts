/** X7: one clock for every shrine and creature. */
import { tallyOf } from '../../core/values';
import { DAY } from '../../core/time';
import { elapse, requireFewMornings } from '../../shrines/engine/elapse';
import type { ShrineEventOf } from '../../shrines/state/events';
import type { Shrine, ShrineRole, ShrineTimer } from '../../shrines/state/shrine';
import { isInPlay, LATEST_SECOND, lifeOf } from '../state/campaign';
import {
  allShrines,
  creatureIn,
  houseRulesIn,
  roleAt,
  shrineSheetIn,
  type Ledger,
} from '../ledger/ledger';
import { releaseEverywhere, restored } from './life';
import { requireWithin } from '../ledger/refusals';
import { broughtBy } from './spawning';
import { endConditionsFrom } from './conditions';

export function secondsToMorning(ledger: Ledger, rules = houseRulesIn(ledger)): number {
  return DAY - ((ledger.world().seconds + DAY - rules.ledger.firstMorning) % DAY);
}

/** A shrine's timers, with their mornings at the campaign's dawn. */
export function timersInStep({ timers }: Shrine, morning: number): ShrineTimer[] {
  return timers.map((timer) =>
    timer.secondsToMorning === null ? timer : { ...timer, secondsToMorning: morning },
  );
}

export function requireTimeToPass(ledger: Ledger, seconds: number): void {
  requireWithin(ledger.world().seconds + seconds, LATEST_SECOND, 'seconds');
  requireFewMornings(allShrines(ledger), seconds, 'move.span');
}

/** Moves the clock on for every shrine. `gone` seconds of the wait have passed already, and count toward each event's `after`. */
export function elapseEverywhere(ledger: Ledger, seconds: number, gone: number): void {
  ledger.moveClock(seconds);
  ledger.byCorpse(elapseShrines, { seconds, gone });
}

function elapseShrines(
  ledger: Ledger,
  { seconds, gone }: { readonly seconds: number; readonly gone: number },
): void {
  // X4: an imported shrine may hold the corpse of someone who is alive here.
  for (const { creature } of allShrines(ledger).flatMap(({ corpses }) => corpses))
    if ((ledger.creatures.find(creature)?.status ?? 'dead') !== 'dead')
      releaseEverywhere(ledger, creature);
  const shrines = allShrines(ledger);
  const events = shrines.flatMap((shrine) => {
    const elapsed = elapse(shrine, seconds);
    ledger.shrines.amend(shrine.id, elapsed.change);
    return elapsed.events;
  });
  const mornings = new Map<string, number>();
  for (const event of events.sort((a, b) => a.after - b.after)) {
    if (event.kind === 'exhaustion-gained')
      mornings.set(event.creature, (mornings.get(event.creature) ?? 0) + event.amount);
    if (event.kind === 'corpse-rose') beginRising(ledger, event, shrines);
  }
  ledger.tell(
    gone === 0 ? events : events.map((event) => ({ ...event, after: gone + event.after })),
  );
  for (const event of events)
    if (event.kind === 'shrine-expired') ledger.next(endConditionsFrom, event.shrine);
  for (const [creature, levels] of mornings) ledger.next(exhaust, { creature, levels });
}

function exhaust(
  ledger: Ledger,
  { creature: id, levels }: { readonly creature: string; readonly levels: number },
): void {
  const creature = ledger.creatures.find(id);
  if (creature && isInPlay(creature))
    ledger.creatures.amend(id, { exhaustion: tallyOf(creature.exhaustion + levels) });
}

interface Rising extends Pick<ShrineEventOf<'corpse-rose'>, 'creature' | 'shrine' | 'risesAs'> {
  readonly role: ShrineRole | null;
}

/** `shrines` are from before the rising, so they still hold the corpse's role. */
function beginRising(
  ledger: Ledger,
  { creature, shrine, risesAs }: ShrineEventOf<'corpse-rose'>,
  shrines: readonly Shrine[],
): void {
  const corpse = ledger.creatures.find(creature);
  const raiser = shrines.find(({ id }) => id === shrine);
  if (!corpse || !raiser) return;
  const bySides =
    shrineSheetIn(ledger, shrine).side !== null &&
    !raiser.roles.some((named) => named.creature === creature);
  const role = bySides ? null : roleAt(ledger, raiser, corpse);
  ledger.next(raise, { creature, shrine, risesAs, role });
}

/** The corpse gets up in its own ledger entry, which remembers what it was. */
function raise(ledger: Ledger, { creature: id, shrine, risesAs, role }: Rising): void {
  const creature = creatureIn(ledger, id);
  if (creature.status !== 'dead') return;
  const { kinds, maxHealth, secret } = creature;
  const brought = broughtBy(ledger, shrine, risesAs ?? 'undead');
  ledger.creatures.amend(id, {
    ...restored(creature),
    ...brought,
    spent: [],
    // With no health of its own, the risen corpse could never be slain.
    ...(brought.health === null && { health: maxHealth, maxHealth }),
    kinds: [...new Set([...kinds, 'undead', risesAs ?? 'undead'])],
    // Players who know the corpse see it rise, but a secret shrine's figures stay secret.
    secret: secret ?? (shrineSheetIn(ledger, shrine).secret && 'figures'),
    risen: creature.risen ?? { shrine, role, kinds, life: lifeOf(creature) },
  });
}
