import { balanceBand } from './limits.ts';
import type { Plant } from './scenario.ts';

/** A gap this small is rounding error, and lies on neither side of balance. */
const NO_GAP = 1e-12;

/** A stretch's ideal shares, and the side of its ideal that each share began on. */
interface Target {
  ideal: Float64Array;
  firstSide: Int8Array;
}

/** Follows the shares' distance from their ideal, (1/b) / sum(1/b). A stretch is a run of steps with the same loads. */
export class Balance {
  readonly band: number;
  /** The largest distance of a share from its ideal at this step. */
  gap = 0;
  /** When every machine would finish with its ideal share. */
  balancedTime = 0;
  /** Whether some machine has no work at this step. */
  starved = false;
  /** The steps since this stretch began. */
  age = -1;
  overshoot = 0;
  /** The most times that one share has swung from one side of its ideal to the other in a stretch. */
  swings = 0;
  /** How far out a swing must go to count. */
  swingSize: number;

  private readonly delay: number;
  private readonly load: Float64Array;
  /** The latest stretches, used in rotation: as many as can begin before the first is answered. */
  private readonly targets: Target[];
  private stretches = 0;
  private target: Target;
  /** Each recent step's target, by step modulo delay + 1. */
  private readonly unanswered: Target[] = [];
  private steps = 0;
  /** For each machine in this stretch: its last swing's side, and its swings. */
  private readonly lastSide: Int8Array;
  private readonly crossings: Int32Array;

  constructor(machines: number, { delay, noise, disturbance }: Plant) {
    this.band = balanceBand(machines);
    // Jitter that noise alone explains is not ringing.
    this.swingSize = this.band + 4 * (noise + disturbance);
    this.delay = delay;
    this.load = new Float64Array(machines);
    this.targets = Array.from({ length: delay + 1 }, () => ({
      ideal: new Float64Array(machines),
      firstSide: new Int8Array(machines),
    }));
    this.target = this.targets[0];
    this.lastSide = new Int8Array(machines);
    this.crossings = new Int32Array(machines);
  }

  observe(load: Float64Array, allocation: Float64Array): void {
    // These shares answer the loads of delay + 1 steps ago, so they are judged against that step's ideal.
    const slot = this.steps++ % (this.delay + 1);
    if (slot < this.unanswered.length) this.judgeResponse(allocation, this.unanswered[slot]);
    let changed = false;
    for (let i = 0; i < load.length; i++) if (load[i] !== this.load[i]) changed = true;
    if (changed) this.beginStretch(load, allocation);
    else this.age++;
    this.unanswered[slot] = this.target;

    const { ideal } = this.target;
    let gap = 0;
    let starved = false;
    for (let i = 0; i < load.length; i++) {
      gap = Math.max(gap, Math.abs(allocation[i] - ideal[i]));
      if (allocation[i] <= 0) starved = true;
    }
    this.gap = gap;
    this.starved = starved;
  }

  private beginStretch(load: Float64Array, allocation: Float64Array): void {
    let speed = 0;
    for (let i = 0; i < load.length; i++) speed += 1 / load[i];
    this.balancedTime = 1 / speed;
    this.age = 0;
    this.target = this.targets[this.stretches++ % this.targets.length];
    const { ideal, firstSide } = this.target;
    for (let i = 0; i < load.length; i++) {
      this.load[i] = load[i];
      ideal[i] = this.balancedTime / load[i];
      const offset = allocation[i] - ideal[i];
      firstSide[i] = Number(offset > NO_GAP) - Number(offset < -NO_GAP);
      this.lastSide[i] = 0;
      this.crossings[i] = 0;
    }
  }

  private judgeResponse(allocation: Float64Array, { ideal, firstSide }: Target): void {
    const inThisStretch = this.age >= this.delay;
    for (let i = 0; i < allocation.length; i++) {
      const offset = allocation[i] - ideal[i];
      const size = Math.abs(offset);
      if (size > this.overshoot && size > NO_GAP && offset * firstSide[i] <= 0) this.overshoot = size;
      if (!inThisStretch || size <= this.swingSize) continue;
      if (offset * this.lastSide[i] < 0) this.swings = Math.max(this.swings, ++this.crossings[i]);
      this.lastSide[i] = offset > 0 ? 1 : -1;
    }
  }
}
