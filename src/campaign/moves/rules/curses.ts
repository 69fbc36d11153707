/** The curse rules as moves, on a creature's adventurer and the campaign's one pool of Deeds (X6). */
import { optional, whole } from '../../../core/read';
import { isText, type Checked } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined } from '../../../core/shapes';
import { readCount, readId } from '../../../core/values';
import {
  ENDING_FIELDS,
  playDeed,
  playEnding,
  playManifestation,
  playRite,
  refuseEnding,
  refuseManifestation,
  refuseRite,
  RITE_FIELDS,
} from '../../../curses/actions/break-curse';
import {
  GUIDE_CHANGE_FIELDS,
  playGuideChange,
  refuseGuideChange,
} from '../../../curses/actions/change-guide';
import {
  COMPULSION_FIELDS,
  playCompulsion,
  refuseCompulsion,
} from '../../../curses/actions/compel-curse';
import {
  ADVENTURER_DRAFT_FIELDS,
  playOutset,
  requireGuidesFit,
} from '../../../curses/actions/create-adventurer';
import { DRAW_FIELDS, refuseDraw } from '../../../curses/actions/draw-strength';
import { playGain, refuseGain } from '../../../curses/actions/gain-strength';
import {
  PLACEMENT_FIELDS,
  playPlacement,
  refusePlacement,
} from '../../../curses/actions/place-curse';
import { EXPOSURE_FIELDS, playExposure, refuseExposure } from '../../../curses/actions/stir-curse';
import {
  ADVENTURER_UPDATE_FIELDS,
  playAdventurerUpdate,
  refuseAdventurerUpdate,
} from '../../../curses/actions/update-adventurer';
import { refuseUnlessBorne, type Adventurer } from '../../../curses/state/adventurer';
import { readCurseOrId, type Curse } from '../../../curses/state/guide';
import {
  BEFALLS,
  DOES,
  enterResult,
  helpedStir,
  drawFrom,
  type CursePlayed,
} from '../../engine/cursing';
import { creatureIn, houseRulesIn, type Ledger } from '../../ledger/ledger';
import { HELPLESS, refuseIf, refuseMove } from '../../ledger/refusals';
import { eachCreature, eachCurse, eachSlot, once } from '../offers';
import {
  ON_CREATURE,
  readMoveMeta,
  rule,
  type AnyFields,
  type MoveRule,
  type MoveRules,
  type Outline,
} from '../rule';
import { knownCurses } from '../../engine/known-curses';

interface OnAdventurer<F> extends Outline<F> {
  readonly unless: Parameters<typeof refuseIf>[0];
  readonly refuse: (adventurer: Adventurer, move: Checked<F>, ledger: Ledger) => Refusal | null;
  readonly play: (adventurer: Adventurer, move: Checked<F>, ledger: Ledger) => CursePlayed;
}

/** A move that is one of the curse rules, on a creature's adventurer. */
// @__NO_SIDE_EFFECTS__
function onAdventurer<F extends AnyFields & typeof ON_CREATURE>(
  fields: F,
  { unless, refuse, play, ...outline }: NoInfer<OnAdventurer<F>>,
): MoveRule<F> {
  const idIn = ({ creature }: Checked<F>): string => creature;
  return rule(fields, {
    ...outline,
    refuse(ledger, move) {
      const creature = idIn(move);
      const refusal = refuseIf(unless, ledger, creature);
      if (refusal) return refusal;
      const { adventurer } = creatureIn(ledger, creature);
      return adventurer
        ? refuse(adventurer, move, ledger)
        : refuseMove('no-adventurer', { creature });
    },
    play(ledger, move) {
      const { adventurer } = creatureIn(ledger, idIn(move));
      if (adventurer) enterResult(ledger, play(adventurer, move, ledger));
    },
  });
}

/** A Curse that the campaign knows can be named by its id. */
function catchable(ledger: Ledger, { curses }: Adventurer, curse: Curse | string): Curse | string {
  if (!isText(curse) || curses.some(({ id }) => id === curse)) return curse;
  return knownCurses(ledger).find(({ id }) => id === curse) ?? curse;
}

const WHICH_CURSE = { creature: readId, curse: readCurseOrId };

export const CURSE_MOVES: MoveRules<
  | 'make-adventurer'
  | 'update-adventurer'
  | 'stir-curse'
  | 'place-curse'
  | 'compel-curse'
  | 'gain-strength'
  | 'draw-strength'
  | 'change-guide'
  | 'perform-rite'
  | 'perform-deed'
  | 'manifest-curse'
  | 'end-manifestation'
  | 'spend-deeds'
  | 'reset-deeds'
> = {
  'make-adventurer': rule(joined(ON_CREATURE, ADVENTURER_DRAFT_FIELDS), {
    setsSheet: true,
    offers: { about: eachCreature, needs: ['guides'], least: { guides: [] } },
    refuse(ledger, draft) {
      const { creature } = draft;
      requireGuidesFit(draft, houseRulesIn(ledger).curses);
      return (
        refuseIf(BEFALLS, ledger, creature) ??
        (creatureIn(ledger, creature).adventurer && refuseMove('has-adventurer', { creature }))
      );
    },
    play(ledger, draft) {
      enterResult(
        ledger,
        playOutset({ ...draft, id: draft.creature }, houseRulesIn(ledger).curses),
      );
    },
  }),

  'update-adventurer': onAdventurer(
    joined(ON_CREATURE, ADVENTURER_UPDATE_FIELDS, { meta: readMoveMeta }),
    {
      setsSheet: true,
      offers: { about: eachCreature },
      unless: [],
      refuse: refuseAdventurerUpdate,
      play: playAdventurerUpdate,
    },
  ),
  'stir-curse': onAdventurer(joined(ON_CREATURE, EXPOSURE_FIELDS), {
    offers: {
      about: (ledger) =>
        eachCreature(ledger).filter(
          ({ creature }) =>
            !refuseIf(BEFALLS, ledger, creature) &&
            creatureIn(ledger, creature).adventurer?.status === 'playing',
        ),
      needs: ['curse', 'source'],
    },
    awaits: ['curse-not-borne'],
    unless: BEFALLS,
    refuse: (adventurer, move, ledger) =>
      refuseExposure(adventurer, { ...move, curse: catchable(ledger, adventurer, move.curse) }),
    play: (adventurer, move, ledger) =>
      playExposure(
        adventurer,
        ...helpedStir(ledger, move.creature, {
          ...move,
          curse: catchable(ledger, adventurer, move.curse),
        }),
      ),
  }),
  // The pick is the player's, who can make it whatever has become of the character.
  'place-curse': onAdventurer(joined(ON_CREATURE, PLACEMENT_FIELDS), {
    players: { actor: 'creature', mayGive: ['slot', 'alterTo'] },
    offers: { about: eachSlot },
    awaits: ['nothing-waiting'],
    unless: [],
    refuse: refusePlacement,
    play: playPlacement,
  }),
  'compel-curse': onAdventurer(joined(ON_CREATURE, COMPULSION_FIELDS), {
    offers: { about: eachCurse, needs: ['cause'], least: { cause: 'compulsion' } },
    awaits: ['curse-not-borne'],
    unless: BEFALLS,
    refuse: refuseCompulsion,
    play(adventurer, move, ledger) {
      const [compulsion, roller] = helpedStir(ledger, move.creature, move);
      return playCompulsion(adventurer, compulsion, ledger.world().deedPool, roller);
    },
  }),
  'gain-strength': onAdventurer(
    { creature: readId, slot: readCount },
    {
      offers: { about: eachSlot },
      unless: DOES,
      refuse: (adventurer, { slot }) => refuseGain(adventurer, slot),
      play: (adventurer, { slot }, ledger) => playGain(adventurer, slot, ledger.world().deedPool),
    },
  ),
  'draw-strength': onAdventurer(joined(ON_CREATURE, DRAW_FIELDS), {
    players: {
      actor: 'creature',
      mayGive: ['from', 'dots', 'spreadTo', 'alterTo'],
      beginsTurn: true,
      activities: () => [],
    },
    offers: {
      about: (ledger, by) =>
        eachSlot(ledger, by).map(({ creature, slot }) => ({ creature, from: slot })),
      needs: ['dots'],
      least: { dots: 1 },
    },
    awaits: ['too-few-dots'],
    unless: DOES,
    refuse: refuseDraw,
    play: (adventurer, draw, ledger) => drawFrom(ledger, adventurer, draw),
  }),
  'change-guide': onAdventurer(joined(ON_CREATURE, GUIDE_CHANGE_FIELDS), {
    offers: { about: eachSlot, needs: ['guide'], least: { guide: null } },
    unless: DOES,
    refuse: refuseGuideChange,
    play: playGuideChange,
  }),
  'perform-rite': onAdventurer(joined(ON_CREATURE, RITE_FIELDS), {
    offers: { about: eachCurse, needs: ['succeeded'], least: { succeeded: true } },
    awaits: ['curse-not-borne'],
    unless: BEFALLS,
    refuse: refuseRite,
    play: playRite,
  }),
  'perform-deed': onAdventurer(WHICH_CURSE, {
    offers: { about: eachCurse },
    awaits: ['curse-not-borne'],
    unless: DOES,
    refuse: (adventurer, { curse }) => refuseUnlessBorne(adventurer, curse),
    play: playDeed,
  }),
  'manifest-curse': onAdventurer(WHICH_CURSE, {
    offers: { about: eachCurse },
    awaits: ['curse-not-borne'],
    unless: BEFALLS,
    refuse: refuseManifestation,
    play: playManifestation,
  }),
  'end-manifestation': onAdventurer(joined(ON_CREATURE, ENDING_FIELDS), {
    offers: { about: eachCurse, needs: ['drivenOff'], least: { drivenOff: true } },
    awaits: ['curse-not-borne'],
    unless: [],
    refuse: refuseEnding,
    play: playEnding,
  }),

  'spend-deeds': rule(
    { by: optional(readId), deeds: whole(1, 1_000_000) },
    {
      players: { actor: 'by', mayGive: ['deeds'], repeatable: true },
      offers: { about: once, needs: ['deeds'], least: { deeds: 1 } },
      awaits: ['too-few-deeds'],
      refuse(ledger, { by, deeds: required }) {
        const available = ledger.world().deedPool;
        return (
          refuseIf(HELPLESS, ledger, by) ??
          (available < required ? refuseMove('too-few-deeds', { required, available }) : null)
        );
      },
      play(ledger, { by = null, deeds }) {
        const deedPool = ledger.world().deedPool - deeds;
        ledger.amend({ deedPool });
        ledger.tell([{ kind: 'deeds-spent', by, deeds, deedPool, ruling: 'X6' }]);
      },
    },
  ),

  'reset-deeds': rule(
    { deeds: optional(readCount, 0) },
    {
      offers: { about: once },
      refuse: () => null,
      play(ledger, { deeds: deedPool }) {
        ledger.amend({ deedPool });
        ledger.tell([{ kind: 'deeds-reset', deedPool, ruling: 'X6' }]);
      },
    },
  ),
};
