import { balanceBand } from './limits.ts';
import type { Plant } from './scenario.ts';

/** A gap this small is rounding error, and lies on neither side of balance. */
const NO_GAP = 1e-12;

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
  private readonly ideal: Float64Array;
  /** For each machine in this stretch: the side of its ideal that it began on, its last swing's side, and its swings. */
  private readonly firstSide: Int8Array;
  private readonly lastSide: Int8Array;
  private readonly crossings: Int32Array;

  constructor(machines: number, { delay, noise, disturbance }: Plant) {
    this.band = balanceBand(machines);
    // Jitter that noise alone explains is not ringing.
    this.swingSize = this.band + 4 * (noise + disturbance);
    this.delay = delay;
    this.load = new Float64Array(machines);
    this.ideal = new Float64Array(machines);
    this.firstSide = new Int8Array(machines);
    this.lastSide = new Int8Array(machines);
    this.crossings = new Int32Array(machines);
  }

  observe(load: Float64Array, allocation: Float64Array): void {
    // These shares answer the earlier loads, so they are judged against the earlier ideal.
    if (this.age >= this.delay) this.judgeResponse(allocation);
    let changed = false;
    for (let i = 0; i < load.length; i++) if (load[i] !== this.load[i]) changed = true;
    if (changed) this.beginStretch(load, allocation);
    else this.age++;

    let gap = 0;
    let starved = false;
    for (let i = 0; i < load.length; i++) {
      gap = Math.max(gap, Math.abs(allocation[i] - this.ideal[i]));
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
    for (let i = 0; i < load.length; i++) {
      this.load[i] = load[i];
      this.ideal[i] = this.balancedTime / load[i];
      const offset = allocation[i] - this.ideal[i];
      this.firstSide[i] = Number(offset > NO_GAP) - Number(offset < -NO_GAP);
      this.lastSide[i] = 0;
      this.crossings[i] = 0;
    }
  }

  private judgeResponse(allocation: Float64Array): void {
    for (let i = 0; i < allocation.length; i++) {
      const offset = allocation[i] - this.ideal[i];
      const size = Math.abs(offset);
      if (size > this.overshoot && size > NO_GAP && offset * this.firstSide[i] <= 0) this.overshoot = size;
      if (size <= this.swingSize) continue;
      if (offset * this.lastSide[i] < 0) this.swings = Math.max(this.swings, ++this.crossings[i]);
      this.lastSide[i] = offset > 0 ? 1 : -1;
    }
  }
}
