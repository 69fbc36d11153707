import type { Dice } from 'hallowed-rules';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export function pureRandDice(seed: number): Dice {
  // This generator scrambles its seed, so neighbouring seeds roll unrelated dice.
  const generator = mersenne(seed);
  return ({ count, sides }) =>
    Array.from({ length: count }, () => uniformInt(generator, 1, sides));
}
