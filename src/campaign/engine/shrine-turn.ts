/** What a shrine does once a round: it spawns, and it strikes (S16). */
import type { Refusal } from '../../core/refusal-facts';
import { d20Plus, type DiceFormula } from '../../dice/formula';
import { strikesOf } from '../../shrines/actions/take-shrine-turn';
import { mechanicsAtWork } from '../../shrines/engine/overlap';
import { mostSpawn, requireOption, spawn, spawnersOf } from '../../shrines/engine/spawn';
import type { ShrineEventOf } from '../../shrines/state/events';
import type { ShrineHarmType } from '../../vocabulary/consequence';
import { harmCreature } from '../fights/attacks/blow';
import { foesInArea, weakestInArea } from '../fights/sides';
import {
  areasOver,
  creatureIn,
  type Ledger,
  shrineIn,
  shrineSheetIn,
  shrinesNamed,
} from '../ledger/ledger';
import { figureNeeded, firstRefusal, refuseIf, refuseUnknownShrine } from '../ledger/refusals';
import { isInPlay } from '../state/campaign';
import { readBolt } from '../state/shrine-sheet';
import { admitSpawn, requireRoomForSpawn, withFreeIds } from './spawning';

/** What the GM picks for a shrine's turn. The shrine's sheet gives the rest. */
export interface Picks {
  readonly shrine: string;
  readonly target?: string | undefined;
  readonly spawn?: string | undefined;
  readonly damage?: DiceFormula | undefined;
  readonly type?: ShrineHarmType | undefined;
  readonly dc?: number | undefined;
}

function sortPicked(ledger: Ledger, { shrine, spawn }: Picks): string | undefined {
  return spawn ?? shrineSheetIn(ledger, shrine).spawns ?? undefined;
}

/** A target that has died or left meanwhile is no reason to refuse a round: the bolt then has none. */
export function refusePicks(ledger: Ledger, all: readonly Picks[]): Refusal | null {
  const refusal = firstRefusal(
    all,
    ({ shrine, target }) => refuseUnknownShrine(ledger, shrine) ?? refuseIf([], ledger, target),
  );
  if (refusal) return refusal;
  const acting = all
    .map((picks) => ({ shrine: shrineIn(ledger, picks.shrine), spawn: sortPicked(ledger, picks) }))
    .filter(({ shrine }) => shrine.status === 'active');
  for (const { shrine, spawn } of acting) requireOption(shrine, spawn, 'move.spawn');
  return requireRoomForSpawn(
    ledger,
    acting.reduce((sum, { shrine, spawn }) => sum + mostSpawn(shrine, 'turn', spawn), 0),
  );
}

/** The first of those that a shrine's own bolt could go for who has no `hitDC`. */
export function foreseeBolt(ledger: Ledger, { shrine, target, damage }: Picks): Refusal | null {
  if (damage || !shrineSheetIn(ledger, shrine).bolt) return null;
  if (mechanicsAtWork([shrineIn(ledger, shrine)], 'strike').length === 0) return null;
  const targets = target === undefined ? foesInArea(ledger, shrine) : [target];
  const bare = targets.find(
    (id) => isInReach(ledger, shrine, id) && creatureIn(ledger, id).hitDC === null,
  );
  return bare === undefined ? null : figureNeeded(bare, 'hitDC');
}

export function playShrineTurn(ledger: Ledger, picks: Picks): void {
  const shrine = shrineIn(ledger, picks.shrine);
  if (shrine.status !== 'active') return;
  if (spawnersOf(shrine, 'turn').length > 0) ledger.next(bringForth, picks);
  for (const due of strikesOf(shrine, null, shrinesNamed(ledger, areasOver(ledger, shrine.id))))
    ledger.next(aimBolt, { due, picks });
}

function bringForth(ledger: Ledger, picks: Picks): void {
  const shrine = shrineIn(ledger, picks.shrine);
  const sort = sortPicked(ledger, picks);
  const { spawned, events } = spawn(
    withFreeIds(ledger, shrine, mostSpawn(shrine, 'turn', sort)),
    'turn',
    sort,
    ledger.roller,
  );
  ledger.shrines.amend(shrine.id, { spawned });
  admitSpawn(ledger, events);
  ledger.tell(events);
}

interface Striking {
  readonly due: ShrineEventOf<'strike-due'>;
  readonly picks: Picks;
}

function isInReach(ledger: Ledger, shrine: string, target: string): boolean {
  const victim = creatureIn(ledger, target);
  return isInPlay(victim) && victim.areas.includes(shrine);
}

/** S15: with a bolt of its own and no pick from the GM, it aims at the weakest foe in its area. */
function aimBolt(ledger: Ledger, { due, picks }: Striking): void {
  const { bolt } = shrineSheetIn(ledger, due.shrine);
  const target = picks.target ?? weakestInArea(ledger, due.shrine);
  const reaches = target !== undefined && isInReach(ledger, due.shrine, target);
  if (reaches && (bolt ?? picks.damage)) {
    ledger.next(castBolt, { due: { ...due, target }, picks: { ...picks, target } });
    return;
  }
  const aimed = picks.target !== undefined || bolt !== null;
  ledger.tell([aimed ? { ...due, ...(reaches ? { target } : { idle: true }) } : due]);
  if (reaches) ledger.leaveToGm(figureNeeded(due.shrine, 'bolt'));
}

/** S15: given its figures, the bolt is a spell like any other. */
function castBolt(ledger: Ledger, { due, picks }: Striking): void {
  const { target = '' } = picks;
  const { damage, type } = picks.damage
    ? { damage: picks.damage, type: picks.type ?? 'lethal' }
    : readBolt(shrineSheetIn(ledger, due.shrine).bolt, 'stored');
  const dc = picks.dc ?? creatureIn(ledger, target).hitDC;
  if (dc === null && !picks.damage) ledger.halt(figureNeeded(target, 'hitDC'));
  ledger.tell([due]);
  const toHit =
    dc === null
      ? undefined
      : { roll: d20Plus(due.bonus), dc, advantage: due.advantage - due.disadvantage };
  harmCreature(ledger, {
    by: due.shrine,
    target,
    toHit,
    damage,
    type,
    tags: [],
    kind: 'spell',
    modifiers: [],
  });
}
