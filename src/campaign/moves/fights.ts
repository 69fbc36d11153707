/** Moves of a fight: turns and blows. */
import { flag, optional } from '../../core/read';
import type { Checked } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import { readId } from '../../core/values';
import { readCheck } from '../../dice/check';
import { readHarmType } from '../../shrines/effects/read-mechanic';
import { defencesOf, type Defences } from '../../shrines/engine/defences';
import {
  felled,
  isMagic,
  landHit,
  readDamageType,
  withSchool,
  withstands,
  type Hit,
} from '../../shrines/engine/hits';
import { readTestChecks } from '../../shrines/engine/pair-checks';
import { modifiersOn } from '../../shrines/engine/standing';
import {
  announce,
  gainsOnTurn,
  makeGain,
  retaliations,
  testsOnTurn,
  type DueGain,
  type DueShrineTest,
} from '../../shrines/engine/tests';
import { asActive, DEACTIVATED, refuseUnlessActive, type Shrine } from '../../shrines/state/shrine';
import { harmCreature, resolveAttack, toHitOf } from '../engine/attack';
import { areasOver, creatureIn, shrineIn, shrinesNamed, type Ledger } from '../engine/ledger';
import { changePoints, shortGain } from '../engine/life';
import { GONE, HELPLESS, refuseIf, refuseUnknownShrine } from '../engine/refusals';
import { endConditions, endConditionsFrom, refuseUnpaired, setTests } from '../engine/trials';
import { isInPlay, type Creature } from '../state/campaign';
import { eachCreature, eachShrine } from './offers';
import { ON_CREATURE, ON_SHRINE, readPointsRoll, rule, type MoveRules } from './rule';

const BLOW_FIELDS = {
  by: optional(readId),
  melee: optional(flag),
  toHit: optional(readCheck),
  damage: readPointsRoll,
};

const STRIKE_FIELDS = joined(joined(ON_SHRINE, BLOW_FIELDS), {
  type: readDamageType,
  opposing: optional(flag, false),
  checks: readTestChecks,
});

type Strike = Checked<typeof STRIKE_FIELDS>;

function meleeAttackerIn(ledger: Ledger, { by, melee }: Strike): Creature | undefined {
  return melee && by !== undefined ? creatureIn(ledger, by) : undefined;
}

function refuseStrike(ledger: Ledger, strike: Strike): Refusal | null {
  const refusal =
    refuseUnknownShrine(ledger, strike.shrine) ??
    refuseIf(HELPLESS, ledger, strike.by) ??
    refuseUnlessActive(shrineIn(ledger, strike.shrine));
  const attacker = !refusal && meleeAttackerIn(ledger, strike);
  return attacker
    ? refuseUnpaired(
        attacker,
        retaliations(shrineIn(ledger, strike.shrine), attacker),
        strike.checks,
      )
    : refusal;
}

/** A melee attacker stands at the shrine, so the two share every area that either is in. */
function playStrike(ledger: Ledger, strike: Strike): void {
  const { shrine, by, damage, type, opposing } = strike;
  const attacker = by === undefined ? undefined : creatureIn(ledger, by);
  const close = meleeAttackerIn(ledger, strike);
  const within = [...areasOver(ledger, shrine), ...(close?.areas ?? [])];
  const over = shrinesNamed(ledger, close ? [shrine, ...within] : (attacker?.areas ?? []));
  const modifiers = attacker ? modifiersOn(over, attacker) : [];
  const amount = resolveAttack(ledger, {
    by,
    target: shrine,
    toHit: toHitOf(attacker, strike.toHit),
    damage,
    type,
    magic: isMagic(type) ? type : null,
    modifiers,
  });
  if (amount === null) return;

  const dues = close ? retaliations(shrineIn(ledger, shrine), close) : [];
  ledger.next(damageShrine, { shrine, hit: { type, amount, opposing }, within, by });
  if (dues.length > 0) ledger.next(announceTests, dues);
  ledger.next(fellIfBroken, shrine);
  // S23: the defences are those of the moment of the blow, even if it fells the shrine.
  if (close) setTests(ledger, close, dues, strike.checks, defencesOf(modifiers));
}

function damageShrine(
  ledger: Ledger,
  {
    shrine,
    hit,
    within,
    by,
  }: {
    readonly by: string | undefined;
    readonly shrine: string;
    readonly hit: Hit;
    readonly within: readonly string[];
  },
): void {
  const landed = landHit(asActive(shrineIn(ledger, shrine)), hit, shrinesNamed(ledger, within));
  ledger.shrines.amend(shrine, { damage: landed.damage });
  ledger.tell([by === undefined ? landed : { ...landed, by }]);
}

function announceTests(ledger: Ledger, dues: readonly DueShrineTest[]): void {
  ledger.tell(dues.map(announce));
}

function fellIfBroken(ledger: Ledger, id: string): void {
  const shrine = asActive(shrineIn(ledger, id));
  if (withstands(shrine, shrine.damage)) return;
  ledger.shrines.amend(id, DEACTIVATED);
  ledger.tell([felled(shrine)]);
  endConditionsFrom(ledger, id);
}

function gain(ledger: Ledger, due: DueGain): void {
  if (!isInPlay(creatureIn(ledger, due.creature))) return;
  const gained = makeGain(due, ledger.roller);
  ledger.tell([{ ...gained, ...shortGain(ledger, due.creature, due.points, gained.amount) }]);
  ledger.next(changePoints, {
    creature: due.creature,
    points: due.points,
    change: gained.amount,
    ruling: 'X1',
  });
}

function turnOf(
  ledger: Ledger,
  id: string,
): { creature: Creature; over: Shrine[]; defences: Defences; dues: DueShrineTest[] } {
  const creature = creatureIn(ledger, id);
  const over = shrinesNamed(ledger, creature.areas);
  const defences = defencesOf(modifiersOn(over, creature));
  return { creature, over, defences, dues: testsOnTurn(over, creature, defences) };
}

export const FIGHT_MOVES: MoveRules<'take-turn' | 'harm' | 'strike-shrine'> = {
  // One who is down still has a turn, on which shrines harm and heal them.
  'take-turn': rule(
    { creature: readId, checks: readTestChecks },
    {
      players: { actor: 'creature', mayGive: [] },
      offers: { about: eachCreature, mendedBy: { 'check-needed': 'checks' } },
      awaits: [],
      refuse(ledger, { creature: id, checks }) {
        const refusal = refuseIf([...GONE, 'unconscious'], ledger, id);
        if (refusal) return refusal;
        const { creature, dues } = turnOf(ledger, id);
        return refuseUnpaired(creature, dues, checks);
      },
      play(ledger, { creature: id, checks }) {
        endConditions(ledger, id);
        const { creature, over, defences, dues } = turnOf(ledger, id);
        setTests(ledger, creature, dues, checks, defences);
        for (const due of gainsOnTurn(over, creature)) ledger.next(gain, due);
      },
    },
  ),

  harm: rule(
    joined(joined(ON_CREATURE, BLOW_FIELDS), {
      type: readHarmType,
      spell: optional(flag, false),
    }),
    {
      players: { actor: 'by', mayGive: ['creature', 'melee', 'damage', 'type', 'spell'] },
      offers: {
        about: (ledger) => eachCreature(ledger),
        needs: ['damage', 'type'],
        least: { damage: 0, type: 'impact' },
      },
      awaits: [],
      refuse: (ledger, { creature, by }) =>
        refuseIf([], ledger, creature) ??
        refuseIf([], ledger, by) ??
        refuseIf(GONE, ledger, creature) ??
        refuseIf(HELPLESS, ledger, by),
      play(ledger, { creature: target, by, melee, toHit, damage, type, spell }) {
        const attacker = by === undefined ? undefined : creatureIn(ledger, by);
        const modifiers = attacker
          ? modifiersOn(shrinesNamed(ledger, attacker.areas), attacker)
          : [];
        // With no attacker and no roll to hit, it is a fall or a fire, unless the move says that it is not melee.
        const ranged = !(melee ?? !(attacker ?? toHit));
        harmCreature(
          ledger,
          {
            by,
            target,
            toHit: toHitOf(attacker, toHit),
            damage,
            type,
            magic: spell ? 'spell' : null,
            modifiers,
          },
          ranged,
        );
      },
    },
  ),

  'strike-shrine': rule(STRIKE_FIELDS, {
    players: { actor: 'by', mayGive: ['shrine', 'melee', 'damage', 'type'] },
    offers: {
      about: eachShrine,
      needs: ['damage', 'type'],
      least: { damage: 0, type: 'impact' },
      mendedBy: { 'check-needed': 'checks' },
    },
    awaits: [],
    agree: withSchool,
    refuse: refuseStrike,
    play: playStrike,
  }),
};
