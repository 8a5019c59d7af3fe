import { deviation, mean, range } from 'd3-array';
import { checkWeights, createGain } from '../../../core/gain/index.ts';
import type { Job } from '../../../core/job.ts';
import { createRandom } from '../../../core/random.ts';
import { balancedSplit, doubles } from '../vectors.ts';

/** Seconds to form the LQR's gain for new loads. The deviation is between batches. */
export interface Overhead {
  machines: number;
  mean: number;
  deviation: number;
}

const WARM_UP_BATCHES = 5;
const BATCHES = 20;
/** Browsers round their clocks to as much as a millisecond, so time whole batches. */
const BATCH_MS = 4;

/** Table IV on this computer. It forms all of K, as the paper does; a run needs only K times the state. */
export function* timeController(machines: number): Job<Overhead> {
  const gain = createGain(checkWeights('paper', machines, { Q: 1, R: 0.3 }));
  const random = createRandom(machines);
  const loads = range(64).map(() =>
    balancedSplit(
      range(machines).map(() => 1 + 5 * random()),
      doubles(machines),
    ),
  );
  const times: number[] = [];
  for (let batch = -WARM_UP_BATCHES; batch < BATCHES; batch++) {
    const start = performance.now();
    let calls = 0;
    do {
      for (const load of loads) gain.matrix(load);
      calls += loads.length;
    } while (performance.now() - start < BATCH_MS);
    if (batch >= 0) times.push((performance.now() - start) / 1000 / calls);
    yield { done: times.length / BATCHES };
  }
  return { machines, mean: mean(times) as number, deviation: deviation(times) as number };
}
