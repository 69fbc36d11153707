/** Moves that set the scene: saying where it lies, bringing in stored states, and changing the house rules. */
import { optional } from '../../../core/read';
import type { Refusal } from '../../../core/refusal-facts';
import type { Calendar } from '../../../core/time';
import { readName } from '../../../core/values';
import {
  playAdventurerUpdate,
  refuseAdventurerUpdate,
} from '../../../curses/actions/update-adventurer';
import type { Adventurer } from '../../../curses/state/adventurer';
import { readCurseOrId } from '../../../curses/state/guide';
import { readStoredAdventurer } from '../../../curses/state/load-adventurer';
import { readRegion } from '../../../magic/casting/regions';
import { readStoredSoul } from '../../../magic/resurrection/load-soul';
import type { Soul } from '../../../magic/resurrection/soul';
import { playSoulUpdate, refuseSoulUpdate } from '../../../magic/resurrection/update-soul';
import { playShrineUpdate, refuseShrineUpdate } from '../../../shrines/actions/update-shrine';
import { endTimers } from '../../../shrines/engine/timers';
import { readStoredShrine } from '../../../shrines/state/load-shrine';
import { secondsToMorning, timersInStep } from '../../engine/clock';
import {
  allCreatures,
  allShrines,
  creatureIn,
  houseRulesIn,
  type Ledger,
} from '../../ledger/ledger';
import { leavePlay, lifeless } from '../../engine/life';
import { firstRefusal, refuseIf, refuseMisspelt, refuseMove } from '../../ledger/refusals';
import { breakOffWork } from '../../engine/tasks';
import { isInPlay, newCreature, type Creature } from '../../state/campaign';
import {
  calendarOf,
  houseRulesWith,
  RULE_CHANGE_FIELDS,
  type RuleChanges,
} from '../../state/house-rules';
import { readWithin } from '../../state/task';
import { refuseNewCreature } from './creatures';
import { once } from '../offers';
import { rule, type MoveRules } from '../rule';
import { place, refuseNewShrine } from './shrines';
import { checkedCurse, cursesNamed, stirsOfEffects, keepCurses } from '../../engine/known-curses';

/** A creature that the ledger lacks is added for the state. */
function refuseHost(
  ledger: Ledger,
  id: string,
  refuse: (creature: Creature) => Refusal | null,
): Refusal | null {
  const creature = ledger.creatures.find(id);
  return creature
    ? refuse(creature)
    : (refuseMisspelt(ledger, [id]) ?? refuseNewCreature(ledger, id));
}

function host(ledger: Ledger, { type, id }: Adventurer | Soul): Creature {
  if (!ledger.creatures.find(id)) ledger.creatures.add(newCreature(id, {}));
  ledger.tell([{ kind: 'state-imported', type, id }]);
  return creatureIn(ledger, id);
}

function inCalendar(ledger: Ledger): { houseRules: Calendar } {
  return { houseRules: calendarOf(houseRulesIn(ledger).shrines) };
}

function refuseHouseRules(ledger: Ledger, changes: RuleChanges): Refusal | null {
  const { shrines, curses, resurrection } = changes;
  // This fails if the conditions would be too many.
  houseRulesWith(houseRulesIn(ledger), changes);
  return (
    firstRefusal(shrines ? allShrines(ledger) : [], (shrine) =>
      refuseShrineUpdate(shrine, { houseRules: shrines }),
    ) ??
    firstRefusal(
      allCreatures(ledger),
      ({ status, adventurer, soul }) =>
        (curses && adventurer && status !== 'lost'
          ? refuseAdventurerUpdate(adventurer, { houseRules: curses })
          : null) ??
        (soul && refuseSoulUpdate(soul, { houseRules: resurrection })),
    )
  );
}

function playHouseRules(ledger: Ledger, changes: RuleChanges): void {
  const { shrines, curses, resurrection } = changes;
  ledger.amend({ houseRules: houseRulesWith(houseRulesIn(ledger), changes) });
  for (const shrine of allShrines(ledger)) {
    const { houseRules } = playShrineUpdate(shrine, { houseRules: shrines }).shrine;
    ledger.shrines.amend(shrine.id, {
      houseRules,
      timers: timersInStep(shrine, secondsToMorning(ledger)),
    });
  }
  for (const { id, status, adventurer, soul } of allCreatures(ledger)) {
    if (curses && adventurer && status !== 'lost')
      ledger.creatures.amend(id, {
        adventurer: playAdventurerUpdate(adventurer, { houseRules: curses }).adventurer,
      });
    if (resurrection && soul)
      ledger.creatures.amend(id, { soul: playSoulUpdate(soul, { houseRules: resurrection }).soul });
  }
  ledger.tell([{ kind: 'house-rules-set' }]);
}

export const SETTING_MOVES: MoveRules<
  'set-land' | 'import-shrine' | 'import-adventurer' | 'import-soul' | 'set-house-rules'
> = {
  'set-land': rule(
    { name: optional(readName), curse: optional(readCurseOrId), region: optional(readRegion) },
    {
      offers: { about: once },
      refuse(ledger, { curse }) {
        if (curse) checkedCurse(ledger, curse, 'move.curse');
        return null;
      },
      play(ledger, { name = null, curse: given, region = null }) {
        const curse = given ? checkedCurse(ledger, given, 'move.curse') : null;
        ledger.amend({
          land:
            (name ?? curse ?? region) === null
              ? null
              : { name, curses: curse ? [curse] : [], region },
        });
        ledger.tell([
          { kind: 'land-set', name, curseName: curse?.name ?? null, region, ruling: 'X17' },
        ]);
      },
    },
  ),
  'import-shrine': rule(
    { state: readStoredShrine, within: readWithin },
    {
      subjects: ({ state }) => [state.id],
      offers: { about: once, needs: ['state'] },
      refuse(ledger, { state, within }) {
        cursesNamed(ledger, stirsOfEffects(state.effects), [], 'move.state');
        return (
          refuseNewShrine(ledger, state, within) ??
          refuseMisspelt(
            ledger,
            state.roles.map(({ creature }) => creature),
          ) ??
          refuseShrineUpdate(state, inCalendar(ledger))
        );
      },
      play(ledger, { state, within }) {
        keepCurses(ledger, cursesNamed(ledger, stirsOfEffects(state.effects), [], 'move.state'));
        const { shrine } = playShrineUpdate(state, inCalendar(ledger));
        // X3: the timers of those who are dead or lost here have ended.
        const gone = new Set<string | null>(
          allCreatures(ledger).flatMap((creature) => (isInPlay(creature) ? [] : creature.id)),
        );
        const timers = timersInStep(shrine, secondsToMorning(ledger)).filter(
          ({ creature }) => !gone.has(creature),
        );
        ledger.shrines.add({ ...shrine, timers });
        place(ledger, shrine.id, within);
        ledger.tell([{ kind: 'state-imported', type: 'shrine', id: shrine.id }]);
      },
    },
  ),

  'import-adventurer': rule(
    { state: readStoredAdventurer },
    {
      subjects: ({ state }) => [state.id],
      offers: { about: once, needs: ['state'] },
      refuse: (ledger, { state }) =>
        refuseHost(ledger, state.id, ({ id, adventurer }) =>
          adventurer
            ? refuseMove('has-adventurer', { creature: id })
            : refuseIf(state.status === 'lost' ? ['dead', 'risen'] : [], ledger, id),
        ),
      play(ledger, { state }) {
        const { id } = host(ledger, state);
        ledger.creatures.amend(id, { adventurer: state });
        if (state.status === 'lost') leavePlay(ledger, id);
      },
    },
  ),

  'import-soul': rule(
    { state: readStoredSoul },
    {
      subjects: ({ state }) => [state.id],
      offers: { about: once, needs: ['state'] },
      refuse: (ledger, { state }) =>
        refuseHost(ledger, state.id, ({ id, soul }) =>
          soul ? refuseMove('has-soul', { creature: id }) : refuseIf(['lost'], ledger, id),
        ),
      play(ledger, { state }) {
        const creature = host(ledger, state);
        ledger.creatures.amend(creature.id, { soul: state });
        if (state.status === 'alive') return;
        // The death is in the past, so no shrine is told of it now.
        ledger.creatures.amend(creature.id, lifeless(creature));
        breakOffWork(ledger, creature.id, 'dead');
        for (const shrine of allShrines(ledger))
          ledger.shrines.amend(shrine.id, { timers: endTimers(shrine, creature.id).timers });
      },
    },
  ),

  'set-house-rules': rule(RULE_CHANGE_FIELDS, {
    offers: { about: once },
    refuse: refuseHouseRules,
    play: playHouseRules,
  }),
};
