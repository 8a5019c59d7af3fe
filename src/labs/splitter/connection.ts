import type { SplitterScenario } from './scenario.ts';
import { type WorkStream, workStream } from './work.ts';

/** One worker, with its send buffer and its merge buffer. */
export class Connection {
  readonly index: number;
  /** Tuples a second. */
  speed = 0;
  /** When the worker can start its next tuple. */
  freeAt = 0;
  /** Rings of the last B start times and the last M merge times, and the oldest slot of each. */
  readonly starts: Float64Array;
  readonly merges: Float64Array;
  oldestStart = 0;
  oldestMerge = 0;
  /** Running totals, as in `Counters`. */
  sent = 0;
  blocked = 0;
  blocks = 0;

  private readonly nextBatch: WorkStream;
  private batch: Float64Array = new Float64Array(0);
  private used = 0;

  constructor(scenario: SplitterScenario, index: number) {
    this.index = index;
    this.nextBatch = workStream(scenario, index);
    this.starts = new Float64Array(scenario.sendBuffer);
    this.merges = new Float64Array(scenario.mergeBuffer);
  }

  /** The send buffer is full while the tuple sent B ago has yet to start. */
  isFull(time: number): boolean {
    return this.starts[this.oldestStart] > time;
  }

  /** Counts one more tuple, and returns the seconds that it takes the worker. */
  takeTuple(): number {
    this.sent++;
    if (this.used === this.batch.length) {
      this.batch = this.nextBatch();
      this.used = 0;
    }
    return this.batch[this.used++] / this.speed;
  }
}
