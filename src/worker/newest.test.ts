import { expect, test, vi } from 'vitest';
import { newestWins, PATIENCE_MS } from './newest.ts';
import { portable } from './portable.ts';

async function outcomesOf(durations) {
  vi.useFakeTimers();
  const runs = newestWins();
  const log = [];
  durations.forEach((duration, index) => {
    runs.request(async (signal) => {
      await new Promise((resolve) => {
        setTimeout(resolve, duration);
        signal.onabort = resolve;
      });
      log.push(`${index} ${signal.aborted ? 'cancelled' : 'finished'}`);
    });
  });
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  return log;
}

test('quick work finishes, and only the newest request follows it', async () => {
  expect(await outcomesOf([10, 10, 10])).toEqual(['0 finished', '2 finished']);
});

test('slow work gives way, unless it is the newest', async () => {
  expect(await outcomesOf([9 * PATIENCE_MS, 9 * PATIENCE_MS])).toEqual(['0 cancelled', '1 finished']);
});

test('a posted result leaves its arrays usable and its getters unread', () => {
  const series = new Float64Array(10_000).fill(2);
  const buffers = [];
  const result = {
    series: [series.subarray(0, 5000)],
    get gain() {
      throw new Error('too costly');
    },
  };
  const posted = structuredClone(portable(result, buffers), { transfer: buffers });
  expect(posted).toEqual({ series: [new Float64Array(5000).fill(2)] });
  expect(series).toHaveLength(10_000);
});
