import { sum } from 'd3-array';
import * as z from 'zod/mini';
import { choice, flag, number, scenarioFields, whole } from '../../core/schema.ts';
import { grouped } from '../../core/text/words.ts';

export const MAX_WORKERS = 64;
export const MAX_LOADS = 128;
const MAX_TUPLES = 500_000_000;
const MAX_PERIODS = 20_000;
const MAX_SAMPLES = 400;
const MIN_PERIODS = 4;
const MAX_SECONDS = 100_000;

const group = z.strictObject({
  count: whole(1, MAX_WORKERS, 1),
  /** μ, tuples a second for each unloaded worker. */
  speed: number(1, 1e6, 2000),
});

const load = z.strictObject({
  /** Counted from 1, through the groups in order. */
  worker: whole(1, MAX_WORKERS, 1),
  slowdown: number(1, 1000, 10),
  from: number(0, MAX_SECONDS, 0),
  until: z._default(z.nullable(z.number().check(z.gte(0), z.lte(MAX_SECONDS))), null),
});

export const controllerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('round-robin') }),
  z.strictObject({ kind: z.literal('reroute') }),
  z.strictObject({
    kind: z.literal('fixed'),
    /** The share of tuples for worker 1; the others split the rest. */
    share: number(0.001, 0.999, 0.1),
  }),
  z.strictObject({
    kind: z.literal('congestion-index'),
    form: choice(['clipped', 'linear']),
    gain: number(0, 1, 0.5),
    threshold: number(0, 1, 0.05),
  }),
  z.strictObject({
    kind: z.literal('blocking-rate'),
    /** Untested parts of F decay by this, divided by the number of workers, each period. */
    exploration: number(0, 2, 0.3),
    growth: number(1.01, 10, 1.3),
    history: flag(true),
    monotone: flag(true),
    clustering: flag(),
    clusterCut: number(0, 10, 0.7),
    discountZeros: flag(),
  }),
  z.strictObject({
    kind: z.literal('wait-length'),
    /** A quiet connection is thought faster by this, divided by the number of workers, each period. */
    optimism: number(0, 2, 0.1),
    growth: number(1, 10, 1.5),
  }),
  z.strictObject({ kind: z.literal('oracle') }),
]);

const fields = z.strictObject({
  ...scenarioFields('splitter'),
  /** Seconds. */
  duration: number(0.01, MAX_SECONDS, 200),
  workers: z.prefault(z.array(group).check(z.minLength(1), z.maxLength(MAX_WORKERS)), [{ count: 3 }]),
  loads: z.prefault(z.array(load).check(z.maxLength(MAX_LOADS)), []),
  /** λ, tuples a second while the splitter is not blocked. */
  sendRate: number(1, 1e7, 6300),
  /** B, tuples. */
  sendBuffer: whole(1, 1024, 32),
  /** W, the free slots that wake a blocked splitter. */
  wake: whole(1, 1024, 11),
  /** M, tuples for each worker. */
  mergeBuffer: whole(1, 16_384, 4096),
  service: choice(['uniform', 'exponential']),
  /** Uniform service times stray this far either side of their mean. */
  noise: number(0, 1, 0.2),
  /** T, seconds between decisions. */
  period: number(0.001, 1000, 1),
  /** R, the units of weight to share out. */
  totalWeight: whole(2, 4000, 1000),
  controller: z.prefault(controllerSchema, { kind: 'blocking-rate' }),
});

export type SplitterScenario = z.output<typeof fields>;
export type SplitterInput = Omit<z.input<typeof fields>, 'lab'>;
export type Load = SplitterScenario['loads'][number];
export type Controller = SplitterScenario['controller'];
export type ControllerOf<Kind extends Controller['kind']> = Extract<Controller, { kind: Kind }>;

export function workerCount({ workers }: Pick<SplitterScenario, 'workers'>): number {
  return sum(workers, ({ count }) => count);
}

/** Tuples a second, with no worker loaded. */
export function fastestRate({ sendRate, workers }: SplitterScenario): number {
  const totalSpeed = sum(workers, ({ count, speed }) => count * speed);
  return Math.min(sendRate, totalSpeed);
}

/** A run lasts a whole number of periods. */
export function periodCount({ duration, period }: SplitterScenario): number {
  return Math.round(duration / period);
}

/** Long runs are averaged, so that a result's size is bounded. */
export function periodsPerSample(scenario: SplitterScenario): number {
  return Math.ceil(periodCount(scenario) / MAX_SAMPLES);
}

/** The first rule between fields that `scenario` breaks, as a path and a reason. */
function conflict(scenario: SplitterScenario): [PropertyKey[], string] | undefined {
  const { loads, sendBuffer, duration } = scenario;
  const N = workerCount(scenario);
  if (N < 2 || N > MAX_WORKERS) return [['workers'], `must count 2 to ${MAX_WORKERS} in all, not ${N}`];
  for (const [index, { worker, from, until }] of loads.entries()) {
    if (worker > N) return [['loads', index, 'worker'], `must be at most ${N}, the number of workers`];
    if (until !== null && until <= from)
      return [['loads', index, 'until'], `must be after the load starts, at ${from} s`];
  }
  if (scenario.wake > sendBuffer) return [['wake'], `must be at most ${sendBuffer}, the size of the send buffer`];
  if (scenario.totalWeight < N) return [['totalWeight'], `must be at least ${N}, one unit for each worker`];

  const periods = periodCount(scenario);
  if (periods < MIN_PERIODS || periods > MAX_PERIODS) {
    const allowed = `${MIN_PERIODS} to ${grouped(MAX_PERIODS)}`;
    return [['duration'], `must span ${allowed} periods, not ${grouped(periods)}; change it or the period`];
  }
  const fastest = fastestRate(scenario);
  if (duration * fastest > MAX_TUPLES) {
    const longest = grouped(Math.floor(MAX_TUPLES / fastest));
    return [
      ['duration'],
      `can be at most ${longest} s at these speeds: a run is limited to ${MAX_TUPLES / 1e6} million tuples`,
    ];
  }
}

export const splitterSchema = fields.check((context) => {
  const found = context.issues.length === 0 && conflict(context.value);
  if (found) context.issues.push({ code: 'custom', path: found[0], message: found[1], input: context.value });
});
