import { range } from 'd3-array';

/** Round numbers about 10% apart. They are parsed from decimal text, so 0.1, 3 and 100 are exact. */
const MANTISSAS = [
  1, 1.1, 1.2, 1.3, 1.5, 1.6, 1.8, 2, 2.2, 2.5, 2.7, 3, 3.3, 3.6, 4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8, 9,
];

/** The values that a log slider stops at. */
export function logLadder(min: number, max: number): number[] {
  return range(Math.floor(Math.log10(min)) - 1, Math.ceil(Math.log10(max)) + 1)
    .flatMap((exponent) => MANTISSAS.map((mantissa) => Number(`${mantissa}e${exponent}`)))
    .filter((value) => value >= min && value <= max);
}
