/** Moves in a shrine's life, from its building to its removal. */
import { optional } from '../../../core/read';
import type { Checked, Shape } from '../../../core/reader';
import type { Refusal } from '../../../core/refusal-facts';
import { joined, someOf } from '../../../core/shapes';
import type { TimeSpan } from '../../../core/time';
import { readId } from '../../../core/values';
import {
  playActivation,
  refuseActivation,
  type Activation,
} from '../../../shrines/actions/activate-shrine';
import {
  playDeactivation,
  playDestruction,
  refuseDestruction,
} from '../../../shrines/actions/end-shrine';
import { playSetRole, requireRoomForRole } from '../../../shrines/actions/set-role';
import {
  playShrineUpdate,
  refuseShrineUpdate,
  SHRINE_UPDATE_FIELDS,
} from '../../../shrines/actions/update-shrine';
import { playBuilding, refuseBuilding } from '../../../shrines/building/create-shrine';
import { creatorsOf } from '../../../shrines/building/crew';
import { consistentDraft } from '../../../shrines/building/draft';
import { mechanicsAtWork } from '../../../shrines/engine/overlap';
import { mechanicsIn, MOST_SHRINES } from '../../../shrines/engine/read-shrines';
import { mostSpawn } from '../../../shrines/engine/spawn';
import { ambienceOf } from '../../../shrines/questions/modifiers-for';
import { SHRINE_RULE_FIELDS, type ShrineHouseRules } from '../../../shrines/state/house-rules';
import { readRole } from '../../../shrines/state/read-shrine';
import { refuseUnlessActive, type Shrine } from '../../../shrines/state/shrine';
import { leaveArea } from '../../fights/away';
import { secondsToMorning } from '../../engine/clock';
import {
  allCreatures,
  asSubject,
  houseRulesIn,
  shrineIn,
  shrinesNamed,
  type Ledger,
} from '../../ledger/ledger';
import {
  firstRefusal,
  GONE,
  HELPLESS,
  refuseMisspelt,
  refuseParticipants,
  refuseTakenId,
  refuseUnknownShrine,
  requireWithin,
} from '../../ledger/refusals';
import { admitSpawn, requireRoomForSpawn, withFreeIds } from '../../engine/spawning';
import { endTask } from '../../engine/tasks';
import { isInPlay, MOST_CAMPAIGN_MECHANICS, MOST_OVERLAPS } from '../../state/campaign';
import type { CampaignEvent, RulesEvent } from '../../events/events';
import { SHRINE_FIGURE_FIELDS } from '../../state/shrine-sheet';
import { ACTIVATION_FIELDS, BUILD_FIELDS, readWithin } from '../../state/task';
import { eachShrine, once } from '../offers';
import {
  ON_SHRINE,
  readMoveMeta,
  rule,
  type AnyFields,
  type MoveRule,
  type MoveRules,
  type Outline,
} from '../rule';
import { readShrineClear, sheetAfter, setSheet } from '../shrine-figures';
import { spawnerOf } from '../../../shrines/state/roles';
import { nameIn } from '../../ledger/names';
import { forgetTacticsNaming } from '../../fights/forgetting';
import { endConditionsFrom } from '../../engine/conditions';

export function refuseNewShrine(
  ledger: Ledger,
  shrine: Pick<Shrine, 'id' | 'effects'>,
  within: readonly string[] | undefined,
): Refusal | null {
  const others = shrinesNamed(ledger, ledger.shrines.ids());
  requireWithin(others.length + 1, MOST_SHRINES, 'shrines');
  requireWithin(mechanicsIn([shrine, ...others]), MOST_CAMPAIGN_MECHANICS, 'mechanics');
  return refuseTakenId(ledger, shrine.id) ?? refuseWithin(ledger, within);
}

function refuseWithin(ledger: Ledger, within: readonly string[] = []): Refusal | null {
  requireWithin(ledger.world().overlaps.length + within.length, MOST_OVERLAPS, 'overlaps');
  return firstRefusal(within, (id) => refuseUnknownShrine(ledger, id));
}

export function place(ledger: Ledger, shrine: string, areas: readonly string[] | undefined): void {
  if (!areas) return;
  const others = ledger.world().overlaps.filter((overlap) => overlap.shrine !== shrine);
  const own = [...new Set(areas)]
    .filter((within) => within !== shrine)
    .map((within) => ({ shrine, within }));
  ledger.amend({ overlaps: [...others, ...own] });
}

interface OnShrine<F> extends Outline<F> {
  readonly refuse: (shrine: Shrine, move: Checked<F>, ledger: Ledger) => Refusal | null;
  readonly play: (
    shrine: Shrine,
    move: Checked<F>,
    ledger: Ledger,
  ) => { readonly shrine: Shrine; readonly events: readonly RulesEvent[] };
}

/** A move that is one of the shrine rules, on one shrine. */
// @__NO_SIDE_EFFECTS__
function onShrine<F extends AnyFields & typeof ON_SHRINE>(
  fields: F,
  { refuse, play, ...outline }: NoInfer<OnShrine<F>>,
): MoveRule<F> {
  const idIn = ({ shrine }: Checked<F>): string => shrine;
  return rule(fields, {
    ...outline,
    refuse: (ledger, move) =>
      refuseUnknownShrine(ledger, idIn(move)) ??
      refuse(ledger.withTimersChecked(shrineIn(ledger, idIn(move))), move, ledger),
    play(ledger, move) {
      const { shrine, events } = play(shrineIn(ledger, idIn(move)), move, ledger);
      ledger.shrines.amend(shrine.id, shrine);
      ledger.tell(events);
    },
  });
}

function activationOf(ledger: Ledger, { id }: Shrine, lasts: TimeSpan | undefined): Activation {
  const present = allCreatures(ledger)
    .filter((creature) => creature.areas.includes(id) && isInPlay(creature))
    .map((creature) => asSubject(ledger, creature));
  return { present, lasts, nextMorning: { seconds: secondsToMorning(ledger) } };
}

/** S24: what has no figures is told once, as it begins. */
function factsOf(shrine: Shrine): CampaignEvent[] {
  return mechanicsAtWork([shrine], 'ambience').map((ambience) => ({
    kind: 'fact-noted',
    ...ambienceOf(ambience),
    ruling: 'S24',
  }));
}

// @__NO_SIDE_EFFECTS__
function ownRules({
  halfDamage,
  feastHarmsShrines,
}: typeof SHRINE_RULE_FIELDS): Shape<Pick<ShrineHouseRules, 'halfDamage' | 'feastHarmsShrines'>> {
  return { halfDamage, feastHarmsShrines };
}

export const SHRINE_MOVES: MoveRules<
  | 'build-shrine'
  | 'activate-shrine'
  | 'deactivate-shrine'
  | 'destroy-shrine'
  | 'set-role'
  | 'update-shrine'
  | 'remove-shrine'
> = {
  'build-shrine': rule(BUILD_FIELDS, {
    setsSheet: true,
    offers: { about: once, needs: ['id', 'effects', 'creator'] },
    agree: consistentDraft,
    refuse(ledger, draft) {
      sheetAfter(ledger, draft, draft);
      return (
        refuseNewShrine(ledger, draft, draft.within) ??
        refuseMisspelt(ledger, [...creatorsOf(draft), ...draft.observers]) ??
        refuseParticipants(HELPLESS, ledger, creatorsOf(draft)) ??
        refuseParticipants(GONE, ledger, draft.observers) ??
        refuseBuilding(draft)
      );
    },
    play(ledger, draft) {
      const { shrine, events } = playBuilding(draft, houseRulesIn(ledger).shrines);
      setSheet(ledger, draft, draft);
      ledger.shrines.add(shrine);
      place(ledger, shrine.id, draft.within);
      ledger.tell(events);
    },
  }),

  'activate-shrine': onShrine(ACTIVATION_FIELDS, {
    offers: { about: eachShrine },
    refuse: (shrine, { lasts }, ledger) =>
      refuseActivation(shrine, activationOf(ledger, shrine, lasts)) ??
      requireRoomForSpawn(ledger, mostSpawn(shrine, 'activation')),
    play(before, { lasts }, ledger) {
      const { shrine, events } = playActivation(
        withFreeIds(ledger, before, mostSpawn(before, 'activation')),
        activationOf(ledger, before, lasts),
        ledger.roller,
      );
      admitSpawn(ledger, events);
      return { shrine, events: [...events, ...factsOf(shrine)] };
    },
  }),

  'deactivate-shrine': onShrine(ON_SHRINE, {
    offers: { about: eachShrine },
    refuse: refuseUnlessActive,
    play(shrine, _, ledger) {
      ledger.next(endConditionsFrom, shrine.id);
      return playDeactivation(shrine);
    },
  }),

  'destroy-shrine': onShrine(ON_SHRINE, {
    offers: { about: eachShrine },
    awaits: ['still-active'],
    refuse: refuseDestruction,
    play: playDestruction,
  }),

  'set-role': onShrine(
    { shrine: readId, creature: readId, role: readRole },
    {
      offers: { about: eachShrine, needs: ['creature', 'role'] },
      refuse(shrine, { creature }, ledger) {
        requireRoomForRole(shrine, creature);
        return refuseMisspelt(ledger, [creature]);
      },
      play: (shrine, { creature, role }) => playSetRole(shrine, creature, role),
    },
  ),

  'update-shrine': onShrine(
    joined(ON_SHRINE, SHRINE_UPDATE_FIELDS, SHRINE_FIGURE_FIELDS, {
      clear: readShrineClear,
      within: readWithin,
      houseRules: optional(someOf(ownRules(SHRINE_RULE_FIELDS))),
      meta: readMoveMeta,
    }),
    {
      setsSheet: true,
      offers: { about: eachShrine },
      refuse(shrine, update, ledger) {
        sheetAfter(ledger, shrine, update);
        return refuseWithin(ledger, update.within) ?? refuseShrineUpdate(shrine, update);
      },
      play(shrine, update, ledger) {
        place(ledger, shrine.id, update.within);
        setSheet(ledger, shrine, update);
        return playShrineUpdate(shrine, update);
      },
    },
  ),

  'remove-shrine': rule(ON_SHRINE, {
    offers: { about: eachShrine },
    refuse: (ledger, { shrine }) => refuseUnknownShrine(ledger, shrine),
    play(ledger, { shrine }) {
      // A journal stores the removed shrine for an undo, so it is checked whole.
      ledger.withTimersChecked(shrineIn(ledger, shrine));
      ledger.tell([{ kind: 'shrine-removed', shrine }]);
      for (const creature of allCreatures(ledger)) {
        const { id, areas } = creature;
        if (areas.includes(shrine)) leaveArea(ledger, id, shrine);
        // Its spawn keep the names that they had from it.
        if (spawnerOf(id) === shrine)
          ledger.creatures.amend(id, { name: nameIn(ledger, creature) });
      }
      endConditionsFrom(ledger, shrine);
      ledger.amend({
        overlaps: ledger
          .world()
          .overlaps.filter((overlap) => overlap.shrine !== shrine && overlap.within !== shrine),
      });
      for (const task of ledger.world().tasks)
        if (task.shrine === shrine) endTask(ledger, task, 'unknown-shrine');
      ledger.shrines.remove(shrine);
      if (ledger.shrineSheets.find(shrine)) ledger.shrineSheets.remove(shrine);
      forgetTacticsNaming(ledger, new Set([shrine]));
    },
  }),
};
