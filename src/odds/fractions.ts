export function gcd(first: bigint, second: bigint): bigint {
  let a = first;
  for (let b = second; b !== 0n;) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a === b ? a : (a / gcd(a, b)) * b;
}

/** The size of a number in bits, rounded up to a multiple of four. */
export function bitsIn(value: bigint): number {
  return value.toString(16).length * 4;
}

/**
 * Turns ways out of `total` into a float. A total too large for a double, such as that of 397d6, is
 * divided while it is still a BigInt.
 */
export function shareOf(total: bigint): (ways: bigint) => number {
  const whole = Number(total);
  if (whole < Infinity) return (ways) => Number(ways) / whole;
  // Only the leading bits of either side can reach a double, even a subnormal one.
  const dropped = BigInt(Math.max(0, bitsIn(total) - 1200));
  const divisor = total >> dropped;
  return (ways) => {
    const leading = ways >> dropped;
    const share = Number((leading << 600n) / divisor) / Number(1n << 600n);
    if (share > 1e-150) return share;
    return Number((leading << 1200n) / divisor) / Number(1n << 600n) / Number(1n << 600n);
  };
}

/**
 * `base` is any number that has all the primes of `total`. A long chain has a small one, and taking
 * out its factors is far quicker than Euclid's algorithm on two huge numbers.
 */
export function lowestTerms(
  ways: bigint,
  total: bigint,
  base: bigint,
): [top: bigint, bottom: bigint] {
  let top = ways;
  let bottom = ways === 0n ? 1n : total;
  for (let factor = base; (factor = gcd(bottom, gcd(top, factor))) > 1n;) {
    for (let power = factor; top % power === 0n && bottom % power === 0n; power *= power) {
      top /= power;
      bottom /= power;
    }
  }
  return [top, bottom];
}
