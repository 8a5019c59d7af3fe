import type { Random } from './random.ts';

const BATCH = 256;

/** One stream's values in order, read from batches so that most cost no call. */
export class Draws {
  private readonly nextBatch: () => Float64Array;
  private batch: Float64Array = new Float64Array(0);
  private used = 0;

  constructor(nextBatch: () => Float64Array) {
    this.nextBatch = nextBatch;
  }

  next(): number {
    if (this.used === this.batch.length) {
      this.batch = this.nextBatch();
      this.used = 0;
    }
    return this.batch[this.used++];
  }
}

function fill(batch: Float64Array, draw: Random): Float64Array {
  for (let i = 0; i < BATCH; i++) batch[i] = draw();
  return batch;
}

/** `expected` is roughly how many values the run will take from the whole family. */
type Keeper = (key: unknown[], index: number, start: () => Random, expected?: number) => Draws;

function liveDraws(draw: Random): Draws {
  const batch = new Float64Array(BATCH);
  return new Draws(() => fill(batch, draw));
}

/**
 * Keeps the first `capacity` values of a family of random streams for the next run: few edits change them, and they can
 * be a third of a run's time. `key` lists all that the family depends on, and `start` begins stream `index` afresh.
 * A run that needs more than is kept must draw its streams again from the start, so one that expects to keeps nothing.
 */
export function drawKeeper(capacity: number): Keeper {
  let latest = { key: '', room: 0, streams: [] as { batches: Float64Array[]; rest: Random }[] };

  return (key, index, start, expected = 0) => {
    if (expected > capacity) return liveDraws(start());
    if (key.join() !== latest.key) latest = { key: key.join(), room: capacity, streams: [] };
    const family = latest;
    family.streams[index] ??= { batches: [], rest: start() };
    const { batches, rest } = family.streams[index];
    let taken = 0;
    let beyond: { batch: Float64Array; draw: Random } | undefined;

    return new Draws(() => {
      if (taken === batches.length && family.room >= BATCH) {
        family.room -= BATCH;
        batches.push(fill(new Float64Array(BATCH), rest));
      }
      if (taken < batches.length) return batches[taken++];
      if (!beyond) {
        beyond = { batch: new Float64Array(BATCH), draw: start() };
        for (let skipped = 0; skipped < taken; skipped++) fill(beyond.batch, beyond.draw);
      }
      return fill(beyond.batch, beyond.draw);
    });
  };
}
