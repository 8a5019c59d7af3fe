import { exp } from '../../core/math.ts';
import { createRandom, normal, type Random } from '../../core/random.ts';
import { STOCK_NAMES, STOCK_SAMPLES, STOCKS, type TraceSource } from './scenario.ts';

type SourceOf<Kind> = Extract<TraceSource, { kind: Kind }>;
/** Pauses now and then, but has nothing to show until the trace is whole. */
export type Making = Generator<{ done: 0 }, Float64Array, void>;

const TRACE_STREAM = 0;
const WALK_START = 100;
/** Log-volatility is AR(1) with a time constant of 1,000 s. That is slow enough to redraw only every 10 s. */
const VOLATILITY_HOLD = 10;
const VOLATILITY_PERSISTENCE = exp(-VOLATILITY_HOLD / 1000);
/** A stock trades in this share of seconds. */
const TRADE_CHANCE = 0.3;
const DEVIATION_TOLERANCE = 0.05;
const SAMPLES_PER_YIELD = 20_000;

/** The factor on the step size, to be read once a second in order. Its logarithm has deviation `clustering`. */
function volatilityFactor(random: Random, clustering: number): (time: number) => number {
  const shock = Math.sqrt(1 - VOLATILITY_PERSISTENCE * VOLATILITY_PERSISTENCE);
  let level = normal(random);
  let factor = exp(clustering * level);
  return (time) => {
    if (time % VOLATILITY_HOLD === 0) {
      level = VOLATILITY_PERSISTENCE * level + shock * normal(random);
      factor = exp(clustering * level);
    }
    return factor;
  };
}

function* walk(samples: number, stepAt: (time: number) => number): Making {
  const values = new Float64Array(samples);
  values[0] = WALK_START;
  for (let time = 1; time < samples; time++) {
    values[time] = values[time - 1] + stepAt(time);
    if (time % SAMPLES_PER_YIELD === 0) yield { done: 0 };
  }
  return values;
}

/** Stretches `values` to span `min` to `max` in whole cents, and returns their standard deviation. */
function stretchToCents(values: Float64Array, min: number, max: number): number {
  // Plain loops: d3's extent and deviation take several times as long as drawing the walk.
  let low = Infinity;
  let high = -Infinity;
  for (let time = 0; time < values.length; time++) {
    low = Math.min(low, values[time]);
    high = Math.max(high, values[time]);
  }
  let sum = 0;
  let squares = 0;
  for (let time = 0; time < values.length; time++) {
    values[time] = Math.round(100 * (min + ((values[time] - low) / (high - low)) * (max - min))) / 100;
    sum += values[time];
    squares += values[time] * values[time];
  }
  return Math.sqrt((squares - (sum * sum) / values.length) / (values.length - 1));
}

/** Draws walks until one, stretched to the stock's range, also has its deviation. About one in eight does. */
function* stockTrace({ stock, clustering }: SourceOf<'stock'>, seed: number): Making {
  const { min, max, deviation } = STOCKS[stock];
  const random = createRandom(seed, TRACE_STREAM, STOCK_NAMES.indexOf(stock));
  for (;;) {
    const factorAt = volatilityFactor(random, clustering);
    const values = yield* walk(STOCK_SAMPLES, (time) => {
      const factor = factorAt(time);
      return random() < TRADE_CHANCE ? factor * normal(random) : 0;
    });
    if (Math.abs(stretchToCents(values, min, max) / deviation - 1) <= DEVIATION_TOLERANCE) return values;
    yield { done: 0 };
  }
}

function generate(source: Exclude<TraceSource, { kind: 'recorded' }>, seed: number): Making {
  if (source.kind === 'stock') return stockTrace(source, seed);
  const random = createRandom(seed, TRACE_STREAM);
  if (source.kind === 'regime')
    return walk(source.samples, (time) => (time <= source.at ? source.before : source.after) * normal(random));
  const factorAt = volatilityFactor(random, source.clustering);
  return walk(source.samples, (time) => source.step * factorAt(time) * normal(random));
}

/** Generated traces, oldest first. Making one costs many runs, and sweeps use the same few again and again. */
const generated = new Map<string, Float64Array>();
const MAX_KEPT_TRACES = 64;
const MAX_KEPT_SAMPLES = 2_000_000;

function keep(key: string, trace: Float64Array): void {
  generated.set(key, trace);
  let kept = 0;
  for (const { length } of generated.values()) kept += length;
  for (const [oldest, { length }] of generated) {
    if (kept <= MAX_KEPT_SAMPLES && generated.size <= MAX_KEPT_TRACES) break;
    generated.delete(oldest);
    kept -= length;
  }
}

/** The source's value at each sample. The array may be shared between runs, so callers must not change it. */
export function* loadTrace(source: TraceSource, seed: number): Making {
  if (source.kind === 'recorded') return new Float64Array(source.values);
  const key = JSON.stringify([source, seed]);
  const known = generated.get(key);
  if (known) return known;
  const trace = yield* generate(source, seed);
  keep(key, trace);
  return trace;
}
