/** Calls as JSON, and a world to play them in. It imports nothing, so any runtime can load it. */
import type * as Library from '../../src';

export type Rules = typeof Library;

export interface World {
  shrines: Library.Shrine[];
  adventurer: Library.Adventurer;
  soul: Library.Soul;
}

/** A call by name. Among its arguments, "@0", "@shrines", "@adventurer", "@soul" and "@dice" stand for those things. */
export interface Call {
  call: string;
  args: unknown[];
}

export type Result = Partial<World> & {
  kind?: string;
  shrine?: Library.Shrine;
  events?: Library.RulesEvent[];
};

export function newWorld(rules: Rules): World {
  const build = (id: string) =>
    rules.unwrap(rules.createShrine({ id, effects: ['fear'], creator: { id: 'ada', training: 3 } }))
      .shrine;
  return {
    shrines: ['0', '1', '2'].map(build),
    adventurer: rules.createAdventurer({ id: 'ada', guides: [] }).adventurer,
    soul: rules.createSoul({ id: 'cy' }).soul,
  };
}

export function argsOf({ args }: Call, world: World, dice: Library.Dice): unknown[] {
  const things: Record<string, unknown> = { ...world, ...world.shrines, dice };
  const fill = (arg: unknown) =>
    typeof arg === 'string' && arg.startsWith('@') ? things[arg.slice(1)] : arg;
  return args.map((arg) =>
    arg && typeof arg === 'object' && 'within' in arg
      ? { ...arg, within: fill(arg.within) }
      : fill(arg),
  );
}

export function invoke(rules: Rules, call: string, args: unknown[]): Result {
  return (rules[call as keyof Rules] as (...args: unknown[]) => Result)(...args);
}

export function worldAfter(world: World, result: Result): World {
  const {
    shrine,
    shrines = world.shrines,
    adventurer = world.adventurer,
    soul = world.soul,
  } = Object(result) as Result;
  return {
    shrines: shrines.map((old) => (old.id === shrine?.id ? shrine : old)),
    adventurer,
    soul,
  };
}

/** Plays the moves with seeded dice, and gives each whole result and where everything ends. */
export function replay(rules: Rules, seed: string, moves: Call[]) {
  const dice = rules.seededDice(seed);
  let world = newWorld(rules);
  const results = moves.map((move) => {
    const result = invoke(rules, move.call, argsOf(move, world, dice));
    world = worldAfter(world, result);
    return result;
  });
  const story = results
    .flatMap((result) => result?.events ?? [])
    .map((event) => rules.describeEvent(event));
  return { results, story, world, dice: dice.save() };
}
