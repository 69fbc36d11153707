/** Blows whose figures the GM gives on the spot. */
import { flag, list, optional } from '../../../core/read';
import type { Checked } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { readId, readName } from '../../../core/values';
import { readCurseOrId } from '../../../curses/state/guide';
import type { ReadCheck } from '../../../dice/check';
import { readOpenCheck } from '../../../dice/read-check';
import { readDamageType, withSchool } from '../../../shrines/engine/hits';
import { refuseUnlessActive } from '../../../shrines/state/shrine';
import { readHarmType } from '../../../vocabulary/consequence';
import { magicOf } from '../../engine/casting';
import { checkedCurse } from '../../engine/known-curses';
import { goOnAttack, harmCreature } from '../../fights/attacks/blow';
import { refuseAnswer, strikeShrine } from '../../fights/attacks/strike';
import { creatureIn, type Ledger, shrineIn, shrineSheetIn } from '../../ledger/ledger';
import { modifiersOver } from '../../ledger/modifiers';
import { figureNeeded, GONE, HELPLESS, refuseIf, refuseUnknownShrine } from '../../ledger/refusals';
import { readPointsRoll } from '../../state/attack';
import { against, usualCheckFor } from '../../state/usual-check';
import { eachCreature, eachShrine } from '../offers';
import { type MoveRules, ON_CREATURE, ON_SHRINE, readMoveChecks, rule } from '../rule';

const BLOW_FIELDS = {
  by: optional(readId),
  melee: optional(flag),
  toHit: optional(readOpenCheck),
  damage: readPointsRoll,
  tags: optional(list(readName, 20), []),
};

const HARM_FIELDS = joined(ON_CREATURE, BLOW_FIELDS, {
  type: readHarmType,
  spell: optional(flag, false),
  curse: optional(readCurseOrId),
});

const STRIKE_FIELDS = joined(ON_SHRINE, BLOW_FIELDS, {
  type: readDamageType,
  opposing: optional(flag, false),
  checks: readMoveChecks,
});

/** X11: the move's roll to hit, or the attacker's usual check named "to-hit". `null` if it has no DC to reach. */
function toHitOf(
  ledger: Ledger,
  { by, toHit }: Checked<typeof BLOW_FIELDS>,
  hitDC: number | null,
): ReadCheck | null | undefined {
  if (toHit) return against(toHit, hitDC, false);
  const usual = by === undefined ? by : usualCheckFor(creatureIn(ledger, by).checks, 'to-hit');
  return usual && against(usual, hitDC, true);
}

function refuseHarm(ledger: Ledger, harm: Checked<typeof HARM_FIELDS>): Refusal | null {
  const { creature, by, curse } = harm;
  if (curse) checkedCurse(ledger, curse, 'move.curse');
  return (
    refuseIf([], ledger, creature) ??
    refuseIf([], ledger, by) ??
    refuseIf(GONE, ledger, creature) ??
    refuseIf(HELPLESS, ledger, by) ??
    (toHitOf(ledger, harm, creatureIn(ledger, creature).hitDC) === null
      ? figureNeeded(creature, 'hitDC')
      : null)
  );
}

function playHarm(ledger: Ledger, harm: Checked<typeof HARM_FIELDS>): void {
  const { creature: target, by, melee, damage, type, tags, spell, curse } = harm;
  if (by !== undefined) goOnAttack(ledger, by);
  const modifiers = by === undefined ? [] : modifiersOver(ledger, creatureIn(ledger, by));
  const toHit = toHitOf(ledger, harm, creatureIn(ledger, target).hitDC) ?? undefined;
  // With no attacker and no roll to hit, it is a fall or a fire, unless the move says that it is not melee.
  const isClose = melee ?? (by === undefined && !toHit);
  const kind = spell ? magicOf(tags) : isClose ? 'melee' : 'ranged';
  harmCreature(ledger, { by, target, kind, toHit, damage, type, tags, modifiers, curse });
}

export const BLOW_MOVES: MoveRules<'harm' | 'strike-shrine'> = {
  harm: rule(HARM_FIELDS, {
    offers: {
      about: eachCreature,
      needs: ['damage', 'type'],
      least: { damage: 0, type: 'impact' },
    },
    refuse: refuseHarm,
    play: playHarm,
  }),

  'strike-shrine': rule(STRIKE_FIELDS, {
    offers: {
      about: eachShrine,
      needs: ['damage', 'type'],
      least: { damage: 0, type: 'impact' },
      mendedBy: { 'check-needed': ['checks'] },
    },
    agree: withSchool,
    refuse: (ledger, { shrine, by, melee, checks }) =>
      refuseUnknownShrine(ledger, shrine) ??
      refuseIf(HELPLESS, ledger, by) ??
      refuseUnlessActive(shrineIn(ledger, shrine)) ??
      (melee && by !== undefined
        ? refuseAnswer(ledger, shrine, creatureIn(ledger, by), checks)
        : null),
    play(ledger, strike) {
      if (strike.by !== undefined) goOnAttack(ledger, strike.by);
      const toHit =
        toHitOf(ledger, strike, shrineSheetIn(ledger, strike.shrine).hitDC) ?? undefined;
      strikeShrine(ledger, { ...strike, toHit });
    },
  }),
};
