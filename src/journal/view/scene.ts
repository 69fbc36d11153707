/** The creatures and shrines of a view. The ledger that these are given holds only what the viewer knows. */
import { allCreatures, allShrines, shrineSheetIn, type Ledger } from '../../campaign/ledger/ledger';
import { taskOf } from '../../campaign/engine/tasks';
import { walks } from '../../campaign/players';
import { sheetIn } from '../../campaign/sheet';
import type { Creature } from '../../campaign/state/campaign';
import type { Task } from '../../campaign/state/task';
import { isOwn } from '../../campaign/without-secrets';
import { deactivationThreshold } from '../../shrines/building/tables';
import type { Shrine } from '../../shrines/state/shrine';
import type { JournalView, SeenCreature, SeenSheet, SeenShrine, SeenTask } from './view';
import { nameIn } from '../../campaign/ledger/names';
import { unconsciousFor } from '../../campaign/ledger/refusals';

const NO_POOLS = { health: null, maxHealth: null, stun: null, maxStun: null };

function playerSheet(ledger: Ledger, creature: Creature, own: ReadonlySet<string>): SeenSheet {
  const sheet = sheetIn(ledger, creature);
  const lingering = sheet.lingering.map((timer) =>
    shrineSheetIn(ledger, timer.shrine).secret ? { ...timer, secondsLeft: null } : timer,
  );
  const masked = creature.secret !== null && !isOwn(creature, own);
  const task = sheet.task && {
    ...sheet.task,
    ...(taskOf(ledger, creature.id)?.secret && { secondsLeft: null }),
  };
  return {
    ...sheet,
    secret: creature.secret,
    lingering,
    task,
    ...(masked && { ...NO_POOLS, hitDC: null }),
  };
}

function seenCreature(ledger: Ledger, creature: Creature): SeenCreature {
  const { id, kinds, side, status, conditions, hadTurn, areas, secret } = creature;
  const { health, maxHealth, stun, maxStun } = secret ? NO_POOLS : creature;
  return {
    id,
    name: nameIn(ledger, creature),
    kinds: [...kinds],
    side,
    status,
    conditions: [...conditions],
    risen: walks(creature),
    unconsciousFor: unconsciousFor(ledger, creature),
    hadTurn,
    areas: [...areas],
    secret,
    health,
    maxHealth,
    stun,
    maxStun,
  };
}

function seenShrine(ledger: Ledger, shrine: Shrine, gm: boolean): SeenShrine {
  const { id, status, effects, damage, level, secondsLeft } = shrine;
  const { name, side, away, secret } = shrineSheetIn(ledger, id);
  return {
    id,
    name: name ?? id,
    side,
    away,
    status,
    secret,
    effects: effects.map((each) => ({
      effect: each.id,
      effectName: each.name,
      choice: each.choice,
    })),
    ...(secret && !gm
      ? { damage: null, threshold: null, secondsLeft: null }
      : { damage, threshold: deactivationThreshold(level), secondsLeft }),
  };
}

function seenTask(
  ledger: Ledger,
  { task, shrine, by, secret, secondsLeft }: Task,
  gm: boolean,
): SeenTask {
  const name = task.kind === 'build-shrine' ? task.name : shrineSheetIn(ledger, shrine).name;
  return {
    kind: task.kind,
    shrine,
    name: name ?? shrine,
    by: [...by],
    secondsLeft: secret && !gm ? null : secondsLeft,
  };
}

/** `own` is `null` for the GM. */
export function sceneIn(
  ledger: Ledger,
  own: ReadonlySet<string> | null,
): Pick<JournalView, 'land' | 'sheets' | 'creatures' | 'shrines' | 'tasks' | 'offers'> {
  const { land, tasks } = ledger.world();
  const creatures = allCreatures(ledger);
  return {
    land: land && { name: land.name, region: land.region, curseName: land.curses[0]?.name ?? null },
    tasks: tasks.map((task) => seenTask(ledger, task, !own)),
    offers: creatures.flatMap(({ id: creature, contributions }) =>
      contributions.map(({ by, description, skill, passed }) => ({
        creature,
        by,
        description,
        skill,
        passed,
      })),
    ),
    sheets: own
      ? [...own]
          .flatMap((id) => ledger.creatures.find(id) ?? [])
          .map((creature) => playerSheet(ledger, creature, own))
      : creatures.map((creature) => ({ ...sheetIn(ledger, creature), secret: creature.secret })),
    creatures: own
      ? creatures.filter(({ id }) => !own.has(id)).map((each) => seenCreature(ledger, each))
      : [],
    shrines: allShrines(ledger).map((shrine) => seenShrine(ledger, shrine, !own)),
  };
}
