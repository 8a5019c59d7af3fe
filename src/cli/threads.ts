import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Trial, TrialTimes } from '../labs/query/experiments/study.ts';

/** As it is named in the built package. */
const THREAD = './trial-thread.js';

/** Runs trials on `count` threads, each taking the next as it falls idle. The results keep the trials' order. */
export async function runOnThreads(
  trials: Trial[],
  count: number,
  report: (done: number) => void,
): Promise<TrialTimes[]> {
  const threads = trials.slice(0, count).map(() => new Worker(new URL(THREAD, import.meta.url)));
  const queue = trials.entries();
  const results: TrialTimes[] = [];
  let finished = 0;

  async function keepBusy(thread: Worker): Promise<void> {
    for (const [index, trial] of queue) {
      thread.postMessage(trial);
      [results[index]] = await once(thread, 'message');
      report(++finished / trials.length);
    }
  }

  try {
    await Promise.all(threads.map(keepBusy));
    return results;
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
