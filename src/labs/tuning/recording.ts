import type { Loop } from './loop.ts';
import type { TuningResult } from './result.ts';
import type { Score } from './score.ts';

/** `rows` series of `steps` values. They share one buffer, since making a buffer costs more than a step. */
export function newSeries(rows: number, steps: number): Float64Array[] {
  const values = new Float64Array(rows * steps);
  const series: Float64Array[] = [];
  for (let row = 0; row < rows; row++) series.push(values.subarray(row * steps, (row + 1) * steps));
  return series;
}

type Recording = Omit<TuningResult, 'metrics' | 'gain'>;

export function newRecording(P: number, steps: number): Recording {
  const rows = newSeries(3 * P + 3, steps);
  const [balancedTime, meanTime, imbalance] = rows.slice(3 * P);
  return {
    steps,
    series: { load: rows.slice(0, P), allocation: rows.slice(P, 2 * P), completionTime: rows.slice(2 * P, 3 * P) },
    perStep: { balancedTime, meanTime, imbalance, clipped: new Uint8Array(steps), sumNotOne: new Uint8Array(steps) },
  };
}

export function record({ series, perStep }: Recording, loop: Loop, score: Score): void {
  const { step, load, allocation, completionTime } = loop;
  for (let i = 0; i < load.length; i++) {
    series.load[i][step] = load[i];
    series.allocation[i][step] = allocation[i];
    series.completionTime[i][step] = completionTime[i];
  }
  perStep.balancedTime[step] = score.balance.balancedTime;
  perStep.meanTime[step] = score.meanTime;
  perStep.imbalance[step] = score.imbalance;
  perStep.clipped[step] = loop.clipped ? 1 : 0;
  perStep.sumNotOne[step] = score.sumNotOne ? 1 : 0;
}

/** A copy of the first `length` steps. Posting a mere view would send the whole buffer. */
export function firstSteps({ steps, series, perStep }: Recording, length: number): Recording {
  const cut = (rows: Float64Array[]): Float64Array[] => rows.map((row) => row.slice(0, length));
  const [balancedTime, meanTime, imbalance] = cut([perStep.balancedTime, perStep.meanTime, perStep.imbalance]);
  return {
    steps,
    series: { load: cut(series.load), allocation: cut(series.allocation), completionTime: cut(series.completionTime) },
    perStep: {
      balancedTime,
      meanTime,
      imbalance,
      clipped: perStep.clipped.slice(0, length),
      sumNotOne: perStep.sumNotOne.slice(0, length),
    },
  };
}
