import { tallyOf } from '../../core/values';
import { fail } from '../../core/errors';
import { rangeOf } from '../../dice/formula';
import { readFormula } from '../../dice/notation';
import { amountOf, rollAmount, type Roller } from '../../dice/roller';
import { notAmong } from '../../core/messages/input';
import type { ShrineSpawnOption, ShrineMechanic } from '../effects/mechanics';
import { sameKind, sameWord } from '../effects/spelling';
import type { ShrineEventOf } from '../state/events';
import { spawnId } from '../state/roles';
import type { Shrine } from '../state/shrine';
import { fillChoice, mechanicsAtWork, sourceOf, type AtWork } from './overlap';

export function spawnersOf(shrine: Shrine, when: 'turn' | 'activation'): AtWork<'spawn'>[] {
  return mechanicsAtWork([shrine], 'spawn', shrine.id).filter(
    ({ mechanic }) => mechanic.when === when,
  );
}

function optionNamed(
  { effect, mechanic }: AtWork<'spawn'>,
  name: string,
): ShrineSpawnOption | undefined {
  const by = (same: typeof sameWord): ShrineSpawnOption | undefined =>
    mechanic.options.find(({ sort }) => same(fillChoice(sort, effect), name));
  return by(sameWord) ?? by(sameKind);
}

/** S14: each spawner brings the option picked if it has it, and otherwise its first. */
function optionFor(spawner: AtWork<'spawn'>, picked: string | undefined): ShrineSpawnOption {
  const named = picked === undefined ? undefined : optionNamed(spawner, picked);
  return named ?? (spawner.mechanic.options[0] as ShrineSpawnOption);
}

export function requireOption(shrine: Shrine, picked: string | undefined, path: string): void {
  const spawners = spawnersOf(shrine, 'turn');
  if (
    picked === undefined ||
    spawners.length === 0 ||
    spawners.some((spawner) => optionNamed(spawner, picked))
  )
    return;
  const sorts = spawners.flatMap(({ effect, mechanic }) =>
    mechanic.options.map(({ sort }) => fillChoice(sort, effect)),
  );
  fail(notAmong(sorts, picked), path);
}

/** The most creatures that `spawn` could bring. */
export function mostSpawn(shrine: Shrine, when: 'turn' | 'activation', picked?: string): number {
  return spawnersOf(shrine, when).reduce(
    (sum, spawner) => sum + amountOf(rangeOf(readFormula(optionFor(spawner, picked).count))[1]),
    0,
  );
}

export function spawn(
  shrine: Shrine,
  when: 'turn' | 'activation',
  picked: string | undefined,
  roller: Roller,
): { readonly spawned: number; readonly events: readonly ShrineEventOf<'creatures-spawned'>[] } {
  let { spawned } = shrine;
  const events = spawnersOf(shrine, when).map((spawner): ShrineEventOf<'creatures-spawned'> => {
    const option = optionFor(spawner, picked);
    const roll = rollAmount(option.count, roller, {
      purpose: 'shrine-spawn',
      who: shrine.id,
      facts: sourceOf(spawner),
    });
    const creatures = Array.from({ length: roll.total }, () => spawnId(shrine, ++spawned));
    return {
      kind: 'creatures-spawned',
      ...sourceOf(spawner),
      sort: fillChoice(option.sort, spawner.effect),
      creatures,
      roll,
    };
  });
  return { spawned: tallyOf(spawned), events };
}

/** Every sort of creature that a shrine could spawn, summon or raise. */
export function sortsBroughtBy({ effects }: Pick<Shrine, 'effects'>): string[] {
  return effects.flatMap((effect) =>
    effect.mechanics.flatMap((mechanic) => {
      if (mechanic.kind === 'rising') return [fillChoice(mechanic.humanoidsAs, effect), 'undead'];
      return mechanic.kind === 'spawn'
        ? mechanic.options.map(({ sort }) => fillChoice(sort, effect))
        : [];
    }),
  );
}

/** The sorts among which the GM can pick on a shrine's turn. */
export function sortsSpawnedBy({ effects }: Pick<Shrine, 'effects'>): string[] {
  const eachTurn = (mechanic: ShrineMechanic): boolean =>
    mechanic.kind === 'spawn' && mechanic.when === 'turn';
  return sortsBroughtBy({
    effects: effects.map((effect) => ({ ...effect, mechanics: effect.mechanics.filter(eachTurn) })),
  });
}
