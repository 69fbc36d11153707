/** Moves in which the shrines act and time passes. */
import { fail } from '../../../core/errors';
import { list, optional, record, refined } from '../../../core/read';
import type { Checked, Fields } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { readSpan, secondsIn, type TimeSpan } from '../../../core/time';
import { compareText, readBonus, readId, readName, requireDistinct } from '../../../core/values';
import { readFormula } from '../../../dice/notation';
import { meanAmount } from '../../../odds/mean-amount';
import { MOST_SHRINES } from '../../../shrines/engine/read-shrines';
import { refuseUnlessActive } from '../../../shrines/state/shrine';
import { readHarmType } from '../../../vocabulary/consequence';
import { requireTimeToPass } from '../../engine/clock';
import { gainsInWait } from '../../engine/long-wait';
import { foreseeBolt, type Picks, playShrineTurn, refusePicks } from '../../engine/shrine-turn';
import { beginTurn } from '../../engine/turn';
import { beginFight, usualPlace } from '../../fights/beginning';
import { endFight, forgetFlights } from '../../fights/ending';
import { foreseeActs } from '../../fights/foresight';
import { awaitsTurn, isDue, turnOrder, unrolled } from '../../fights/order';
import { act } from '../../fights/tactics';
import {
  amendShrineSheet,
  creatureIn,
  houseRulesIn,
  type Ledger,
  shrineIn,
  shrineSheetIn,
} from '../../ledger/ledger';
import { firstRefusal, refuseUnknownCreature, refuseUnknownShrine } from '../../ledger/refusals';
import { goesWith } from '../../messages/problems';
import { readPointsRoll } from '../../state/attack';
import { MOST_CREATURES } from '../../state/campaign';
import type { MoveFields } from '../move';
import { eachShrine, once } from '../offers';
import { type MoveRules, rule } from '../rule';
import { passTime, wait } from './waiting';

const PICK_FIELDS = {
  shrine: readId,
  target: optional(readId),
  spawn: optional(readName),
  damage: optional(readPointsRoll),
  type: optional(readHarmType),
  dc: optional(readBonus),
} satisfies Fields<MoveFields['take-shrine-turn']>;

function aimed(picks: Picks): Picks {
  const { target, damage, type, dc } = picks;
  if (damage && target === undefined) fail(goesWith('damage'), '.target');
  return !damage && (type || dc !== undefined) ? fail(goesWith('type or dc'), '.damage') : picks;
}

const ROUND_FIELDS = {
  shrines: optional(list(refined(record(PICK_FIELDS), aimed), MOST_SHRINES), []),
};

type Round = Checked<typeof ROUND_FIELDS>;

function pickedOnce({ shrines }: Round): void {
  requireDistinct(
    shrines.map(({ shrine }) => shrine),
    '.shrines',
  );
}

/** The picks for every shrine, in the order in which they act. None acts twice in a round (S16), or while it is away (X22). */
function picksForAll(ledger: Ledger, { shrines: given }: Round): Picks[] {
  const rest = ledger.shrines.ids().filter((id) => !given.some(({ shrine }) => shrine === id));
  return [...given, ...rest.map((shrine) => ({ shrine }))]
    .filter(
      ({ shrine }) => !shrineSheetIn(ledger, shrine).hadTurn && !shrineSheetIn(ledger, shrine).away,
    )
    .sort((a, b) => compareText(a.shrine, b.shrine));
}

function secondsOf(ledger: Ledger, span: TimeSpan): number {
  return secondsIn(span, houseRulesIn(ledger).shrines, 'move.span');
}

function refuseRound(ledger: Ledger, round: Round): Refusal | null {
  return (
    firstRefusal(round.shrines, ({ shrine }) => refuseUnknownShrine(ledger, shrine)) ??
    refusePicks(ledger, picksForAll(ledger, round))
  );
}

function foreseeEnd(ledger: Ledger, round: Round): Refusal | null {
  requireTimeToPass(ledger, secondsOf(ledger, { turns: 1 }));
  return firstRefusal(picksForAll(ledger, round), (picks) => foreseeBolt(ledger, picks));
}

function endRound(ledger: Ledger, round: Round): void {
  for (const picks of picksForAll(ledger, round)) playShrineTurn(ledger, picks);
  ledger.beginRound();
  ledger.finishWith(passTime, secondsOf(ledger, { turns: 1 }));
}

const PLAY_FIELDS = joined(ROUND_FIELDS, { until: optional(list(readId, MOST_CREATURES), []) });
type Playing = Checked<typeof PLAY_FIELDS>;

/** X13: one whose action is spent only begins its turn. */
function actIfDue(ledger: Ledger, creature: string): void {
  if (!awaitsTurn(ledger, creature)) return;
  if (creatureIn(ledger, creature).acted) beginTurn(ledger, creature);
  else act(ledger, creature);
}

function actAt(ledger: Ledger, place: number): void {
  const creature = ledger.rolledAt(place);
  if (ledger.creatures.find(creature)) ledger.next(actIfDue, creature);
}

/** Each place is a step of its own, which a forecast can remember whatever the rest of the order is. */
function playAllTurns(ledger: Ledger, round: Round): void {
  ledger.world().fight?.order.forEach((_, place) => {
    ledger.next(actAt, place);
  });
  for (const creature of unrolled(ledger)) ledger.next(actIfDue, creature);
  ledger.next(endRound, round);
}

/** Plays the turns up to the next creature in `until`. Whether that one is due shows only once they are played. */
function playTurns(ledger: Ledger, { from, ...round }: Playing & { readonly from: number }): void {
  const { until, shrines } = round;
  if (until.length === 0) {
    playAllTurns(ledger, { shrines });
    return;
  }
  for (const [place, creature] of turnOrder(ledger).entries()) {
    if (place < from) continue;
    if (until.includes(creature) && place > from) {
      ledger.next(playTurns, { ...round, from: place });
      return;
    }
    if (until.includes(creature) && isDue(ledger, creature)) return;
    ledger.next(actIfDue, creature);
  }
  ledger.next(endRound, { shrines });
}

function foreseeRound(ledger: Ledger, round: Playing): Refusal | null {
  const order = turnOrder(ledger).filter((id) => awaitsTurn(ledger, id));
  // Those who are played by hand may give their own figures when their turns come.
  const playing = order.filter((id) => !(round.until.includes(id) && isDue(ledger, id)));
  const entering = ledger.world().fight ? [] : usualPlace(ledger);
  return foreseeActs(ledger, playing, entering) ?? foreseeEnd(ledger, round);
}

export const ROUND_MOVES: MoveRules<'take-shrine-turn' | 'play-round' | 'end-round' | 'pass-time'> =
  {
    'take-shrine-turn': rule(PICK_FIELDS, {
      offers: { about: eachShrine, mendedBy: { 'figure-needed': ['target', 'damage'] } },
      agree: aimed,
      refuse: (ledger, picks) =>
        refusePicks(ledger, [picks]) ?? refuseUnlessActive(shrineIn(ledger, picks.shrine)),
      foresee: foreseeBolt,
      play(ledger, picks) {
        amendShrineSheet(ledger, picks.shrine, { hadTurn: true });
        playShrineTurn(ledger, picks);
      },
    }),

    'end-round': rule(ROUND_FIELDS, {
      offers: { about: once, mendedBy: { 'figure-needed': ['shrines'] } },
      agree: pickedOnce,
      refuse: refuseRound,
      foresee: foreseeEnd,
      play: endRound,
    }),

    'play-round': rule(PLAY_FIELDS, {
      offers: { about: once },
      agree: pickedOnce,
      refuse: (ledger, round) =>
        firstRefusal(round.until, (id) => refuseUnknownCreature(ledger, id)) ??
        refuseRound(ledger, round),
      foresee: foreseeRound,
      play(ledger, { shrines, until }) {
        if (ledger.world().fight) {
          playTurns(ledger, { shrines, until, from: 0 });
          return;
        }
        beginFight(ledger);
        ledger.next(playTurns, { shrines, until, from: 0 });
      },
    }),

    'pass-time': rule(
      { span: readSpan },
      {
        offers: { about: once, needs: ['span'], least: { span: { seconds: 1 } } },
        refuse(ledger, { span }) {
          requireTimeToPass(ledger, secondsOf(ledger, span));
          // Dice that are too large to average are refused before anything is rolled.
          for (const {
            due: { consequence },
          } of gainsInWait(ledger, 0))
            if ('roll' in consequence) meanAmount(readFormula(consequence.roll));
          return null;
        },
        play(ledger, { span }) {
          if (!ledger.world().fight) forgetFlights(ledger);
          endFight(ledger, []);
          wait(ledger, secondsOf(ledger, span));
        },
      },
    ),
  };
