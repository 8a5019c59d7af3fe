import * as z from 'zod/mini';
import { numberList } from '../../core/number-list.ts';
import { choice, flag, number, scenarioFields, whole } from '../../core/schema.ts';

export const MAX_SAMPLES = 1_000_000;
export const MAX_VALUE = 1e15;
export const MIN_COHERENCY = 1e-9;
export const MAX_TTR = 10_000;
export const MAX_TRACE_NAME = 200;
const MAX_HAND_POLLS = 10_000;
/** The paper's TTRmax, in seconds. */
export const PAPER_CAP = 60;
/** The length of each of the paper's traces, in seconds. */
export const STOCK_SAMPLES = 10_000;

/** The paper's Table 1, in dollars. */
export const STOCKS = {
  IBM: { min: 106.64, max: 108.35, deviation: 0.329 },
  CSCO: { min: 18.95, max: 19.82, deviation: 0.2331 },
  LU: { min: 6.3, max: 6.41, deviation: 0.023 },
};
export const STOCK_NAMES = ['IBM', 'CSCO', 'LU'] as const;

const samples = whole(2, MAX_SAMPLES, STOCK_SAMPLES);
const stepDeviation = (fallback: number) => number(0, 1e6, fallback);

const traceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('stock'), stock: choice(STOCK_NAMES), clustering: number(0, 1, 0.6) }),
  z.strictObject({ kind: z.literal('walk'), samples, step: stepDeviation(0.01), clustering: number(0, 1, 0) }),
  z.strictObject({
    kind: z.literal('regime'),
    samples,
    before: stepDeviation(0.002),
    after: stepDeviation(0.015),
    at: whole(0, MAX_SAMPLES, 1000),
  }),
  z.strictObject({
    kind: z.literal('recorded'),
    name: z._default(z.string().check(z.maxLength(MAX_TRACE_NAME)), ''),
    /** For labels only, and null if unknown: every interval is counted in samples. */
    sampleSeconds: z._default(z.nullable(z.number().check(z.gt(0))), null),
    values: numberList({
      min: -MAX_VALUE,
      max: MAX_VALUE,
      minLength: 2,
      maxLength: MAX_SAMPLES,
      messages: { list: 'must be a list of two or more numbers', entry: 'must be a number from -1e15 to 1e15' },
    }),
  }),
]);

const controllerSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('proportional'),
    form: choice(['incremental', 'positional']),
    tuning: choice(['ziegler-nichols', 'manual']),
    /** The gain when `tuning` is `manual`. */
    K: number(1e-3, 1e4, 60),
    detune: flag(),
    detuneAfter: whole(1, 1000, 10),
    detuneFactor: number(0.01, 1, 0.9),
  }),
  z.strictObject({
    kind: z.literal('lqr'),
    input: choice(['reciprocal', 'ttr']),
    R: number(1e-8, 1e8, 10),
    law: choice(['magnitude', 'signed']),
  }),
  z.strictObject({
    kind: z.literal('volatility'),
    scale: number(0.01, 1000, 9.5),
    exponent: number(0, 2, 0.3),
    memory: number(2, 1e5, 60),
    readsSkipped: flag(true),
  }),
  z.strictObject({ kind: z.literal('timer'), interval: whole(1, MAX_TTR, 22) }),
  z.strictObject({ kind: z.literal('clairvoyant') }),
  z.strictObject({
    kind: z.literal('manual'),
    intervals: z._default(z.array(z.int().check(z.gte(1), z.lte(MAX_TTR))).check(z.maxLength(MAX_HAND_POLLS)), []),
  }),
]);

const identificationSchema = z.strictObject({
  input: choice(['random', 'cyclic']),
  polls: whole(10, 2000, 20),
  window: choice(['moving', 'fixed']),
  windowPolls: whole(10, 2000, 50),
});

const capSchema = z.strictObject({
  max: whole(1, MAX_TTR, PAPER_CAP),
  adaptive: flag(true),
  polls: whole(1, 10_000, 50),
});

export const pollingSchema = z.strictObject({
  ...scenarioFields('polling'),
  trace: z.prefault(traceSchema, { kind: 'stock' }),
  coherency: number(MIN_COHERENCY, MAX_VALUE, 0.05),
  controller: z.prefault(controllerSchema, { kind: 'proportional' }),
  identification: z.prefault(identificationSchema, {}),
  cap: z.prefault(capSchema, {}),
});

export type PollingScenario = z.output<typeof pollingSchema>;
export type TraceSource = PollingScenario['trace'];
export type Controller = PollingScenario['controller'];
export type Identification = PollingScenario['identification'];
export type ControllerOf<Kind extends Controller['kind']> = Extract<Controller, { kind: Kind }>;

export function sampleCount(source: TraceSource): number {
  if (source.kind === 'stock') return STOCK_SAMPLES;
  return source.kind === 'recorded' ? source.values.length : source.samples;
}

/** Whether the method fits an ARX model, so that `identification` matters. */
export function isModelBased({ kind }: Controller): boolean {
  return kind === 'proportional' || kind === 'lqr';
}

/** Whether the method computes its intervals from what it sees, so that `cap` matters. */
export function isCapped(controller: Controller): boolean {
  return isModelBased(controller) || controller.kind === 'volatility';
}
