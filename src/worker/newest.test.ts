import { expect, test, vi } from 'vitest';
import { newestWins, PATIENCE_MS } from './newest.ts';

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
