import { STEP_SECONDS } from '../../../core/step-length.ts';
import { doubles } from '../vectors.ts';
import { FADE } from './load-history.ts';

/** A load has changed once it differs by this share from the level last noted. Less is ripple. */
const NOTICEABLE = 0.15;
/** Seconds. Jobs of about a second seldom leave a load unchanged for longer. */
const QUIET_AFTER = 2.05;
/** The surprises that count as few, times the root of the seconds remembered. */
const FEW = 2;

/** Tells loads that will stay where they are from loads that scatter around a mean. */
export class Steadiness {
  /** The latest loads. */
  load: readonly number[] = [];
  /** Jumps and turns on all machines, fading with age. Jobs cause one as they come and go; a ramp causes none. */
  private surprises = 0;
  /** A load is 1 plus the running jobs, so a change of exactly 1 shows that jobs come and go here. */
  private seenJob = false;
  private readonly noted: number[];
  private readonly lastChange: number[];
  private readonly secondsHeld: number[];

  constructor(machines: number) {
    this.noted = doubles(machines, 1);
    this.lastChange = doubles(machines);
    this.secondsHeld = doubles(machines);
  }

  observe(load: readonly number[]): void {
    const { noted, lastChange, secondsHeld, load: previous } = this;
    this.load = load;
    this.surprises *= FADE;
    for (let i = 0; i < load.length; i++) {
      secondsHeld[i] += STEP_SECONDS;
      const change = load[i] - noted[i];
      const ripple = NOTICEABLE * Math.min(load[i], noted[i]);
      if (Math.abs(change) <= ripple) continue;
      const jumped = previous.length > 0 && Math.abs(load[i] - previous[i]) > ripple;
      const turned = change * lastChange[i] < 0;
      if (jumped || turned) this.surprises++;
      if (Math.abs(change) === 1) this.seenJob = true;
      noted[i] = load[i];
      lastChange[i] = change;
      secondsHeld[i] = 0;
    }
  }

  /** Whether `span` seconds held too few surprises to be noise. The rate allowed falls, since moves grow dearer. */
  isCalm(span: number): boolean {
    return !this.seenJob && 1 + this.surprises < FEW * Math.sqrt(span);
  }

  /** Whether a machine's load has stopped changing, whatever it did before. */
  isQuiet(machine: number): boolean {
    return this.secondsHeld[machine] > QUIET_AFTER;
  }
}
