/** Moves in which the shrines act and time passes. */
import { fail } from '../../core/errors';
import { list, optional, record, refined } from '../../core/read';
import type { Checked, Fields } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { readSpan, secondsIn, type TimeSpan } from '../../core/time';
import { compareText, readBonus, readId, readName, requireDistinct } from '../../core/values';
import { d20Plus } from '../../dice/formula';
import { strikesOf } from '../../shrines/actions/take-shrine-turn';
import { readHarmType } from '../../shrines/effects/read-mechanic';
import { MOST_SHRINES } from '../../shrines/engine/read-shrines';
import { mostSpawn, requireOption, spawn } from '../../shrines/engine/spawn';
import type { ShrineEventOf } from '../../shrines/state/events';
import { refuseUnlessActive } from '../../shrines/state/shrine';
import { harmCreature } from '../engine/attack';
import { passTime, requireTimeToPass } from '../engine/clock';
import {
  areasOver,
  creatureIn,
  houseRulesIn,
  shrineIn,
  shrinesNamed,
  type Ledger,
} from '../engine/ledger';
import { firstRefusal, refuseIf, refuseUnknownShrine } from '../engine/refusals';
import { admitSpawn, requireRoomForSpawn, withFreeIds } from '../engine/spawning';
import { goesWith } from '../messages/problems';
import { isInPlay } from '../state/campaign';
import type { MoveFields } from './move';
import { eachShrine, once } from './offers';
import { readPointsRoll, rule, type MoveRules } from './rule';

const PICK_FIELDS = {
  shrine: readId,
  target: optional(readId),
  spawn: optional(readName),
  damage: optional(readPointsRoll),
  type: optional(readHarmType),
  dc: optional(readBonus),
} satisfies Fields<MoveFields['take-shrine-turn']>;

type Picks = Pick<Checked<typeof PICK_FIELDS>, 'shrine'> & Partial<Checked<typeof PICK_FIELDS>>;

function aimed(picks: Picks): Picks {
  const { target, damage, type, dc } = picks;
  if (damage && target === undefined) fail(goesWith('damage'), '.target');
  return !damage && (type || dc !== undefined) ? fail(goesWith('type or dc'), '.damage') : picks;
}

/** A target that has died or left meanwhile is no reason to refuse a round: the bolt then has none. */
function refusePicks(ledger: Ledger, all: readonly Picks[]): Refusal | null {
  const refusal = firstRefusal(
    all,
    ({ shrine, target }) => refuseUnknownShrine(ledger, shrine) ?? refuseIf([], ledger, target),
  );
  if (refusal) return refusal;
  const acting = all
    .map(({ shrine, spawn }) => ({ shrine: shrineIn(ledger, shrine), spawn }))
    .filter(({ shrine }) => shrine.status === 'active');
  for (const { shrine, spawn } of acting) requireOption(shrine, spawn, 'move.spawn');
  return requireRoomForSpawn(
    ledger,
    acting.reduce((sum, { shrine, spawn }) => sum + mostSpawn(shrine, 'turn', spawn), 0),
  );
}

function act(ledger: Ledger, picks: Picks): void {
  const shrine = shrineIn(ledger, picks.shrine);
  if (shrine.status !== 'active') return;
  const { spawned, events } = spawn(
    withFreeIds(ledger, shrine, mostSpawn(shrine, 'turn', picks.spawn)),
    'turn',
    picks.spawn,
    ledger.roller,
  );
  if (events.length > 0) ledger.shrines.amend(shrine.id, { spawned });
  admitSpawn(ledger, events);
  ledger.tell(events);
  for (const due of strikesOf(
    shrine,
    picks.target ?? null,
    shrinesNamed(ledger, areasOver(ledger, shrine.id)),
  ))
    ledger.next(castBolt, { due, picks });
}

/** S15: the bolt's figures are the GM's. Given them, it is a spell like any other. */
function castBolt(
  ledger: Ledger,
  { due, picks }: { readonly due: ShrineEventOf<'strike-due'>; readonly picks: Picks },
): void {
  const { target, damage, type = 'lethal', dc } = picks;
  const victim = target === undefined ? undefined : creatureIn(ledger, target);
  const reaches =
    target !== undefined && victim && isInPlay(victim) && victim.areas.includes(due.shrine);
  ledger.tell([reaches ? due : { ...due, target: null }]);
  if (!reaches || !damage) return;
  const toHit =
    dc === undefined
      ? undefined
      : { roll: d20Plus(due.bonus), dc, advantage: due.advantage - due.disadvantage };
  harmCreature(
    ledger,
    { by: due.shrine, target, toHit, damage, type, magic: 'spell', modifiers: [] },
    false,
  );
}

/** The picks for every shrine, in the order in which they act. */
function picksForAll(ledger: Ledger, given: readonly Picks[]): Picks[] {
  const rest = ledger.shrines.ids().filter((id) => !given.some(({ shrine }) => shrine === id));
  return [...given, ...rest.map((shrine) => ({ shrine }))].sort((a, b) =>
    compareText(a.shrine, b.shrine),
  );
}

function secondsOf(ledger: Ledger, span: TimeSpan): number {
  return secondsIn(span, houseRulesIn(ledger).shrines, 'move.span');
}

export const ROUND_MOVES: MoveRules<'take-shrine-turn' | 'end-round' | 'pass-time'> = {
  'take-shrine-turn': rule(PICK_FIELDS, {
    players: null,
    offers: { about: eachShrine },
    awaits: [],
    agree: aimed,
    refuse: (ledger, picks) =>
      refusePicks(ledger, [picks]) ?? refuseUnlessActive(shrineIn(ledger, picks.shrine)),
    play: act,
  }),

  'end-round': rule(
    { shrines: optional(list(refined(record(PICK_FIELDS), aimed), MOST_SHRINES), []) },
    {
      players: null,
      offers: { about: once },
      awaits: [],
      agree({ shrines }) {
        requireDistinct(
          shrines.map(({ shrine }) => shrine),
          '.shrines',
        );
      },
      refuse(ledger, { shrines }) {
        requireTimeToPass(ledger, secondsOf(ledger, { turns: 1 }));
        return refusePicks(ledger, picksForAll(ledger, shrines));
      },
      play(ledger, { shrines }) {
        for (const picks of picksForAll(ledger, shrines)) ledger.next(act, picks);
        ledger.next(passTime, secondsOf(ledger, { turns: 1 }));
      },
    },
  ),

  'pass-time': rule(
    { span: readSpan },
    {
      players: null,
      offers: { about: once, needs: ['span'], least: { span: { seconds: 1 } } },
      awaits: [],
      refuse(ledger, { span }) {
        requireTimeToPass(ledger, secondsOf(ledger, span));
        return null;
      },
      play(ledger, { span }) {
        passTime(ledger, secondsOf(ledger, span));
      },
    },
  ),
};
