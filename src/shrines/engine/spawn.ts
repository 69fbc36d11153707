import type { Dice } from '../../dice/dice';
import { rollAmount } from '../../dice/roll';
import type { ShrineSpawnOption } from '../effects/mechanics';
import { sameWord } from '../effects/spelling';
import type { ShrineEvent } from '../state/events';
import { spawnId } from '../state/roles';
import type { ActiveShrine } from '../state/shrine';
import { fillChoice, mechanicsAtWork, sourceOf, type AtWork } from './overlap';

export function spawnersOf(shrine: ActiveShrine, when: 'turn' | 'activation'): AtWork<'spawn'>[] {
  return mechanicsAtWork([shrine], 'spawn').filter(({ mechanic }) => mechanic.when === when);
}

export function optionNamed(
  { effect, mechanic }: AtWork<'spawn'>,
  name: string,
): ShrineSpawnOption | undefined {
  return mechanic.options.find(({ sort }) => sameWord(fillChoice(sort, effect), name));
}

/** S14: each spawner brings the option picked if it has it, and otherwise its first. */
export function spawn(
  shrine: ActiveShrine,
  when: 'turn' | 'activation',
  picked: string | undefined,
  dice: Dice,
): { readonly spawned: number; readonly events: readonly ShrineEvent[] } {
  let { spawned } = shrine;
  const events = spawnersOf(shrine, when).map((spawner): ShrineEvent => {
    const { effect, mechanic } = spawner;
    const named = picked === undefined ? undefined : optionNamed(spawner, picked);
    const option = (named ?? mechanic.options[0]) as ShrineSpawnOption;
    const prompt = {
      purpose: 'shrine-spawn',
      who: shrine.id,
      label: `how many ${effect.name} brings`,
    };
    const roll = rollAmount(option.count, dice, prompt);
    const creatures = Array.from({ length: roll.total }, () => spawnId(shrine, ++spawned));
    return {
      kind: 'creatures-spawned',
      ...sourceOf(spawner),
      sort: fillChoice(option.sort, effect),
      creatures,
      roll,
    };
  });
  return { spawned, events };
}
