import * as z from 'zod/mini';
import { parse } from '../../core/schema.ts';
import { type ReadOptions, TableError } from './table.ts';

const place = z.int().check(z.gte(0));

const optionsSchema = z.partial(
  z.strictObject({
    timeColumn: z.union([place, z.literal('none')], { error: 'must be a place counted from 0, or "none"' }),
    decimalMark: z.enum(['.', ','], { error: 'must be "." or ","' }),
    dateOrder: z.enum(['day-first', 'month-first']),
    badCells: z.enum(['refuse', 'fill']),
    splitBy: place,
  }),
);

/** A caller's misspelt option would otherwise choose a reading without a word. */
export function checkOptions(options: unknown): ReadOptions {
  try {
    return parse(optionsSchema, options);
  } catch (error) {
    throw new TableError(`An option is wrong. ${(error as Error).message}.`);
  }
}
