/** Gives a uniform unsigned 32-bit integer on each call. */
export type Random = () => number;

const RANGE = 2 ** 32;

/** A uniform integer from 0 to `bound - 1`. Values past the last whole multiple are redrawn, or low ones would be favoured. */
export function below(random: Random, bound: number): number {
  for (;;) {
    const value = random();
    // Nearly every value is plainly fair, and the shifts keep its remainder in integers, which is several times as fast.
    if (value < RANGE - bound) return (value >>> 0) % (bound >>> 0);
    if (value < RANGE - (RANGE % bound)) return value % bound;
  }
}

export function fraction(random: Random): number {
  return random() / RANGE;
}

export function oneOf<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)] as T;
}

/** Fisher-Yates. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}

/** A repeatable source for tests and simulations. It is predictable, so never deal to people with it. */
export function seeded(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
}
