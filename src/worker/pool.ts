import type { Order, Outcome } from './protocol.ts';
import { Runner, type Watcher } from './runner.ts';

// One core is left for the page and its live run. Two workers at least, so that one long job cannot hold up the rest.
export const POOL_SIZE = Math.min(8, Math.max(2, (navigator.hardwareConcurrency ?? 2) - 1));
const BATCH_MS = 30;

const idle = Array.from({ length: POOL_SIZE }, () => new Runner());
const waiting: ((runner: Runner) => void)[] = [];

/** Runs an order on the next free worker. */
export async function runOnPool(order: Order, watcher: Watcher): Promise<Outcome[]> {
  const runner = idle.pop() ?? (await new Promise<Runner>((resolve) => waiting.push(resolve)));
  try {
    return await runner.run(order, watcher);
  } finally {
    const next = waiting.shift();
    if (next) next(runner);
    else idle.push(runner);
  }
}

/** Spreads an order over the pool in short batches, so that other orders get their turns. */
export async function spread(
  order: Order,
  signal: AbortSignal,
  onBatch: (first: number, outcomes: Outcome[]) => void,
): Promise<void> {
  let next = 0;
  const feed = async () => {
    let size = 1;
    while (next < order.inputs.length && !signal.aborted) {
      const first = next;
      next += size;
      const started = performance.now();
      const outcomes = await runOnPool({ ...order, inputs: order.inputs.slice(first, next) }, { signal });
      if (!signal.aborted) onBatch(first, outcomes);
      size = performance.now() - started < BATCH_MS ? size * 2 : Math.ceil(size * 0.75);
    }
  };
  await Promise.all(Array.from({ length: POOL_SIZE }, feed));
}
