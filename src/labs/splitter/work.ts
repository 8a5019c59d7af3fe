import { ln } from '../../core/math.ts';
import { createRandom } from '../../core/random.ts';
import { type SplitterScenario, workerCount } from './scenario.ts';

const BATCH = 1024;
/** Batches: 16 MB, or two million tuples. */
const MOST_KEPT = 2048;

/** Gives the work in a connection's next `BATCH` tuples. Work has mean 1. */
export type WorkStream = () => Float64Array;

function freshStream({ seed, service, noise }: SplitterScenario, connection: number, skipped: number): WorkStream {
  const random = createRandom(seed, connection);
  for (let i = 0; i < skipped * BATCH; i++) random();
  const batch = new Float64Array(BATCH);
  return () => {
    if (service === 'exponential') for (let i = 0; i < BATCH; i++) batch[i] = -ln(1 - random());
    else for (let i = 0; i < BATCH; i++) batch[i] = 1 + noise * (2 * random() - 1);
    return batch;
  };
}

/** The batches drawn so far for one connection, and the stream that continues them. */
interface Kept {
  batches: Float64Array[];
  rest: WorkStream;
}

let latest = { key: '', room: 0, connections: [] as Kept[] };

/** Drawing the work is half the cost of a tuple, and few edits change it, so the next run reuses what this one drew. */
export function workStream(scenario: SplitterScenario, connection: number): WorkStream {
  const key = [scenario.seed, scenario.service, scenario.noise, workerCount(scenario)].join();
  if (key !== latest.key) latest = { key, room: MOST_KEPT, connections: [] };
  const store = latest;
  store.connections[connection] ??= { batches: [], rest: freshStream(scenario, connection, 0) };
  const { batches, rest } = store.connections[connection];
  let taken = 0;
  let overflow: WorkStream | undefined;

  return () => {
    if (taken === batches.length && store.room > 0) {
      store.room--;
      batches.push(rest().slice());
    }
    if (taken < batches.length) return batches[taken++];
    overflow ??= freshStream(scenario, connection, taken);
    return overflow();
  };
}
