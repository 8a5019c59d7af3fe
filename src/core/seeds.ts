import { range } from 'd3-array';

/** `count` seeds in a row from `first`, wrapping past the largest that a scenario allows. */
export function seedsFrom(first: number, count: number): number[] {
  return range(count).map((offset) => (first + offset) % 2 ** 31);
}
