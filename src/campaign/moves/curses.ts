/** The curse rules as moves, on a creature's adventurer and the campaign's one pool of Deeds (X6). */
import { optional, whole } from '../../core/read';
import { isText, type Checked } from '../../core/reader';
import type { Refusal } from '../../core/refusal-facts';
import { joined } from '../../core/shapes';
import { readCount, readId } from '../../core/values';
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
} from '../../curses/actions/break-curse';
import {
  GUIDE_CHANGE_FIELDS,
  playGuideChange,
  refuseGuideChange,
} from '../../curses/actions/change-guide';
import {
  COMPULSION_FIELDS,
  playCompulsion,
  refuseCompulsion,
} from '../../curses/actions/compel-curse';
import {
  ADVENTURER_DRAFT_FIELDS,
  playOutset,
  requireGuidesFit,
} from '../../curses/actions/create-adventurer';
import { DRAW_FIELDS, playDraw, refuseDraw } from '../../curses/actions/draw-strength';
import { playGain, refuseGain } from '../../curses/actions/gain-strength';
import { PLACEMENT_FIELDS, playPlacement, refusePlacement } from '../../curses/actions/place-curse';
import { EXPOSURE_FIELDS, playExposure, refuseExposure } from '../../curses/actions/stir-curse';
import {
  ADVENTURER_UPDATE_FIELDS,
  playAdventurerUpdate,
  refuseAdventurerUpdate,
} from '../../curses/actions/update-adventurer';
import { refuseUnlessBorne, type Adventurer } from '../../curses/state/adventurer';
import type { CurseEvent, DrawnEffect } from '../../curses/state/events';
import { readCurseOrId, type Curse } from '../../curses/state/guide';
import type { Roller } from '../../dice/roller';
import { allCreatures, creatureIn, houseRulesIn, type Ledger } from '../engine/ledger';
import { changePoints, leavePlay, shortGain } from '../engine/life';
import { HELPLESS, refuseIf, refuseMove } from '../engine/refusals';
import {
  ON_CREATURE,
  readMoveMeta,
  rule,
  type AnyFields,
  type MoveRule,
  type MoveRules,
} from './rule';

interface CursePlayed {
  readonly adventurer: Adventurer;
  readonly events: readonly CurseEvent[];
  readonly deedPool?: number;
  readonly effect?: DrawnEffect;
}

/** What happens to a character needs them in play, and in their own body. */
const BEFALLS = ['dead', 'lost', 'risen'] as const;

/** What a character does also needs them able to act. */
const DOES = ['dead', 'lost', 'risen', 'down', 'unconscious'] as const;

/** A move that is a released action on an adventurer. */
// @__NO_SIDE_EFFECTS__
function onAdventurer<F extends AnyFields>(
  hindrances: Parameters<typeof refuseIf>[0],
  fields: F,
  refuse: (adventurer: Adventurer, move: Checked<F>, ledger: Ledger) => Refusal | null,
  play: (adventurer: Adventurer, move: Checked<F>, roller: Roller, ledger: Ledger) => CursePlayed,
): MoveRule<typeof ON_CREATURE & F> {
  const idIn = ({ creature }: Checked<typeof ON_CREATURE & F>): string => String(creature);
  return rule(
    joined(ON_CREATURE, fields),
    (ledger, move) => {
      const creature = idIn(move);
      const refusal = refuseIf(hindrances, ledger, creature);
      if (refusal) return refusal;
      const { adventurer } = creatureIn(ledger, creature);
      return adventurer
        ? refuse(adventurer, move, ledger)
        : refuseMove('no-adventurer', { creature });
    },
    (ledger, move) => {
      const { adventurer } = creatureIn(ledger, idIn(move));
      if (adventurer) enterResult(ledger, play(adventurer, move, ledger.roller, ledger));
    },
  );
}

function enterResult(ledger: Ledger, { adventurer, events, deedPool, effect }: CursePlayed): void {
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

/** A Curse that anyone in the campaign bears can be named by its id. */
function catchable(ledger: Ledger, { curses }: Adventurer, curse: Curse | string): Curse | string {
  if (!isText(curse) || curses.some(({ id }) => id === curse)) return curse;
  const borne = allCreatures(ledger).flatMap(({ adventurer }) => adventurer?.curses ?? []);
  return borne.find(({ id }) => id === curse) ?? curse;
}

const WHICH_CURSE = { curse: readCurseOrId };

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
  'make-adventurer': rule(
    joined(ON_CREATURE, ADVENTURER_DRAFT_FIELDS),
    (ledger, draft) => {
      const { creature } = draft;
      requireGuidesFit(draft, houseRulesIn(ledger).curses);
      return (
        refuseIf(BEFALLS, ledger, creature) ??
        (creatureIn(ledger, creature).adventurer && refuseMove('has-adventurer', { creature }))
      );
    },
    (ledger, draft) => {
      enterResult(
        ledger,
        playOutset({ ...draft, id: draft.creature }, houseRulesIn(ledger).curses),
      );
    },
  ),

  'update-adventurer': onAdventurer(
    [],
    joined(ADVENTURER_UPDATE_FIELDS, { meta: readMoveMeta }),
    refuseAdventurerUpdate,
    playAdventurerUpdate,
  ),
  'stir-curse': onAdventurer(
    BEFALLS,
    EXPOSURE_FIELDS,
    (adventurer, move, ledger) =>
      refuseExposure(adventurer, { ...move, curse: catchable(ledger, adventurer, move.curse) }),
    (adventurer, move, roller, ledger) =>
      playExposure(
        adventurer,
        { ...move, curse: catchable(ledger, adventurer, move.curse) },
        roller,
      ),
  ),
  // The pick is the player's, who can make it whatever has become of the character.
  'place-curse': onAdventurer([], PLACEMENT_FIELDS, refusePlacement, playPlacement),
  'compel-curse': onAdventurer(
    BEFALLS,
    COMPULSION_FIELDS,
    refuseCompulsion,
    (adventurer, move, roller, ledger) =>
      playCompulsion(adventurer, move, ledger.world().deedPool, roller),
  ),
  'gain-strength': onAdventurer(
    DOES,
    { slot: readCount },
    (adventurer, { slot }) => refuseGain(adventurer, slot),
    (adventurer, { slot }, _, ledger) => playGain(adventurer, slot, ledger.world().deedPool),
  ),
  'draw-strength': onAdventurer(DOES, DRAW_FIELDS, refuseDraw, playDraw),
  'change-guide': onAdventurer(DOES, GUIDE_CHANGE_FIELDS, refuseGuideChange, playGuideChange),
  'perform-rite': onAdventurer(BEFALLS, RITE_FIELDS, refuseRite, playRite),
  'perform-deed': onAdventurer(
    DOES,
    WHICH_CURSE,
    (adventurer, { curse }) => refuseUnlessBorne(adventurer, curse),
    playDeed,
  ),
  'manifest-curse': onAdventurer(BEFALLS, WHICH_CURSE, refuseManifestation, playManifestation),
  'end-manifestation': onAdventurer([], ENDING_FIELDS, refuseEnding, playEnding),

  'spend-deeds': rule(
    { by: optional(readId), deeds: whole(1, 1_000_000) },
    (ledger, { by, deeds: required }) => {
      const available = ledger.world().deedPool;
      return (
        refuseIf(HELPLESS, ledger, by) ??
        (available < required ? refuseMove('too-few-deeds', { required, available }) : null)
      );
    },
    (ledger, { by = null, deeds }) => {
      const deedPool = ledger.world().deedPool - deeds;
      ledger.amend({ deedPool });
      ledger.tell([{ kind: 'deeds-spent', by, deeds, deedPool, ruling: 'X6' }]);
    },
  ),

  'reset-deeds': rule(
    { deeds: optional(readCount, 0) },
    () => null,
    (ledger, { deeds: deedPool }) => {
      ledger.amend({ deedPool });
      ledger.tell([{ kind: 'deeds-reset', deedPool, ruling: 'X6' }]);
    },
  ),
};
