import { type Draws, drawKeeper } from '../../core/kept-draws.ts';
import { ln } from '../../core/math.ts';
import { createRandom } from '../../core/random.ts';
import { fastestRate, type SplitterScenario, workerCount } from './scenario.ts';

/** 16 MB. */
const keptWork = drawKeeper(2_000_000);

/** The work in each of a connection's tuples, with mean 1. */
function workOf(scenario: SplitterScenario, connection: number): Draws {
  const { seed, service, noise, duration } = scenario;
  const start = () => {
    const random = createRandom(seed, connection);
    return service === 'exponential' ? () => -ln(1 - random()) : () => 1 + noise * (2 * random() - 1);
  };
  // A new number of workers starts afresh, or the old ones could keep all the room.
  return keptWork([seed, service, noise, workerCount(scenario)], connection, start, duration * fastestRate(scenario));
}

/** One worker, with its send buffer and its merge buffer. */
export class Connection {
  readonly index: number;
  readonly work: Draws;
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

  constructor(scenario: SplitterScenario, index: number) {
    this.index = index;
    this.work = workOf(scenario, index);
    this.starts = new Float64Array(scenario.sendBuffer);
    this.merges = new Float64Array(scenario.mergeBuffer);
  }

  /** The send buffer is full while the tuple sent B ago has yet to start. */
  isFull(time: number): boolean {
    return this.starts[this.oldestStart] > time;
  }
}
