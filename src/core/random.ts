import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { cos, ln } from './math.ts';

/** Draws uniformly from [0, 1). */
export type Random = () => number;

/** MurmurHash3's finalizer: neighbouring seeds must not give neighbouring streams. */
function scramble(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** An independent stream for each list of whole numbers, such as (seed, purpose, machine). */
export function createRandom(...keys: number[]): Random {
  const state = [1, 2, 3, 4].map((word) =>
    keys.reduce((hash, key) => scramble(hash + key + 0x9e3779b9), scramble(word)),
  );
  const generator = xoroshiro128plusFromState(state);
  return () => uniformFloat64(generator);
}

/** A whole number from `low` to `high`, both included. */
export function integer(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

/** Standard normal, by the Box-Muller transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * ln(1 - random())) * cos(2 * Math.PI * random());
}

/** Poisson count by inversion. `chanceOfNone` is exp(-mean), which callers can often compute once. */
export function poisson(random: Random, mean: number, chanceOfNone: number): number {
  let rest = random();
  let count = 0;
  for (let chance = chanceOfNone; rest >= chance && chance > 0; chance *= mean / count) {
    rest -= chance;
    count++;
  }
  return count;
}
