/** Fights of two or three, and a model of them that shares no code with the library. */
import type { Move } from '../../src';

export interface Fighter {
  id: string;
  side: string;
  health: number;
  hitDC: number;
  bonus: number;
  /** Its blow does 1 to so many points. */
  die: number;
  /** The sides of its initiative die. */
  initiative?: number;
  /** It can heal 2 points so many times. */
  potions?: number;
  regenerates?: boolean;
  /** It takes twice the damage. */
  frail?: boolean;
  /** Its hit sets a test of this DC, against 1 more point. */
  venom?: number;
}

export function randomFighters(upTo: (most: number) => number): Fighter[] {
  const some = <Fields>(fields: Fields) => (upTo(2) === 0 ? fields : {});
  return ['party', 'foes', upTo(1) ? 'party' : 'foes'].slice(0, 2 + upTo(1)).map((side, place) => ({
    id: `c${place}`,
    side,
    health: 2 + upTo(3),
    hitDC: 8 + upTo(7),
    bonus: upTo(4),
    die: 2 + upTo(1),
    ...(upTo(3) > 0 && { initiative: 2 + upTo(2) }),
    ...some({ potions: 1 + upTo(1) }),
    ...some({ regenerates: true }),
    ...some({ frail: true }),
    ...some({ venom: 6 + upTo(9) }),
  }));
}

export function moveFor(fighter: Fighter): Move {
  const { id, side, health, hitDC, bonus, die, initiative, potions, venom } = fighter;
  const onFailure = { kind: 'damage', roll: '1', type: 'lethal' } as const;
  return {
    kind: 'add-creature',
    creature: id,
    side,
    health,
    hitDC,
    checks: [{ check: { roll: '1d20' } }],
    ...(initiative && { initiative: `1d${initiative}` }),
    attacks: [
      {
        name: 'Blow',
        kind: 'melee',
        toHit: `1d20+${bonus}`,
        damage: `1d${die}`,
        type: 'lethal',
        ...(venom && { onHit: [{ kind: 'test', test: 'endurance', dc: venom, onFailure }] }),
      },
    ],
    aids: potions
      ? [{ name: 'Potion', kind: 'deed', uses: potions, gives: [{ kind: 'heal', roll: '2' }] }]
      : [],
    traits: [
      ...(fighter.regenerates ? [{ kind: 'gain', points: 'health', roll: '1' } as const] : []),
      ...(fighter.frail
        ? [{ kind: 'modifier', stat: 'damage-taken', value: 2, of: 'lethal' } as const]
        : []),
    ],
  };
}

type Ratio = [bigint, bigint];
const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));
const lowest = ([a, b]: Ratio): Ratio => [a / gcd(a, b), b / gcd(a, b)];
const plus = ([a, b]: Ratio, [c, d]: Ratio) => lowest([a * d + c * b, b * d]);
const times = ([a, b]: Ratio, ways: number, of: number) =>
  lowest([a * BigInt(ways), b * BigInt(of)]);

interface State {
  order: number[];
  health: number[];
  potions: number[];
}

/** The chances of a win, a loss and a death for the party, as fractions. */
export function modelled(fighters: Fighter[], rounds: number) {
  const places = fighters.map((_, place) => place);
  const living = ({ health }: State, isParty: boolean) =>
    places.filter((each) => health[each] > 0 && (fighters[each].side === 'party') === isParty);
  const isOver = (state: State) => [true, false].some((side) => living(state, side).length === 0);
  const weakest = ({ health }: State, among: number[]) =>
    [...among].sort((a, b) => health[a] - health[b])[0];
  const changed = (state: State, who: number, by: number): State => ({
    ...state,
    health: state.health.map((left, each) =>
      each === who ? Math.max(0, Math.min(fighters[who].health, left + by)) : left,
    ),
  });

  function turn(before: State, who: number, chance: Ratio): [State, Ratio][] {
    const { side, bonus, die, venom, regenerates } = fighters[who];
    if (before.health[who] === 0) return [[before, chance]];
    const state = changed(before, who, regenerates ? 1 : 0);
    const wounded = living(state, side === 'party').filter(
      (each) => 2 * state.health[each] <= fighters[each].health,
    );
    if (state.potions[who] > 0 && wounded.length > 0) {
      const potions = state.potions.map((left, each) => (each === who ? left - 1 : left));
      return [[{ ...changed(state, weakest(state, wounded), 2), potions }, chance]];
    }
    const foe = weakest(state, living(state, side !== 'party'));
    if (foe === undefined) return [[state, chance]];
    const hits = 21 - fighters[foe].hitDC + bonus;
    const factor = fighters[foe].frail ? 2 : 1;
    const outcomes: [State, Ratio][] = [[state, times(chance, 20 - hits, 20)]];
    for (let face = 1; face <= die; face++) {
      const [struck, share] = [changed(state, foe, -face * factor), times(chance, hits, 20 * die)];
      const fails = venom ? venom - 1 : 0;
      outcomes.push([struck, times(share, 20 - fails, 20)]);
      outcomes.push([changed(struck, foe, -factor), times(share, fails, 20)]);
    }
    return outcomes;
  }

  function merged(all: [State, Ratio][]): [State, Ratio][] {
    const byText = new Map<string, [State, Ratio]>();
    for (const [state, chance] of all) {
      const text = JSON.stringify(state);
      if (chance[0] > 0n)
        byText.set(text, [state, plus(byText.get(text)?.[1] ?? [0n, 1n], chance)]);
    }
    return [...byText.values()];
  }

  const rolls = fighters.reduce<number[][]>(
    (sofar, { initiative }) =>
      sofar.flatMap((earlier) =>
        Array.from({ length: initiative ?? 1 }, (_, face) => [
          ...earlier,
          initiative ? face + 1 : 0,
        ]),
      ),
    [[]],
  );
  let states = merged(
    rolls.map((totals) => [
      {
        order: [...places].sort((a, b) => totals[b] - totals[a]),
        health: fighters.map(({ health }) => health),
        potions: fighters.map(({ potions = 0 }) => potions),
      },
      [1n, BigInt(rolls.length)],
    ]),
  );
  for (let round = 0; round < rounds; round++) {
    let going = states.filter(([state]) => !isOver(state));
    for (const place of places)
      going = merged(going.flatMap(([state, chance]) => turn(state, state.order[place], chance)));
    states = [...states.filter(([state]) => isOver(state)), ...going];
  }
  const chanceOf = (holds: (state: State) => boolean) =>
    states
      .filter(([state]) => holds(state))
      .reduce<Ratio>((sum, [, chance]) => plus(sum, chance), [0n, 1n])
      .join('/');
  const party = fighters.filter(({ side }) => side === 'party').length;
  return {
    win: chanceOf((state) => living(state, false).length === 0),
    loss: chanceOf((state) => living(state, true).length === 0),
    death: chanceOf((state) => living(state, true).length < party),
  };
}
