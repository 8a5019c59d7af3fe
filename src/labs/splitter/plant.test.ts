import { min, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { slowMotion } from './inspect.ts';
import { pipelineAt, timeOfFrame, waitsOf } from './pipeline.ts';
import { Plant } from './plant.ts';
import { splitterScenario } from './presets.ts';
import { spreadEvenly } from './schedule.ts';
import { simulate } from './simulate.ts';

/** The same region built the long way, from real queues and a clock that jumps to the next event. */
function mergeTimesByEvents({ sendBuffer, wake, mergeBuffer, sendRate, controller }, speeds, count) {
  const workers = speeds.map((speed) => ({ speed, queue: [], held: [], tuple: null, finish: Infinity }));
  const times = [];
  let now = 0;
  let next = 0;
  let ready = 1 / sendRate;
  let asleep = false;

  function trySend() {
    const turn = range(workers.length).map((step) => workers[(next + step) % workers.length]);
    const choices = controller.kind === 'reroute' && !asleep ? turn : [turn[0]];
    const target = choices.find(({ queue }) => sendBuffer - queue.length >= (asleep ? wake : 1));
    asleep = !target;
    target?.queue.push(next++);
    ready = target ? now + 1 / sendRate : Infinity;
    return !asleep;
  }

  function tryMove(worker) {
    if (worker.held[0] === times.length) {
      worker.held.shift();
      times.push(now);
    } else if (worker.tuple !== null && worker.finish <= now && worker.held.length < mergeBuffer) {
      worker.held.push(worker.tuple);
      worker.tuple = null;
    } else if (worker.tuple === null && worker.queue.length > 0) {
      worker.tuple = worker.queue.shift();
      worker.finish = now + 1 / worker.speed;
    } else return false;
    return true;
  }

  while (times.length < count) {
    now = min([ready, ...workers.map((worker) => worker.finish)].filter((time) => time > now));
    while (workers.some(tryMove) || ((asleep || ready <= now) && trySend()));
  }
  return times.slice(0, count);
}

const smallRegion = fc
  .record({
    speeds: fc.uniqueArray(fc.constantFrom(2, 7, 31, 101, 503, 997), { minLength: 2, maxLength: 4 }),
    sendRate: fc.constantFrom(11.3, 37.7, 1013.9),
    sendBuffer: fc.integer({ min: 1, max: 8 }),
    wake: fc.integer({ min: 1, max: 8 }),
    mergeBuffer: fc.integer({ min: 1, max: 8 }),
    controller: fc.constantFrom({ kind: 'round-robin' }, { kind: 'reroute' }),
  })
  .map(({ speeds, ...rest }) =>
    splitterScenario({
      ...rest,
      // Irrational ratios, so that no two events tie and rounding cannot reorder them.
      workers: speeds.map((prime) => ({ speed: Math.sqrt(prime) })),
      wake: Math.min(rest.wake, rest.sendBuffer),
      noise: 0,
    }),
  );

test('the recurrence merges every tuple when an event-by-event simulation does', () => {
  fc.assert(
    fc.property(smallRegion, (scenario) => {
      const speeds = scenario.workers.map(({ speed }) => speed);
      const plant = new Plant(scenario);
      const times = [];
      plant.onTuple = ({ merged }) => times.push(merged);
      plant.setWeights(speeds.map(() => 1));
      plant.send(Infinity, speeds, 120);
      const expected = mergeTimesByEvents(scenario, speeds, 120);
      expect(sum(times, (time, k) => Math.abs(time - expected[k]))).toBeLessThan(1e-9);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('slow motion shows each tuple in one place, within the buffers, and the awaited one with a worker', () => {
  fc.assert(
    fc.property(smallRegion, fc.nat(50), (scenario, start) => {
      const film = finish(slowMotion({ scenario, start }));
      for (const frame of range(0, film.frames, 23)) {
        const time = timeOfFrame(film, frame + 0.37);
        const { lanes, awaited, awaitedOn, blockedOn } = pipelineAt(film, time);
        const inside = lanes.flatMap(({ queued, working, held }) => [...queued, ...held, working?.tuple ?? []].flat());
        expect(inside.sort((a, b) => a - b)).toEqual(range(awaited, awaited + inside.length));
        expect(awaitedOn >= 0).toBe(inside.length > 0);
        expect(lanes.every(({ queued }) => queued.length <= scenario.sendBuffer)).toBe(true);
        expect(lanes.every(({ held }) => held.length <= scenario.mergeBuffer)).toBe(true);
        const wait = waitsOf(film).find(({ from, until }) => from <= time && time < until);
        expect(blockedOn).toBe(wait?.connection ?? -1);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('slow motion replays the very run that the charts show', () => {
  const scenario = splitterScenario({ duration: 10, loads: [{ worker: 2, from: 3 }] });
  const { series } = finish(simulate(scenario));
  expect(finish(slowMotion({ scenario, start: 7 })).mergedBefore).toBe(sum(series.output.subarray(0, 7)));
});

test('every stretch of the cycle gives each connection close to its share', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 2, maxLength: 8 }), (weights) => {
      const sent = weights.map(() => 0);
      for (const j of spreadEvenly(weights)) {
        sent[j]++;
        // No connection gets a whole turn ahead of one that is still to be served.
        expect((sent[j] - 1) / weights[j]).toBeLessThanOrEqual(min(weights, (weight, k) => (sent[k] + 1) / weight));
      }
      expect(sent).toEqual(weights);
    }),
    { seed: 1, numRuns: 40 },
  );
  expect([...spreadEvenly([1, 1, 1])]).toEqual([0, 1, 2]);
});
