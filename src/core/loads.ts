import type { Load } from './load-schema.ts';
import { cos, exp } from './math.ts';
import { createRandom, poisson, type Random } from './random.ts';
import { STEP_SECONDS } from './step-length.ts';

/** A machine's load at step k. Call it for k = 0, 1, 2, ... in order: random loads remember their running jobs. */
export type LoadSource = (step: number) => number;

type Arrivals = Extract<Load, { kind: 'poisson' | 'poisson-cyclic' }>;

const toSteps = (seconds: number): number => Math.round(seconds / STEP_SECONDS);

/** sin(2 pi turns) */
const wave = (turns: number): number => cos(2 * Math.PI * ((turns % 1) - 0.25));

/** 1 plus the running jobs, counting those that arrive in this step. */
function runningJobs(load: Arrivals, random: Random): LoadSource {
  const arrived = new Int32Array(toSteps(load.jobLength));
  const first = toSteps(load.start);
  const last = toSteps(load.stop);
  const period = load.kind === 'poisson-cyclic' ? load.period / STEP_SECONDS : 0;
  let mean = load.rate * STEP_SECONDS;
  let chanceOfNone = exp(-mean);
  let running = 0;
  return (step) => {
    if (period > 0) {
      mean = load.rate * STEP_SECONDS * (1 + wave(step / period));
      chanceOfNone = exp(-mean);
    }
    const slot = step % arrived.length;
    const count = step >= first && step < last ? poisson(random, mean, chanceOfNone) : 0;
    running += count - arrived[slot];
    arrived[slot] = count;
    return 1 + running;
  };
}

/** Each machine has its own random stream, so its load does not depend on the other machines. */
export function loadSource(load: Load, seed: number, machine: number): LoadSource {
  switch (load.kind) {
    case 'constant':
      return () => load.level;
    case 'step':
      return (step) => (step < load.at ? load.before : load.after);
    case 'square':
      return (step) => (Math.floor(step / load.hold) % 2 === 0 ? load.low : load.high);
    case 'ramp':
      return (step) => {
        const along = Math.min(1, Math.max(0, (step - load.at) / load.over));
        return load.from * (1 - along) + load.to * along;
      };
    case 'sine':
      return (step) => {
        const along = (1 + wave(step / load.period + load.phase / 360)) / 2;
        return load.low * (1 - along) + load.high * along;
      };
    case 'poisson':
    case 'poisson-cyclic':
      return runningJobs(load, createRandom(seed, 0, machine));
    case 'trace':
      return (step) => load.values[Math.min(step, load.values.length - 1)];
  }
}
