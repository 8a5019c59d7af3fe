import * as z from 'zod/mini';
import { numberList } from './number-list.ts';
import { number, whole } from './schema.ts';
import { STEP_SECONDS } from './step-length.ts';

export const MAX_STEPS = 100_000;
export const MIN_LOAD = 1e-6;
export const MAX_LOAD = 1e9;

const level = (fallback: number) => number(MIN_LOAD, MAX_LOAD, fallback);

const traceValues = numberList({
  min: MIN_LOAD,
  max: MAX_LOAD,
  minLength: 1,
  maxLength: MAX_STEPS,
  messages: { list: 'must be a list of one or more loads', entry: 'must be a load from 1e-6 to 1e9' },
});

/** Jobs arrive at `rate` a second from `start` until `stop`, and each runs for `jobLength`. Times are in seconds. */
const arrivals = {
  rate: number(0, 1000, 3),
  jobLength: number(STEP_SECONDS, 1000, 1),
  start: number(0, MAX_STEPS * STEP_SECONDS, 0),
  stop: number(0, MAX_STEPS * STEP_SECONDS, MAX_STEPS * STEP_SECONDS),
};

export const loadSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('constant'), level: level(1) }),
  z.strictObject({ kind: z.literal('step'), before: level(1), after: level(3), at: whole(0, MAX_STEPS, 10) }),
  z.strictObject({ kind: z.literal('square'), low: level(1), high: level(2), hold: whole(1, MAX_STEPS, 5) }),
  z.strictObject({
    kind: z.literal('ramp'),
    from: level(1),
    to: level(3),
    at: whole(0, MAX_STEPS, 0),
    over: whole(1, MAX_STEPS, 30),
  }),
  z.strictObject({
    kind: z.literal('sine'),
    low: level(1),
    high: level(3),
    period: number(2, MAX_STEPS, 20),
    phase: number(0, 360, 0),
  }),
  z.strictObject({ kind: z.literal('poisson'), ...arrivals }),
  z.strictObject({ kind: z.literal('poisson-cyclic'), ...arrivals, period: number(2 * STEP_SECONDS, 10_000, 5) }),
  z.strictObject({ kind: z.literal('trace'), values: traceValues }),
]);

export const machineSchema = z.strictObject({ load: z.prefault(loadSchema, { kind: 'constant' }) });

export type Load = z.output<typeof loadSchema>;
export type Machine = z.output<typeof machineSchema>;
