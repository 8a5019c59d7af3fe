import * as z from 'zod/mini';

const entry = z.number().check(z.gte(-1e15), z.lte(1e15));
const forms = [entry, z.array(entry), z.array(z.array(entry))] as const;
const error = 'must be a number, a list (the diagonal) or a list of rows';

export const weightSchema = z.union(forms, { error });
export const stateWeightSchema = z.union(
  [...forms, z.strictObject({ error: z._default(entry, 1), integral: z._default(entry, 1) })],
  { error: `${error}, or { "error": a, "integral": b }` },
);
